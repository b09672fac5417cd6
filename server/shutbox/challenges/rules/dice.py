"""A good day's dice: perfect play shuts every box, and closing the highest tiles doesn't."""

from collections.abc import Callable
from functools import cache

from shutbox.box.rules import Box, Dice, box_of, dice_counts, legal_moves, starting_box, tiles_of
from shutbox.odds.bots import highest
from shutbox.odds.solver import Solution
from shutbox_protocol.dice import party_step, roll
from shutbox_protocol.rules import Rules

RULES = Rules(rounds=3)
TIED_WITHIN = 1e-12

Rolls = Callable[[int], Dice]
"""Both dice of a round's nth roll."""


class Judge:
    """Tells whether a seed makes a day. It caches the best choices, so use one for many seeds."""

    def __init__(self, solution: Solution) -> None:
        self._chance = solution.shut_chance
        self._best_counts = cache(
            lambda box: _best(
                {n: solution.before_rolling(box, n)[0] for n in dice_counts(RULES, box)}
            )
        )
        self._best_boxes_after = cache(self._find_best_boxes_after)

    def makes_a_day(self, seed: bytes) -> bool:
        rounds, box = [_rolls(seed, n + 1) for n in range(RULES.rounds)], starting_box(RULES)
        if not all(self._best_play_always_shuts(box, rolls, 1) for rolls in rounds):
            return False
        return not all(_habit_can_shut(box, rolls, 1) for rolls in rounds)

    def _best_play_always_shuts(self, box: Box, rolls: Rolls, nth: int) -> bool:
        for count in self._best_counts(box):
            if not (boxes := self._best_boxes_after(box, rolls(nth)[:count])):
                return False
            for left in boxes:
                if left and not self._best_play_always_shuts(left, rolls, nth + 1):
                    return False
        return True

    def _find_best_boxes_after(self, box: Box, dice: Dice) -> list[Box]:
        moves = legal_moves(RULES, box, dice)
        return _best({box - move: self._chance[box - move] for move in moves}) if moves else []


def _habit_can_shut(box: Box, rolls: Rolls, nth: int) -> bool:
    for count in dice_counts(RULES, box):
        if moves := legal_moves(RULES, box, rolls(nth)[:count]):
            left = box - box_of(highest(map(tiles_of, moves)))
            if not left or _habit_can_shut(left, rolls, nth + 1):
                return True
    return False


def _best(chances: dict[int, float]) -> list[int]:
    most = max(chances.values())
    return [choice for choice, chance in chances.items() if most - chance <= TIED_WITHIN]


def _rolls(seed: bytes, round: int) -> Rolls:
    return lambda nth: roll(seed, "", party_step(round, nth, None), 2)
