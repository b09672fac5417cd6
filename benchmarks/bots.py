"""Each bot level's average score and shut rate, and the time that a solve takes."""

import time
from itertools import product
from random import Random
from statistics import fmean
from typing import get_args

from shutbox.box.rules import box_of, dice_counts, legal_moves, score, starting_box, tiles_of
from shutbox.odds import bots
from shutbox.odds.solver import Solution, solve, solving
from shutbox_protocol.rules import OneDie, Rules, Scoring, Split
from shutbox_protocol.table import Level, Turn

TURNS = 200_000


def play_turn(level: Level, rules: Rules, solution: Solution, luck: Random) -> int:
    box = starting_box(rules)
    while box:
        due = Turn(1, 1, 0, tiles_of(box), None, dice_counts(rules, box), (), None)
        count = bots.choose(level, due, solution, rules, luck)
        assert isinstance(count, int)
        dice = tuple(luck.randint(1, 6) for _ in range(count))
        if not (moves := tuple(map(tiles_of, legal_moves(rules, box, dice)))):
            break
        rolled = Turn(2, 1, 0, tiles_of(box), dice, (), moves, None)
        move = bots.choose(level, rolled, solution, rules, luck)
        assert isinstance(move, tuple)
        box -= box_of(move)
    return score(rules, box)


def main() -> None:
    rules, solves, slices = Rules(), [], []
    solution = solve(rules)
    for level in get_args(Level):
        luck = Random(1)
        scores = [play_turn(level, rules, solution, luck) for _ in range(TURNS)]
        print(f"{level}: {fmean(scores):.2f} points, {scores.count(0) / TURNS:.2%} shut")
    for choices in product(get_args(OneDie), get_args(Split), get_args(Scoring)):
        began = last = time.process_time()
        for _ in solving(Solution(Rules(12, *choices))):
            slices.append(-last + (last := time.process_time()))
        solves.append(time.process_time() - began)
    print(
        f"12 tiles: {max(solves):.3f} s at most, in slices of {max(slices) * 1000:.1f} ms at most"
    )


if __name__ == "__main__":
    main()
