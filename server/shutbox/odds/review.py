"""A finished match, split into what the dice did and what each player chose."""

from collections.abc import Iterable
from typing import Any

from shutbox.game.box import Box, box_of, legal_moves, score, tiles_of
from shutbox.game.choices import Choice
from shutbox.odds.solver import Solution, aim_of, merit
from shutbox_protocol.answers import Mistake, Review, SeatReview, TurnReview
from shutbox_protocol.table import Table

MISTAKES_SHOWN = 5
# Choices closer than this are the same choice, but for rounding.
_SAME = 1e-9


class _Tally:
    def __init__(self) -> None:
        self.choices = 0
        self.mistakes: list[Mistake] = []
        self.turns: list[TurnReview] = []


class Reviewer:
    """Reads a history in order. Par, luck and every choice's cost add up to a turn's result."""

    def __init__(self, table: Table, solution: Solution) -> None:
        self._table = table
        self._solution = solution
        self._aim = aim_of(table.rules)
        self._tallies = [_Tally() if seat else None for seat in table.seats]
        self._turn: dict[str, Any] = {}
        self._luck = self._skill = self._stand_in = 0.0
        self._unaided = True

    def read(self, updates: Iterable[dict[str, Any]]) -> None:
        for update in updates:
            for event in update["events"]:
                match event["type"]:
                    case "rolled":
                        self._rolled(update["seq"], event)
                    case "closed":
                        self._chose(update["seq"], event, tuple(event["tiles"]))
                    case "turn_ended":
                        self._turn_ended(event)
            self._turn = update["changes"].get("turn", self._turn)

    def review(self) -> Review:
        par = abs(self._worth(len(self._solution.shut_chance) - 1))
        return Review(self._aim, [_summary(t, par) if t else None for t in self._tallies])

    def _rolled(self, seq: int, event: dict[str, Any]) -> None:
        rules, box, dice = self._table.rules, box_of(self._turn["open"]), tuple(event["dice"])
        expected = self._chose(seq, event, len(dice))
        stuck = merit(self._aim, (0.0, score(rules, box)))
        moves = legal_moves(rules, box, dice)
        self._luck += max((self._worth(box - move) for move in moves), default=stuck) - expected

    def _turn_ended(self, event: dict[str, Any]) -> None:
        self._tally(event).turns.append(
            TurnReview(
                round=event["round"],
                luck=self._luck,
                skill=self._skill,
                stand_in=self._stand_in,
                score=event["score"],
                unaided=self._unaided,
            )
        )
        self._luck = self._skill = self._stand_in = 0.0
        self._unaided = True

    def _chose(self, seq: int, event: dict[str, Any], choice: Choice) -> float:
        """Count a choice, and return its worth."""
        turn, tally = self._turn, self._tally(event)
        box = box_of(turn["open"])
        worths = self._solution.worths(self._aim, box, turn["can_roll"], turn["moves"])
        best = max(worths, key=worths.__getitem__)
        if worths[best] - min(worths.values()) > _SAME:
            cost = worths[best] - worths[choice]
            if event["by"] not in ("player", "bot"):
                self._unaided = False
                self._stand_in -= cost
            else:
                tally.choices += 1
                if cost > _SAME:
                    self._skill -= cost
                    dice = turn["dice"] and tuple(turn["dice"])
                    place = (seq, turn["round"], tiles_of(box), dice)
                    tally.mistakes.append(Mistake(*place, choice, best, cost))
        return worths[choice]

    def _worth(self, box: Box) -> float:
        return merit(self._aim, self._solution.figures(box))

    def _tally(self, event: dict[str, Any]) -> _Tally:
        tally: _Tally | None = self._tallies[event["seat"]]
        assert tally
        return tally


def _summary(tally: _Tally, par: float) -> SeatReview:
    return SeatReview(
        choices=tally.choices,
        accuracy=1 - len(tally.mistakes) / tally.choices if tally.choices else None,
        par=par,
        luck=sum(turn.luck for turn in tally.turns),
        skill=sum(turn.skill for turn in tally.turns),
        stand_in=sum(turn.stand_in for turn in tally.turns),
        turns=tally.turns,
        mistakes=sorted(tally.mistakes, key=lambda mistake: -mistake.cost)[:MISTAKES_SHOWN],
    )
