"""Deletes expired rooms and gives their space back, in slices so short that no move waits long."""

import asyncio
from contextlib import suppress

from shutbox.store.contracts import Unavailable
from shutbox.store.sqlite.database import IS_KEPT, Queries, on_thread
from shutbox.store.sqlite.file import LAYOUT, empty_log, layout_of
from shutbox.wall_time import now_ms

_SLICE_ROOMS = 100
_SLICE_ROWS = 1000
_SLICE_PAGES = 200
_SPARE_PAGES, _SPARE_SHARE = 16, 0.1
_REST_SECONDS = 0.01
_SUSPECTS = f"""
    SELECT id, code, latest, {IS_KEPT} FROM tables WHERE id IN (
        SELECT * FROM (SELECT id FROM tables WHERE swept_at <= ? LIMIT {_SLICE_ROOMS})
        UNION ALL
        SELECT * FROM (SELECT id FROM tables WHERE kept_until <= ? LIMIT {_SLICE_ROOMS})
    )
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


class Sweeper(Queries):
    _task: asyncio.Task[None] | None = None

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
            await self.db.flush_log()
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
        sql, keep_ms, now, rows_left = self.db.sql, self.db.keep_ms, now_ms(), _SLICE_ROWS
        sql.execute("UPDATE listings SET until = NULL WHERE until <= ?", (now,))
        suspects = sql.execute(_SUSPECTS, (keep_ms, now, now - keep_ms, now)).fetchall()
        if not suspects:
            return False
        with self.db.transaction():
            for id, code, latest, is_kept in suspects:
                if is_kept:
                    sql.execute(
                        "UPDATE tables SET swept_at = iif(kept_until, ?, changed_at) WHERE id = ?",
                        (now, id),
                    )
                elif rows_left:
                    self._condemn(code)
                    rows_left -= self._trim(id, latest, rows_left)
        return True

    def _condemn(self, code: str) -> bool:
        """Make a room unreadable for good, whatever time rooms are later kept for."""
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
