"""A decision at a box: whether it is legal, why not, and what is chosen for an absent player."""

from random import Random

from shutbox.box.rules import Dice, Move
from shutbox_protocol.complaints import listed
from shutbox_protocol.errors import Refusal
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import Turn

Choice = int | Move
"""How many dice to roll, or which tiles to close."""


def any_choice(turn: Turn, luck: Random) -> Choice:
    """A legal choice made with no thought, so that leaving is no way to play better."""
    if turn.moves:
        return luck.choice(turn.moves)
    return min(turn.can_roll) if sum(turn.open) <= 6 else 2


def require_roll(turn: Turn, count: int) -> None:
    if turn.dice:
        raise Refusal("illegal_move", f"You rolled {sum(turn.dice)}. Close tiles first.")
    if count not in turn.can_roll:
        allowed = "one die or two" if 1 in turn.can_roll else "two dice"
        raise Refusal("illegal_move", f"You must roll {allowed} now.")


def require_move(rules: Rules, turn: Turn, tiles: tuple[int, ...]) -> Move:
    """The tiles in order."""
    if not turn.dice:
        raise Refusal("illegal_move", "Roll first, then close tiles.")
    move = tuple(sorted(tiles))
    if move not in turn.moves:
        raise Refusal("illegal_move", _why_not(rules, turn, turn.dice, move))
    return move


def _why_not(rules: Rules, turn: Turn, dice: Dice, move: Move) -> str:
    if not move:
        return f"You rolled {sum(dice)}. Pick at least one tile."
    for tile in move:
        if tile not in turn.open:
            return f"Tile {tile} is not open. You have {listed(turn.open, 'and')}."
        if move.count(tile) > 1:
            return f"Tile {tile} can be used only once."
    if rules.split == "any" and rules.two_at_most and len(move) > 2:
        return f"At this table, a move closes one tile or two. You picked {len(move)}."
    if rules.split == "any":
        picked = " + ".join(map(str, move))
        result = f"{picked} makes {sum(move)}" if len(move) > 1 else f"you picked {picked}"
        return f"You rolled {sum(dice)}, but {result}."
    choices = listed((" + ".join(map(str, tiles)) for tiles in turn.moves), "or")
    return f"You rolled {listed(dice, 'and')}. At this table, that closes {choices}."
