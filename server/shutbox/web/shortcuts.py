"""uvicorn's WebSocket protocol, with a short cut each way for the frames of a busy table.

Handshakes, pings, closing and all else stay uvicorn's. The app works without this, as it does
when it is mounted in another.
"""

import asyncio
import struct
from collections import deque
from typing import Any

from websockets.frames import apply_mask  # type: ignore[attr-defined]

from shutbox.web.guards import GuardedProtocol

SEND_NOW = "shutbox.send_now"
"""The ASGI extension whose `send` is `ShortcutProtocol.send_now`."""

# RFC 6455, section 5.2.
_WHOLE_BINARY = 0x82
_MASKED = 0x80
_LONGEST_SHORT = 125
_CLIENT_HEAD_BYTES = 6
_short_head = struct.Struct("!BB").pack
_long_head = struct.Struct("!BBH").pack


class _Inbox:
    """What uvicorn needs of its `asyncio.Queue`, for one reader, at a fraction of the cost."""

    __slots__ = ("_loop", "_messages", "_reader")

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._messages: deque[Any] = deque()
        self._reader: asyncio.Future[None] | None = None

    def empty(self) -> bool:
        return not self._messages

    def put_nowait(self, message: Any) -> None:
        self._messages.append(message)
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    async def get(self) -> Any:
        if not self._messages:
            self._reader = self._loop.create_future()
            await self._reader
        return self._messages.popleft()


class ShortcutProtocol(GuardedProtocol):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.queue = _Inbox(self.loop)  # type: ignore[assignment]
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
        self.scope["extensions"][SEND_NOW] = {"send": self.send_now}
        await super().run_asgi()

    def send_now(self, payload: bytes) -> bool:
        """Send without a task or a wait. False, with nothing sent, where that can't be done."""
        size, transport = len(payload), self.transport
        if self._is_backed_up or self.close_sent or size > 0xFFFF or transport.is_closing():
            return False
        if size > _LONGEST_SHORT:
            transport.write(_long_head(_WHOLE_BINARY, _LONGEST_SHORT + 1, size) + payload)
        else:
            transport.write(_short_head(_WHOLE_BINARY, size) + payload)
        return True

    def data_received(self, data: bytes) -> None:
        """Nearly every read is one short frame, for an app that has read all the others."""
        if not self.handshake_initiated:
            # uvicorn hands over the upgrade request alone, rebuilt, in the first call.
            self._is_between_frames = data.find(b"\r\n\r\n") == len(data) - 4
        elif self._is_between_frames:
            size = len(data) - _CLIENT_HEAD_BYTES
            if not (0 <= size <= _LONGEST_SHORT and data[1] == _MASKED | size):
                self._is_between_frames = False
            elif data[0] == _WHOLE_BINARY and self._is_listening():
                payload = apply_mask(data[_CLIENT_HEAD_BYTES:], data[2:_CLIENT_HEAD_BYTES])
                self.queue.put_nowait({"type": "websocket.receive", "bytes": payload})
                return
        super().data_received(data)

    def _is_listening(self) -> bool:
        return self.queue.empty() and not self.frames and not self.close_sent
