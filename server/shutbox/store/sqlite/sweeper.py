"""Deletes expired rooms and gives their space back, in slices so short that no move waits long."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic

from shutbox.store.contracts import Unavailable
from shutbox.store.sqlite.database import Database, Queries, on_thread
from shutbox.store.sqlite.file import empty_log

# What was deleted stays in the write-ahead log, which a quiet server takes weeks to overwrite.
EMPTY_LOG_EVERY_MS = 3_600_000

_SLICE_ROOMS = 100
_SLICE_ROWS = 1000
_SLICE_PAGES = 200
_SPARE_PAGES, _SPARE_SHARE = 16, 0.1
_REST_SECONDS = 0.01
_CANDIDATES = "SELECT id, code, latest, kept_until FROM tables WHERE sweep_at <= ? LIMIT ?"
_NEWEST_ROWS = """
    WITH RECURSIVE back (id, previous) AS (
        SELECT id, previous FROM history WHERE id = ?
        UNION ALL
        SELECT history.id, history.previous FROM back JOIN history ON history.id = back.previous
        LIMIT ?
    )
    SELECT id, previous FROM back
"""

log = logging.getLogger(__name__)


def expire_now(db: Database, code: str) -> bool:
    """Make a room unreadable for good, so that its rows can be deleted at leisure."""
    db.sql.execute("DELETE FROM listings WHERE code = ?", (code,))
    update = "UPDATE tables SET kept_until = 0, due = NULL WHERE code = ?"
    return db.sql.execute(update, (code,)).rowcount > 0


class Sweeper(Queries):
    def __init__(self, db: Database) -> None:
        super().__init__(db)
        self._task: asyncio.Task[None] | None = None
        self._expired = 0  # rooms that were deleted for their age, and are not yet logged
        self._log_emptied_at = monotonic()

    def start(self) -> None:
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self.sweep())

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def sweep(self) -> None:
        with suppress(Unavailable):  # The next sweep tries again.
            if self.db.is_serving:
                await self.db.run(self.db.clock.check)
            while await self._delete_a_slice():  # noqa: ASYNC110
                await asyncio.sleep(_REST_SECONDS)
            if self.db.is_serving and await self._is_worth_shrinking():
                while await self._shrink_by_a_slice():  # noqa: ASYNC110
                    await asyncio.sleep(_REST_SECONDS)
            if self.db.is_serving and self._is_log_old() and await self._empty_log():
                self._log_emptied_at = monotonic()

    def _is_log_old(self) -> bool:
        age_ms = 1000 * (monotonic() - self._log_emptied_at)
        return age_ms >= min(EMPTY_LOG_EVERY_MS, self.db.keep_ms)

    @on_thread
    def _empty_log(self) -> bool:
        return empty_log(self.db.sql)

    @on_thread
    def _is_worth_shrinking(self) -> bool:
        """A busy store soon fills a little free space again."""
        names = ("auto_vacuum", "freelist_count", "page_count")
        can_shrink, free, pages = (self.db.first(f"PRAGMA {name}")[0] for name in names)
        return bool(can_shrink and free > max(_SPARE_PAGES, pages * _SPARE_SHARE))

    @on_thread
    def _shrink_by_a_slice(self) -> bool:
        """True if more pages are free."""
        self.db.sql.executescript(f"PRAGMA incremental_vacuum({_SLICE_PAGES})")
        if self.db.first("PRAGMA freelist_count")[0]:
            return True
        empty_log(self.db.sql)
        return False

    @on_thread
    def _delete_a_slice(self) -> bool:
        """True if more may be left to delete."""
        sql, now, rows_left = self.db.sql, self.db.clock.now(), _SLICE_ROWS
        sql.execute("UPDATE listings SET until = NULL WHERE until <= ?", (now,))
        # A command deletes only rooms that it removed. The server deletes and logs expired ones.
        by = now if self.db.is_serving else 0
        candidates = sql.execute(_CANDIDATES, (by, _SLICE_ROOMS)).fetchall()
        if not candidates:
            if expired := self._expired:
                self._expired = 0
                log.info("Deleted %d expired %s.", expired, "room" if expired == 1 else "rooms")
            return False
        expired = 0
        with self.db.transaction():
            for id, code, latest, kept_until in candidates:
                if kept_until > now:
                    sql.execute("UPDATE tables SET sweep_at = kept_until WHERE id = ?", (id,))
                elif rows_left:
                    expired += bool(kept_until)  # At 0, it was removed or is counted already.
                    expire_now(self.db, code)
                    rows_left -= self._trim(id, latest, rows_left)
        self._expired += expired
        return True

    def _trim(self, id: int, latest: int | None, most: int) -> int:
        """Delete up to `most` rows of history, and the room if none is left. Return how many."""
        sql = self.db.sql
        rows = sql.execute(_NEWEST_ROWS, (latest, most)).fetchall()
        sql.executemany("DELETE FROM history WHERE id = ?", [row[:1] for row in rows])
        rest = rows[-1][1] if len(rows) == most else None
        sql.execute("UPDATE tables SET latest = ? WHERE id = ?", (rest, id))
        if rest is None:
            sql.execute("DELETE FROM tables WHERE id = ?", (id,))
        return len(rows)
