"""A party's history, split for each player into what the dice did and what they chose."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from shutbox.odds.review import SeatReviewer

_Move = tuple[int, dict[str, Any]]  # a roll or a close, with its update's seq


def reviewing(updates: Iterable[dict[str, Any]], seats: dict[int, SeatReviewer]) -> Iterator[None]:
    """Feeds each seat's reviewer, pausing often. Only rounds that it played to their end count."""
    moves: dict[int, list[_Move]] = defaultdict(list)
    for update in updates:
        for event in update["events"]:
            if event["type"] in ("rolled", "closed"):
                for move in event.get("rolls") or event.get("moves") or ():
                    moves[move["seat"]].append((update["seq"], move))
            elif event["type"] == "round_ended":
                for seat in moves.keys() & seats.keys():
                    _review_turn(seats[seat], event["round"], moves[seat])
                    yield
                moves.clear()


def _review_turn(reviewer: SeatReviewer, round: int, moves: list[_Move]) -> None:
    for seq, move in moves:
        if "dice" in move:
            reviewer.rolled(seq, round, tuple(move["dice"]), move["by"])
        else:
            reviewer.closed(seq, round, tuple(move["tiles"]), move["by"])
    reviewer.end_turn(round)
