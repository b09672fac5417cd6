"""uvicorn's HTTP protocol, with limits on what a client may do before the app hears of it."""

import asyncio

import msgspec
from uvicorn.protocols.http.httptools_impl import STATUS_LINE

from shutbox.web.limits import MAX_HEAD_BYTES, REQUEST_SECONDS
from shutbox.web.uvicorn.upgrades import DecliningProtocol
from shutbox_protocol.answers import Problem


class LimitedHeadProtocol(DecliningProtocol):
    _head_room: int | None = MAX_HEAD_BYTES  # None while a body is being read
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._waiting_since = self.loop.time()
        # A browser may open a connection that it never uses, and that one needs no answer.
        self._timer = self.loop.call_later(REQUEST_SECONDS, transport.close)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._timer = self._timer or self.loop.call_later(REQUEST_SECONDS, self.transport.close)
        if (room := self._head_room) is not None:
            if len(data) > room and b"\r\n\r\n" not in data[:room]:
                self._refuse()
                return
            self._head_room = room - len(data)
        super().data_received(data)

    def on_headers_complete(self) -> None:
        self._head_room = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        if not self.is_declining():
            self._head_room = MAX_HEAD_BYTES
            self._stop_timer()
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self._waiting_since = self.loop.time()
        super().on_response_complete()

    def drop_if_idle_for(self, seconds: float) -> None:
        """Idle is waiting for the client: for a request, the rest of one, or to take an answer."""
        cycle = self.cycle
        is_ours_to_answer = cycle and not (cycle.response_started or cycle.more_body)
        if not is_ours_to_answer and self.loop.time() - self._waiting_since >= seconds:
            self.transport.abort()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _refuse(self) -> None:
        message = f"A request's address and headers can have up to {MAX_HEAD_BYTES} bytes."
        body = msgspec.json.encode(Problem("bad_message", message))
        head = b"content-type: application/json\r\nconnection: close\r\ncontent-length: %d\r\n\r\n"
        self.transport.write(STATUS_LINE[431] + head % len(body) + body)
        self.transport.close()
