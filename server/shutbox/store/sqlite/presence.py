"""Presence and messages for one process, which has no other instance to tell."""

import os
from collections.abc import Callable

from shutbox.store.contracts import LEASE_MS, Watcher
from shutbox.store.records import Attendance, Lease
from shutbox.store.sqlite.database import Database, Queries, on_thread
from shutbox.store.sqlite.listings import renew
from shutbox.store.sqlite.sweeper import Sweeper


class SqlitePresence(Queries):
    def __init__(self, db: Database, sweeper: Sweeper) -> None:
        super().__init__(db)
        self._sweeper = sweeper
        self._watching: dict[str, int] = {}
        self.instance = os.urandom(8).hex()

    async def instances(self) -> frozenset[str]:
        return frozenset({self.instance})

    async def renew(self, lease_ms: int = LEASE_MS) -> Lease:
        self._sweeper.start()
        return Lease(frozenset(), lapsed=False)

    async def attend(self, code: str, here: Attendance, lobby: str | None = None) -> Attendance:
        is_changed = self._watching.pop(code, 0) != here.watching
        if here.watching:
            self._watching[code] = here.watching
        if (lobby and here.players) or is_changed:
            await self._keep_listed(code, bool(here.players), is_changed)
        return Attendance()

    def watching(self, code: str) -> int:
        return self._watching.get(code, 0)

    @on_thread
    def _keep_listed(self, code: str, is_attended: bool, is_changed: bool) -> None:
        if found := self.db.first("SELECT lobby, until FROM listings WHERE code = ?", code):
            had_lapsed = is_attended and renew(self.db, code, found[1])
            if is_changed or had_lapsed:
                self.db.announce(found[0])


class SqliteMessages:
    def __init__(self) -> None:
        self._lobbies: dict[str, Callable[[], None]] = {}

    def watch_room(self, code: str, watcher: Watcher | None) -> None:
        pass

    def watch_lobby(self, name: str, changed: Callable[[], None] | None) -> None:
        if changed:
            self._lobbies[name] = changed
        else:
            del self._lobbies[name]

    def relay(self, code: str, frame: bytes) -> None:
        pass

    async def deafness(self, patience: float) -> str | None:
        return None

    def announce(self, lobby: str) -> None:
        if changed := self._lobbies.get(lobby):
            changed()
