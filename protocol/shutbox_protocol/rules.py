"""The house rules. Each is declared once, as a field of `Rules`, and the rest follows from that."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple, get_args

from msgspec import Meta, Struct, structs

MAX_TILES = 12

Tiles = Literal[9, 10, 12]
OneDie = Literal["high_closed", "low_total", "never"]
Split = Literal["any", "faces", "single"]
Scoring = Literal["sum", "count", "digits"]
Goal = Literal["lowest_total", "most_rounds", "most_shuts", "first_shut"]
Rounds = Annotated[int, Meta(ge=1, le=20)]
Start = Literal["all", "low", "high", "odd", "even"]

START_TILES: dict[Start, tuple[int, ...]] = {
    "all": tuple(range(1, MAX_TILES + 1)),
    "low": tuple(range(1, 7)),
    "high": tuple(range(4, MAX_TILES + 1)),
    "odd": tuple(range(1, MAX_TILES + 1, 2)),
    "even": tuple(range(2, MAX_TILES + 1, 2)),
}
"""The tiles that a turn begins with. A box has only those up to its `tiles`."""

Count = Literal["total", "rounds_won", "shuts"]
"""A field of `Standing`. Less is better for `total`, and more for the others."""

GOAL_COUNTS: dict[Goal, tuple[Count, ...]] = {
    "lowest_total": ("total", "rounds_won"),
    "most_rounds": ("rounds_won", "shuts"),
    "most_shuts": ("shuts",),
    "first_shut": ("shuts",),
}
"""What decides a match, and then what breaks a tie."""


class Rule(NamedTuple):
    """What a house rule is about, and the deepest part that it bears on.

    A rule that changes what a box is worth bears on the `solver`. One that only picks a box or
    ranks its moves bears on the `odds`. Any other bears on the `match` alone.
    """

    about: str
    bears_on: Literal["solver", "odds", "match"]
    in_parties: bool = True


class Rules(Struct, frozen=True):
    """A table's house rules."""

    # A new rule goes last, and its default is how the game was played before it.
    tiles: Annotated[Tiles, Rule("The highest tile", "solver")] = 9
    one_die: Annotated[OneDie, Rule("When one die may be rolled", "solver")] = "high_closed"
    split: Annotated[Split, Rule("What a roll may close", "solver")] = "any"
    scoring: Annotated[Scoring, Rule("How open tiles score", "solver")] = "sum"
    goal: Annotated[Goal, Rule("What to play for", "odds", in_parties=False)] = "lowest_total"
    rounds: Annotated[Rounds, Rule("The length of a match", "match")] = 5
    shut_wins_round: Annotated[
        bool, Rule("The first to shut takes the round", "match", in_parties=False)
    ] = True
    start: Annotated[Start, Rule("The tiles that a turn begins with", "odds")] = "all"
    two_at_most: Annotated[bool, Rule("A move closes one tile or two", "solver")] = False


class Declared(NamedTuple):
    """A field of `Rules`, taken apart. `type` is that of its values."""

    rule: Rule
    type: Any
    default: Any


def _declared(field: structs.FieldInfo) -> Declared:
    values, *limits, rule = get_args(field.type)
    return Declared(rule, Annotated[values, *limits] if limits else values, field.default)


HOUSE_RULES = {field.name: _declared(field) for field in structs.fields(Rules)}
SOLVER_RULES = tuple(name for name, each in HOUSE_RULES.items() if each.rule.bears_on == "solver")
ODDS_RULES = tuple(name for name, each in HOUSE_RULES.items() if each.rule.bears_on != "match")
PARTY_RULES = tuple(name for name, each in HOUSE_RULES.items() if each.rule.in_parties)


def only(rules: Rules, names: tuple[str, ...]) -> Rules:
    """`rules`, with every rule but these at its default."""
    return Rules(**{name: getattr(rules, name) for name in names})


def score_of(scoring: Scoring, open_tiles: Sequence[int]) -> int:
    """The tiles are in rising order."""
    match scoring:
        case "sum":
            return sum(open_tiles)
        case "count":
            return len(open_tiles)
        case "digits":
            return int("".join(map(str, open_tiles)) or 0)
