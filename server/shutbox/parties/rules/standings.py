"""Scores at the end of a round, and everyone's place."""

from bisect import bisect_left

from msgspec.structs import replace

from shutbox.game.box import score, starting_box
from shutbox.parties.rules.state import Draft, Worst, seated
from shutbox_protocol.parties.events import RoundScored


def end_round(draft: Draft) -> None:
    party, players, tallies = draft.party, list(draft.party.players), list(draft.hidden.tallies)
    played = {seat: each.score for seat, each in seated(party) if each.score is not None}
    worst = Worst(
        max(played.values(), default=score(draft.rules, starting_box(draft.rules))),
        max((tallies[seat].round_ms for seat in played), default=0),
    )
    for seat, player in seated(party):
        points, tally = played.get(seat, worst.score), tallies[seat]
        players[seat] = replace(
            player,
            scores=(*player.scores, points),
            total=player.total + points,
            shuts=player.shuts + (player.status == "shut"),
        )
        spent = tally.round_ms if seat in played else worst.clock_ms
        tallies[seat] = replace(tally, round_ms=0, clock_ms=tally.clock_ms + spent)
    draft.show(players=tuple(players))
    draft.hide(tallies=tuple(tallies), worsts=(*draft.hidden.worsts, worst))
    rank(draft)
    scores = tuple(each.scores[-1] if each else None for each in players)
    draft.announce(RoundScored(party.round, scores))


def rank(draft: Draft) -> None:
    """Lowest total, then most shuts, then least time if there is a clock. Ties go 1, 1, 3."""
    party, tallies = draft.party, draft.hidden.tallies
    merits = {
        seat: (player.total, -player.shuts, tallies[seat].clock_ms if party.turn_seconds else 0)
        for seat, player in seated(party)
    }
    order, players = sorted(merits.values()), list(party.players)
    for seat, player in seated(party):
        if player.place != (place := bisect_left(order, merits[seat]) + 1):
            players[seat] = replace(player, place=place)
    draft.show(players=tuple(players))
