"""A finished match, split for each seat into what the dice did and what its player chose."""

from collections.abc import Iterable
from math import floor
from typing import Any, get_args

from shutbox.odds.review import SeatReviewer
from shutbox.odds.solver import Solution, aim_of
from shutbox.tables.rules.rounds import ranking_of
from shutbox_protocol.answers import Aim, Highlight, HighlightKind, Review, SeatReview
from shutbox_protocol.table import Table

# A run of fewer best choices than this may be chance.
TELLING_CHOICES = 3
GREAT_SHARE_OF_PAR = 0.6
GOOD_ACCURACY = 0.5
# Luck is worth a word from this share of the match's par, and from half a point or half a shut.
TELLING_SHARE_OF_PAR = 0.25
LEAST_TELLING_LUCK = 0.5


class Reviewer:
    """Reads a history in order."""

    def __init__(self, table: Table, solution: Solution) -> None:
        self._table = table
        aim = aim_of(table.rules)
        self._seats = [SeatReviewer(table.rules, aim, solution) if s else None for s in table.seats]
        self._round = 0

    def read(self, updates: Iterable[dict[str, Any]]) -> None:
        for update in updates:
            for event in update["events"]:
                if "seat" in event and (seat := self._seats[event["seat"]]):
                    self._read_event(seat, update["seq"], event)
            self._round = update["changes"].get("round", self._round)

    def review(self) -> Review:
        return review_of(self._table, [seat.review() if seat else None for seat in self._seats])

    def _read_event(self, seat: SeatReviewer, seq: int, event: dict[str, Any]) -> None:
        match event["type"]:
            case "rolled":
                seat.rolled(seq, self._round, tuple(event["dice"]), event["by"])
            case "closed":
                seat.closed(seq, self._round, tuple(event["tiles"]), event["by"])
            case "turn_ended":
                seat.end_turn(event["round"])


def review_of(table: Table, seats: list[SeatReview | None]) -> Review:
    """The seats' reviews, with what a table's ending says beside them."""
    aim, taken = aim_of(table.rules), [seat for seat in seats if seat]
    is_solo = len(taken) == 1 and aim == "score"
    return Review(
        aim,
        seats,
        ranking=ranking_of(table),
        highlights=_highlights(aim, seats),
        solo_gain=floor(taken[0].balance.gain + 0.5) if is_solo else None,
    )


def _highlights(aim: Aim, seats: list[SeatReview | None]) -> tuple[Highlight, ...]:
    found = []
    for number, seat in enumerate(seats):
        rivals = [other for n, other in enumerate(seats) if other and n != number]
        if seat and (highlight := _highlight(aim, number, seat, rivals)):
            found.append(highlight)
    return tuple(sorted(found, key=lambda each: get_args(HighlightKind).index(each.kind)))


def _highlight(
    aim: Aim, number: int, seat: SeatReview, rivals: list[SeatReview]
) -> Highlight | None:
    """The rarest good thing that is true. Nobody, not even the dice, gets a stand-in's credit."""
    own = [] if seat.played_for else [turn for turn in seat.turns if turn.unaided]
    is_all_own, is_telling = len(own) == len(seat.turns), seat.choices >= TELLING_CHOICES
    accuracy = seat.accuracy or 0
    to_beat = max((rival.accuracy for rival in rivals if rival.accuracy is not None), default=1)
    best = min(own, key=lambda turn: turn.score, default=None)
    # Where shuts decide the match, its result has already told of them.
    if aim == "score" and (shuts := tuple(turn for turn in own if turn.score == 0)):
        return Highlight(number, "shut", shuts)
    if is_telling and is_all_own and accuracy == 1:
        return Highlight(number, "perfect")
    if is_telling and accuracy > to_beat:
        return Highlight(number, "sharpest")
    has_rounds_to_compare = aim == "score" and len(seat.turns) > 1
    if has_rounds_to_compare and best and best.score <= seat.par * GREAT_SHARE_OF_PAR:
        return Highlight(number, "round", (best,))
    if accuracy >= GOOD_ACCURACY:
        return Highlight(number, "choices")
    if is_all_own and has_rounds_to_compare and best:
        return Highlight(number, "round", (best,))
    if is_all_own and _is_luck_telling(seat):
        return Highlight(number, "lucky" if seat.luck > 0 else "unlucky")
    aided = tuple(turn for turn in seat.turns if not turn.unaided)
    return Highlight(number, "stand_in", aided) if aided or seat.played_for else None


def _is_luck_telling(seat: SeatReview) -> bool:
    """Whether the dice made a real difference, and the result went the same way."""
    least = max(seat.par * len(seat.turns) * TELLING_SHARE_OF_PAR, LEAST_TELLING_LUCK)
    return abs(seat.luck) >= least and seat.luck * seat.balance.gain > 0
