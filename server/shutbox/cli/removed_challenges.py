"""What `shutbox remove` does with a challenge's goes and its series."""

import asyncio
from contextlib import suppress
from itertools import count
from typing import Any

from shutbox.admin.kinds import readers
from shutbox.challenges.goes import code_for
from shutbox.challenges.rules.state import Challenge, setup_of
from shutbox.engine.engine import Engine
from shutbox.engine.refusals import RoomLost
from shutbox.engine.values import state_of
from shutbox.room_codes import CHALLENGE_KIND, PARTY_KIND
from shutbox.store.contracts import Damaged, Store

_GOES_AT_ONCE = 25


async def remove_goes(store: Store, challenge: Challenge) -> list[str]:
    """Each has the challenge's title and its player's name. Returns their codes."""
    engine, players, removed = Engine(store, []), list(challenge.entries), []

    async def remove_go(player: str) -> None:
        codes = (code_for(challenge, player, attempt) for attempt in count())
        while await engine.token_of(code := next(codes)):
            go = await state_at(store, PARTY_KIND, code)
            if go and go.party.challenge == setup_of(challenge).code:
                await engine.remove(code)
                removed.append(code)
                return

    for first in range(0, len(players), _GOES_AT_ONCE):
        await asyncio.gather(*map(remove_go, players[first : first + _GOES_AT_ONCE]))
    return removed


async def rest_of_series(store: Store, challenge: Challenge) -> list[str]:
    """The codes of those before and after it that are still stored, in order."""
    codes, first, last = list[str](), setup_of(challenge), setup_of(challenge)
    while first.previous and (found := await state_at(store, CHALLENGE_KIND, first.previous)):
        codes.insert(0, (first := setup_of(found)).code)
    while found := await state_at(store, CHALLENGE_KIND, last.next_code):
        codes.append((last := setup_of(found)).code)
    return codes


async def state_at(store: Store, kind: str, code: str) -> Any:
    """None if there is no such room of that kind, or it can't be read."""
    with suppress(Damaged, RoomLost):
        if record := await store.rooms.load(code):
            return state_of(readers()[kind], record.value, record.later)
    return None
