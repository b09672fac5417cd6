"""Finds what no message told us: a lost last update, or a store that went back in time."""

from collections import defaultdict

from shutbox.engine.periodic import Periodic
from shutbox.engine.rooms import AnyRoom, Rooms
from shutbox.engine.side_by_side import SideBySide
from shutbox.store.contracts import Store

AUDIT_SECONDS = 4.0
_AT_ONCE = 200


class Audit:
    def __init__(self, store: Store, rooms: Rooms, side_by_side: SideBySide) -> None:
        self._store = store
        self._rooms = rooms
        self._side_by_side = side_by_side
        self.checking = Periodic(self._check)

    async def _check(self) -> float:
        by_part: dict[int, list[AnyRoom]] = defaultdict(list)
        for room in self._rooms:
            if room.is_watched:
                by_part[room.part].append(room)
        await self._side_by_side.run(map(self._compare, by_part.values()))
        return AUDIT_SECONDS

    async def _compare(self, rooms: list[AnyRoom]) -> None:
        for first in range(0, len(rooms), _AT_ONCE):
            some = rooms[first : first + _AT_ONCE]
            known = [room.token for room in some]
            stored = await self._store.rooms.tokens([room.code for room in some])
            for room, before, token in zip(some, known, stored, strict=True):
                if token != before and room.token == before and not room.commands:
                    room.mark_stale()
