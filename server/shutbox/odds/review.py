"""One player's turns, split into what the dice did and what they chose."""

from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

from shutbox.box.moves import Choice
from shutbox.box.rules import (
    Box,
    Dice,
    Move,
    box_of,
    dice_counts,
    legal_moves,
    score,
    starting_box,
    tiles_of,
)
from shutbox.odds.solver import Solution, merit
from shutbox_protocol.answers import Aim, Balance, Mistake, PlayedBy, SeatReview, TurnReview
from shutbox_protocol.rules import Rules

MISTAKES_SHOWN = 5
# Choices closer than this are the same choice, but for rounding.
_SAME = 1e-9
_MOST_DECIMALS = 4
_CACHED_BOXES = 2**12  # all that the biggest box can come to


def percent(part: int, whole: int) -> int | None:
    """A half goes up, as at school: 5 of 8 is 63, where `round` would give 62."""
    return (200 * part + whole) // (2 * whole) if whole else None


def balance_of(aim: Aim, par: float, turns: list[TurnReview]) -> Balance:
    """Luck takes up the rounding, so that the figures add up as they are shown."""
    costs = sum(turn.skill for turn in turns), sum(turn.stand_in for turn in turns)
    decimals = 2 if aim == "shut" else 1 if par < 1000 else 0

    def rounded(value: float) -> float:
        return float(Decimal(value).quantize(Decimal(1).scaleb(-decimals), ROUND_HALF_UP))

    # A small cost must not read as none.
    while decimals < _MOST_DECIMALS and any(cost < -_SAME and not rounded(cost) for cost in costs):
        decimals += 1
    scores = [turn.score for turn in turns]
    result = sum(scores) if aim == "score" else scores.count(0)
    par, skill, stand_in = map(rounded, (par * len(turns), *costs))
    gain = rounded(par - result if aim == "score" else result - par)
    return Balance(decimals, result, par, gain, rounded(gain - skill - stand_in), skill, stand_in)


class SeatReviewer:
    """Is told each move in order. Par, luck and every choice's cost add up to a turn's result."""

    def __init__(
        self, rules: Rules, aim: Aim, solution: Solution, *, rolls_unasked: bool = False
    ) -> None:
        """With `rolls_unasked`, as at a party, a roll is a move only where there was a choice."""
        self._rolls_unasked = rolls_unasked
        self._rules = rules
        self._aim = aim
        self._solution = solution
        self._dice: Dice | None = None
        self._choices = 0
        self._mistakes: list[Mistake] = []
        self._turns: list[TurnReview] = []
        self._movers: set[str] = set()
        self._begin_turn()

    def rolled(self, seq: int, round: int, dice: Dice, by: str) -> None:
        rules, box = self._rules, self._box
        self._dice = None
        worths = _worths_of_rolling(self._solution, self._aim, box, dice_counts(rules, box))
        if len(worths) > 1 or not self._rolls_unasked:
            self._turns_movers.add(by)
        self._chose(seq, round, len(dice), worths, by)
        stuck = merit(self._aim, (0.0, score(rules, box)))
        moves = legal_moves(rules, box, dice)
        best = max((self._worth(box - move) for move in moves), default=stuck)
        self._luck += best - worths[len(dice)]
        self._dice = dice

    def closed(self, seq: int, round: int, tiles: Move, by: str) -> None:
        assert self._dice
        self._turns_movers.add(by)
        moves = map(tiles_of, legal_moves(self._rules, self._box, self._dice))
        self._chose(seq, round, tiles, self._solution.worths(self._aim, self._box, (), moves), by)
        self._box -= box_of(tiles)

    def end_turn(self, round: int) -> None:
        self._turns.append(
            TurnReview(
                round=round,
                luck=self._luck,
                skill=self._skill,
                stand_in=self._stand_in,
                score=score(self._rules, self._box),
                unaided=self._unaided,
                played_by=_played_by(self._turns_movers),
            )
        )
        self._movers |= self._turns_movers
        self._begin_turn()

    def review(self) -> SeatReview:
        par = abs(self._worth(starting_box(self._rules)))
        played_by, best_choices = _played_by(self._movers), self._choices - len(self._mistakes)
        was_aided = not all(turn.unaided for turn in self._turns)
        return SeatReview(
            choices=self._choices,
            best_choices=best_choices,
            accuracy=1 - len(self._mistakes) / self._choices if self._choices else None,
            accuracy_percent=percent(best_choices, self._choices),
            played_by=played_by,
            played_for=played_by == "stand_in" or (was_aided and not self._choices),
            par=par,
            balance=balance_of(self._aim, par, self._turns),
            luck=sum(turn.luck for turn in self._turns),
            skill=sum(turn.skill for turn in self._turns),
            stand_in=sum(turn.stand_in for turn in self._turns),
            turns=self._turns,
            mistakes=sorted(self._mistakes, key=lambda mistake: -mistake.cost)[:MISTAKES_SHOWN],
        )

    def _begin_turn(self) -> None:
        self._box = starting_box(self._rules)
        self._dice = None
        self._luck = self._skill = self._stand_in = 0.0
        self._unaided = True
        self._turns_movers: set[str] = set()

    def _chose(
        self, seq: int, round: int, choice: Choice, worths: dict[Choice, float], by: str
    ) -> None:
        best = max(worths, key=worths.__getitem__)
        if worths[best] - min(worths.values()) <= _SAME:
            return
        cost = worths[best] - worths[choice]
        if by not in ("player", "bot"):
            self._unaided = False
            self._stand_in -= cost
            return
        self._choices += 1
        if cost > _SAME:
            self._skill -= cost
            place = (seq, round, tiles_of(self._box), self._dice)
            self._mistakes.append(Mistake(*place, choice, best, cost))

    def _worth(self, box: Box) -> float:
        return merit(self._aim, self._solution.figures(box))


# Each goes through every roll of the dice, and a party meets the same boxes again and again.
@lru_cache(_CACHED_BOXES)
def _worths_of_rolling(
    solution: Solution, aim: Aim, box: Box, counts: tuple[int, ...]
) -> dict[Choice, float]:
    return solution.worths(aim, box, counts, ())


def _played_by(movers: set[str]) -> PlayedBy:
    if movers.isdisjoint(("clock", "stand_in")):
        return "bot" if "bot" in movers else "player"
    return "both" if "player" in movers else "stand_in"
