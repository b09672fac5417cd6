"""A finished room's history as one compressed value, in the same format in every store."""

import asyncio
import zlib
from collections.abc import Mapping, Sequence

import msgspec

from shutbox.store.contracts import Damaged
from shutbox.store.records import RoomSnapshot


def pack(updates: list[bytes]) -> bytes:
    """`updates` are in order, from the room's first."""
    return zlib.compress(msgspec.msgpack.encode(updates))


def unpack(packed: bytes) -> list[bytes]:
    try:
        return msgspec.msgpack.decode(zlib.decompress(packed), type=list[bytes]) if packed else []
    except (zlib.error, ValueError):
        raise Damaged("its history can't be read") from None


def history_of(room: RoomSnapshot) -> list[bytes]:
    older = unpack(room.packed)
    return older + [update for seq, _, update in room.entries if seq > len(older)]


def complete_history_of(room: RoomSnapshot) -> list[bytes]:
    """For a kind that keeps all its updates. Raises `Damaged` if any is missing."""
    if len(updates := history_of(room)) != room.seq:
        raise Damaged("part of it is missing")
    return updates


def updates_after_value(room: RoomSnapshot) -> list[bytes]:
    """The updates that lead from the stored value to the room's present state."""
    later = [update for seq, _, update in room.entries if seq > room.value_seq]
    if len(later) != room.seq - room.value_seq:
        raise Damaged("part of it is missing")
    return later


async def picked(seqs: Sequence[int], loose: Mapping[int, bytes], packed: bytes) -> list[bytes]:
    """The updates with these `seqs`, from `loose` or `packed`. Missing ones are left out."""
    older = await asyncio.to_thread(unpack, packed) if packed and seqs[0] not in loose else []
    found = (older[seq - 1] if seq <= len(older) else loose.get(seq) for seq in seqs)
    return list(filter(None, found))
