"""The parts of one running instance, wired together, and the owner of their tasks."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from shutbox.live.absences import Absences
from shutbox.live.change import ChangePath
from shutbox.live.clock import Clock
from shutbox.live.health import Health
from shutbox.live.lobbies import Lobbies
from shutbox.live.metrics import Metrics
from shutbox.live.openings import Openings
from shutbox.live.presence import Attendant
from shutbox.live.rooms import Rooms
from shutbox.live.solutions import Solutions
from shutbox.live.tables import Tables
from shutbox.settings import Settings
from shutbox.store import store_at
from shutbox.store.contract import Unavailable


class Instance:
    def __init__(self, settings: Settings) -> None:
        self.store = store = store_at(settings.store, settings.keep_ms)
        self.metrics = metrics = Metrics()
        self.solutions = Solutions()
        self.rooms = rooms = Rooms(store)
        self.health = health = Health(store, rooms)
        pause_ms = int(settings.bot_pause * 1000)
        self._path = path = ChangePath(
            store, rooms, health, metrics.commits, pause_ms, settings.rate_limits
        )
        self.tables = tables = Tables(path)
        self.openings = Openings(store, rooms, tables)
        self.attendant = Attendant(store, rooms)
        self.lobbies = Lobbies(
            store, metrics, list_main=settings.main_lobby, cap_main=settings.rate_limits
        )
        self._absences = Absences(rooms, tables, self.attendant)
        self._clock = Clock(store, rooms, tables, self.attendant, self.solutions, health, metrics)
        rooms.on_crowd = self.attendant.crowd_changed
        path.on_due = self._clock.expect
        metrics.tables.set_function(lambda: len(rooms.by_code))
        metrics.lobbies.set_function(lambda: len(self.lobbies.feeds))
        metrics.store_up.set_function(lambda: not health.is_down)
        metrics.subscribed.set_function(lambda: not health.is_deaf)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.store.open()
        self._path.is_closing = False
        loop = asyncio.get_running_loop()
        self.metrics.tasks.set_function(lambda: len(asyncio.all_tasks(loop)))
        parts = (self.rooms, self.health, self.attendant, self.lobbies, self._absences, self._clock)
        tasks = [loop.create_task(part.chore.run(self.health.store_failed)) for part in parts]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self._clock.finish()
            await self.openings.quick_play.finish()
            await self._path.close()
            await self.solutions.finish()
            if not self.health.is_down:
                with suppress(Unavailable):
                    await self.attendant.write_changes()
            await self.rooms.tokens.finish()
            await self.store.close()
