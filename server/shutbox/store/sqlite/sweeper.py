"""Deletes expired rooms and gives their space back, in slices so short that no move waits long."""

import asyncio
import logging
from contextlib import suppress

from shutbox.store.contracts import Unavailable
from shutbox.store.sqlite.database import Queries, on_thread
from shutbox.store.sqlite.file import empty_log
from shutbox.store.sqlite.layouts import LAYOUT, layout_of

_SLICE_ROOMS = 100
_SLICE_ROWS = 1000
_SLICE_PAGES = 200
_SPARE_PAGES, _SPARE_SHARE = 16, 0.1
_REST_SECONDS = 0.01
_SUSPECTS = "SELECT id, code, latest, kept_until FROM tables WHERE sweep_at <= ? LIMIT ?"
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


class Sweeper(Queries):
    _task: asyncio.Task[None] | None = None
    _expired = 0  # rooms that were deleted for their age, and are not yet in the log

    def start(self) -> None:
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._sweep())

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def remove(self, code: str) -> bool:
        sql = self.db.sql
        if await self.db.run(lambda: layout_of(sql)) < LAYOUT:
            # An older Shutbox may be serving the file, so it can't be upgraded.
            delete = "DELETE FROM tables WHERE code = ?"
            return await self.db.run(lambda: sql.execute(delete, (code,)).rowcount > 0)
        was_there = await self.db.run(lambda: self._condemn(code))
        await self._sweep()
        return was_there

    async def _sweep(self) -> None:
        with suppress(Unavailable):  # The next sweep tries again.
            if self.db.is_serving:
                await self.db.run(self.db.clock.check)
            while await self._delete_a_slice():  # noqa: ASYNC110
                await asyncio.sleep(_REST_SECONDS)
            if self.db.is_serving and await self._is_worth_shrinking():
                while await self._shrink_by_a_slice():  # noqa: ASYNC110
                    await asyncio.sleep(_REST_SECONDS)

    @on_thread
    def _is_worth_shrinking(self) -> bool:
        """A busy store soon fills a little free space again."""
        names = ("auto_vacuum", "freelist_count", "page_count")
        can_shrink, free, pages = (self.db.first(f"PRAGMA {name}")[0] for name in names)
        return bool(can_shrink and free > max(_SPARE_PAGES, pages * _SPARE_SHARE))

    @on_thread
    def _shrink_by_a_slice(self) -> bool:
        """True if there is more."""
        self.db.sql.executescript(f"PRAGMA incremental_vacuum({_SLICE_PAGES})")
        if self.db.first("PRAGMA freelist_count")[0]:
            return True
        empty_log(self.db.sql)
        return False

    @on_thread
    def _delete_a_slice(self) -> bool:
        """True if there may be more."""
        sql, now, rows_left = self.db.sql, self.db.clock.now(), _SLICE_ROWS
        sql.execute("UPDATE listings SET until = NULL WHERE until <= ?", (now,))
        # A command deletes only what it has removed, and leaves the rest for the server to log.
        by = now if self.db.is_serving else 0
        suspects = sql.execute(_SUSPECTS, (by, _SLICE_ROOMS)).fetchall()
        if not suspects:
            if expired := self._expired:
                self._expired = 0
                log.info("Deleted %d expired %s.", expired, "room" if expired == 1 else "rooms")
            return False
        expired = 0
        with self.db.transaction():
            for id, code, latest, kept_until in suspects:
                if kept_until > now:
                    sql.execute("UPDATE tables SET sweep_at = kept_until WHERE id = ?", (id,))
                elif rows_left:
                    expired += bool(kept_until)  # With none, it was condemned before.
                    self._condemn(code)
                    rows_left -= self._trim(id, latest, rows_left)
        self._expired += expired
        return True

    def _condemn(self, code: str) -> bool:
        """Make a room unreadable for good, before its rows go."""
        sql = self.db.sql
        sql.execute("DELETE FROM listings WHERE code = ?", (code,))
        update = "UPDATE tables SET kept_until = 0, due = NULL WHERE code = ?"
        return sql.execute(update, (code,)).rowcount > 0

    def _trim(self, id: int, latest: int | None, most: int) -> int:
        """Delete a room's newest history, and the room with the last of it. Counts the rows."""
        sql = self.db.sql
        rows = sql.execute(_NEWEST_ROWS, (latest, most)).fetchall()
        sql.executemany("DELETE FROM history WHERE id = ?", [row[:1] for row in rows])
        rest = rows[-1][1] if len(rows) == most else None
        sql.execute("UPDATE tables SET latest = ? WHERE id = ?", (rest, id))
        if rest is None:
            sql.execute("DELETE FROM tables WHERE id = ?", (id,))
        return len(rows)
