"""A closed challenge's result, for its lobby's league."""

import asyncio
from contextlib import suppress
from functools import partial

from shutbox.challenges.goes import Goes
from shutbox.challenges.kind import SETTLE_AFTER_MS
from shutbox.challenges.rules.standings import settle
from shutbox.challenges.rules.state import Challenge, Draft, setup_of
from shutbox.engine.engine import Engine
from shutbox.engine.kind import Edit
from shutbox.engine.refusals import DamagedRoom
from shutbox.lobbies.claims import Claims
from shutbox.parties.rules.goes import Go, go_of

_GOES_AT_ONCE = 10


async def settling(engine: Engine, goes: Goes, claims: Claims, challenge: Challenge) -> Edit[Draft]:
    """It reads every go that it has not heard from, since a crash may have held one's news up."""
    if engine.now() < challenge.closes_at + SETTLE_AFTER_MS:
        return lambda draft: None

    async def finished_go(player: str) -> Go | None:
        with suppress(DamagedRoom):
            go = await goes.find(challenge, player)
            return go_of(go) if go and go.hidden.ended_at else None
        return None

    setup, found = setup_of(challenge), list[Go | None]()
    unheard = [player for player, entry in challenge.entries.items() if not entry.code]
    for first in range(0, len(unheard), _GOES_AT_ONCE):
        found += await asyncio.gather(*map(finished_go, unheard[first : first + _GOES_AT_ONCE]))
    claim = await claims.of(setup.lobby, even_held=True) if setup.lobby else None
    return partial(settle, unheard=list(filter(None, found)), lobby=claim.state if claim else None)
