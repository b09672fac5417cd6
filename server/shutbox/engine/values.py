"""From what the store holds to a room's state: a whole value, and the updates since."""

import zlib
from collections import OrderedDict
from collections.abc import Iterable
from typing import Any

import msgspec

from shutbox.engine.kind import Kind, State
from shutbox.engine.refusals import NewerRoom, NoSuchRoom
from shutbox.store.contracts import Damaged
from shutbox.store.records import Record

MAX_RECENT_STATES = 32

_UNREADABLE = (ValueError, RecursionError, zlib.error)
_PACKED = b"x"  # the first byte of a zlib stream, and of no MessagePack map


class Label(msgspec.Struct):
    """What every value says of itself."""

    format: int
    kind: str = "table"  # A table's value doesn't name its kind.


_decode_label = msgspec.msgpack.Decoder(Label).decode


def packed_value(value: bytes) -> bytes:
    return zlib.compress(value)


def _unpacked(value: bytes) -> bytes:
    return zlib.decompress(value) if value.startswith(_PACKED) else value


def label_of(value: bytes) -> Label:
    try:
        return _decode_label(_unpacked(value))
    except _UNREADABLE as error:
        raise Damaged(f"its value can't be read ({type(error).__name__})") from None


def state_of(kind: Kind[State, Any], value: bytes, later: Iterable[bytes] = ()) -> State:
    label = label_of(value)
    if label.kind != kind.name:
        raise NoSuchRoom(kind.name)
    if label.format > kind.format:
        raise NewerRoom
    try:
        state = kind.read(_unpacked(value))
    except _UNREADABLE as error:
        raise Damaged(f"its value can't be read ({type(error).__name__})") from None
    for update in later:
        state = replayed(kind, state, update)
    return state


class RecentStates:
    """The last states of big rooms that have left the cache.

    Decoding a full lobby again for each result would double the result's cost. A state is used only
    for a record with its own token, so it is never out of date.
    """

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str, str], tuple[bytes, int, Any]] = OrderedDict()

    def keep(self, kind: Kind[State, Any], code: str, token: bytes, seq: int, state: State) -> None:
        self._kept[kind.name, code] = token, seq, state
        self._kept.move_to_end((kind.name, code))
        if len(self._kept) > MAX_RECENT_STATES:
            self._kept.popitem(last=False)

    def at(self, kind: Kind[State, Any], code: str, token: bytes) -> tuple[int, State] | None:
        kept = self._kept.get((kind.name, code))
        return kept[1:] if kept and kept[0] == token else None

    def state_in(self, kind: Kind[State, Any], code: str, record: Record) -> State:
        kept = self.at(kind, code, record.token)
        return kept[1] if kept else state_of(kind, record.value, record.later)


def replayed(kind: Kind[State, Any], state: State, update: bytes) -> State:
    try:
        return kind.replay(state, update)
    except _UNREADABLE:
        raise Damaged("its history can't be read") from None


def plain_update(update: bytes) -> dict[str, Any]:
    try:
        return msgspec.msgpack.decode(update, type=dict[str, Any])
    except _UNREADABLE:
        raise Damaged("its history can't be read") from None
