"""Packs each room's history soon after its end, and those that ended before anyone did so."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from shutbox.engine.jobs import Periodic
from shutbox.engine.kind import Kind
from shutbox.engine.refusals import RoomLost
from shutbox.engine.values import label_of, packed_value, state_of
from shutbox.store.contracts import Damaged, Store
from shutbox.store.packed import complete_history_of, pack
from shutbox.store.records import RoomSnapshot

# Until then, a commit whose reply was lost may still look for its token in the history.
PACK_AFTER_MS = 5000
_REST_SECONDS = 0.002
_IDLE_SECONDS = 86_400


class Packer:
    """A room stays due until it is packed, so a kill at any moment only puts that off."""

    def __init__(self, store: Store, kinds: Mapping[str, Kind[Any, Any]]) -> None:
        self._store = store
        self._kinds = kinds
        self.sweeping = Periodic(self._sweep)

    async def pack_or_wait(self, code: str, ended_at: int) -> int | None:
        """If it is too soon, returns the time to ask again."""
        if (ready_at := ended_at + PACK_AFTER_MS) > self._store.now():
            return ready_at
        (room,) = await self._store.archive.read([code])
        await self._pack(room)
        return None

    async def _sweep(self) -> float:
        store = self._store
        if not await store.packing.is_swept():
            async for codes in store.archive.codes():
                for code in codes:
                    (room,) = await store.archive.read([code])
                    if isinstance(room, RoomSnapshot) and room.due is None:
                        await self._pack(room)
                    await asyncio.sleep(_REST_SECONDS)
            await store.packing.mark_swept()
        return _IDLE_SECONDS

    async def _pack(self, room: RoomSnapshot | Damaged | None) -> None:
        """One that can't be read is left as it is, for whoever opens it to report."""
        if isinstance(room, RoomSnapshot) and len(room.entries) > 1:
            with suppress(Damaged, RoomLost):
                if value := self._final_value(room):
                    packed = await asyncio.to_thread(_packed_history, room)
                    await self._store.packing.pack(replace(room, value=value, packed=packed))

    def _final_value(self, room: RoomSnapshot) -> bytes | None:
        if not (kind := self._kinds.get(label_of(room.value).kind)):
            return None
        later = [update for seq, _, update in room.entries if seq > room.value_seq]
        state = state_of(kind, room.value, later)
        return None if kind.ended_at(state) is None else packed_value(kind.value(state))


def _packed_history(room: RoomSnapshot) -> bytes:
    return pack(complete_history_of(room)[:-1])
