"""The one choice that mattered most, for a player whose aim was to shut every box."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from shutbox.box.rules import Box, Dice, Move, box_of, legal_moves, tiles_of
from shutbox.odds.bots import highest
from shutbox.odds.solver import Solution
from shutbox_protocol.answers import KeyChoice, Mistake

# Chances that are nearer than this differ only by rounding.
_TIED = 1e-12


class Closing(NamedTuple):
    """The tiles that a player closed, with the box and the roll that they had."""

    round: int
    box: Box
    dice: Dice
    tiles: Move


def key_choice(
    solution: Solution,
    closings: Iterable[Closing],
    mistakes: Sequence[Mistake],
    scores: Mapping[int, int],
) -> KeyChoice | None:
    """With every box shut, the move that gained most on the obvious one. Otherwise a mistake.

    `mistakes` has the costliest first, and `scores` is by round.
    """
    if not any(scores.values()) and (gains := list(_gains(solution, closings))):
        return max(gains, key=lambda choice: choice.worth)
    if not mistakes:
        return None
    # A mistake in a box that was shut anyway mattered less, whatever it cost.
    worst = next((each for each in mistakes if scores[each.round]), mistakes[0])
    return KeyChoice(
        round=worst.round,
        open=worst.open,
        dice=worst.dice,
        chosen=worst.chosen,
        best=worst.best,
        obvious=None,
        worth=worst.cost,
        was_shut=not scores[worst.round],
    )


def _gains(solution: Solution, closings: Iterable[Closing]) -> Iterator[KeyChoice]:
    """Each move that left a better chance to shut than closing the highest tiles would have."""
    chance = solution.shut_chance
    for round, box, dice, tiles in closings:
        obvious = highest(map(tiles_of, legal_moves(solution.rules, box, dice)))
        gain = chance[box - box_of(tiles)] - chance[box - box_of(obvious)]
        if gain > _TIED:
            yield KeyChoice(
                round=round,
                open=tiles_of(box),
                dice=dice,
                chosen=tiles,
                best=None,
                obvious=obvious,
                worth=gain,
                was_shut=True,
            )
