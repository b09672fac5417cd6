"""A party's history, split for each player into what the dice did and what they chose."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from shutbox.box.rules import box_of, starting_box
from shutbox.odds.key_choice import Closing, key_choice
from shutbox.odds.review import SeatReviewer
from shutbox.odds.solver import Solution
from shutbox.parties.rules.state import State, rules_of
from shutbox_protocol.answers import Aim, KeyChoice

_Move = tuple[int, dict[str, Any]]  # a roll or a close, with its update's seq


class Reviewer:
    """Reads a history in order. Only the rounds that a player played to their end count."""

    def __init__(self, state: State, solution: Solution) -> None:
        party, rules = state.party, rules_of(state.party.rules)
        self.aim: Aim = "shut" if party.daily else "score"
        self.seats = [
            SeatReviewer(rules, self.aim, solution, rolls_unasked=True) if player else None
            for player in party.players
        ]
        self._tallies = state.hidden.tallies
        self._moves: dict[int, list[_Move]] = defaultdict(list)
        self._solution = solution
        self._is_daily = bool(party.daily)
        self._closings: list[Closing] = []  # of a go's one player

    def reading(self, update: dict[str, Any]) -> Iterator[None]:
        """Take in one update. It yields after each player's turn, so that other work can run."""
        for event in update["events"]:
            if event["type"] in ("rolled", "closed"):
                for move in event.get("rolls") or event.get("moves") or ():
                    self._moves[move["seat"]].append((update["seq"], move))
            elif event["type"] == "round_ended":
                for seat, moves in self._moves.items():
                    reviewer = self.seats[seat]
                    if reviewer and event["round"] not in self._tallies[seat].missed:
                        _review_turn(reviewer, event["round"], moves)
                        if self._is_daily:
                            self._keep_closings(event["round"], moves)
                        yield
                self._moves.clear()

    def key_choice(self) -> KeyChoice | None:
        """Ask once the whole history is read. Only a go at the daily box has one."""
        if not (self._is_daily and (player := self.seats[0])):
            return None
        review = player.review()
        scores = {turn.round: turn.score for turn in review.turns}
        return key_choice(self._solution, self._closings, review.mistakes, scores)

    def _keep_closings(self, round: int, moves: list[_Move]) -> None:
        box = starting_box(self._solution.rules)
        # Rolls and closes alternate. The roll that ends a turn has no close.
        for (_, roll), (_, close) in zip(moves[::2], moves[1::2], strict=False):
            self._closings.append(Closing(round, box, tuple(roll["dice"]), tuple(close["tiles"])))
            box -= box_of(close["tiles"])


def _review_turn(reviewer: SeatReviewer, round: int, moves: list[_Move]) -> None:
    for seq, move in moves:
        if "dice" in move:
            reviewer.rolled(seq, round, tuple(move["dice"]), move["by"])
        else:
            reviewer.closed(seq, round, tuple(move["tiles"]), move["by"])
    reviewer.end_turn(round)
