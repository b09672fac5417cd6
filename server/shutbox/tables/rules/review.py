"""A finished match, split for each seat into what the dice did and what its player chose."""

from collections.abc import Iterable
from typing import Any

from shutbox.odds.review import SeatReviewer
from shutbox.odds.solver import Solution, aim_of
from shutbox_protocol.answers import Review
from shutbox_protocol.table import Table


class Reviewer:
    """Reads a history in order."""

    def __init__(self, table: Table, solution: Solution) -> None:
        self._aim = aim = aim_of(table.rules)
        self._seats = [SeatReviewer(table.rules, aim, solution) if s else None for s in table.seats]
        self._round = 0

    def read(self, updates: Iterable[dict[str, Any]]) -> None:
        for update in updates:
            for event in update["events"]:
                if "seat" in event and (seat := self._seats[event["seat"]]):
                    self._tell(seat, update["seq"], event)
            self._round = update["changes"].get("round", self._round)

    def review(self) -> Review:
        return Review(self._aim, [seat.review() if seat else None for seat in self._seats])

    def _tell(self, seat: SeatReviewer, seq: int, event: dict[str, Any]) -> None:
        match event["type"]:
            case "rolled":
                seat.rolled(seq, self._round, tuple(event["dice"]), event["by"])
            case "closed":
                seat.closed(seq, self._round, tuple(event["tiles"]), event["by"])
            case "turn_ended":
                seat.end_turn(event["round"])
