"""Compresses a game's value and history soon after the game ends."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from shutbox.engine.kind import Kind
from shutbox.engine.refusals import RoomLost
from shutbox.engine.values import label_of, packed_value, state_of
from shutbox.store.contracts import Damaged, Store
from shutbox.store.packed import complete_history_of, pack, updates_after_value
from shutbox.store.records import RoomSnapshot

# Packing drops the tokens in the history, which a commit whose reply was lost looks for this long.
PACK_AFTER_MS = 5000


class Packer:
    """A room stays due until it is packed, so a crash only delays the packing."""

    def __init__(self, store: Store, kinds: Mapping[str, Kind[Any, Any]]) -> None:
        self._store = store
        self._kinds = kinds

    async def pack_or_wait(self, code: str, ended_at: int) -> int | None:
        """Pack the room, or if it is too soon, return the time at which to ask again."""
        if (ready_at := ended_at + PACK_AFTER_MS) > self._store.now():
            return ready_at
        (room,) = await self._store.archive.read([code])
        await self._pack(room)
        return None

    async def _pack(self, room: RoomSnapshot | Damaged | None) -> None:
        """A room that can't be read is left as it is. Whoever opens it reports the damage."""
        if isinstance(room, RoomSnapshot) and len(room.entries) > 1:
            with suppress(Damaged, RoomLost):
                if value := self._final_value(room):
                    packed = await asyncio.to_thread(_packed_history, room)
                    await self._store.rooms.pack(replace(room, value=value, packed=packed))

    def _final_value(self, room: RoomSnapshot) -> bytes | None:
        if not (kind := self._kinds.get(label_of(room.value).kind)):
            return None
        state = state_of(kind, room.value, updates_after_value(room))
        return None if kind.ended_at(state) is None else packed_value(kind.value(state))


def _packed_history(room: RoomSnapshot) -> bytes:
    return pack(complete_history_of(room)[:-1])
