"""How each level of bot decides. A bot sees only what the table shows, so never the seed."""

from collections.abc import Iterable
from random import Random

from shutbox.box.moves import Choice, any_choice
from shutbox.box.rules import Move, box_of
from shutbox.odds.solver import Solution, aim_of
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import Level, Turn


def choose(
    level: Level, turn: Turn, solution: Solution | None, rules: Rules, luck: Random
) -> Choice:
    """Only the expert needs `solution`."""
    if level == "expert":
        assert solution
        worths = solution.worths(aim_of(rules), box_of(turn.open), turn.can_roll, turn.moves)
        return max(worths, key=worths.__getitem__)
    if level == "medium" and turn.moves:
        return highest(turn.moves)
    return any_choice(turn, luck)


def highest(moves: Iterable[Move]) -> Move:
    """High tiles are the hardest to close, so the usual habit is to close the highest."""
    return max(moves, key=lambda move: move[::-1])
