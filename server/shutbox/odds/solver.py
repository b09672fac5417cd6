"""The exact value of every box, under the play that is best for each of the two aims."""

from array import array
from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement

from shutbox.box.moves import Choice
from shutbox.box.rules import (
    FACES,
    Box,
    Dice,
    box_of,
    dice_counts,
    full_box,
    legal_moves,
    plays_for_points,
    score,
)
from shutbox_protocol.answers import Aim
from shutbox_protocol.rules import SOLVER_RULES, Rules, only

Figures = tuple[float, float]
"""A chance to shut, and an expected score."""

BOXES_IN_A_SLICE = 16

_ROLLS: dict[int, list[tuple[Dice, float]]] = {
    1: [((face,), 1 / 6) for face in FACES],
    2: [((a, b), (1 if a == b else 2) / 36) for a, b in combinations_with_replacement(FACES, 2)],
}


def box_rules(rules: Rules) -> Rules:
    """Only the rules that change what a box is worth."""
    return only(rules, SOLVER_RULES)


def aim_of(rules: Rules) -> Aim:
    return "score" if plays_for_points(rules) else "shut"


def merit(aim: Aim, figures: Figures) -> float:
    """The figure that counts, signed so that higher is better."""
    return figures[0] if aim == "shut" else -figures[1]


class Solution:
    """For each box, before its roll: the best chance to shut, and the best expected score."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.shut_chance = array("d", [1.0])
        self.expected_score = array("d", [0.0])

    def figures(self, box: Box) -> Figures:
        return self.shut_chance[box], self.expected_score[box]

    def worths(
        self, aim: Aim, box: Box, counts: Iterable[int], moves: Iterable[Iterable[int]]
    ) -> dict[Choice, float]:
        """The merit of each of these choices."""
        figures: dict[Choice, Figures] = {n: self.before_rolling(box, n) for n in counts}
        figures |= {tuple(move): self.figures(box - box_of(move)) for move in moves}
        return {choice: merit(aim, both) for choice, both in figures.items()}

    def before_rolling(self, box: Box, count: int) -> Figures:
        """Both figures, for a player who is about to roll `count` dice."""
        rules, shut_chance, expected_score = self.rules, self.shut_chance, self.expected_score
        stuck = score(rules, box)
        chance = points = 0.0
        for dice, likelihood in _ROLLS[count]:
            if moves := legal_moves(rules, box, dice):
                chance += likelihood * max([shut_chance[box - move] for move in moves])
                points += likelihood * min([expected_score[box - move] for move in moves])
            else:
                points += likelihood * stuck
        return chance, points


def solving(solution: Solution) -> Iterator[None]:
    """Fill in a new solution, pausing after each slice. A move always leaves a lower box."""
    for box in range(1, full_box(solution.rules) + 1):
        choices = [solution.before_rolling(box, n) for n in dice_counts(solution.rules, box)]
        solution.shut_chance.append(max(chance for chance, _ in choices))
        solution.expected_score.append(min(points for _, points in choices))
        if box % BOXES_IN_A_SLICE == 0:
            yield


def solve(rules: Rules) -> Solution:
    solution = Solution(rules)
    for _ in solving(solution):
        pass
    return solution
