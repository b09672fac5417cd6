"""Two people who share a device and a seat: how they come together, and how they part."""

from msgspec.structs import replace

from shutbox.lobbies.rules.keeping_out import require_not_kept_out
from shutbox.parties.rules import seating, standings, steps
from shutbox.parties.rules.state import (
    Draft,
    chooser_in,
    has_moved,
    head_count,
    is_go,
    other_in,
    player_in,
    seat_of,
    sitter_of,
    without,
)
from shutbox.progress.rules.sums import NO_ANSWERS
from shutbox_protocol.commands import Sit
from shutbox_protocol.errors import Refusal
from shutbox_protocol.parties.party import MAX_PLAYERS, Partner, Picture


def pair(draft: Draft, player: str, partner: str, name: str, wanted: Picture | None) -> None:
    """Seat `partner` with `player`. Each leaves any other pair that they are in."""
    party, hidden = draft.party, draft.hidden
    seat = _require_seat(draft, player)
    if partner == player or is_go(party):
        raise Refusal("not_allowed", "A pair is two different people, at a party with a host.")
    require_not_kept_out(partner, hidden.barred, hidden.removed, "party")
    if seat_of(party, partner) == seat:
        return
    if seating.is_too_late(party):
        raise Refusal("wrong_phase", "It is too late to make a pair at this party.")
    if not (known := sitter_of(party, partner)):
        seating.require_not_locked_out(draft, partner)
    go_alone(draft, player)
    part(draft, partner)
    if (partners_seat := seat_of(draft.party, partner)) is not None:
        if has_moved(draft.state, partners_seat):
            # The seat with a game in it is the one that stays.
            seat, partners_seat = partners_seat, seat
            known = player_in(draft.party, partners_seat)
            partner, name = player, known.name
        _give_up(draft, partners_seat)
    if head_count(draft.party) >= MAX_PLAYERS:
        raise Refusal("table_full", f"This party has its {MAX_PLAYERS} players.")
    # A made-up name may be the lobby's, which the party could not give them again.
    joining = known if known and known.picture else seating.named(draft, partner, name, wanted)
    shown = Partner(joining.player, joining.name, joining.picture)
    seating.put_in_seat(draft, seat, replace(player_in(draft.party, seat), partner=shown))


def go_alone(draft: Draft, player: str) -> None:
    """`player` keeps the seat, and whoever shared it has none."""
    if other := other_in(player_in(draft.party, _require_seat(draft, player)), player):
        part(draft, other.player)


def sit(draft: Draft, player: str, command: Sit) -> None:
    """A partner who sits gets a seat of their own, unless it is too late for one."""
    sitter, wanted = sitter_of(draft.party, player), command.picture
    if isinstance(sitter, Partner) and not seating.is_too_late(draft.party):
        wanted = sitter.picture
        part(draft, player)
    seating.sit(draft, player, command.name, command.entropy or "", wanted)


def part(draft: Draft, leaver: str) -> bool:
    """Take someone out of their pair. The other keeps the seat. False if they are in no pair."""
    party, seat = draft.party, seat_of(draft.party, leaver)
    if seat is None or not (kept := without(shared := player_in(party, seat), leaver)):
        return False
    if party.phase == "waiting" and shared.player == leaver:
        # The seat has the leaver's entropy, so it is held until the other sits with their own.
        kept = replace(kept, away=True)
    _settle_go(draft, seat, leaver)
    # The rounds so far were played together, so they set no record of one person's.
    tally = replace(draft.hidden.tallies[seat], aided=tuple(range(1, party.round + 1)))
    seating.readmit(draft, leaver)
    seating.put_in_seat(draft, seat, kept, tally)
    return True


def _settle_go(draft: Draft, seat: int, leaver: str) -> None:
    """What the leaver has done in this step counts for them, and nothing after it does."""
    pending, hidden, dice = draft.pending, draft.hidden, player_in(draft.party, seat).dice
    if chooser_in(draft.state, seat) != leaver:
        return
    if dice and seat in pending.answers:
        draft.hide(choosers=hidden.choosers | {seat: leaver})
        return
    draft.forget_chooser(seat)
    if dice and (picks := pending.picks.get(seat)):
        log = hidden.logs.get(leaver, NO_ANSWERS).with_picks(sum(dice), picks)
        draft.hide(logs=hidden.logs | {leaver: log})
        draft.forget_tries(seat)


def _give_up(draft: Draft, seat: int) -> None:
    if has_moved(draft.state, seat):
        message = "You have each played in a seat of your own. Pair up at the next party."
        raise Refusal("not_allowed", message, "both_played")
    seating.vacate(draft, seat, "left")
    if draft.party.phase == "playing":
        standings.rank(draft)
        steps.update_waiting(draft)


def _require_seat(draft: Draft, player: str) -> int:
    if draft.party.phase == "finished":
        raise Refusal("wrong_phase", "The party is over.")
    if (seat := seat_of(draft.party, player)) is None:
        raise Refusal("not_allowed", "You have no seat at this party.")
    return seat
