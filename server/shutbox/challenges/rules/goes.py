"""A go at a challenge is a party of one, which has no host and has started."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from shutbox.challenges.rules.state import NAMELESS, Challenge
from shutbox.games.rules import Origin
from shutbox.parties.rules import referee, seating
from shutbox.parties.rules.setup import new_party
from shutbox.parties.rules.state import Circumstances, Draft, Tally
from shutbox_protocol.commands import Close, Roll
from shutbox_protocol.parties.commands import NewParty
from shutbox_protocol.parties.party import Picture


class Goer(NamedTuple):
    """Who begins a go, and how. `date` is for the daily box."""

    player: str
    name: str = NAMELESS
    picture: Picture | None = None
    paced: bool = False
    date: str | None = None


def new_go(challenge: Challenge, origin: Origin, goer: Goer, given: Circumstances) -> Draft:
    """`origin` has the challenge's seed."""
    draft = new_party(origin, None, NewParty(), given)
    party = replace(draft.party, rules=challenge.rules, daily=goer.date, paced=goer.paced)
    if setup := challenge.setup:
        party = replace(party, challenge=setup.code, title=setup.title)
        party = replace(party, helper=setup.helper, practise=setup.practise)
        draft.hide(term=setup.term)
    draft.set_options(party)
    draft.hide(closes_at=challenge.closes_at, path=())
    seating.put_in_seat(draft, 0, seating.newcomer(goer.player, goer.name, goer.picture), Tally())
    draft.set_options(replace(draft.party, locked=True))
    seating.start(draft)
    return draft


def copied_go(
    challenge: Challenge,
    origin: Origin,
    goer: Goer,
    given: Circumstances,
    moves: Iterable[int | tuple[int, ...]],
) -> Draft:
    """A finished go, from the numbers of dice and the tiles that were chosen at a table."""
    draft = new_go(challenge, origin, goer._replace(paced=True), given._replace(pause_ms=0))
    draft.hide(is_copy=True)
    for move in moves:
        step = draft.party.step
        command = (
            Roll(step=step, count=move) if isinstance(move, int) else Close(step=step, tiles=move)
        )
        referee.decide(draft, goer.player, command)
    return draft
