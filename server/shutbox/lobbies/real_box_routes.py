"""The routes by which an owner keeps score at a real box, and enters its result."""

import hashlib
from functools import partial
from random import Random
from typing import Annotated

from shutbox.lobbies.owner_requests import OWNERS_CHANGE, Owner
from shutbox.lobbies.rules import real_boxes
from shutbox.lobbies.rules.standings import pad_shown
from shutbox.lobbies.rules.state import State
from shutbox.web.requests import json_body
from shutbox.web.routing import Routes
from shutbox_protocol.answers import Success, TableCode
from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import CODE_ALPHABET, CODE_LENGTH
from shutbox_protocol.lobbies import Pad, PadChoices, RealResult

MAX_SCORES_BYTES = 32_768

routes = Routes("lobbies")


@routes.add(
    "POST /api/lobbies/{name}/results",
    "Enter a result from a real box into the league. The lowest total wins.",
    status=201,
    cost=OWNERS_CHANGE,
)
async def enter(
    owner: Owner, real: Annotated[RealResult, json_body(RealResult, MAX_SCORES_BYTES)]
) -> TableCode:
    code = _code_for(owner.state, real.id)
    await owner.change(partial(real_boxes.enter, real=real, code=code, luck=Random()))
    return TableCode(code)


def _code_for(state: State, id: str) -> str:
    digest = hashlib.sha256(f"{state.name}/{state.claimed_at}/{id}".encode()).digest()
    return "".join(CODE_ALPHABET[byte % len(CODE_ALPHABET)] for byte in digest[:CODE_LENGTH])


@routes.add(
    "PUT /api/lobbies/{name}/pads/{id}",
    "Store a score pad, which the standings show until it is finished.",
    cost=OWNERS_CHANGE,
)
async def keep_score(
    owner: Owner, id: str, chosen: Annotated[PadChoices, json_body(PadChoices, MAX_SCORES_BYTES)]
) -> Pad:
    code = _code_for(owner.state, id)
    edit = partial(real_boxes.keep_score, id=id, code=code, chosen=chosen, luck=Random())
    state = await owner.change(edit)
    if id not in state.pads:
        raise Refusal("stale", "This pad has just been finished on another device.")
    return pad_shown(state, state.pads[id])


@routes.add("DELETE /api/lobbies/{name}/pads/{id}", "Throw a score pad away.", cost=OWNERS_CHANGE)
async def discard(owner: Owner, id: str) -> Success:
    await owner.change(partial(real_boxes.discard, id=id))
    return Success(ok=True)
