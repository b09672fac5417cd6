"""The rules of one box: which dice may be rolled, what a roll may close, and the score."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from shutbox_protocol.rules import START_TILES, Rules, Split, score_of

Box = int
"""A set of tiles, with tile n as bit n - 1. Zero is a shut box."""

Dice = tuple[int, ...]
Move = tuple[int, ...]

FACES = range(1, 7)


def box_of(tiles: Iterable[int]) -> Box:
    box = 0
    for tile in tiles:
        box |= 1 << (tile - 1)
    return box


@cache
def tiles_of(box: Box) -> tuple[int, ...]:
    return tuple(bit + 1 for bit in range(box.bit_length()) if box >> bit & 1)


def full_box(rules: Rules) -> Box:
    return (1 << rules.tiles) - 1


_STARTING_BOXES = {start: box_of(tiles) for start, tiles in START_TILES.items()}


def starting_box(rules: Rules) -> Box:
    """The tiles that are open when a turn begins."""
    return _STARTING_BOXES[rules.start] & full_box(rules)


def may_roll_one_die(rules: Rules, box: Box) -> bool:
    match rules.one_die:
        case "high_closed":
            return box.bit_length() <= 6
        case "low_total":
            return sum(tiles_of(box)) <= 6
        case "never":
            return False


def plays_for_points(rules: Rules) -> bool:
    return rules.goal in ("lowest_total", "most_rounds")


def dice_counts(rules: Rules, box: Box) -> tuple[int, ...]:
    """How many dice the player may roll."""
    return (1, 2) if may_roll_one_die(rules, box) else (2,)


def legal_moves(rules: Rules, box: Box, dice: Dice) -> list[Box]:
    """Each set of tiles that this roll may close, fewest tiles first."""
    moves = _moves_in_any_box(rules.split, rules.two_at_most, dice)
    return [move for move in moves if move & box == move]


@cache
def _moves_in_any_box(split: Split, two_at_most: bool, dice: Dice) -> tuple[Box, ...]:
    total = sum(dice)
    moves: set[Move]
    match split:
        case "any":
            # The five lowest tiles make 15, which is more than any roll.
            most = 2 if two_at_most else 4
            sets = (combinations(range(1, total + 1), size) for size in range(1, most + 1))
            moves = {tiles for same_size in sets for tiles in same_size if sum(tiles) == total}
        case "faces":
            is_double = len(set(dice)) < len(dice)
            moves = {(total,)} if is_double else {(total,), tuple(sorted(dice))}
        case "single":
            moves = {(tile,) for tile in (*dice, total)}
    return tuple(box_of(move) for move in sorted(moves, key=lambda move: (len(move), move)))


def score(rules: Rules, box: Box) -> int:
    return score_of(rules.scoring, tiles_of(box))
