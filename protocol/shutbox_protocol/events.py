"""What happened in an update, for animation, sound and narration."""

from typing import Literal

from msgspec import Struct

By = Literal["player", "bot", "clock", "stand_in"]
Reason = Literal["left", "clock", "offline", "removed"]


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class Created(_Event, frozen=True, tag="created"):
    """The table was made."""


class Configured(_Event, frozen=True, tag="configured"):
    """The host changed the table's options."""


class Sat(_Event, frozen=True, tag="sat"):
    """Someone took a seat, or changed their name or entropy."""

    seat: int


class Held(_Event, frozen=True, tag="held"):
    """A quick-play seat is being kept for someone who is not here."""

    seat: int


class Left(_Event, frozen=True, tag="left"):
    """A seat became free."""

    seat: int
    reason: Reason


class WentAway(_Event, frozen=True, tag="went_away"):
    """A seat's player stopped playing it."""

    seat: int
    reason: Reason


class CameBack(_Event, frozen=True, tag="came_back"):
    """A player took their seat back."""

    seat: int


class HostChanged(_Event, frozen=True, tag="host_changed"):
    """The player in this seat became the host."""

    seat: int


class HostReturned(_Event, frozen=True, tag="host_returned"):
    """The host who was replaced for being offline is back, and hosts again."""


class Hurried(_Event, frozen=True, tag="hurried"):
    """Another player started a countdown for this seat."""

    seat: int


class Started(_Event, frozen=True, tag="started"):
    """The match began."""


class Rolled(_Event, frozen=True, tag="rolled"):
    """Dice were rolled."""

    seat: int
    step: int
    dice: tuple[int, ...]
    by: By


class Closed(_Event, frozen=True, tag="closed"):
    """Tiles were closed."""

    seat: int
    step: int
    tiles: tuple[int, ...]
    by: By


class TurnEnded(_Event, frozen=True, tag="turn_ended"):
    """A roll had no move, or the box was shut."""

    seat: int
    round: int
    open: tuple[int, ...]
    score: int


class RoundEnded(_Event, frozen=True, tag="round_ended"):
    """A round is over."""

    round: int
    winners: tuple[int, ...]


class MatchEnded(_Event, frozen=True, tag="match_ended"):
    """The match is over."""

    winners: tuple[int, ...]


class RematchOpened(_Event, frozen=True, tag="rematch_opened"):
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
