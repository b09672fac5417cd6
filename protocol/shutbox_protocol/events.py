"""What happened in an update, for animation, sound and narration."""

from typing import Literal

from msgspec import Struct

By = Literal["player", "bot", "clock", "stand_in"]
Reason = Literal["left", "clock", "offline", "removed"]


class TaggedEvent(Struct, frozen=True, tag_field="type"):
    pass


class Created(TaggedEvent, frozen=True, tag="created"):
    """The table was made."""


class Configured(TaggedEvent, frozen=True, tag="configured"):
    """The host changed the table's options."""


class Sat(TaggedEvent, frozen=True, tag="sat"):
    """Someone took a seat, or changed their name or entropy."""

    seat: int


class Held(TaggedEvent, frozen=True, tag="held"):
    """A quick-play seat is being kept for someone who is not here."""

    seat: int


class Left(TaggedEvent, frozen=True, tag="left"):
    """A seat became free."""

    seat: int
    reason: Reason


class WentAway(TaggedEvent, frozen=True, tag="went_away"):
    """A seat's player stopped playing it."""

    seat: int
    reason: Reason


class CameBack(TaggedEvent, frozen=True, tag="came_back"):
    """A player took their seat back."""

    seat: int


class WasLetBack(TaggedEvent, frozen=True, tag="let_back"):
    """Someone who was removed or banned may sit again."""

    player: str


class HostChanged(TaggedEvent, frozen=True, tag="host_changed"):
    """The player in this seat became the host."""

    seat: int


class HostReturned(TaggedEvent, frozen=True, tag="host_returned"):
    """The host who was replaced for being offline is back, and hosts again."""


class Hurried(TaggedEvent, frozen=True, tag="hurried"):
    """Another player started a countdown for this seat."""

    seat: int


class Started(TaggedEvent, frozen=True, tag="started"):
    """The match began."""


class Rolled(TaggedEvent, frozen=True, tag="rolled"):
    """Dice were rolled."""

    seat: int
    step: int
    dice: tuple[int, ...]
    by: By


class Closed(TaggedEvent, frozen=True, tag="closed"):
    """Tiles were closed."""

    seat: int
    step: int
    tiles: tuple[int, ...]
    by: By


class TurnEnded(TaggedEvent, frozen=True, tag="turn_ended"):
    """A roll had no move, or the box was shut."""

    seat: int
    round: int
    open: tuple[int, ...]
    score: int


class RoundEnded(TaggedEvent, frozen=True, tag="round_ended"):
    """A round is over."""

    round: int
    winners: tuple[int, ...]


class MatchEnded(TaggedEvent, frozen=True, tag="match_ended"):
    """The match is over."""

    winners: tuple[int, ...]


class RematchOpened(TaggedEvent, frozen=True, tag="rematch_opened"):
    """A rematch waits at this code."""

    code: str


Event = (
    Created
    | Configured
    | Sat
    | Held
    | Left
    | WentAway
    | CameBack
    | WasLetBack
    | HostChanged
    | HostReturned
    | Hurried
    | Started
    | Rolled
    | Closed
    | TurnEnded
    | RoundEnded
    | MatchEnded
    | RematchOpened
)
