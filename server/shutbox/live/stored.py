"""A table's state as the store holds it: its value, its update and its lobby row."""

from typing import Any

import msgspec

from shutbox.game.quick import is_gathering
from shutbox.game.state import FORMAT, Draft, State, changes, occupied
from shutbox.store.contract import Damaged, Listing, Section, Write
from shutbox_protocol.codec import encode
from shutbox_protocol.messages import LobbyRow, Update


class NewerFormat(Exception):
    """A newer Shutbox wrote this table, so this one must leave it alone."""


class _Version(msgspec.Struct):
    format: int


_decode_state = msgspec.msgpack.Decoder(State).decode
_LISTED_FIELDS = frozenset(LobbyRow.__struct_fields__) | {"lobby"}


def read_state(value: bytes) -> State:
    try:
        try:
            state = _decode_state(value)
        except msgspec.ValidationError:
            if msgspec.msgpack.decode(value, type=_Version).format > FORMAT:
                raise NewerFormat from None
            raise
    except (ValueError, RecursionError) as error:
        raise Damaged(f"its value can't be read ({type(error).__name__})") from None
    if state.format > FORMAT:
        raise NewerFormat
    return state


def read_update(frame: bytes) -> dict[str, Any]:
    try:
        return msgspec.msgpack.decode(frame, type=dict[str, Any])
    except (ValueError, RecursionError):
        raise Damaged("its history can't be read") from None


def write_of(draft: Draft, state: State, token: bytes, seq: int, due: int | None) -> Write:
    """The write that makes `state` follow the one that has `token` and `seq`."""
    changed = changes(draft.before.table if token else None, state.table)
    update = encode(Update(seq + 1, draft.events, changed))
    write = Write(state.table.code, token, seq + 1, encode(state), update, due)
    if (state.table.lobby or draft.before.table.lobby) and not _LISTED_FIELDS.isdisjoint(changed):
        write.relist, write.listing = True, _listing(state)
    return write


def _listing(state: State) -> Listing | None:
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
    return Listing(
        lobby=table.lobby,
        section=Section.OPEN if free_seats else Section.FULL if is_waiting else Section.PLAYING,
        made_at=state.hidden.made_at,
        maker=state.hidden.maker,
        quick_seats=len(occupied(table))
        if is_gathering(table) and free_seats and has_person
        else 0,
        row=encode(row),
    )
