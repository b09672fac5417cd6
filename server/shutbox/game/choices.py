"""A decision at a box, and the one that is made for someone who made none."""

from random import Random

from shutbox.game.box import Move
from shutbox_protocol.table import Turn

Choice = int | Move
"""How many dice to roll, or which tiles to close."""


def any_choice(turn: Turn, luck: Random) -> Choice:
    """A legal choice made with no thought, so that leaving is no way to play better."""
    if turn.moves:
        return luck.choice(turn.moves)
    return min(turn.can_roll) if sum(turn.open) <= 6 else 2
