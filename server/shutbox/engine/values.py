"""From what the store holds to a room's state: a whole value, and the updates since."""

import zlib
from collections.abc import Iterable
from typing import Any

import msgspec

from shutbox.engine.kind import Kind, State
from shutbox.engine.refusals import NewerRoom, NoSuchRoom
from shutbox.store.contracts import Damaged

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
