"""The house rules that a table can choose."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_TILES = 12

Tiles = Literal[9, 10, 12]
OneDie = Literal["high_closed", "low_total", "never"]
Split = Literal["any", "faces", "single"]
Scoring = Literal["sum", "count", "digits"]
Goal = Literal["lowest_total", "most_rounds", "most_shuts", "first_shut"]
Rounds = Annotated[int, Meta(ge=1, le=20)]


class Rules(Struct, frozen=True):
    """A table's house rules."""

    tiles: Tiles = 9
    one_die: OneDie = "high_closed"
    split: Split = "any"
    scoring: Scoring = "sum"
    goal: Goal = "lowest_total"
    rounds: Rounds = 5
    shut_wins_round: bool = True
