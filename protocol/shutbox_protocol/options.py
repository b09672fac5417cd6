"""What a host chooses about a table."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from shutbox_protocol.rules import Goal, OneDie, Rounds, Scoring, Split, Tiles
from shutbox_protocol.table import MAX_SEATS

MIN_TURN_SECONDS = 3
MAX_TURN_SECONDS = 600

SeatCount = Annotated[int, Meta(ge=1, le=MAX_SEATS)]
TurnSeconds = Annotated[
    int,
    Meta(
        ge=0,
        le=MAX_TURN_SECONDS,
        description=f"{MIN_TURN_SECONDS} to {MAX_TURN_SECONDS}, or 0 for no clock",
    ),
]


class RuleChoices(Struct, frozen=True, forbid_unknown_fields=True):
    """Any of the house rules. One that is left out keeps its value."""

    tiles: Tiles | UnsetType = UNSET
    one_die: OneDie | UnsetType = UNSET
    split: Split | UnsetType = UNSET
    scoring: Scoring | UnsetType = UNSET
    goal: Goal | UnsetType = UNSET
    rounds: Rounds | UnsetType = UNSET
    shut_wins_round: bool | UnsetType = UNSET


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The options that can change until the start. One that is left out keeps its value."""

    title: str | UnsetType = UNSET
    rules: RuleChoices | UnsetType = UNSET
    lobby: str | UnsetType | None = UNSET
    turn_seconds: TurnSeconds | UnsetType = UNSET
    coach: bool | UnsetType = UNSET


class NewTable(Options, frozen=True, kw_only=True):
    """The body of `POST /api/tables`."""

    seats: SeatCount = MAX_SEATS
