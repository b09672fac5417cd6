"""Packing finished rooms in SQLite."""

from shutbox.store.contracts import Rooms
from shutbox.store.records import RoomSnapshot
from shutbox.store.sqlite.database import Database, Queries, on_thread

_SLICE_ROWS = 256


class SqlitePacking(Queries):
    def __init__(self, db: Database, rooms: Rooms) -> None:
        super().__init__(db)
        self._rooms = rooms

    async def pack(self, room: RoomSnapshot) -> None:
        """Its rows go in slices, so that no move waits long. A reader needs none that are left."""
        if await self._store(room):
            for first in range(1, room.seq, _SLICE_ROWS):
                await self._rooms.forget(
                    room.code, range(first, min(first + _SLICE_ROWS, room.seq))
                )

    @on_thread
    def is_swept(self) -> bool:
        return bool(self.db.first("SELECT 1 FROM notes WHERE name = 'swept'"))

    @on_thread
    def mark_swept(self) -> None:
        self.db.first("REPLACE INTO notes VALUES ('swept', 1)")

    @on_thread
    def _store(self, room: RoomSnapshot) -> bool:
        db = self.db
        with db.transaction():
            sql = "SELECT id FROM tables WHERE code = ? AND token = ?"
            if found := db.first(sql, room.code, room.token):
                db.first("REPLACE INTO packed_history VALUES (?, ?)", found[0], room.packed)
                db.first(
                    "REPLACE INTO table_values VALUES (?, ?, ?)", found[0], room.seq, room.value
                )
        return bool(found)
