"""uvicorn's WebSocket protocol, with a short cut each way for the frames of a busy table.

Handshakes, pings, closing and all else stay uvicorn's. The app works without this, as it does
when it is mounted in another.
"""

import asyncio
from collections.abc import Callable
from socket import socket
from typing import Any

from websockets.frames import apply_mask  # type: ignore[attr-defined]

from shutbox.web.shortcut import EXTENSION, LONGEST_SHORT, WHOLE_BINARY
from shutbox.web.uvicorn.accepting import SOCKET
from shutbox.web.uvicorn.guards import GuardedProtocol

_MASKED = 0x80
_CLIENT_HEAD_BYTES = 6
_MOST_SCANNED_BYTES = 16_384


class ShortcutProtocol(GuardedProtocol):
    # Every frame reads these. Slots avoid looking each up in the large instance dict.
    __slots__ = (
        "_is_between_frames",
        "_take",
        "close_sent",
        "frames",
        "free_socket",
        "handshake_initiated",
        "read_paused",
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.free_socket: socket | None = None
        self._take: Callable[[bytes], bool] | None = None
        # Once the parser has been given anything but whole frames, it must be given everything.
        self._is_between_frames = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # So that `pause_writing` tells of any byte that waits, which a direct write would overtake.
        self.transport.set_write_buffer_limits(high=0)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._check_if_free()

    def resume_writing(self) -> None:
        super().resume_writing()
        self._check_if_free()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self._check_if_free()

    def shutdown(self) -> None:
        super().shutdown()
        self._check_if_free()

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {"protocol": self}
        try:
            await super().run_asgi()
        finally:
            del self.scope["extensions"][EXTENSION]

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.free_socket = None
        # These refer back to the connection, which would wait for the garbage collector.
        self.conn.parser.close()
        self.conn.parser_exc = None

    def offer_frames(self, take: Callable[[bytes], bool] | None) -> None:
        self._take = take

    def put_off_ping(self) -> None:
        if self.ping_timer:
            self.ping_timer.cancel()
            self.schedule_ping()

    def write_later(self, rest: bytes) -> None:
        if not (self.close_sent or self.transport.is_closing()):
            self.transport.write(rest)

    def data_received(self, data: bytes) -> None:
        """Nearly every read is one short frame, for an app that has answered all the others."""
        if not self.handshake_initiated:
            # uvicorn hands over the upgrade request alone, rebuilt, in the first call.
            self._is_between_frames = data.find(b"\r\n\r\n") == len(data) - 4
        elif self._is_between_frames:
            size = len(data) - _CLIENT_HEAD_BYTES
            if not (0 <= size <= LONGEST_SHORT and data[1] == _MASKED | size):
                self._is_between_frames = len(data) <= _MOST_SCANNED_BYTES and _is_whole_frames(
                    data
                )
            elif data[0] == WHOLE_BINARY and self._take and self._is_listening():
                payload = apply_mask(data[_CLIENT_HEAD_BYTES:], data[2:_CLIENT_HEAD_BYTES])
                if self._take(payload):
                    return
        super().data_received(data)

    def _was_read(self) -> None:
        self._check_if_free()

    def _check_if_free(self) -> None:
        """The transport closes this same object, so a late write can't reach another connection."""
        is_closing = self.close_sent or self.transport.is_closing()
        is_free = not (is_closing or self.transport.get_write_buffer_size())
        self.free_socket = self.app_state[SOCKET] if is_free else None

    def _is_listening(self) -> bool:
        # uvicorn pauses reading for as long as it has a message queued.
        return not (self.read_paused or self._is_held or self.frames or self.close_sent)


def _is_whole_frames(data: bytes) -> bool:
    at = 0
    while at + _CLIENT_HEAD_BYTES <= len(data):
        size = data[at + 1] - _MASKED
        if size == LONGEST_SHORT + 1:
            size = 2 + int.from_bytes(data[at + 2 : at + 4])
        elif not 0 <= size <= LONGEST_SHORT:
            return False
        at += _CLIENT_HEAD_BYTES + size
    return at == len(data)
