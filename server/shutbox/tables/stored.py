"""A table's stored value, and the oldest format that can hold it."""

from functools import lru_cache

import msgspec

from shutbox.tables.rules.state import Hidden, State
from shutbox_protocol.codec import encode
from shutbox_protocol.rules import Rules, only
from shutbox_protocol.table import Table

FORMAT = 3
_RULES_OF_FORMAT_2 = ("tiles", "one_die", "split", "scoring", "goal", "rounds", "shut_wins_round")


class _Value(msgspec.Struct):
    format: int
    table: Table
    hidden: Hidden


_decode = msgspec.msgpack.Decoder(_Value).decode


def format_of(table: Table) -> int:
    """During an upgrade, older instances go on serving every table that they can keep whole."""
    return FORMAT if table.absent_host or table.stopped or _has_later_rule(table.rules) else 2


@lru_cache(maxsize=256)
def _has_later_rule(rules: Rules) -> bool:
    return rules != only(rules, _RULES_OF_FORMAT_2)


def value_of(state: State) -> bytes:
    return encode(_Value(format_of(state.table), state.table, state.hidden))


def state_in(value: bytes) -> State:
    stored = _decode(value)
    return State(stored.table, stored.hidden)
