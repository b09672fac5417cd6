"""The connection, and the one thread that uses it."""

import asyncio
import sqlite3
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from shutbox.store.contracts import TIMEOUT_SECONDS, CannotOpen, Unavailable
from shutbox.store.sqlite.file import LAYOUT, flush_log, layout_of, open_file
from shutbox.store.sqlite.worker import Worker
from shutbox.wall_time import now_ms

T = TypeVar("T")
P = ParamSpec("P")

# Whether a row of `tables` has yet to expire. It takes the two values of `Database.times`.
IS_KEPT = "coalesce(kept_until, changed_at + ?) > ?"


class Database:
    def __init__(self, path: Path, keep_ms: int, lobby_changed: Callable[[str], None]) -> None:
        self._path = path
        self.keep_ms = keep_ms
        self._lobby_changed = lobby_changed
        self._changed_lobbies: set[str] = set()

    async def open(self, serving: bool, read_only: bool) -> None:
        self.is_serving = serving
        self._worker = Worker()
        try:
            opening = partial(open_file, self._path, serving, read_only)
            self.sql, self._file = await self._worker.run(opening)
        except BaseException:
            self._worker.stop()
            raise

    async def close(self) -> None:
        await self._worker.run(self._file.close)
        self._worker.stop()

    async def flush_log(self) -> None:
        """On a second thread, so that no move waits for the disk meanwhile."""
        await asyncio.to_thread(flush_log, self._path)

    async def run(self, query: Callable[[], T]) -> T:
        def run() -> tuple[T, set[str]]:
            try:
                result = query()
            except sqlite3.OperationalError as error:
                # Only a server upgrades the file, so an operator's command may meet an old one.
                if "no such" in str(error) and layout_of(self.sql) < LAYOUT:
                    raise CannotOpen(
                        f"{self._path} is from an older Shutbox. Serve it with this one first."
                    ) from None
                raise
            lobbies, self._changed_lobbies = self._changed_lobbies, set()
            return result, lobbies

        try:
            result, lobbies = await self._worker.run(run, TIMEOUT_SECONDS)
        except (sqlite3.Error, TimeoutError) as error:
            raise Unavailable(str(error) or "the disk is too slow") from error
        for name in lobbies:
            self._lobby_changed(name)
        return result

    # The rest is for queries, on the thread.

    def first(self, sql: str, *values: object) -> tuple[Any, ...]:
        """The first row, or an empty one."""
        rows = self.sql.execute(sql, values).fetchall()
        return rows[0] if rows else ()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self.sql:
            self.sql.execute("BEGIN IMMEDIATE")
            yield

    def times(self) -> tuple[int, int]:
        return self.keep_ms, now_ms()

    def announce(self, lobby: str) -> None:
        """Have the lobby's watchers told, once this query is done."""
        self._changed_lobbies.add(lobby)


class Queries:
    """One contract's SQL."""

    def __init__(self, db: Database) -> None:
        self.db = db


Q = TypeVar("Q", bound=Queries)


def on_thread(
    query: Callable[Concatenate[Q, P], T],
) -> Callable[Concatenate[Q, P], Coroutine[Any, Any, T]]:
    """Makes a method that runs SQL into one that the event loop can await."""

    @wraps(query)
    async def method(self: Q, /, *args: P.args, **options: P.kwargs) -> T:
        return await self.db.run(partial(query, self, *args, **options))

    return method
