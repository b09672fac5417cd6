"""How each level of bot decides. A bot sees only what the table shows, so never the seed."""

from random import Random

from shutbox.game.box import box_of
from shutbox.game.choices import Choice, any_choice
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
        # High tiles are the hardest to close, so close the highest that the roll allows.
        return max(turn.moves, key=lambda move: move[::-1])
    return any_choice(turn, luck)
