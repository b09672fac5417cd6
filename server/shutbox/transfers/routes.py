"""The routes that leave a transfer, ask after it, take it and erase it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from shutbox.engine.refusals import NoSuchRoom
from shutbox.transfers.kind import (
    TRANSFER_PREFIX,
    TRANSFER_SECONDS,
    Draft,
    NoSuchTransfer,
    Transfers,
)
from shutbox.web.addresses import address_of, guesser_of
from shutbox.web.limits import NEW_ROOM_BYTES, per_minute
from shutbox.web.requests import caller, query, raw_body
from shutbox.web.responses import json_response
from shutbox.web.services import Services
from shutbox.web.token_bucket import Limit
from shutbox_protocol.answers import TransferState
from shutbox_protocol.errors import Refusal

MAX_TRANSFER_BYTES = 256 * 1024
TRANSFERS_AN_HOUR = 300
WRONG_TRANSFERS_A_MINUTE = 60

_ID = re.compile("[0-9a-f]{32}")


class TransferRoutes:
    def __init__(self, services: Services, transfers: Transfers) -> None:
        self._engine, self._limits, self._kind = services.engine, services.limits, transfers
        are_on = services.limits.are_on
        too_many = (
            f"Too many transfers from your network: the limit is {TRANSFERS_AN_HOUR} an hour."
        )
        self._made = Limit(TRANSFERS_AN_HOUR / 3600, TRANSFERS_AN_HOUR, too_many, are_on)
        self._guesses = per_minute(WRONG_TRANSFERS_A_MINUTE, "wrong codes", are_on)

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/api/transfers/{id}", self.transfer, methods=["GET", "PUT", "DELETE"]),
            Route("/api/transfers/{id}/take", self.take, methods=["POST"]),
        ]

    async def transfer(self, request: Request) -> Response:
        answer = {"PUT": self._leave, "DELETE": self._erase}.get(request.method, self._ask_after)
        return await answer(request)

    async def take(self, request: Request) -> Response:
        taker, sealed = caller(request), b""

        def edit(draft: Draft) -> None:
            nonlocal sealed
            draft.take(taker)
            sealed = draft.state.sealed

        with self._looking_up(request) as code, self._engine.borrow(self._kind, code) as room:
            await room.submit(edit)
        return Response(sealed, media_type="application/octet-stream")

    async def _leave(self, request: Request) -> Response:
        address, code = address_of(request.scope), _code_in(request)
        self._limits.stored_bytes.check(address)
        self._made.take(address)
        if not (sealed := await raw_body(request, MAX_TRANSFER_BYTES)):
            raise Refusal("bad_message", "The body is empty. Send the bytes to be transferred.")
        draft = Draft.new(sealed, self._engine.now())
        if not await self._engine.create(self._kind, code, draft):
            raise Refusal("wrong_phase", "That id is in use. Draw a new code.")
        self._limits.stored_bytes.count(address, NEW_ROOM_BYTES + len(sealed))
        return json_response(TransferState(taken=False, seconds=TRANSFER_SECONDS), 201)

    async def _ask_after(self, request: Request) -> Response:
        """A whole class may do this every few seconds, from one address."""
        with self._looking_up(request) as code:
            _, state = await self._engine.read(self._kind, code)
            state.check(now := self._engine.now())
        return json_response(TransferState(state.taker is not None, (state.until - now) // 1000))

    async def _erase(self, request: Request) -> Response:
        with self._looking_up(request) as code, self._engine.borrow(self._kind, code) as room:
            await room.submit(Draft.erase)
        return json_response({"ok": True})

    @contextmanager
    def _looking_up(self, request: Request) -> Iterator[str]:
        """Each counts as a guess until it proves right, so that a burst can't outrun the limit."""
        guesser, code = guesser_of(request.scope), _code_in(request)
        self._guesses.take(guesser)
        is_wrong = False
        try:
            yield code
        except NoSuchRoom:
            is_wrong = True
            raise NoSuchTransfer from None
        finally:
            if not is_wrong:
                self._guesses.refund(guesser)


def _code_in(request: Request) -> str:
    query(request)
    id: str = request.path_params["id"]
    if not _ID.fullmatch(id):
        raise Refusal("bad_message", "A transfer's id is 32 hex digits, in lower case.")
    return TRANSFER_PREFIX + id
