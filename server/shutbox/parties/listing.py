"""A party's row in its lobby."""

from shutbox.lobbies.store_names import parties_in
from shutbox.parties.rules.seating import is_too_late, seat_for_newcomer
from shutbox.parties.rules.state import State, head_count
from shutbox.store.records import Listing, Section
from shutbox_protocol.codec import encode
from shutbox_protocol.parties.messages import PartyRow


def listing_of(state: State) -> Listing | None:
    party = state.party
    if party.lobby is None or party.phase == "finished":
        return None
    is_open = not (party.locked or is_too_late(party) or seat_for_newcomer(state) is None)
    row = PartyRow(
        code=party.code,
        title=party.title,
        phase=party.phase,
        rules=party.rules,
        turn_seconds=party.turn_seconds,
        dice=party.dice,
        size=head_count(party),
        is_open=is_open,
        round=party.round,
        watching=0,
    )
    waiting = Section.OPEN if is_open else Section.FULL
    section = waiting if party.phase == "waiting" else Section.PLAYING
    hidden = state.hidden
    return Listing(parties_in(party.lobby), section, hidden.made_at, hidden.maker, 0, encode(row))
