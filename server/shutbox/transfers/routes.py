"""The routes that leave a transfer, ask after it, take it and erase it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from shutbox.engine.engine import Engine
from shutbox.engine.refusals import NoSuchRoom
from shutbox.transfers.kind import (
    TRANSFER_PREFIX,
    TRANSFER_SECONDS,
    Draft,
    NoSuchTransfer,
    Transfers,
)
from shutbox.web.limits import NEW_ROOM_BYTES, per_minute
from shutbox.web.requests import ApiRequest, Input, Parameter, Player, raw_body
from shutbox.web.routing import Routes
from shutbox.web.token_bucket import Limit
from shutbox_protocol.answers import Success, TransferState
from shutbox_protocol.errors import Refusal

MAX_TRANSFER_BYTES = 256 * 1024
TRANSFERS_AN_HOUR = 300
WRONG_TRANSFERS_A_MINUTE = 60

_ID = Parameter("id", "path", about="32 hex digits, in lower case")

routes = Routes("transfers")


class TransferLimits:
    def __init__(self, are_on: bool) -> None:
        too_many = (
            f"Too many transfers from your network: the limit is {TRANSFERS_AN_HOUR} an hour."
        )
        self.made = Limit(TRANSFERS_AN_HOUR / 3600, TRANSFERS_AN_HOUR, too_many, are_on)
        self._guesses = per_minute(WRONG_TRANSFERS_A_MINUTE, "wrong codes", are_on)

    @contextmanager
    def looking_up(self, guesser: str) -> Iterator[None]:
        """Each counts as a guess until it proves right, so that a burst can't outrun the limit."""
        self._guesses.take(guesser)
        is_wrong = False
        try:
            yield
        except NoSuchRoom:
            is_wrong = True
            raise NoSuchTransfer from None
        finally:
            if not is_wrong:
                self._guesses.refund(guesser)


def _code_in(request: ApiRequest) -> str:
    id = request.in_path("id")
    if not re.fullmatch("[0-9a-f]{32}", id):
        raise Refusal("bad_message", "A transfer's id is 32 hex digits, in lower case.")
    return TRANSFER_PREFIX + id


def _new_code(request: ApiRequest) -> str:
    """The limits come before the body, so that a refused caller's bytes are never read."""
    code = _code_in(request)
    request.limits.stored_bytes.check(request.address)
    request.part(TransferLimits).made.take(request.address)
    return code


def _guessed_code(request: ApiRequest) -> str:
    code = _code_in(request)
    request.cleanups.enter_context(request.part(TransferLimits).looking_up(request.guesser))
    return code


NewCode = Annotated[str, Input(_new_code, [_ID], limit="new transfers, stored bytes")]
Code = Annotated[str, Input(_guessed_code, [_ID], limit="wrong transfer ids")]
Sealed = Annotated[bytes, Input(lambda request: raw_body(request, MAX_TRANSFER_BYTES), body=bytes)]


@routes.add(
    "PUT /api/transfers/{id}",
    f"Leave up to {MAX_TRANSFER_BYTES // 1024} KiB for another device to take.",
    status=201,
)
async def leave(
    engine: Engine, transfers: Transfers, request: ApiRequest, code: NewCode, body: Sealed
) -> TransferState:
    if not body:
        raise Refusal("bad_message", "The body is empty. Send the bytes to be transferred.")
    if not await engine.create(transfers, code, Draft.new(body, engine.now())):
        raise Refusal("wrong_phase", "That id is in use. Draw a new code.")
    request.limits.stored_bytes.count(request.address, NEW_ROOM_BYTES + len(body))
    return TransferState(taken=False, seconds=TRANSFER_SECONDS)


@routes.add("GET /api/transfers/{id}", "Whether a transfer is taken, and how long it has left.")
async def ask_after(engine: Engine, transfers: Transfers, code: Code) -> TransferState:
    _, state = await engine.read(transfers, code)
    state.check(now := engine.now())
    return TransferState(state.taker is not None, (state.until - now) // 1000)


@routes.add(
    "POST /api/transfers/{id}/take",
    "Take the bytes. Only the first caller gets them, and may ask again until they are erased.",
)
async def take(engine: Engine, transfers: Transfers, taker: Player, code: Code) -> bytes:
    sealed = b""

    def edit(draft: Draft) -> None:
        nonlocal sealed
        draft.take(taker)
        sealed = draft.state.sealed

    with engine.borrow(transfers, code) as room:
        await room.submit(edit)
    return sealed


@routes.add("DELETE /api/transfers/{id}", "Erase a transfer's bytes.")
async def erase(engine: Engine, transfers: Transfers, code: Code) -> Success:
    with engine.borrow(transfers, code) as room:
        await room.submit(Draft.erase)
    return Success(ok=True)
