"""A party's history. It holds no name, no wrong try, and no choice whose step has yet to end."""

from msgspec import Struct

from shutbox_protocol.events import (
    By,
    CameBack,
    Configured,
    Left,
    RematchOpened,
    TaggedEvent,
    WasLetBack,
    WentAway,
)
from shutbox_protocol.parties.party import DiceSharing, PartyRules


class PartyCreated(TaggedEvent, frozen=True, tag="created"):
    """The party was made, and its dice were fixed."""

    commitment: str


class Joined(TaggedEvent, frozen=True, tag="sat"):
    """Someone took a seat, or their name or entropy changed."""

    seat: int
    player: str


class PartyStarted(TaggedEvent, frozen=True, tag="started", omit_defaults=True):
    """The party began. A go at a challenge may have totals to `practise`."""

    rules: PartyRules
    dice: DiceSharing
    salt: str
    practise: tuple[int, ...] = ()


class RoundBegan(TaggedEvent, frozen=True, tag="round_began"):
    """These seats have fresh boxes."""

    round: int
    seats: tuple[int, ...]


class SeatRoll(Struct, frozen=True):
    """One player's dice, and who chose how many."""

    seat: int
    dice: tuple[int, ...]
    by: By


class AllRolled(TaggedEvent, frozen=True, tag="rolled"):
    """A roll step ended. `number` counts the round's rolls from 1."""

    step: int
    round: int
    number: int
    rolls: tuple[SeatRoll, ...]


class SeatMove(Struct, frozen=True):
    """The tiles that one player closed."""

    seat: int
    tiles: tuple[int, ...]
    by: By


class AllClosed(TaggedEvent, frozen=True, tag="closed"):
    """A close step ended. Whoever rolled and has no move here is out."""

    step: int
    moves: tuple[SeatMove, ...]


class RoundScored(TaggedEvent, frozen=True, tag="round_ended"):
    """A round is over. There is a score for each seat, or null for an empty one."""

    round: int
    scores: tuple[int | None, ...]


class Paused(TaggedEvent, frozen=True, tag="paused"):
    """The party was paused."""


class Resumed(TaggedEvent, frozen=True, tag="resumed"):
    """The pause ended."""


class PartyEnded(TaggedEvent, frozen=True, tag="party_ended"):
    """The party is over, and its seed is known."""

    winners: tuple[int, ...]
    seed: str


PartyEvent = (
    PartyCreated
    | Configured
    | Joined
    | Left
    | WentAway
    | CameBack
    | WasLetBack
    | PartyStarted
    | RoundBegan
    | AllRolled
    | AllClosed
    | RoundScored
    | Paused
    | Resumed
    | PartyEnded
    | RematchOpened
)


class PartyUpdate(Struct, frozen=True):
    """One entry of a party's history."""

    seq: int
    events: list[PartyEvent]
