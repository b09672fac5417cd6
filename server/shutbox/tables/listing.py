"""A table's row in its lobby."""

from shutbox.store.records import Listing, Section
from shutbox.tables.rules.quick import is_gathering
from shutbox.tables.rules.state import State, occupied
from shutbox_protocol.codec import encode
from shutbox_protocol.messages import LobbyRow

LISTED_FIELDS = frozenset(LobbyRow.__struct_fields__) | {"lobby"}


def listing_of(state: State, is_history_full: bool) -> Listing | None:
    table = state.table
    if table.lobby is None or table.phase == "finished":
        return None
    is_waiting = table.phase == "waiting"
    free_seats = table.seats.count(None) if is_waiting else 0
    row = LobbyRow(
        code=table.code,
        title=table.title,
        phase=table.phase,
        rules=table.rules,
        turn_seconds=table.turn_seconds,
        coach=table.coach,
        quick=table.quick,
        seats=table.seats,
        free_seats=free_seats,
        round=table.round,
        watching=0,
    )
    has_person = any(seat and not seat.bot for seat in table.seats)
    wants_players = is_gathering(table) and free_seats and has_person and not is_history_full
    return Listing(
        lobby=table.lobby,
        section=Section.OPEN if free_seats else Section.FULL if is_waiting else Section.PLAYING,
        made_at=state.hidden.made_at,
        maker=state.hidden.maker,
        gathered=len(occupied(table)) if wants_players else 0,
        row=encode(row),
    )
