"""The host's report: how each player did, and which totals the room found hard."""

from shutbox.odds.review import percent
from shutbox.parties.rules.standings import Ties
from shutbox.parties.rules.state import (
    Hidden,
    Sitter,
    State,
    has_places,
    other_in,
    player_in,
    seated,
    sitters,
)
from shutbox.parties.rules.turns import with_step_counted
from shutbox.progress.rules.sums import NO_ANSWERS
from shutbox_protocol.answers import PlayedBy, Review, SeatReview
from shutbox_protocol.parties.answers import HardTotal, Played, Report, ReportRow
from shutbox_protocol.parties.party import PartyPlayer

_PLAYED: dict[PlayedBy, Played] = {"player": "own", "both": "helped", "stand_in": "stand_in"}


def report_of(state: State, review: Review) -> Report:
    party, hidden, is_ranked = state.party, with_step_counted(state), has_places(state.party)
    rows = [
        _row(seat, player_in(party, seat), sitter, hidden, reviewed, is_ranked)
        for seat, sitter in sitters(party)
        if (reviewed := review.seats[seat])
    ]
    totals = [HardTotal(total, *counts) for total, counts in hidden.totals.items() if counts[1]]
    rows.sort(key=lambda row: row.place or 0)
    totals.sort(key=lambda each: (-each.wrong_tries, each.total))
    ended = len(hidden.worsts)
    unfinished = party.round if party.phase == "finished" and party.round > ended else None
    rounds = (party.rules.rounds, ended, unfinished)
    ranked = [player for _, player in seated(party) if is_ranked]
    tie_break = Ties(party).broken_by(ranked)
    return Report(party.code, party.title, hidden.made_at, rows, totals, *rounds, tie_break)


def sheet_of(report: Report, *, is_for_people: bool = False) -> list[list[object]]:
    """Whole numbers only, so that no spreadsheet has a decimal mark to misread.

    A round's cell is empty where the player came too late for it, or a stand-in played all of it.
    People see "right first time" beside the name. A program finds it last, after all it may count.
    """
    rounds = [f"round_{number + 1}" for number in range(report.rounds_ended)]
    sums = ["right_first_percent", "right_first", "asked"]
    work = ["accuracy_percent", "decisions", "thinking_seconds", "wrong_tries"]
    own = ["own_rounds", "own_total", "helped_rounds", "stand_in_rounds", "late_rounds"]
    rows: list[list[object]] = [
        ["place", "name", "total", "shuts", *rounds, *work, *own, "unplayed_rounds", *sums]
    ]
    for row in report.players:
        turns = zip(row.scores, row.played, strict=True)
        scores = (score if played in ("own", "helped") else None for score, played in turns)
        seconds = (row.thinking_ms + 500) // 1000
        rows.append(
            [
                *(row.place, row.name, row.total, row.shuts, *scores),
                *(row.accuracy_percent, row.decisions, seconds, row.wrong_tries),
                *(row.own_rounds, row.own_total),
                *map(row.played.count, ("helped", "stand_in", "late")),
                report.rounds - report.rounds_ended,
                *(row.right_first_percent, row.right_first, row.asked),
            ]
        )
    if is_for_people:
        return [[*row[:2], *row[-len(sums) :], *row[2 : -len(sums)]] for row in rows]
    return rows


def _row(
    seat: int,
    player: PartyPlayer,
    sitter: Sitter,
    hidden: Hidden,
    review: SeatReview,
    is_ranked: bool,
) -> ReportRow:
    tally, log = hidden.tallies[seat], hidden.logs.get(sitter.player, NO_ANSWERS)
    sums = log.sums()
    asked, right_first = sum(sums.asked), sum(sums.right_first)
    turns = {turn.round: _PLAYED[turn.played_by] for turn in review.turns}
    own = [turn.score for turn in review.turns if turn.played_by == "player"]
    seconds = tally.thinking_ms / tally.decisions / 1000 if tally.decisions else None
    return ReportRow(
        seat=seat,
        player=sitter.player,
        name=sitter.name,
        picture=sitter.picture,
        partner=other_in(player, sitter.player),
        place=player.place if is_ranked else None,
        total=player.total,
        shuts=player.shuts,
        scores=player.scores,
        tie_break_ms=player.tie_break_ms if is_ranked else None,
        played=tuple(turns.get(number + 1, "late") for number in range(len(player.scores))),
        away=player.away,
        own_rounds=len(own),
        own_total=sum(own),
        own_shuts=own.count(0),
        own_average=sum(own) / len(own) if own else None,
        choices=review.choices,
        best_choices=round((review.accuracy or 0) * review.choices),
        accuracy=review.accuracy,
        accuracy_percent=review.accuracy_percent,
        decisions=tally.decisions,
        thinking_ms=tally.thinking_ms,
        seconds_per_decision=seconds,
        wrong_tries=log.wrong_tries + tally.wrong_tries,
        asked=asked,
        right_first=right_first,
        right_first_percent=percent(right_first, asked),
    )
