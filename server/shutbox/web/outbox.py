"""What waits to be sent on one socket."""

import asyncio
from collections import deque
from collections.abc import Callable, Collection, Iterator
from time import perf_counter

from starlette.datastructures import QueryParams
from starlette.types import Scope, Send

from shutbox.engine.kind import Socket
from shutbox.web.limits import MAX_TARGET_BYTES
from shutbox.web.shares import Share
from shutbox.web.shortcut import framed, shortcut_in
from shutbox_protocol.errors import CloseCode

MAX_BACKLOG_BYTES = 256 * 1024
# Sending a longer frame is charged to its reader, since there may be no command to charge it to.
LONGEST_FREE_BYTES = 16 * 1024
# A bigger crowd is written to over several turns of the event loop.
SOCKETS_AT_ONCE = 250
_QUERY_FLAGS = frozenset({"offers", "screen", "wall"})


class Outbox:
    """Takes frames without waiting. It has a task only while something must wait.

    `on_close` hears of a close at once, though the close frame waits for the reader.
    """

    __slots__ = (
        "_backlog",
        "_close_code",
        "_frames",
        "_on_close",
        "_send",
        "_share",
        "_shortcut",
        "_unwritten",
        "_writer",
        "query_flags",
    )

    def __init__(
        self,
        scope: Scope,
        send: Send,
        on_close: Callable[[CloseCode], None],
        share: Callable[[], Share] = Share,
    ) -> None:
        query = scope.get("query_string", b"")[:MAX_TARGET_BYTES]
        self.query_flags = _QUERY_FLAGS.intersection(QueryParams(query))
        self._send = send
        self._share = share
        self._shortcut = shortcut_in(scope)
        self._on_close = on_close
        self._frames: deque[bytes] = deque()
        self._backlog = 0
        self._unwritten = b""  # whole frames, while it waits for its turn in a crowd
        self._close_code: CloseCode | None = None
        self._writer: asyncio.Task[None] | None = None

    def send(self, frame: bytes) -> None:
        if len(frame) <= LONGEST_FREE_BYTES:
            Outbox.broadcast((self,), frame)
        elif (share := self._share()).may_play() and self._is_free():
            began = perf_counter()
            Outbox.broadcast((self,), frame)
            share.charge(perf_counter() - began)
        else:
            self._queue(frame)

    @staticmethod
    def broadcast(
        sockets: Collection[Socket], frame: bytes, at_once: int = SOCKETS_AT_ONCE
    ) -> Iterator[bool] | None:
        """Write straight to the system's sockets, which avoids three calls for each of them."""
        whole, is_crowd = framed(frame), len(sockets) > at_once
        for outbox in sockets:
            if not isinstance(outbox, Outbox):
                outbox.send(frame)
                continue
            shortcut, is_held = outbox._shortcut, outbox._writer or outbox._close_code
            if is_held or not (shortcut and (socket := shortcut.free_socket)):
                outbox._queue(frame)
                continue
            if is_crowd or outbox._unwritten:
                outbox._unwritten += whole
                continue
            try:
                sent = socket.send(whole)
            except OSError:
                sent = 0  # It is full or broken, and the transport knows what to do about either.
            if sent < len(whole):
                shortcut.write_later(whole[sent:])
        return Outbox._write_in_turns(list(sockets), at_once) if is_crowd else None

    @staticmethod
    def _write_in_turns(sockets: list[Socket], at_once: int) -> Iterator[bool]:
        for first in range(0, len(sockets), at_once):
            for outbox in sockets[first : first + at_once]:
                if isinstance(outbox, Outbox):
                    outbox._write_unwritten()
            yield first + at_once < len(sockets)

    def close(self, code: CloseCode) -> None:
        if not self._close_code:
            self._write_unwritten()
            self._close_code = code
            self._writer = self._writer or asyncio.create_task(self._write())
            self._on_close(code)

    async def finish(self) -> None:
        """Stop sending, and drop whatever comes later."""
        self._write_unwritten()
        self._close_code = self._close_code or CloseCode.RESTARTING
        del self._on_close  # This breaks a cycle, so the conversation is freed at once.
        if writer := self._writer:
            self._writer = None
            writer.cancel()
            await asyncio.gather(writer, return_exceptions=True)

    def _is_free(self) -> bool:
        return bool(self._shortcut and self._shortcut.free_socket and not self._writer)

    def _write_unwritten(self) -> None:
        if (unwritten := self._unwritten) and (shortcut := self._shortcut):
            self._unwritten = b""
            try:
                sent = socket.send(unwritten) if (socket := shortcut.free_socket) else 0
            except OSError:
                sent = 0
            if sent < len(unwritten):
                shortcut.write_later(unwritten[sent:])

    def _queue(self, frame: bytes) -> None:
        if self._close_code:
            return
        self._write_unwritten()
        if self._backlog > MAX_BACKLOG_BYTES:
            self._frames.clear()
            self.close(CloseCode.TOO_SLOW)
            return
        self._frames.append(frame)
        self._backlog += len(frame)
        self._writer = self._writer or asyncio.create_task(self._write())

    async def _write(self) -> None:
        try:
            while self._frames:
                frame = self._frames.popleft()
                if len(frame) > LONGEST_FREE_BYTES:
                    await self._share().turn_to_play()
                    await self._share().timed(self._write_one(frame), is_play=True)
                else:
                    await self._write_one(frame)
                self._backlog -= len(frame)
            if self._close_code:
                await self._send({"type": "websocket.close", "code": int(self._close_code)})
        except (OSError, RuntimeError):
            # ASGI servers raise one or the other once the socket is gone. The reader hears of it.
            self._frames.clear()
        finally:
            self._writer = None

    async def _write_one(self, frame: bytes) -> None:
        await self._send({"type": "websocket.send", "bytes": frame})
