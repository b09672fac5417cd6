"""Scores at the end of a round, everyone's place, and what broke a tie."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Collection

from msgspec.structs import replace

from shutbox.box.rules import score, starting_box
from shutbox.parties.rules.state import (
    Draft,
    State,
    Tally,
    Worst,
    player_in,
    rules_of,
    seated,
    sitters,
    size_of,
)
from shutbox.people.rules.news import FinalSeat
from shutbox.people.rules.records import own_turns
from shutbox_protocol.parties.events import RoundScored
from shutbox_protocol.parties.party import Party, PartyPlayer, TieBreak


class Ties:
    """Who shares a place, and why players with the same total have different places."""

    def __init__(self, party: Party) -> None:
        self._in_place = Counter(player.place for _, player in seated(party))
        self._shuts_by_total: dict[int, set[int]] = defaultdict(set)
        for _, player in seated(party):
            self._shuts_by_total[player.total].add(player.shuts)

    def level_with(self, player: PartyPlayer) -> int:
        """How many others share this player's place."""
        return self._in_place[player.place] - 1

    def broken_by(self, players: Collection[PartyPlayer]) -> TieBreak | None:
        """What broke the ties that these players were in, with each other or with anyone else."""
        by_shuts = any(len(self._shuts_by_total[player.total]) > 1 for player in players)
        if any(player.tie_break_ms is not None for player in players):
            return "both" if by_shuts else "speed"
        return "shuts" if by_shuts else None


def end_round(draft: Draft) -> None:
    party, players, tallies = draft.party, list(draft.party.players), list(draft.hidden.tallies)
    played = {seat: each.score for seat, each in seated(party) if each.score is not None}
    worst = Worst(
        max(played.values(), default=score(draft.rules, starting_box(draft.rules))),
        max((tallies[seat].round_ms for seat in played), default=0),
    )
    for seat, player in seated(party):
        players[seat], tallies[seat] = _with_round(player, tallies[seat], worst)
    draft.show(players=tuple(players))
    draft.hide(tallies=tuple(tallies), worsts=(*draft.hidden.worsts, worst))
    rank(draft)
    scores = tuple(each.scores[-1] if each else None for each in players)
    draft.announce(RoundScored(party.round, scores))


def caught_up(
    player: PartyPlayer, tally: Tally, worsts: tuple[Worst, ...]
) -> tuple[PartyPlayer, Tally]:
    """Someone who arrives after the start, with a score for each round that has ended."""
    for worst in worsts[len(player.scores) :]:
        player, tally = _with_round(player, tally, worst)
        player = replace(player, status="late", open=(), dice=None, score=None)
    return replace(player, status="late") if player.status == "in" else player, tally


def rank(draft: Draft) -> None:
    """Lowest total, then most shuts, then least time if there is a clock. Ties go 1, 1, 3."""
    party, tallies = draft.party, draft.hidden.tallies
    merits = {
        seat: (player.total, -player.shuts, tallies[seat].clock_ms if party.turn_seconds else 0)
        for seat, player in seated(party)
    }
    order, players = sorted(merits.values()), list(party.players)
    times: dict[tuple[int, int], set[int]] = defaultdict(set)
    for total, shuts, ms in order:
        times[total, shuts].add(ms)
    for seat, player in seated(party):
        total, shuts, ms = merit = merits[seat]
        place = bisect_left(order, merit) + 1
        tie_break_ms = ms if len(times[total, shuts]) > 1 else None
        if (player.place, player.tie_break_ms) != (place, tie_break_ms):
            players[seat] = replace(player, place=place, tie_break_ms=tie_break_ms)
    draft.show(players=tuple(players))


def final_seats(state: State) -> tuple[list[FinalSeat], int]:
    """What a finished party gives each person's records, and its size in seats.

    Both of a pair get its place, but no turn of theirs counts as one person's own.
    """
    party, seats, size = state.party, [], size_of(state.party)
    for seat, sitter in sitters(party):
        each, tally = player_in(party, seat), state.hidden.tallies[seat]
        not_theirs = {*tally.missed, *tally.aided}
        scores = [score for round, score in enumerate(each.scores, 1) if round not in not_theirs]
        own = (
            None
            if each.partner
            else own_turns(rules_of(party.rules), scores, len(scores), len(each.scores))
        )
        won = size > 1 and each.place == 1
        seats.append(
            FinalSeat(sitter.player, sitter.name, each.place, won, each.total, each.shuts, own)
        )
    return seats, size


def _with_round(player: PartyPlayer, tally: Tally, worst: Worst) -> tuple[PartyPlayer, Tally]:
    if player.score is None:
        points, spent = worst.score, worst.clock_ms
        tally = replace(tally, missed=(*tally.missed, len(player.scores) + 1))
    else:
        points, spent = player.score, tally.round_ms
    player = replace(
        player,
        scores=(*player.scores, points),
        total=player.total + points,
        shuts=player.shuts + (player.status == "shut"),
    )
    return player, replace(tally, round_ms=0, clock_ms=tally.clock_ms + spent)
