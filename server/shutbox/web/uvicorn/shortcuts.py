"""uvicorn's WebSocket protocol, with a short cut each way for the frames of a busy table.

Handshakes, pings, closing and all else stay uvicorn's. The app works without this, as it does
when it is mounted in another.
"""

import struct
from collections.abc import Callable
from typing import Any

from websockets.frames import apply_mask  # type: ignore[attr-defined]

from shutbox.web.shortcut import EXTENSION
from shutbox.web.uvicorn.guards import GuardedProtocol

# RFC 6455, section 5.2.
_WHOLE_BINARY = 0x82
_MASKED = 0x80
_LONGEST_SHORT = 125
_CLIENT_HEAD_BYTES = 6
_short_head = struct.Struct("!BB").pack
_long_head = struct.Struct("!BBH").pack


class ShortcutProtocol(GuardedProtocol):
    # What each frame looks at, which would otherwise be looked up in uvicorn's large dict.
    __slots__ = (
        "_is_backed_up",
        "_is_between_frames",
        "_take",
        "close_sent",
        "frames",
        "handshake_initiated",
        "read_paused",
        "transport",
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._take: Callable[[bytes], bool] | None = None
        # Once the parser has been given anything but whole frames, it must be given everything.
        self._is_between_frames = False
        self._is_backed_up = False

    def pause_writing(self) -> None:
        self._is_backed_up = True
        super().pause_writing()

    def resume_writing(self) -> None:
        self._is_backed_up = False
        super().resume_writing()

    async def run_asgi(self) -> None:
        self.scope["extensions"][EXTENSION] = {"protocol": self}
        try:
            await super().run_asgi()
        finally:
            del self.scope["extensions"][EXTENSION]

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # These refer back to the connection, which would wait for the garbage collector.
        self.conn.parser.close()
        self.conn.parser_exc = None

    def offer_frames(self, take: Callable[[bytes], bool] | None) -> None:
        self._take = take

    def send_now(self, payload: bytes) -> bool:
        size, transport = len(payload), self.transport
        if self._is_backed_up or self.close_sent or size > 0xFFFF or transport.is_closing():
            return False
        if size > _LONGEST_SHORT:
            transport.write(_long_head(_WHOLE_BINARY, _LONGEST_SHORT + 1, size) + payload)
        else:
            transport.write(_short_head(_WHOLE_BINARY, size) + payload)
        return True

    def data_received(self, data: bytes) -> None:
        """Nearly every read is one short frame, for an app that has answered all the others."""
        if not self.handshake_initiated:
            # uvicorn hands over the upgrade request alone, rebuilt, in the first call.
            self._is_between_frames = data.find(b"\r\n\r\n") == len(data) - 4
        elif self._is_between_frames:
            size = len(data) - _CLIENT_HEAD_BYTES
            if not (0 <= size <= _LONGEST_SHORT and data[1] == _MASKED | size):
                self._is_between_frames = _is_whole_frames(data)
            elif data[0] == _WHOLE_BINARY and self._take and self._is_listening():
                payload = apply_mask(data[_CLIENT_HEAD_BYTES:], data[2:_CLIENT_HEAD_BYTES])
                if self._take(payload):
                    return
        super().data_received(data)

    def _is_listening(self) -> bool:
        # uvicorn pauses reading for as long as it has a message queued.
        return not (self.read_paused or self.frames or self.close_sent)


def _is_whole_frames(data: bytes) -> bool:
    at = 0
    while at + _CLIENT_HEAD_BYTES <= len(data):
        size = data[at + 1] - _MASKED
        if size == _LONGEST_SHORT + 1:
            size = 2 + int.from_bytes(data[at + 2 : at + 4])
        elif not 0 <= size <= _LONGEST_SHORT:
            return False
        at += _CLIENT_HEAD_BYTES + size
    return at == len(data)
