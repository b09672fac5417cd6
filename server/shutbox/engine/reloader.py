"""Brings stale rooms up to the store. It has a task of its own, so no move waits for a read."""

import logging

from shutbox.engine.health import Health
from shutbox.engine.periodic import Periodic
from shutbox.engine.refusals import (
    DamagedRoom,
    NoSuchRoom,
    RoomLost,
    reporting_damage,
    unavailable,
)
from shutbox.engine.room import Agenda
from shutbox.engine.rooms import AnyRoom
from shutbox.engine.side_by_side import SideBySide
from shutbox.store.contracts import Store, Unavailable

_AT_ONCE = 100
_IDLE_SECONDS = 3600

log = logging.getLogger(__name__)


class Reloader:
    def __init__(
        self, store: Store, agenda: Agenda, health: Health, side_by_side: SideBySide
    ) -> None:
        self._store = store
        self._stale = agenda.to_reload
        self._health = health
        self._side_by_side = side_by_side
        self.reloading = Periodic(self._reload_some, self._stale.woken)

    async def _reload_some(self) -> float:
        await self._side_by_side.run(map(self._reload, self._stale.take(_AT_ONCE)))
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
