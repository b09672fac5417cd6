"""Times how long people have been offline, for the rules in `game/absence.py`."""

from functools import partial
from time import monotonic

from shutbox.game import absence
from shutbox.live.chores import Chore, together
from shutbox.live.presence import Attendant, known_online
from shutbox.live.room import Room
from shutbox.live.rooms import Rooms
from shutbox.live.tables import Tables
from shutbox_protocol.errors import Refusal

_CHECK_SECONDS = 1


class Absences:
    """It needs no due time in the store: whoever is kept waiting has a socket somewhere."""

    def __init__(self, rooms: Rooms, tables: Tables, attendant: Attendant) -> None:
        self._rooms = rooms
        self._tables = tables
        self._attendant = attendant
        self._missed_since: dict[tuple[Room, str], float] = {}
        self.chore = Chore(self._check)

    async def _check(self) -> float:
        now, before, self._missed_since = monotonic(), self._missed_since, {}
        jobs = []
        for room in self._rooms.by_code.values():
            if room.state and room.sockets:
                table, online = room.state.table, known_online(room)
                missed = {p: before.get((room, p), now) for p in absence.missed(table, online)}
                self._missed_since |= {(room, player): at for player, at in missed.items()}
                overdue = [p for p, at in missed.items() if now - at >= absence.GRACE_SECONDS]
                if overdue or absence.has_host_returned(table, online):
                    jobs.append(self._settle(room, overdue))
        await together(*jobs)
        return _CHECK_SECONDS

    async def _settle(self, room: Room, overdue: list[str]) -> None:
        online = await self._attendant.online(room)
        try:
            await self._tables.change(room, partial(absence.settle, overdue=overdue, online=online))
        except Refusal:
            return  # The table is gone or the store is down, and its sockets have been told.
