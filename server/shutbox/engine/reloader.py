"""Keeps cached rooms true to the store: finds those that are stale, and reloads them."""

import logging
from collections import defaultdict

from shutbox.engine.health import Health
from shutbox.engine.jobs import ParallelJobs, Periodic
from shutbox.engine.refusals import (
    DamagedRoom,
    NoSuchRoom,
    RoomLost,
    reporting_damage,
    unavailable,
)
from shutbox.engine.room import WorkQueues
from shutbox.engine.rooms import AnyRoom, Rooms
from shutbox.store.contracts import Store, Unavailable

_AT_ONCE = 100
_IDLE_SECONDS = 3600
AUDIT_SECONDS = 4.0
_AUDITED_AT_ONCE = 200

log = logging.getLogger(__name__)


class Reloader:
    """It has a task of its own, so that no move waits for another room's read."""

    def __init__(
        self, store: Store, queues: WorkQueues, health: Health, parallel: ParallelJobs
    ) -> None:
        self._store = store
        self._stale = queues.to_reload
        self._health = health
        self._parallel = parallel
        self.reloading = Periodic(self._reload_some, self._stale.woken)

    async def _reload_some(self) -> float:
        await self._parallel.run(map(self._reload, self._stale.take(_AT_ONCE)))
        return 0 if self._stale else _IDLE_SECONDS

    async def _reload(self, room: AnyRoom) -> None:
        """After an outage every room is marked stale again, so a failed reload is not retried."""
        kind, since, token = room.kind.name, room.seq, room.token
        try:
            if room.part in self._health.down:
                raise Unavailable("", room.part)
            with reporting_damage(kind, room.code):
                record = await self._store.rooms.load(room.code, since)
                if record is None:
                    raise NoSuchRoom(kind)
                room.adopt(record, since, token)
        except RoomLost as lost:
            room.lose(lost)
        except Unavailable as error:
            self._health.store_failed(error)
            room.refuse_commands(unavailable())
        except Exception:
            log.exception("%s %s could not be loaded.", kind.capitalize(), room.code)
            room.lose(DamagedRoom(kind))


class Audit:
    """Finds what no message told us: a lost last update, or a store that went back in time."""

    def __init__(self, store: Store, rooms: Rooms, parallel: ParallelJobs) -> None:
        self._store = store
        self._rooms = rooms
        self._parallel = parallel
        self.checking = Periodic(self._check)

    async def _check(self) -> float:
        by_part: dict[int, list[AnyRoom]] = defaultdict(list)
        for room in self._rooms:
            if room.is_watched:
                by_part[room.part].append(room)
        await self._parallel.run(map(self._compare, by_part.values()))
        return AUDIT_SECONDS

    async def _compare(self, rooms: list[AnyRoom]) -> None:
        for first in range(0, len(rooms), _AUDITED_AT_ONCE):
            some = rooms[first : first + _AUDITED_AT_ONCE]
            known = [room.token for room in some]
            stored = await self._store.rooms.tokens([room.code for room in some])
            for room, before, token in zip(some, known, stored, strict=True):
                if token != before and room.token == before and not room.commands:
                    room.mark_stale()
