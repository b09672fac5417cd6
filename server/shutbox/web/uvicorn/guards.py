"""uvicorn's WebSocket protocol, with limits on the frames that the app never hears of."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from shutbox.web.limits import COMMANDS_A_SECOND, COMMANDS_AT_ONCE
from shutbox.web.token_bucket import TokenBucket
from shutbox_protocol.errors import CloseCode


class GuardedProtocol(WebSocketsSansIOProtocol):
    """uvicorn answers every ping, read or not, and keeps every fragment, however empty."""

    _unseen_frames: TokenBucket | None = None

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
