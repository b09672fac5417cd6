"""The follow-ups that people receive and send."""

from typing import NamedTuple

from msgspec import Struct

from shutbox.people.rules.state import Person
from shutbox_protocol.people import KindOfPlay


class OwnTurns(Struct, frozen=True, array_like=True):
    """What counts for a person's records: the turns in which nobody chose for them."""

    turns: int
    points: int
    shuts: int
    best_round: int
    match: int | None  # the total, the shuts or the rounds to a shut, if every turn was their own


class FinalSeat(NamedTuple):
    """A person's seat at a finished game."""

    player: str
    name: str
    place: int
    won: bool
    total: int
    shuts: int
    own: OwnTurns | None


class Outcome(Struct, frozen=True, kw_only=True, tag="outcome"):
    """What a finished game owes one person."""

    code: str
    kind: KindOfPlay
    ended_at: int
    rules: str  # see `records.key_of`
    lobby: str | None
    date: str | None
    size: int
    seat: FinalSeat
    places: dict[str, int]  # of every person in it, or of none if it was a crowd
    challenge: str | None = None
    closes_at: int = 0  # of a go's challenge


class Handover(Struct, frozen=True, tag="handover"):
    """All of a person who is joined to the receiver."""

    person: Person


class SignOut(Struct, frozen=True, tag="sign_out"):
    """From a roster: sign out the devices that were in by `at`, and have been `used_since` then."""

    at: int
    used_since: int = 0
    only: str | None = None  # one device


class Dismissal(Struct, frozen=True, tag="dismissal"):
    """From a roster: the receiver is no longer on it, and so is erased."""


class Joined(Struct, frozen=True, tag="joined"):
    """For lobbies and the operator's blocks: the `former` players are now `player`."""

    player: str
    former: tuple[str, ...]


class Erased(Struct, frozen=True, tag="erased"):
    """For lobbies: forget these players, who were one person."""

    players: tuple[str, ...]
