"""uvicorn's WebSocket protocol, with limits on what is read before the app hears of it."""

from collections.abc import Callable
from socket import MSG_PEEK
from time import perf_counter

from uvicorn._types import ASGIReceiveEvent
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from shutbox.web.limits import COMMANDS_A_SECOND, COMMANDS_AT_ONCE
from shutbox.web.shares import Share
from shutbox.web.token_bucket import TokenBucket
from shutbox.web.uvicorn.accepting import SOCKET
from shutbox_protocol.errors import CloseCode

# One read can hold 40,000 frames. It is parsed in slices of this size, which hold 170 at most.
SLICE_BYTES = 1024
_NOTHING = memoryview(b"")


class GuardedProtocol(WebSocketsSansIOProtocol):
    """uvicorn answers every ping, read or not, and keeps every fragment, however empty."""

    _unseen_frames: TokenBucket | None = None
    _share: Callable[[], Share] = Share
    _unread = _NOTHING
    _is_held = False

    def charge_to(self, share: Callable[[], Share]) -> None:
        self._share = share

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            super().data_received(data)
            self._was_read()
            return
        self._unread = memoryview(bytes(self._unread) + data)
        if not self._is_held:
            self._read_slice()

    async def receive(self) -> ASGIReceiveEvent:
        message = await super().receive()
        if self._is_held and not self.transport.is_closing():
            self.transport.pause_reading()  # uvicorn may just have resumed it.
        return message

    def _was_read(self) -> None:
        """Some bytes have been parsed, and their frames dealt with."""

    def _read_slice(self) -> None:
        was_held, self._is_held = self._is_held, False
        if self.transport.is_closing():
            return
        some = bytes(self._unread[:SLICE_BYTES])
        self._unread = self._unread[SLICE_BYTES:] or _NOTHING  # An empty view would keep the bytes.
        share, began = self._share(), perf_counter()
        super().data_received(some)
        self._was_read()
        share.charge(perf_counter() - began)
        if self.transport.is_closing():
            return
        if self._unread or (some and not share.may_play()):
            self._is_held = True
            self.transport.pause_reading()
            share.when_it_may_play(self._read_slice)
        elif was_held and not self.read_paused:
            self.transport.resume_reading()

    def keepalive_timeout(self) -> None:
        """While a socket waits for its address's share, its pong may be among the unread bytes."""
        if self._has_unread_bytes() and self.ping_timeout:
            self.pong_timer = self.loop.call_later(self.ping_timeout, self.keepalive_timeout)
        else:
            super().keepalive_timeout()

    def _has_unread_bytes(self) -> bool:
        try:
            return bool(self._unread or self.app_state[SOCKET].recv(1, MSG_PEEK))
        except OSError:  # There are none, or the socket is closed.
            return False

    def handle_ping(self) -> None:
        if self._allows_another():
            super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        if self._allows_another():
            super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        if self._allows_another():
            super().handle_cont(event)

    def shutdown(self) -> None:
        # uvicorn raises if the client has begun to close, and then never tells the other sockets.
        if self.transport.is_closing():
            self.transport.abort()
        else:
            super().shutdown()

    def _allows_another(self) -> bool:
        if self.transport.is_closing():
            return False
        self._unseen_frames = self._unseen_frames or TokenBucket(
            COMMANDS_A_SECOND, COMMANDS_AT_ONCE
        )
        if self._unseen_frames.take():
            return True
        self.conn.data_to_send()  # The pongs that were owed.
        self.conn.fail(CloseCode.OVER_LIMIT, "too many pings or fragments")
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.transport.close()
        return False
