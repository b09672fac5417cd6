"""What a commentator would say about a table. Pure."""

from collections.abc import Iterable
from itertools import product
from math import isclose

from msgspec.structs import replace

from shutbox.box.rules import FACES, box_of, legal_moves, plays_for_points
from shutbox.odds.solver import Solution, aim_of
from shutbox.tables.rules import rounds
from shutbox.tables.rules.state import is_removed, with_item
from shutbox_protocol.events import Closed, Event
from shutbox_protocol.table import Standing, Table, Turn
from shutbox_protocol.watching import Need, Story


def story_of(seq: int, table: Table, solution: Solution, was_best: bool | None = None) -> Story:
    if not (turn := table.turn):
        return Story(seq, table.winners, None, (), None, was_best)
    box = box_of(turn.open)
    ahead = [box - box_of(move) for move in turn.moves] or [box]
    chance = max(solution.shut_chance[each] for each in ahead)
    return Story(seq, _leaders(table), chance, _totals(table, turn), _need(table, turn), was_best)


def was_best_choice(before: Table, events: Iterable[Event], solution: Solution) -> bool | None:
    """None unless a player closed tiles, and some choices were better than others."""
    closed = next((event for event in events if isinstance(event, Closed)), None)
    if not (closed and before.turn) or closed.by in ("clock", "stand_in"):
        return None
    worths = solution.worths(aim_of(before.rules), box_of(before.turn.open), (), before.turn.moves)
    best = max(worths.values())
    return None if isclose(min(worths.values()), best) else isclose(worths[closed.tiles], best)


def _after_whole_rounds(table: Table) -> dict[int, Standing]:
    """Without this round's scores, or whoever had yet to play it would seem to lead."""
    return {
        seat: replace(standing, total=standing.total - (table.scores[-1][seat] or 0))
        for seat, standing in enumerate(table.standings)
        if standing and not is_removed(table, seat)
    }


def _leaders(table: Table) -> tuple[int, ...]:
    standings = _after_whole_rounds(table)
    merits = {seat: rounds.merit(table.rules, each)[0] for seat, each in standings.items()}
    leaders = tuple(seat for seat, merit in merits.items() if merit == max(merits.values()))
    return leaders if len(leaders) < len(merits) else ()


def _totals(table: Table, turn: Turn) -> tuple[int, ...]:
    """Under other rules than `any`, two rolls with one total may have different moves."""
    if table.rules.split != "any":
        return ()
    rolls = {sum(dice): dice for count in turn.can_roll for dice in product(FACES, repeat=count)}
    box = box_of(turn.open)
    return tuple(total for total in sorted(rolls) if legal_moves(table.rules, box, rolls[total]))


def _need(table: Table, turn: Turn) -> Need | None:
    """In a game for points, only a round's last player knows what to beat."""
    rules, order = table.rules, rounds.order_of_play(table)
    rivals = [seat for seat in order if seat != turn.seat and not is_removed(table, seat)]
    if not rivals or is_removed(table, turn.seat):
        return None
    if rules.goal == "first_shut":
        return Need("win", 0)
    if not plays_for_points(rules) or turn.seat != order[-1]:
        return None
    totals = {seat: each.total for seat, each in enumerate(table.standings) if each}
    in_hand = min(totals[seat] for seat in rivals) - totals[turn.seat]
    if rules.goal == "lowest_total" and _wins_with(table, turn.seat, in_hand):
        return Need("win", in_hand)  # Rounds won would break the tie.
    if rules.goal == "lowest_total" and in_hand > 0:
        return Need("win" if table.round == rules.rounds else "lead", in_hand - 1)
    best = min(table.scores[-1][seat] or 0 for seat in rivals)
    return Need("round", best - 1) if best else None


def _wins_with(table: Table, seat: int, score: int) -> bool:
    """Whether a round's last player would win the match alone with this score."""
    if score < 0 or table.round != table.rules.rounds:
        return False
    won = rounds.round_winners(replace(table, scores=(with_item(table.scores[-1], seat, score),)))
    standings = tuple(
        it
        and replace(it, total=it.total + score * (n == seat), rounds_won=it.rounds_won + (n in won))
        for n, it in enumerate(table.standings)
    )
    return rounds.match_winners(replace(table, standings=standings)) == (seat,)
