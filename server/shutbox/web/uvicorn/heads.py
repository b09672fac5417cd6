"""uvicorn's HTTP protocol, with limits on what a client may do before the app hears of it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter
from typing import NoReturn

import msgspec
from uvicorn.protocols.http.httptools_impl import STATUS_LINE

from shutbox.web.limits import (
    MAX_HEAD_BYTES,
    MAX_HEADERS,
    MAX_PIECES,
    MAX_PIPELINED,
    REQUEST_SECONDS,
)
from shutbox.web.shares import Share
from shutbox.web.uvicorn.upgrades import DecliningProtocol
from shutbox_protocol.answers import Problem

SHARE = "shutbox.share"  # its name in a connection's state


class _TooMuch(Exception):
    """It stops the parser."""


class LimitedHeadProtocol(DecliningProtocol):
    _pieces = 0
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
                self._refuse(
                    431, f"A request's address and headers can have up to {MAX_HEAD_BYTES} bytes."
                )
                return
            self._head_room = room - len(data)
        share_of: Callable[[], Share] = self.app_state[SHARE]
        share, began = share_of(), perf_counter()
        with suppress(_TooMuch):
            self._count_piece()
            super().data_received(data)
        share.charge(perf_counter() - began)
        # A whole request waits for its turn in the app, and one that trickles in waits here.
        if self._timer and not (share.may_play() or self.transport.is_closing()):
            self.flow.pause_reading()
            share.when_it_may_play(self._read_on)

    def on_header(self, name: bytes, value: bytes) -> None:
        if len(self.headers) >= MAX_HEADERS:
            self._stop(431, f"A request can have up to {MAX_HEADERS} headers.")
        super().on_header(name, value)

    def on_headers_complete(self) -> None:
        if len(self.pipeline) >= MAX_PIPELINED:
            self.transport.close()  # An answer now would be taken for an earlier request's.
            raise _TooMuch
        self._head_room = None
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._count_piece()
        super().on_body(body)

    def send_400_response(self, msg: str) -> None:
        if not self.transport.is_closing():
            super().send_400_response(msg)

    def on_message_complete(self) -> None:
        if not self.is_declining():
            self._head_room, self._pieces = MAX_HEAD_BYTES, 0
            self._stop_timer()
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self._waiting_since = self.loop.time()
        super().on_response_complete()
        cycle = self.cycle
        if cycle.response_complete and not cycle.more_body and cycle.scope is self.scope:
            # uvicorn keeps the last request, which is half the memory of an idle connection.
            self.cycle, self.scope, self.headers = None, None, []  # type: ignore[assignment]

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

    def _read_on(self) -> None:
        if not self.transport.is_closing():
            self.flow.resume_reading()

    def _count_piece(self) -> None:
        self._pieces += 1
        if self._pieces > MAX_PIECES:
            self._stop(400, f"A request can come in up to {MAX_PIECES} pieces. Send larger ones.")

    def _stop(self, status: int, message: str) -> NoReturn:
        self._refuse(status, message)
        raise _TooMuch

    def _refuse(self, status: int, message: str) -> None:
        body = msgspec.json.encode(Problem("bad_message", message))
        head = b"content-type: application/json\r\nconnection: close\r\ncontent-length: %d\r\n\r\n"
        self.transport.write(STATUS_LINE[status] + head % len(body) + body)
        self.transport.close()
