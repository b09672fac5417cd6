"""The SQL. Everything here runs on the store's own thread."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from typing import Any

from shutbox.store.contract import (
    CATCH_UP_UPDATES,
    LISTED_MS,
    LOBBY_ROWS,
    LOBBY_SCAN,
    Damaged,
    Record,
    Section,
    Write,
)
from shutbox.wall_time import now_ms

_SWEEP_TABLES = 100
_SWEEP_ROWS = 1000
_LONG_AGO = -(2**62)
_PROBE_BYTES = 16_384
# schema.sql explains the walk.
_ENTRIES = """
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
    SELECT token, CAST(frame AS BLOB) FROM back WHERE seq BETWEEN :first AND :last ORDER BY seq
"""
_NEWEST_ROWS = """
    WITH RECURSIVE back (id, previous) AS (
        SELECT id, previous FROM history WHERE id = ?
        UNION ALL
        SELECT history.id, history.previous FROM back JOIN history ON history.id = back.previous
        LIMIT ?
    )
    SELECT id, previous FROM back
"""


class Queries:
    def __init__(self, db: sqlite3.Connection, keep_ms: int) -> None:
        self._db = db
        self._keep_ms = keep_ms
        self.changed_lobbies: set[str] = set()

    def address_key(self) -> bytes:
        return bytes(self._first("SELECT value FROM notes WHERE name = 'address_key'")[0])

    def probe(self) -> None:
        # Larger than a move, so that a disk with room for this has room for one.
        self._db.execute("REPLACE INTO notes VALUES ('probe', randomblob(?))", (_PROBE_BYTES,))

    def load(self, code: str, since: int) -> Record | None:
        found = self._first(
            "SELECT id, CAST(tables.seq AS INTEGER), CAST(token AS BLOB),"
            " CAST(table_values.seq AS INTEGER), CAST(value AS BLOB)"
            " FROM tables LEFT JOIN table_values ON table_id = id"
            " WHERE code = ? AND changed_at > ?",
            code,
            self._oldest_kept(),
        )
        if not found:
            return None
        id, seq, token, value_seq, value = found
        later = self._updates(id, value_seq + 1, seq) if value and value_seq < seq else []
        if not value or value_seq + len(later) != seq:
            raise Damaged("part of it is missing")
        can_catch_up = since and 0 < seq - since <= CATCH_UP_UPDATES
        entries = self._entries(id, since, seq) if can_catch_up else []
        return Record(seq, token, value, later, entries)

    def tokens(self, codes: Sequence[str]) -> list[bytes]:
        marks = ",".join("?" * len(codes))
        found = dict(
            self._db.execute(
                f"SELECT code, token FROM tables WHERE code IN ({marks}) AND changed_at > ?",
                (*codes, self._oldest_kept()),
            )
        )
        return [found.get(code, b"") for code in codes]

    def commit(self, writes: list[tuple[Write, bytes]]) -> list[bytes | None]:
        now = now_ms()
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            return [token if self._write(write, token, now) else None for write, token in writes]

    def _write(self, write: Write, token: bytes, now: int) -> bool:
        code, listing = write.code, write.listing
        if not write.expected:
            if listing and listing.quick_seats and self.fullest_quick_table(listing.lobby):
                return False
            self._db.execute(
                "INSERT INTO tables (code, seq, token, changed_at, swept_at)"
                " VALUES (?, 0, x'', ?, ?) ON CONFLICT (code) DO NOTHING",
                (code, now, now),
            )
        appended = self._db.execute(
            "INSERT INTO history (previous, table_id, seq, token, frame)"
            " SELECT latest, id, ?, ?, ? FROM tables"
            " WHERE code = ? AND token = ? AND changed_at > ?",
            (write.seq, token, write.update, code, write.expected, now - self._keep_ms),
        )
        if not appended.rowcount:
            return False
        self._db.execute(
            "UPDATE tables SET seq = ?, token = ?, due = ?, changed_at = ?, latest = ?"
            " WHERE code = ?",
            (write.seq, token, write.due, now, appended.lastrowid, code),
        )
        if write.value:
            self._db.execute(
                "REPLACE INTO table_values SELECT id, seq, ? FROM tables WHERE code = ?",
                (write.value, code),
            )
        if write.relist:
            self._relist(write, now)
        return True

    def _relist(self, write: Write, now: int) -> None:
        old = self._first("DELETE FROM listings WHERE code = ? RETURNING lobby, until", write.code)
        if old:
            self.changed_lobbies.add(old[0])
        if new := write.listing:
            until = old[1] if old and old[0] == new.lobby else now + LISTED_MS
            place = (new.lobby, new.section.value, new.made_at, new.maker, new.quick_seats)
            self._db.execute(
                "INSERT INTO listings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (write.code, *place, new.row, until),
            )
            self.changed_lobbies.add(new.lobby)

    def history(self, code: str, after: int, limit: int) -> list[bytes] | None:
        found = self._first(
            "SELECT id FROM tables WHERE code = ? AND changed_at > ?", code, self._oldest_kept()
        )
        return self._updates(found[0], after + 1, after + limit) if found else None

    def _updates(self, table_id: int, first: int, last: int) -> list[bytes]:
        return [frame for _, frame in self._entries(table_id, first, last)]

    def _entries(self, table_id: int, first: int, last: int) -> list[tuple[bytes, bytes]]:
        return self._db.execute(_ENTRIES, {"id": table_id, "first": first, "last": last}).fetchall()

    def condemn(self, code: str) -> bool:
        """Make a table unreadable for good. `sweep` then deletes its rows."""
        self._db.execute("DELETE FROM listings WHERE code = ?", (code,))
        condemned = self._db.execute(
            "UPDATE tables SET changed_at = :never, swept_at = :never, due = NULL"
            " WHERE code = :code AND changed_at > :never",
            {"code": code, "never": _LONG_AGO},
        )
        return condemned.rowcount > 0

    def due(self, before: int, limit: int) -> list[tuple[str, int]]:
        return self._db.execute(
            "SELECT code, due FROM tables WHERE due <= ? ORDER BY due LIMIT ?", (before, limit)
        ).fetchall()

    def postpone(self, code: str, token: bytes | None, due: int | None) -> None:
        self._db.execute(
            "UPDATE tables SET due = ? WHERE code = ?"
            " AND (token = coalesce(?, token) OR changed_at <= ?)",
            (due, code, token, self._oldest_kept()),
        )

    def sweep(self) -> bool:
        """Delete a slice of what has expired, so that no move waits long. True if there is more."""
        self._db.execute("UPDATE listings SET until = NULL WHERE until <= ?", (now_ms(),))
        oldest_kept, rows_left = self._oldest_kept(), _SWEEP_ROWS
        old = self._db.execute(
            "SELECT id, code, changed_at, latest FROM tables"
            " WHERE swept_at <= ? ORDER BY swept_at LIMIT ?",
            (oldest_kept, _SWEEP_TABLES),
        ).fetchall()
        if not old:
            return False
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            for id, code, changed_at, latest in old:
                if changed_at > oldest_kept:
                    self._db.execute("UPDATE tables SET swept_at = changed_at WHERE id = ?", (id,))
                elif rows_left:
                    self.condemn(code)
                    rows_left -= self._trim(id, latest, rows_left)
        return True

    def _trim(self, table_id: int, latest: int | None, most: int) -> int:
        """Delete a table's newest history, and the table with the last of it. Counts the rows."""
        rows = self._db.execute(_NEWEST_ROWS, (latest, most)).fetchall()
        self._db.executemany("DELETE FROM history WHERE id = ?", [row[:1] for row in rows])
        rest = rows[-1][1] if len(rows) == most else None
        self._db.execute("UPDATE tables SET latest = ? WHERE id = ?", (rest, table_id))
        if rest is None:
            self._db.execute("DELETE FROM tables WHERE id = ?", (table_id,))
        return len(rows)

    def keep_listed(self, code: str, is_attended: bool, is_changed: bool) -> None:
        if found := self._first("SELECT lobby, until FROM listings WHERE code = ?", code):
            now = now_ms()
            if is_attended:
                self._db.execute(
                    "UPDATE listings SET until = ? WHERE code = ?", (now + LISTED_MS, code)
                )
            if is_changed or (is_attended and (found[1] or 0) <= now):
                self.changed_lobbies.add(found[0])

    def lobby(self, name: str, per_maker: int | None) -> list[tuple[str, bytes]]:
        rows: list[tuple[str, bytes]] = []
        made: Counter[str] = Counter()
        for section in Section:
            limit = LOBBY_ROWS + (len(rows) if section == Section.PLAYING else 0)
            tables = self._db.execute(
                "SELECT code, maker, row FROM listings INDEXED BY listings_shown"
                " WHERE lobby = ? AND section = ? AND until > ? ORDER BY made_at DESC LIMIT ?",
                (name, section.value, now_ms(), LOBBY_SCAN),
            )
            for code, maker, row in tables:
                if len(rows) == limit:
                    break
                made[maker] += 1
                if per_maker is None or made[maker] <= per_maker:
                    rows.append((code, row))
            tables.close()
        return rows

    def fullest_quick_table(self, lobby: str) -> str | None:
        found = self._first(
            "SELECT code FROM listings WHERE lobby = ? AND quick_seats > 0"
            " ORDER BY quick_seats DESC LIMIT 1",
            lobby,
        )
        return found[0] if found else None

    def _oldest_kept(self) -> int:
        return now_ms() - self._keep_ms

    def _first(self, sql: str, *values: object) -> tuple[Any, ...]:
        """The first row, or an empty one."""
        rows = self._db.execute(sql, values).fetchall()
        return rows[0] if rows else ()
