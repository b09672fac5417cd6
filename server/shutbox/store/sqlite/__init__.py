"""The store for one process: a SQLite file, used from a thread of its own."""

from collections.abc import Callable
from pathlib import Path

from shutbox.store import contracts
from shutbox.store.sqlite.archive import SqliteArchive
from shutbox.store.sqlite.database import Database
from shutbox.store.sqlite.listings import SqliteDirectory, SqliteListings
from shutbox.store.sqlite.presence import SqliteMessages, SqlitePresence
from shutbox.store.sqlite.rooms import SqliteRooms, SqliteTimers
from shutbox.store.sqlite.sweeper import Sweeper
from shutbox.wall_time import now_ms

# Larger than a move, so that a disk with room for this has room for one.
_PROBE_BYTES = 16_384


class SqliteStore:
    is_shared = False
    parts = 1

    def __init__(self, path: Path, keep_ms: int) -> None:
        messages = SqliteMessages()
        self._db = db = Database(path, keep_ms, messages.announce)
        self._sweeper = Sweeper(db)
        presence = SqlitePresence(db, self._sweeper)
        self._rooms = SqliteRooms(db, self._sweeper)
        self.rooms: contracts.Rooms = self._rooms
        self.token_now: Callable[[str], bytes] | None = None
        self.timers: contracts.Timers = SqliteTimers(db)
        self.presence: contracts.Presence = presence
        self.listings: contracts.Listings = SqliteListings(db, presence.watching)
        self.directory: contracts.Directory = SqliteDirectory(db)
        self.messages: contracts.Messages = messages
        self.archive: contracts.Archive = SqliteArchive(db)
        self.address_key = b""

    def part_of(self, code: str) -> int:
        return 0

    def now(self) -> int:
        return now_ms()

    async def open(
        self, *, serving: bool = True, read_only: bool = False, to_fill: bool = False
    ) -> None:
        await self._db.open(serving or to_fill, read_only)
        if serving:  # A command may be reading an upgraded copy of the file.
            self.token_now = self._rooms.token_now
        sql = "SELECT value FROM notes WHERE name = 'address_key'"
        (self.address_key,) = await self._db.run(lambda: self._db.first(sql))

    async def close(self) -> None:
        await self._sweeper.stop()
        await self._db.close()

    async def probe(self, part: int = 0, *, with_headroom: bool = False) -> None:
        sql = "REPLACE INTO notes VALUES ('probe', randomblob(?))"
        await self._db.run(lambda: self._db.first(sql, _PROBE_BYTES))
