"""A party that is one person's go at a challenge, and what it tells that challenge."""

from typing import NamedTuple

from shutbox.parties.rules.state import Path, State, player_in

# A date is today somewhere for 50 hours, and can be caught up on for six days more.
DAY_KEEP_MS = 9 * 86_400_000


class Go(NamedTuple):
    """A finished go. One at the daily box names nobody."""

    code: str
    ended_at: int
    total: int
    shuts: int = 0
    path: Path = ()
    player: str = ""
    name: str = ""


def go_of(state: State) -> Go:
    party, hidden, own = state.party, state.hidden, player_in(state.party, 0)
    go = Go(party.code, hidden.ended_at, own.total, own.shuts, hidden.path or ())
    return go if party.daily else go._replace(player=own.player, name=own.name)
