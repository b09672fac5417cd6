"""Perfect play and the usual habit, worked out again from the rulebook alone."""

from functools import cache
from itertools import product

from tests.rig.rulebook import counts_for, dice_for, moves_for

RULES = {"tiles": 9, "split": "any", "one_die": "high_closed"}
FULL = frozenset(range(1, 10))


@cache
def chance(box):
    return max(chance_rolling(box, n) for n in counts_for(RULES, box)) if box else 1


@cache
def chance_rolling(box, count):
    rolls = product(range(1, 7), repeat=count)
    return sum(best_after(box, sum(dice)) for dice in rolls) / 6**count


@cache
def best_after(box, total):
    return max((chance(box - set(move)) for move in moves_for(RULES, box, [total])), default=0)


def best_counts(box):
    counts = counts_for(RULES, box)
    return [n for n in counts if chance(box) - chance_rolling(box, n) <= 1e-12]


def best_moves(box, dice):
    moves = moves_for(RULES, box, dice)
    return [m for m in moves if best_after(box, sum(dice)) - chance(box - set(m)) <= 1e-12]


def any_count(box):
    return counts_for(RULES, box)


def highest_move(box, dice):
    return sorted(moves_for(RULES, box, dice), key=lambda move: sorted(move, reverse=True))[-1:]


def endings(seed, round, counts, moves, box=FULL, nth=1):
    """Whether the box is shut, for every way of playing that `counts` and `moves` allow."""
    if not box:
        return {True}
    found = set()
    for count in counts(box):
        chosen = moves(box, dice_for(seed, "", f"{round}.{nth}", 2)[:count])
        for move in chosen:
            found |= endings(seed, round, counts, moves, box - set(move), nth + 1)
        found |= set() if chosen else {False}
    return found


def is_a_days(seed):
    rounds = (1, 2, 3)
    return all(endings(seed, n, best_counts, best_moves) == {True} for n in rounds) and any(
        endings(seed, n, any_count, highest_move) == {False} for n in rounds
    )
