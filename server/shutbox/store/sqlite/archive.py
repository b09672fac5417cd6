"""Snapshots of rooms in SQLite."""

from collections.abc import AsyncIterator, Collection, Sequence
from typing import Any

from shutbox.store.contracts import Damaged
from shutbox.store.records import Listing, RoomSnapshot, Section
from shutbox.store.sqlite.database import Queries, on_thread
from shutbox.store.sqlite.file import is_claimed
from shutbox.store.sqlite.listings import place

_AT_ONCE = 50
_ROOM = """
    SELECT latest, CAST(tables.seq AS INTEGER), CAST(token AS BLOB), table_values.seq,
        CAST(table_values.value AS BLOB), due, kept_until,
        coalesce((SELECT CAST(updates AS BLOB) FROM packed_history WHERE table_id = id), x'')
    FROM tables LEFT JOIN table_values ON table_id = id WHERE code = ?
"""
_ENTRIES = """
    WITH RECURSIVE back AS (
        SELECT * FROM history WHERE id = ?
        UNION ALL
        SELECT history.* FROM back JOIN history ON history.id = back.previous
        WHERE history.seq < back.seq
    )
    SELECT seq, token, CAST(frame AS BLOB) FROM back ORDER BY seq
"""
_LISTING = "SELECT lobby, section, made_at, maker, quick_seats, row FROM listings WHERE code = ?"


class SqliteArchive(Queries):
    @on_thread
    def count(self) -> int:
        return int(self.db.first("SELECT count(*) FROM tables")[0])

    async def codes(self, skipping: Collection[int] = ()) -> AsyncIterator[list[str]]:
        id = 0
        while rows := await self._page("SELECT id, code FROM tables WHERE id > ? ORDER BY id", id):
            id = rows[-1][0]
            yield [code for _, code in rows]

    @on_thread
    def read(self, codes: Sequence[str]) -> list[RoomSnapshot | Damaged | None]:
        return list(map(self._read, codes))

    @on_thread
    def write(self, rooms: Sequence[tuple[bytes, RoomSnapshot]]) -> None:
        with self.db.transaction():
            for token, room in rooms:
                sql = "DELETE FROM tables WHERE code = ? AND token = ?"
                self.db.sql.execute(sql, (room.code, token))
                self._insert(room)

    async def ranks(self) -> AsyncIterator[list[tuple[str, int]]]:
        name = ""
        while rows := await self._page(
            "SELECT * FROM directory WHERE name > ? ORDER BY name", name
        ):
            name = rows[-1][0]
            yield rows

    @on_thread
    def add_ranks(self, ranks: Sequence[tuple[str, int]], kept_until: int) -> None:
        with self.db.transaction():
            self.db.sql.executemany("INSERT OR IGNORE INTO directory VALUES (?, ?)", ranks)

    @on_thread
    def set_address_key(self, key: bytes) -> None:
        self.db.sql.execute("REPLACE INTO notes VALUES ('address_key', ?)", (key,))

    @on_thread
    def is_served(self) -> bool:
        return not self.db.is_serving and is_claimed(self.db.path)

    @on_thread
    def unfinished(self) -> str:
        found = self.db.first("SELECT value FROM notes WHERE name = 'unfinished'")
        return found[0] if found else ""

    @on_thread
    def set_unfinished(self, command: str) -> None:
        self.db.first("REPLACE INTO notes VALUES ('unfinished', ?)", command)

    @on_thread
    def _page(self, sql: str, after: int | str) -> list[Any]:
        return self.db.sql.execute(f"{sql} LIMIT {_AT_ONCE}", (after,)).fetchall()

    def _read(self, code: str) -> RoomSnapshot | Damaged | None:
        if not (found := self.db.first(_ROOM, code)):
            return None
        latest, seq, token, value_seq, value, due, kept_until, packed = found
        if not value:
            return Damaged("part of it is missing")
        kept_until += self.db.clock.wall_ahead_ms()
        entries = self.db.sql.execute(_ENTRIES, (latest,)).fetchall()
        row = self.db.first(_LISTING, code)
        listing = Listing(row[0], Section(row[1]), *row[2:]) if row else None
        return RoomSnapshot(
            code, seq, token, value_seq, value, entries, due, kept_until, listing, packed
        )

    def _insert(self, room: RoomSnapshot) -> None:
        db, kept_until = self.db, room.kept_until - self.db.clock.wall_ahead_ms()
        (newest,) = db.first("SELECT coalesce(max(id), 0) FROM history")
        ids = range(newest + 1, newest + 1 + len(room.entries))
        made = db.first(
            "INSERT INTO tables (code, seq, token, due, latest, changed_at, sweep_at, kept_until)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (code) DO NOTHING RETURNING id",
            *(room.code, room.seq, room.token, room.due, max(ids, default=None)),
            *(db.clock.now(), kept_until, kept_until),
        )
        if not made:
            return
        links = zip(ids, [None, *ids], room.entries, strict=False)
        rows = ((id, previous, made[0], *entry) for id, previous, entry in links)
        db.sql.executemany("INSERT INTO history VALUES (?, ?, ?, ?, ?, ?)", rows)
        db.first("INSERT INTO table_values VALUES (?, ?, ?)", made[0], room.value_seq, room.value)
        if room.packed:
            db.first("INSERT INTO packed_history VALUES (?, ?)", made[0], room.packed)
        if room.listing:
            place(db, room.code, room.listing, None)
