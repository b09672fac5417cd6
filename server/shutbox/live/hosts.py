"""Passes a table to a seated player when its host stays offline."""

from functools import partial
from time import monotonic

from shutbox.game.seating import replace_absent_host
from shutbox.game.state import present
from shutbox.live.chores import Chore, together
from shutbox.live.presence import Attendant, known_online
from shutbox.live.room import Room
from shutbox.live.rooms import Rooms
from shutbox.live.tables import Tables
from shutbox_protocol.errors import Refusal

HOST_GRACE_SECONDS = 20
_CHECK_SECONDS = 1


class Hosts:
    """It needs no due time in the store: an heir is online, so their instance is running this."""

    def __init__(self, rooms: Rooms, tables: Tables, attendant: Attendant) -> None:
        self._rooms = rooms
        self._tables = tables
        self._attendant = attendant
        self._missed_since: dict[tuple[Room, str], float] = {}
        self.chore = Chore(self._check)

    async def _check(self) -> float:
        now = monotonic()
        self._missed_since = {
            (room, host): self._missed_since.get((room, host), now)
            for room in self._rooms.by_code.values()
            if (host := _missed_host(room))
        }
        overdue = [key for key, at in self._missed_since.items() if now - at >= HOST_GRACE_SECONDS]
        await together(*(self._replace(room, host) for room, host in overdue))
        return _CHECK_SECONDS

    async def _replace(self, room: Room, host: str) -> None:
        online = await self._attendant.online(room)
        try:
            await self._tables.change(room, partial(replace_absent_host, host=host, online=online))
        except Refusal:
            return  # The table is gone or the store is down, and its sockets have been told.


def _missed_host(room: Room) -> str | None:
    """The host, if they are offline while someone who could take over is not."""
    table = room.state and room.state.table
    if not table or not table.host or table.phase == "finished":
        return None
    if table.host in room.elsewhere.players or table.host in room.sockets.values():
        return None
    online = known_online(room)
    heirs = (table.seats[number] for number in present(table))
    return table.host if any(seat and seat.player in online for seat in heirs) else None
