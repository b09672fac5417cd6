"""One socket, from accept to close: its limits, and one answer to each frame, in order."""

import asyncio
import logging
import weakref
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Any, Protocol

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from shutbox.engine.refusals import unavailable
from shutbox.store.contracts import Unavailable
from shutbox.web.callers import address_of, guesser_of
from shutbox.web.limits import REFUSALS_UNTIL_CLOSED, TOO_FAST
from shutbox.web.outbox import Outbox
from shutbox.web.requests import check_target
from shutbox.web.services import Services
from shutbox.web.shortcut import shortcut_in
from shutbox.web.token_bucket import TokenBucket
from shutbox_protocol.codec import BadFrame, CommandReader, encode
from shutbox_protocol.commands import MAX_FRAME_BYTES, Ping
from shutbox_protocol.errors import CloseCode, FinalRefusal, Refusal
from shutbox_protocol.replies import Error, Ok, Pong

CLOSING_SECONDS = 30
# With this header, a proxy says that it will take a refused socket to another instance.
PASS_ON = "Shutbox-Pass-On"
# A longer frame can be costly to read, so it waits for its address's share as a request does.
LONGEST_PLAY_BYTES = 512
# Flat charges for work that can't be timed for one socket alone.
FRAME_SECONDS = 0.00005  # reading a frame, or committing and answering it
SOCKET_SECONDS = 0.0003  # a handshake and a closing

log = logging.getLogger(__name__)


class Handler(Protocol):
    """What one socket's commands do. Games have one sort, and lobbies another."""

    def begin(self) -> None:
        """The socket is open. A `Refusal` closes it."""

    def do(self, command: Any) -> Awaitable[int]:
        """Carry out any command but `ping`. The result is the bytes that it stored."""

    def told_unavailable(self) -> None:
        """A command was refused because the store didn't answer."""

    def take_busy_seconds(self) -> float:
        """The time that the engine has spent for this socket since this was last called."""

    def end(self) -> None:
        """Let go of everything. It may be called twice."""


@dataclass(frozen=True)
class SocketEndpoint:
    """Plain ASGI, because Starlette's `WebSocket` would only add a layer to every frame."""

    services: Services
    reader: CommandReader[Any]
    handler_for: Callable[["Conversation"], Handler]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        if PASS_ON in Headers(scope=scope) and self._is_better_elsewhere():
            return await Response(status_code=503)(scope, receive, send)
        try:
            await send({"type": "websocket.accept"})
        except OSError:
            return
        await Conversation(self, scope, send).run(receive)

    def _is_better_elsewhere(self) -> bool:
        return self.services.limits.is_full() or not self.services.engine.health.share_up()


