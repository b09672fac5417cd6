"""Rooms and their due times in SQLite. The SQL table `tables` holds rooms of every kind."""

from collections.abc import Collection, Sequence

from shutbox.store.contracts import CATCH_UP_UPDATES, Damaged
from shutbox.store.packed import picked
from shutbox.store.records import Record, RoomSnapshot, Tokens, Write
from shutbox.store.sqlite.database import Database, Queries, on_thread
from shutbox.store.sqlite.listings import fullest_gathering, relist
from shutbox.store.sqlite.sweeper import Sweeper, expire_now

_SLICE_ROWS = 256
# Whether a row of `tables` has yet to expire. Its parameter is a time of `Database.clock`.
_IS_KEPT = "kept_until > ?"
# Follows a room's history backwards, from `:last` to `:first`. schema.sql says why.
_WALK = """
    WITH RECURSIVE back AS (
        SELECT * FROM history WHERE id = coalesce(
            (SELECT id FROM history WHERE table_id = :id AND seq % 64 = 0 AND seq >= :last
             ORDER BY seq LIMIT 1),
            (SELECT latest FROM tables WHERE id = :id)
        )
        UNION ALL
        SELECT history.* FROM back JOIN history ON history.id = back.previous
        WHERE history.seq >= :first AND history.seq < back.seq
    )
"""
_WANTED = "FROM back WHERE seq BETWEEN :first AND :last"
_ENTRIES = f"{_WALK} SELECT seq, token, CAST(frame AS BLOB) {_WANTED} ORDER BY seq"
_FORGET = f"{_WALK} DELETE FROM history WHERE id IN (SELECT id {_WANTED})"
_TOKEN = f"SELECT CAST(token AS BLOB) FROM tables WHERE code = ? AND {_IS_KEPT}"
_INSERT = (
    "INSERT INTO tables (code, seq, token, changed_at, sweep_at, kept_until)"
    " VALUES (?, 0, x'', ?, ?, ?) ON CONFLICT (code) DO NOTHING"
)
_APPEND = (
    "INSERT INTO history (previous, table_id, seq, token, frame)"
    f" SELECT latest, id, ?, ?, ? FROM tables WHERE code = ? AND token = ? AND {_IS_KEPT}"
)
_PACKED = (
    "SELECT id, coalesce(CAST(updates AS BLOB), x'')"
    f" FROM tables LEFT JOIN packed_history ON table_id = id WHERE code = ? AND {_IS_KEPT}"
)


