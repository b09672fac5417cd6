"""Removing someone from a party, and letting them back."""

from msgspec.structs import replace

from shutbox.lobbies.rules.keeping_out import require_not_barred, with_entry, without_entry
from shutbox.parties.rules import pairs, seating, standings, steps
from shutbox.parties.rules.state import (
    Draft,
    RemovedSeat,
    Sitter,
    Tally,
    has_moved,
    head_count,
    player_in,
)
from shutbox_protocol.errors import Refusal
from shutbox_protocol.events import WasLetBack
from shutbox_protocol.parties.party import MAX_PLAYERS

MAX_REMOVED = 1000
MAX_REMOVED_SEATS = 50
# A party counts if two people made a move in it, so no more need be remembered.
_MOVERS_REMEMBERED = 2


def kick(draft: Draft, seat: int, expected: str | None, by: str) -> None:
    if not (player := seating.target(draft.party, seat, expected)):
        return
    if player.player != by:  # A host who removes themselves only loses their seat.
        dismiss_host(draft, player.player)
        draft.hide(removed=(*draft.hidden.removed, player.player)[-MAX_REMOVED:])
        keep_seat(draft, seat, player)
    remove(draft, seat, player.player)


def remove(draft: Draft, seat: int, player: str) -> None:
    """If they are one of a pair, the other plays on."""
    if pairs.part(draft, player):
        return
    movers = draft.hidden.removed_movers
    if has_moved(draft.state, seat) and player not in movers:
        draft.hide(removed_movers=(*movers, player)[-_MOVERS_REMEMBERED:])
    seating.vacate(draft, seat, "removed")
    if draft.party.phase == "playing":
        standings.rank(draft)
        steps.update_waiting(draft)
        if not any(draft.party.players):
            steps.finish(draft)


def keep_seat(draft: Draft, seat: int, sitter: Sitter) -> None:
    """Keep a seat's scores in case its player is let back. An unfinished round counts as missed."""
    party, player, tally = draft.party, player_in(draft.party, seat), draft.hidden.tallies[seat]
    if player.status == "in" or len(player.scores) == party.round:
        player = replace(player, status="late", open=(), dice=None, score=None)
    if seat in draft.pending.answers:
        tally = replace(tally, was_cut_off=True)
    kept = RemovedSeat(player, tally, seat if party.phase == "playing" else None)
    if player.partner:  # The scores stay with the other.
        kept = RemovedSeat(
            seating.newcomer(sitter.player, sitter.name, sitter.picture), Tally(), None
        )
    seats = with_entry(draft.hidden.removed_seats, sitter.player, kept, most=MAX_REMOVED_SEATS)
    draft.hide(removed_seats=seats)


def let_back(draft: Draft, player: str) -> None:
    """Undo a removal, and hold a seat for the player if one is free."""
    hidden = draft.hidden
    require_not_barred(player, hidden.barred)
    if player not in hidden.removed:
        return
    draft.hide(removed=tuple(other for other in hidden.removed if other != player))
    seating.readmit(draft, player)
    kept = hidden.removed_seats.get(player)
    restore(draft, player)
    if kept and kept.seat is None and not seating.is_too_late(draft.party):
        held = seating.newcomer(player, kept.player.name, kept.player.picture, away=True)
        if (seat := seating.seat_for_newcomer(draft.state)) is not None:
            seating.seat_newcomer(draft, seat, held, Tally())


def restore(draft: Draft, player: str) -> None:
    """Give back the seat that this player lost in this party, now that nothing keeps them out."""
    party, kept = draft.party, draft.hidden.removed_seats.get(player)
    draft.hide(removed_seats=without_entry(draft.hidden.removed_seats, player))
    draft.announce(WasLetBack(player))
    has_room = party.phase == "playing" and head_count(party) < MAX_PLAYERS
    if kept and kept.seat is not None and has_room:
        seating.seat_newcomer(draft, kept.seat, replace(kept.player, away=True), kept.tally)


def dismiss_host(draft: Draft, player: str) -> None:
    if player == draft.party.host:
        raise Refusal("not_allowed", "Whoever opened a party can't be removed from it.", "founder")
    dismiss_cohost(draft, player)


def dismiss_cohost(draft: Draft, player: str) -> None:
    """Unused invitations are revoked too, or the co-host could come back with one."""
    if player in draft.party.cohosts:
        draft.show(cohosts=tuple(host for host in draft.party.cohosts if host != player))
        draft.hide(invitations=())