class Conversation:
    def __init__(self, endpoint: SocketEndpoint, scope: Scope, send: Send) -> None:
        self.engine = endpoint.services.engine
        self.limits = limits = endpoint.services.limits
        self.params: dict[str, str] = scope["path_params"]
        self.address = address_of(scope)
        self.guesser = guesser_of(scope)
        self._share = partial(limits.shares.of, self.address)
        self.outbox = Outbox(scope, send, self._closing, self._share)
        self._reader = endpoint.reader
        self._scope = scope
        self._shortcut = shortcut_in(scope)
        self._commands = limits.commands()
        self._refusals_left = TokenBucket(1, REFUSALS_UNTIL_CLOSED)
        self._time_left = asyncio.timeout(None)
        self._is_closing = False
        self._id: int | None = None  # of the command being answered
        self._doing: asyncio.Future[int] | None = None
        # Set while `_listen` holds a frame that no other may overtake. An answer wakes it.
        self._next_in_line: asyncio.Event | None = None
        # A weak reference, so that a closed socket is freed at once.
        self._handler = endpoint.handler_for(weakref.proxy(self))

    async def run(self, receive: Receive) -> None:
        is_counted = False
        try:
            with suppress(TimeoutError):
                async with self._time_left:
                    await self._share().turn_to_play()
                    began = perf_counter()
                    try:
                        self.limits.socket_opened(self.address)
                        is_counted = True
                        check_target(self._scope)
                        self._handler.begin()
                    except Refusal as refusal:
                        self.refuse(refusal, close_code=CloseCode.OVER_LIMIT)
                    self._share().charge(SOCKET_SECONDS + perf_counter() - began)
                    if self._shortcut:
                        self._shortcut.offer_frames(self._take)
                        self._shortcut.charge_to(self._share)
                    await self._listen(receive)
        finally:
            self._is_closing = True
            if self._shortcut:
                self._shortcut.offer_frames(None)
            if doing := self._doing:
                doing.cancel()
            self._handler.end()
            if is_counted:
                self.limits.socket_closed(self.address)
            # The waits come last, because a host app's cancel scope interrupts each of them.
            await self.outbox.finish()
            if doing:
                await asyncio.gather(doing, return_exceptions=True)

    async def _listen(self, receive: Receive) -> None:
        """Take the frames that come by ASGI. Without the short cut, that is all of them."""
        while True:
            message = await receive()
            self._next_in_line = asyncio.Event()
            if self._doing:
                await self._next_in_line.wait()
            if message["type"] != "websocket.receive":
                return
            frame, share = message.get("bytes"), self._share()
            if self._is_closing:
                await asyncio.sleep(0)
            elif frame is not None and len(frame) <= LONGEST_PLAY_BYTES:
                await share.turn_to_play()
                self._begin_answer(frame)
            else:
                await share.run(partial(self._take_long, message.get("text") or frame or ""))
            self._next_in_line = None
            await asyncio.sleep(0)  # `receive` doesn't wait while it has a backlog.

    async def _take_long(self, frame: bytes | str) -> None:
        self._begin_answer(frame)

    def _take(self, frame: bytes) -> bool:
        """Begin to answer a short frame. False, with nothing done, if it must wait its turn."""
        if self._doing and self._doing.done():
            # A quick client's next move is read before the loop has run the callback.
            self._answer(self._doing)
        if self._doing or self._next_in_line or not self._share().may_play():
            return False
        self._begin_answer(frame)
        return True

    def _begin_answer(self, frame: bytes | str) -> None:
        if len(frame.encode() if isinstance(frame, str) else frame) > MAX_FRAME_BYTES:
            self.outbox.close(CloseCode.FRAME_TOO_BIG)
        if self._is_closing:
            return
        self._id, began = None, perf_counter()
        is_too_fast = self._commands is not None and not self._commands.take()
        try:
            if isinstance(frame, str):
                raise BadFrame("Send binary frames of MessagePack, not text.")
            command = self._reader.read(frame)
            self._id = command.id
            if is_too_fast:
                raise Refusal("rate_limited", TOO_FAST)
            if isinstance(command, Ping):
                self.outbox.send(encode(Pong(self.engine.now(), command.id)))
                if self._shortcut:
                    self._shortcut.put_off_ping()
            else:
                self._doing = self._as_future(self._handler.do(command))
                self._doing.add_done_callback(self._answer)
                return
        except Exception as error:
            if isinstance(error, BadFrame):
                self._id = error.id
            self._fail(Refusal("rate_limited", TOO_FAST) if is_too_fast else error)
            if is_too_fast and not self._refusals_left.take():
                self.outbox.close(CloseCode.OVER_LIMIT)
        is_timed = len(frame) > LONGEST_PLAY_BYTES  # as a whole, by `Share.run`
        self._share().charge(FRAME_SECONDS + (0 if is_timed else perf_counter() - began))

    def may_have_spoken(self) -> bool:
        """Whether a command is under way, or may be waiting for its address's share."""
        return bool(self._doing or self._next_in_line) or not self._share().may_play()

    def repeat(self, command: Any) -> bool:
        """Carry out an earlier command again. False, with nothing done, if one is under way."""
        if self._doing or self._next_in_line or self._is_closing:
            return False
        self._id, self._doing = None, self._as_future(self._handler.do(command))
        self._doing.add_done_callback(self._answer)
        return True

    def _as_future(self, doing: Awaitable[int]) -> asyncio.Future[int]:
        if isinstance(doing, asyncio.Future):  # A move is a bare future, to spare a task.
            return doing
        assert isinstance(doing, Coroutine)
        return asyncio.create_task(self._share().timed(doing, is_play=True))

    def _answer(self, done: asyncio.Future[int]) -> None:
        if done is not self._doing:
            return
        self._doing = None
        if self._next_in_line:
            self._next_in_line.set()
        self._share().charge(FRAME_SECONDS + self._handler.take_busy_seconds())
        if done.cancelled():
            return
        if error := done.exception():
            self._fail(error)
            return
        self.limits.stored_bytes.count(self.address, done.result())
        if self._id is not None:
            self.outbox.send(encode(Ok(self._id)))

    def _fail(self, error: BaseException) -> None:
        if isinstance(error, Unavailable):
            self.engine.health.store_failed(error)
            error = unavailable()
        if isinstance(error, Refusal):
            self.refuse(
                error, self._id, error.close_code if isinstance(error, FinalRefusal) else None
            )
            if error.code == "unavailable":
                self._handler.told_unavailable()
        else:
            log.error("A command could not be answered.", exc_info=error)
            self.outbox.close(CloseCode.SERVER_ERROR)

    def refuse(
        self, refusal: Refusal, id: int | None = None, close_code: CloseCode | None = None
    ) -> None:
        self.engine.metrics.refusals.labels(refusal.code).inc()
        self.outbox.send(encode(Error(refusal.code, refusal.message, id, refusal.reason)))
        if close_code:
            self.outbox.close(close_code)

    def _closing(self, code: CloseCode) -> None:
        if self._is_closing:
            return
        self._is_closing = True
        if code == CloseCode.TOO_SLOW:
            self.engine.metrics.slow_readers.inc()
        loop = asyncio.get_running_loop()
        self._time_left.reschedule(loop.time() + CLOSING_SECONDS)
        loop.call_soon(self._handler.end)  # Not now: a broadcast may be going through the sockets.