class SqliteRooms(Queries):
    def __init__(self, db: Database, sweeper: Sweeper) -> None:
        super().__init__(db)
        self._sweeper = sweeper
        self._tokens = Tokens()

    @on_thread
    def commit(self, writes: Sequence[Write]) -> list[bytes | None]:
        now = self.db.clock.now()
        with self.db.transaction():
            return [self._write(w, now) if w.update else self._compare(w) for w in writes]

    @on_thread
    def load(self, code: str, since: int = 0) -> Record | None:
        found = self.db.first(
            "SELECT id, CAST(tables.seq AS INTEGER), CAST(token AS BLOB),"
            " CAST(table_values.seq AS INTEGER), CAST(value AS BLOB)"
            f" FROM tables LEFT JOIN table_values ON table_id = id WHERE code = ? AND {_IS_KEPT}",
            code,
            self.db.clock.now(),
        )
        if not found:
            return None
        id, seq, token, value_seq, value = found
        later = self._updates(id, value_seq + 1, seq) if value and value_seq < seq else []
        if not value or value_seq + len(later) != seq:
            raise Damaged("part of it is missing")
        can_catch_up = since and 0 < seq - since <= CATCH_UP_UPDATES
        rows = self._rows(id, since, seq) if can_catch_up else []
        entries = [row[1:] for row in rows] if rows and rows[0][0] == since else []
        return Record(seq, token, value, later, entries)

    @on_thread
    def tokens(self, codes: Sequence[str]) -> list[bytes]:
        tokens = {code: self._token(code) for code in set(codes)}
        return [tokens[code] for code in codes]

    def token_now(self, code: str) -> bytes:
        found = self.db.look_up(_TOKEN, code, self.db.clock.now())
        return found[0] if found else b""

    async def history(self, code: str, after: int, limit: int) -> list[bytes] | None:
        found = await self._stored_between(code, [(after + 1, after + limit)])
        return await picked(range(after + 1, after + 1 + limit), *found) if found else None

    async def updates_at(self, code: str, seqs: Sequence[int]) -> list[bytes] | None:
        found = await self._stored_between(code, [(seq, seq) for seq in seqs])
        return await picked(seqs, *found) if found else None

    @on_thread
    def forget(self, code: str, seqs: range) -> None:
        if found := self.db.first("SELECT id FROM tables WHERE code = ?", code):
            self.db.sql.execute(_FORGET, {"id": found[0], "first": seqs[0], "last": seqs[-1]})

    async def pack(self, room: RoomSnapshot) -> None:
        """The old rows are deleted in slices, so that no move waits long. Readers ignore them."""
        if await self._store_packed(room):
            for first in range(1, room.seq, _SLICE_ROWS):
                await self.forget(room.code, range(first, min(first + _SLICE_ROWS, room.seq)))

    async def remove(self, code: str, token: bytes) -> bool:
        if was_there := await self._expire(code, token):
            await self._sweeper.sweep()
        return was_there

    @on_thread
    def _store_packed(self, room: RoomSnapshot) -> bool:
        db = self.db
        with db.transaction():
            sql = "SELECT id FROM tables WHERE code = ? AND token = ?"
            if found := db.first(sql, room.code, room.token):
                db.first("REPLACE INTO packed_history VALUES (?, ?)", found[0], room.packed)
                db.first(
                    "REPLACE INTO table_values VALUES (?, ?, ?)", found[0], room.seq, room.value
                )
        return bool(found)

    @on_thread
    def _expire(self, code: str, token: bytes) -> bool:
        with self.db.transaction():
            return self._token(code) == token and expire_now(self.db, code)

    @on_thread
    def _stored_between(
        self, code: str, spans: list[tuple[int, int]]
    ) -> tuple[dict[int, bytes], bytes] | None:
        """The updates that have rows of their own, and the packed ones."""
        if not (found := self.db.first(_PACKED, code, self.db.clock.now())):
            return None
        id, packed = found
        return {seq: frame for span in spans for seq, _, frame in self._rows(id, *span)}, packed

    def _token(self, code: str) -> bytes:
        found = self.db.first(_TOKEN, code, self.db.clock.now())
        return found[0] if found else b""

    def _compare(self, write: Write) -> bytes | None:
        return write.expected if self._token(write.code) == write.expected else None

    def _write(self, write: Write, now: int) -> bytes | None:
        db, code, token = self.db, write.code, self._tokens.new()
        kept_until = now + (write.keep_ms or db.keep_ms)
        if not write.expected:
            listing = write.relisting and write.relisting.new
            if listing and listing.gathered and fullest_gathering(db, listing.lobby):
                return None
            row = (code, now, kept_until, kept_until)
            if not db.sql.execute(_INSERT, row).rowcount and self._make_way(code, now):
                db.sql.execute(_INSERT, row)
        values = (write.seq, token, write.update, code, write.expected, now)
        appended = db.sql.execute(_APPEND, values)
        if not appended.rowcount:
            return None
        db.sql.execute(
            "UPDATE tables SET seq = ?, token = ?, due = ?, changed_at = ?, kept_until = ?,"
            " latest = ? WHERE code = ?",
            (write.seq, token, write.due, now, kept_until, appended.lastrowid, code),
        )
        if write.value:
            db.sql.execute(
                "REPLACE INTO table_values SELECT id, seq, ? FROM tables WHERE code = ?",
                (write.value, code),
            )
        if write.relisting:
            relist(db, code, write.relisting.new, now)
        return token

    def _make_way(self, code: str, now: int) -> bool:
        """Free the code of a room that has expired. The sweeper deletes its rows at leisure."""
        if self.db.first(f"SELECT 1 FROM tables WHERE code = ? AND {_IS_KEPT}", code, now):
            return False
        expire_now(self.db, code)
        self.db.sql.execute("UPDATE tables SET code = 'expired ' || id WHERE code = ?", (code,))
        return True

    def _updates(self, id: int, first: int, last: int) -> list[bytes]:
        return [frame for _, _, frame in self._rows(id, first, last)]

    def _rows(self, id: int, first: int, last: int) -> list[tuple[int, bytes, bytes]]:
        return self.db.sql.execute(_ENTRIES, {"id": id, "first": first, "last": last}).fetchall()


class SqliteTimers(Queries):
    @on_thread
    def due(self, before: int, limit: int, skipping: Collection[int] = ()) -> list[tuple[str, int]]:
        sql = "SELECT code, due FROM tables WHERE due <= ? ORDER BY due LIMIT ?"
        return [] if skipping else self.db.sql.execute(sql, (before, limit)).fetchall()

    @on_thread
    def postpone(self, code: str, token: bytes | None, due: int | None) -> None:
        self.db.sql.execute(
            "UPDATE tables SET due = ?"
            f" WHERE code = ? AND (token = coalesce(?, token) OR NOT {_IS_KEPT})",
            (due, code, token, self.db.clock.now()),
        )
