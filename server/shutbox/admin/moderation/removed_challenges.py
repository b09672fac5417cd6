"""Removing a challenge with its goes, for an admin or for `shutbox remove`."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from shutbox.admin.kinds import readers
from shutbox.challenges.goes import look_for_go
from shutbox.challenges.rules.state import Challenge, setup_of
from shutbox.engine.engine import Engine
from shutbox.engine.refusals import RoomLost
from shutbox.room_codes import CHALLENGE_KIND, PARTY_KIND

_GOES_AT_ONCE = 10


async def challenge_at(engine: Engine, code: str) -> Challenge | None:
    """None if there is no such challenge, or it can't be read."""
    with suppress(RoomLost):
        challenge: Challenge = (await engine.read(readers()[CHALLENGE_KIND], code))[1]
        return challenge
    return None


async def remove_challenge(
    engine: Engine,
    challenge: Challenge,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> int:
    """Returns how many goes went with it. Each has its title and a player's name."""
    code, removed = setup_of(challenge).code, set[str]()

    async def remove_go(player: str) -> None:
        with suppress(RoomLost):
            go_code, go = await look_for_go(engine, readers()[PARTY_KIND], challenge, player)
            if go and await engine.remove(go_code):
                removed.add(go_code)

    async def remove_goes(progress: Callable[[int, int], None]) -> None:
        players = list(challenge.entries)
        for first in range(0, len(players), _GOES_AT_ONCE):
            some = players[first : first + _GOES_AT_ONCE]
            await asyncio.gather(*map(remove_go, some))
            progress(first + len(some), len(players))

    async def note_latecomers() -> bool:
        nonlocal challenge
        challenge = await challenge_at(engine, code) or challenge
        return True

    # The goes come first, so that after a break the challenge is still there to lead to the rest.
    await remove_goes(progress)
    await engine.remove(code, note_latecomers)
    await remove_goes(lambda done, total: None)  # An open page may have begun again.
    return len(removed)


async def rest_of_series(engine: Engine, challenge: Challenge) -> list[str]:
    """The codes of those before and after it that are still stored, in order."""
    codes, first, last = list[str](), setup_of(challenge), setup_of(challenge)
    while first.previous and (found := await challenge_at(engine, first.previous)):
        codes.insert(0, (first := setup_of(found)).code)
    while found := await challenge_at(engine, last.next_code):
        codes.append((last := setup_of(found)).code)
    return codes


async def remove_series(engine: Engine, challenge: Challenge) -> list[str]:
    """Remove it and the rest of its series, which has the same title. Returns their codes.

    They go from both ends towards it, so that after a break it still leads to all that are left.
    """
    setup, rest = setup_of(challenge), await rest_of_series(engine, challenge)
    earlier = rest.index(setup.previous) + 1 if setup.previous in rest else 0
    codes = [*rest[:earlier], *reversed(rest[earlier:]), setup.code]
    for code in codes:
        if found := await challenge_at(engine, code):
            await remove_challenge(engine, found)
    return codes
