"""A party's history, split for each player into what the dice did and what they chose."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from shutbox.odds.review import SeatReviewer
from shutbox.odds.solver import Solution
from shutbox.parties.rules.state import State, is_go, rules_of
from shutbox_protocol.answers import Aim

_Move = tuple[int, dict[str, Any]]  # a roll or a close, with its update's seq


class Reviewer:
    """Reads a history in order. Only the rounds that a player played to their end count."""

    def __init__(self, state: State, solution: Solution) -> None:
        party, rules = state.party, rules_of(state.party.rules)
        self.aim: Aim = "shut" if is_go(party) else "score"
        self.seats = [
            SeatReviewer(rules, self.aim, solution, rolls_unasked=True) if player else None
            for player in party.players
        ]
        self._tallies = state.hidden.tallies
        self._moves: dict[int, list[_Move]] = defaultdict(list)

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
                        yield
                self._moves.clear()


def _review_turn(reviewer: SeatReviewer, round: int, moves: list[_Move]) -> None:
    for seq, move in moves:
        if "dice" in move:
            reviewer.rolled(seq, round, tuple(move["dice"]), move["by"])
        else:
            reviewer.closed(seq, round, tuple(move["tiles"]), move["by"])
    reviewer.end_turn(round)
