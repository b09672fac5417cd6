"""The options that tables and parties share."""

from typing import NamedTuple, Protocol

from msgspec import UNSET, UnsetType

from shutbox.game.text import clean_lobby, clean_title
from shutbox_protocol.errors import Refusal
from shutbox_protocol.options import MAX_TURN_SECONDS, MIN_TURN_SECONDS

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


def with_basics(old: Basics, chosen: ChosenBasics, noun: str) -> Basics:
    title, lobby, seconds = old
    # A title that is stored stays good, whatever today's limits are.
    if chosen.title is not UNSET and chosen.title != title:
        title = clean_title(chosen.title)
    if chosen.lobby is None:
        lobby = None
    elif chosen.lobby is not UNSET:
        lobby, seconds = clean_lobby(chosen.lobby), seconds or LISTED_TURN_SECONDS
    if chosen.turn_seconds is not UNSET:
        seconds = chosen.turn_seconds
    allowed = f"{MIN_TURN_SECONDS} to {MAX_TURN_SECONDS}"
    if 0 < seconds < MIN_TURN_SECONDS:
        raise Refusal("bad_message", f'"turn_seconds" must be {allowed}, or 0 for no clock.')
    if lobby and not seconds:
        raise Refusal("bad_message", f'A listed {noun} needs a clock: "turn_seconds" of {allowed}.')
    return Basics(title, lobby, seconds)
