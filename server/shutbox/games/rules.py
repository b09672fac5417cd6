"""The rules that tables and parties share: their basic options, and their clocks. Pure."""

from typing import NamedTuple, Protocol

from msgspec import UNSET, UnsetType

from shutbox.names.text import clean_lobby, clean_title
from shutbox_protocol.errors import Refusal
from shutbox_protocol.options import CLOCKS, require_clock

DEFAULT_TITLE = "Shut the Box"
LISTED_TURN_SECONDS = 30


class Origin(NamedTuple):
    """What a new table or party needs from the world outside the game."""

    code: str
    next_code: str
    seed: bytes
    maker: str
    now: int


class Basics(NamedTuple):
    title: str
    lobby: str | None
    turn_seconds: int


class ChosenBasics(Protocol):
    @property
    def title(self) -> str | UnsetType: ...

    @property
    def lobby(self) -> str | UnsetType | None: ...

    @property
    def turn_seconds(self) -> int | UnsetType: ...


def with_basics(old: Basics, chosen: ChosenBasics, noun: str, is_hosted: bool) -> Basics:
    """In a hosted lobby a listed game needs no clock, since an owner can end it."""
    title, lobby, seconds = old
    # A title that is stored stays good, whatever today's limits are.
    if chosen.title is not UNSET and chosen.title != title:
        title = clean_title(chosen.title)
    if chosen.lobby is None:
        lobby = None
    elif chosen.lobby is not UNSET:
        lobby = clean_lobby(chosen.lobby)
    # A game with no clock may also find itself in a lobby that has since been given up.
    if lobby and not seconds and not is_hosted:
        seconds = LISTED_TURN_SECONDS
    if chosen.turn_seconds is not UNSET:
        seconds = chosen.turn_seconds
    require_clock(seconds)
    if lobby and not seconds and not is_hosted:
        raise Refusal("bad_message", f'A listed {noun} needs a clock: "turn_seconds" of {CLOCKS}.')
    return Basics(title, lobby, seconds)


def resumed(ends_at: int, lasts_ms: int, at: int, now: int) -> int:
    """When a wait ends, after downtime that ended at `at` or a jump of the clock.

    The wait is taken to have begun no sooner than `at`, and no later than `now`.
    """
    return min(max(ends_at, at + lasts_ms), now + lasts_ms)
