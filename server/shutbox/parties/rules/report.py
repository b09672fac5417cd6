"""The host's report: how each player did, and which totals the room found hard."""

from shutbox.parties.rules.answers import with_tries
from shutbox.parties.rules.state import State, seated
from shutbox_protocol.answers import Review
from shutbox_protocol.parties.answers import HardTotal, Report, ReportRow


def report_of(state: State, review: Review) -> Report:
    party, hidden = state.party, with_tries(state)
    rows = [
        ReportRow(
            seat=seat,
            player=player.player,
            name=player.name,
            picture=player.picture,
            place=player.place,
            total=player.total,
            shuts=player.shuts,
            scores=player.scores,
            accuracy=reviewed.accuracy if (reviewed := review.seats[seat]) else None,
            decisions=hidden.tallies[seat].decisions,
            thinking_ms=hidden.tallies[seat].thinking_ms,
            wrong_tries=hidden.tallies[seat].wrong_tries,
        )
        for seat, player in seated(party)
    ]
    totals = [HardTotal(total, *counts) for total, counts in hidden.totals.items() if counts[1]]
    rows.sort(key=lambda row: row.place)
    totals.sort(key=lambda each: (-each.wrong_tries, each.total))
    return Report(party.code, party.title, hidden.made_at, rows, totals)


def sheet_of(report: Report) -> list[list[object]]:
    """Whole numbers only, so that no spreadsheet has a decimal mark to misread."""
    rounds = max((len(row.scores) for row in report.players), default=0)
    head = ["place", "name", "total", "shuts", *(f"round_{n + 1}" for n in range(rounds))]
    rows: list[list[object]] = [
        [*head, "accuracy_percent", "decisions", "thinking_seconds", "wrong_tries"]
    ]
    for row in report.players:
        accuracy = "" if row.accuracy is None else round(100 * row.accuracy)
        work = [accuracy, row.decisions, round(row.thinking_ms / 1000), row.wrong_tries]
        rows.append([row.place, row.name, row.total, row.shuts, *row.scores, *work])
    return rows
