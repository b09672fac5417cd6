"""Whose turn comes next, and who wins a round or a match, and by how much."""

from shutbox.box.rules import plays_for_points
from shutbox.tables.rules.state import is_removed, occupied
from shutbox_protocol.rules import GOAL_COUNTS, Rules
from shutbox_protocol.table import Ranking, Standing, Table

FIRST_SHUT_ROUNDS = 1000


def order_of_play(table: Table) -> list[int]:
    """This round's seats. Each round starts one seat further round the table."""
    seats = occupied(table)
    first = (table.round - 1) % len(seats)
    return seats[first:] + seats[:first]


def shut_ends_round(rules: Rules) -> bool:
    return rules.goal == "first_shut" or (rules.shut_wins_round and rules.goal != "lowest_total")


def round_winners(table: Table) -> tuple[int, ...]:
    scores = _contested_scores(table)
    best = min(scores.values(), default=0) if plays_for_points(table.rules) else 0
    winners = [seat for seat, score in scores.items() if score == best]
    if best == 0 and table.rules.shut_wins_round:
        return tuple(winners[:1])
    return tuple(sorted(winners))


def is_last_round(table: Table) -> bool:
    if table.rules.goal == "first_shut":
        return 0 in _contested_scores(table).values() or table.round == FIRST_SHUT_ROUNDS
    return table.round == table.rules.rounds


def match_winners(table: Table) -> tuple[int, ...]:
    merits = {
        seat: merit(table.rules, standing)
        for seat, standing in enumerate(table.standings)
        if standing
        and not is_removed(table, seat)
        and (plays_for_points(table.rules) or standing.shuts)
    }
    return tuple(seat for seat, each in merits.items() if each == max(merits.values()))


def ranking_of(table: Table) -> Ranking:
    merits = {
        seat: merit(table.rules, standing)
        for seat, standing in enumerate(table.standings)
        if standing and not is_removed(table, seat)
    }
    seats = sorted(merits, key=merits.__getitem__, reverse=True)
    is_tie_broken = len(set(merits.values())) > len({each[0] for each in merits.values()})
    counts = GOAL_COUNTS[table.rules.goal]
    losers = [seat for seat in seats if seat not in table.winners]
    margin = merits[seats[0]][0] - merits[losers[0]][0] if table.winners and losers else None
    return Ranking(tuple(seats), counts if is_tie_broken else counts[:1], margin)


def merit(rules: Rules, standing: Standing) -> tuple[int, ...]:
    """What decides the match, then what breaks a tie. Higher is better."""
    merits = {"total": -standing.total, "rounds_won": standing.rounds_won, "shuts": standing.shuts}
    return tuple(merits[count] for count in GOAL_COUNTS[rules.goal])


def _contested_scores(table: Table) -> dict[int, int]:
    """This round's, in the order of play. A removed player's stand-in can win nothing."""
    row, seats = table.scores[-1], order_of_play(table)
    return {n: score for n in seats if (score := row[n]) is not None and not is_removed(table, n)}
