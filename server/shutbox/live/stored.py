"""A table as the store holds it: a whole value, the updates since, and its lobby row."""

from typing import Any, TypedDict

import msgspec
from msgspec.structs import asdict, replace

from shutbox.game.quick import is_gathering
from shutbox.game.state import FORMAT, Draft, State, occupied
from shutbox.store.contract import Damaged, Listing, Record, Section, Write
from shutbox_protocol.codec import encode
from shutbox_protocol.messages import LobbyRow, Update
from shutbox_protocol.table import Table

# An update already holds what it changed. Storing the value with each would add a tenth to a move.
WHOLE_EVERY = 32


class NewerFormat(Exception):
    """A newer Shutbox wrote this table, so this one must leave it alone."""


class _Version(msgspec.Struct):
    format: int


_Changes = TypedDict("_Changes", Table.__annotations__, total=False)  # type: ignore[misc]


class _Update(msgspec.Struct):
    changes: _Changes


_decode_state = msgspec.msgpack.Decoder(State).decode
_decode_update = msgspec.msgpack.Decoder(_Update).decode
_LISTED_FIELDS = frozenset(LobbyRow.__struct_fields__) | {"lobby"}


def state_of(record: Record) -> State:
    state = read_value(record.value)
    for update in record.later:
        state = updated(state, update)
    return state


def updated(state: State, update: bytes) -> State:
    """The state after a write that had no value."""
    try:
        changed = _decode_update(update).changes
    except (ValueError, RecursionError):
        raise Damaged("its history can't be read") from None
    return replace(state, table=replace(state.table, **changed))


def read_value(value: bytes) -> State:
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
    before = draft.before
    changed = draft.changes() if token else asdict(state.table)
    update = encode(Update(seq + 1, draft.events, changed))
    update_says_all = state.hidden is before.hidden and state.format == before.format
    value = b"" if update_says_all and seq % WHOLE_EVERY else encode(state)
    write = Write(state.table.code, token, seq + 1, value, update, due)
    if (state.table.lobby or before.table.lobby) and not _LISTED_FIELDS.isdisjoint(changed):
        write.relist, write.listing = True, _listing(state, draft.is_worn)
    return write


def _listing(state: State, is_worn: bool) -> Listing | None:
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
        if is_gathering(table) and free_seats and has_person and not is_worn
        else 0,
        row=encode(row),
    )
