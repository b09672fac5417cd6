"""A party as its lobby deals with it: its result, and what an owner can do to it."""

from msgspec.structs import replace

from shutbox.game.results import Earner, Result, finishers
from shutbox.parties.rules import seating, steps
from shutbox.parties.rules.state import Draft, State, seat_of, seated
from shutbox_protocol.parties.events import Joined
from shutbox_protocol.parties.party import Picture


def result_of(state: State) -> Result:
    party = state.party
    earners = [
        Earner(each.player, each.name, (-each.place,), each.place == 1, each.total)
        for _, each in seated(party)
        if not each.away
    ]
    return Result(party.code, "party", party.title, state.hidden.ended_at, finishers(earners))


def stop(draft: Draft) -> None:
    if draft.party.phase != "finished":
        steps.finish(draft, has_winners=False)


def expel(draft: Draft, player: str) -> None:
    """A party can't go on without its host."""
    seating.dismiss_cohost(draft, player)
    if draft.party.host == player:
        stop(draft)
    elif (seat := seat_of(draft.party, player)) is not None:
        seating.leave(draft, seat, "removed")
        steps.advance(draft)


def rename(draft: Draft, player: str, name: str, picture: Picture) -> None:
    seat = seat_of(draft.party, player)
    old = None if seat is None else draft.party.players[seat]
    if seat is not None and old and (old.name, old.picture) != (name, picture):
        draft.set_seat(seat, replace(old, name=name, picture=picture))
        draft.announce(Joined(seat, player))
