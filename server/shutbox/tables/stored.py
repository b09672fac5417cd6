"""A table's stored value, and the oldest format that can hold it."""

import msgspec

from shutbox.tables.rules.state import Hidden, State
from shutbox_protocol.codec import encode
from shutbox_protocol.table import Table

FORMAT = 3


class _Value(msgspec.Struct):
    format: int
    table: Table
    hidden: Hidden


_decode = msgspec.msgpack.Decoder(_Value).decode


def format_of(table: Table) -> int:
    """During an upgrade, older instances go on serving every table that they can keep whole."""
    return FORMAT if table.absent_host else 2


def value_of(state: State) -> bytes:
    return encode(_Value(format_of(state.table), state.table, state.hidden))


def state_in(value: bytes) -> State:
    stored = _decode(value)
    return State(stored.table, stored.hidden)
