"""Who is connected to each room across all instances, and what a room does about the absent."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic
from typing import Any

from shutbox.engine.health import Health
from shutbox.engine.jobs import ParallelJobs, Periodic
from shutbox.engine.kind import Edit
from shutbox.engine.room import WorkQueues
from shutbox.engine.rooms import AnyRoom, Rooms
from shutbox.store.contracts import ATTENDANCE_MS, LEASE_MS, LISTED_MS, Damaged, Store, Unavailable
from shutbox.store.records import Attendance
from shutbox_protocol.errors import Refusal

_GATHER_SECONDS = 0.05
_IDLE_LEASE_MS = 160_000
_RELIST_SECONDS = LISTED_MS / 3000
_REWRITE_SECONDS = ATTENDANCE_MS / 3000
_AT_ONCE = 200
_ABSENCE_CHECK_SECONDS = 1

log = logging.getLogger(__name__)


class Presence:
    """Writes this instance's attendance to the store, and gives each room the sum of everyone's."""

    def __init__(
        self, store: Store, rooms: Rooms, queues: WorkQueues, health: Health, parallel: ParallelJobs
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._health = health
        self._parallel = parallel
        self._unwritten = queues.to_attend
        self._put_off: set[str] = set()  # until the next renewal, since their part is down
        self._untold = queues.to_remind
        self._instances: frozenset[str] = frozenset()
        self._was_idle = False
        self._next_renewal = self._next_relisting = self._next_rewrite = 0.0
        self.attending = Periodic(self._keep_up, self._unwritten.woken, _GATHER_SECONDS)

    async def attend(self, room: AnyRoom) -> frozenset[str]:
        """Bring a room's attendance up to date now, and return who is online."""
        lobby = room.kind.list_name(room.state) if room.token else None
        room.count_in(await self._record(room.code, room.attendance(), lobby))
        return room.online

    async def write_changes(self) -> None:
        await self._parallel.run(map(self._write, self._unwritten.take(_AT_ONCE)))

    async def _keep_up(self) -> float:
        now = monotonic()
        # An instance with no rooms takes a long lease: if it dies, nobody wrongly looks online.
        is_idle = self._store.is_shared and not (self._rooms or self._unwritten or self._put_off)
        if now >= self._next_renewal or (self._was_idle and not is_idle):
            lease_ms = _IDLE_LEASE_MS if is_idle else LEASE_MS
            lease, self._was_idle = await self._store.presence.renew(lease_ms), is_idle
            if lease.lapsed or lease.instances != self._instances or now >= self._next_rewrite:
                self._unwritten.extend(room.code for room in self._rooms if room.is_watched)
                self._next_rewrite = now + _REWRITE_SECONDS
            self._unwritten.extend(self._put_off)
            self._put_off.clear()
            self._instances, self._next_renewal = lease.instances, now + lease_ms / 4000
        if now >= self._next_relisting:
            watched = (room for room in self._rooms if room.is_watched)
            self._unwritten.extend(room.code for room in watched if room.kind.list_name(room.state))
            self._next_relisting = now + _RELIST_SECONDS
        await self.write_changes()
        for room in self._untold.take(len(self._untold)):
            room.refresh()
        if self._unwritten or self._untold:
            return _GATHER_SECONDS
        return min(self._next_renewal, self._next_relisting) - monotonic()

    async def _record(self, code: str, here: Attendance, lobby: str | None) -> Attendance:
        try:
            return await self._store.presence.attend(code, here, lobby)
        except Damaged as error:
            log.error("The attendance at %s is damaged: %s", code, error)
            return Attendance()

    async def _write(self, code: str) -> None:
        try:
            if self._health.is_down(code):
                self._put_off.add(code)
            elif room := self._rooms.loaded(code):
                await self.attend(room)
                self._untold.add(room)
            else:
                await self._record(code, Attendance(), None)
        except (Unavailable, asyncio.CancelledError):
            self._unwritten.add(code)
            raise


class Absences:
    """Asks each room's kind what to do about members who are offline, or who have come back.

    This needs no due time in the store, because whoever is kept waiting has a socket somewhere.
    """

    def __init__(self, rooms: Rooms, presence: Presence, parallel: ParallelJobs) -> None:
        self._rooms = rooms
        self._presence = presence
        self._parallel = parallel
        self.checking = Periodic(self._check)

    async def _check(self) -> float:
        await self._parallel.run(self._settle(room) for room in self._rooms if _edit_for(room))
        return _ABSENCE_CHECK_SECONDS

    async def _settle(self, room: AnyRoom) -> None:
        await self._presence.attend(room)
        if edit := _edit_for(room):
            with suppress(Refusal):  # The room is gone or the store is down. Its sockets know.
                await room.submit(edit)


def _edit_for(room: AnyRoom) -> Edit[Any] | None:
    if not room.is_watched:
        return None
    seconds = {player: monotonic() - since for player, since in room.offline_since.items()}
    return room.kind.when_absent(room.state, room.online, seconds)
