"""The connection and the one thread that uses it, and a second one for the event loop."""

import sqlite3
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from functools import partial, wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from shutbox.store.contracts import TIMEOUT_SECONDS, CannotOpen, Unavailable
from shutbox.store.sqlite.clock import Clock
from shutbox.store.sqlite.file import open_file
from shutbox.store.sqlite.worker import Worker

T = TypeVar("T")
P = ParamSpec("P")


class Database:
    def __init__(self, path: Path, keep_ms: int, lobby_changed: Callable[[str], None]) -> None:
        self.path = path
        self.keep_ms = keep_ms
        self._lobby_changed = lobby_changed
        self._changed_lobbies: set[str] = set()
        self._reader: sqlite3.Connection | None = None

    async def open(self, serving: bool, read_only: bool) -> None:
        self.is_serving = serving
        self._worker = Worker()
        try:
            await self._worker.run(partial(self._open, read_only))
        except BaseException:
            self._worker.stop()
            raise

    async def close(self) -> None:
        if self._reader:
            self._reader.close()  # First, since only the last connection removes the log.
        await self._worker.run(self._close)
        self._worker.stop()

    async def run(self, query: Callable[[], T]) -> T:
        def run() -> tuple[T, set[str]]:
            result = query()
            lobbies, self._changed_lobbies = self._changed_lobbies, set()
            return result, lobbies

        try:
            result, lobbies = await self._worker.run(run, TIMEOUT_SECONDS)
        except (sqlite3.Error, TimeoutError) as error:
            raise Unavailable(str(error) or "the disk is too slow") from error
        for name in lobbies:
            self._lobby_changed(name)
        return result

    def look_up(self, sql: str, *values: object) -> tuple[Any, ...]:
        """Read one row by its key, on the event loop. A reader waits for no writer.

        A request checks several tokens, and a trip to the thread costs more than the query.
        """
        try:
            self._reader = self._reader or sqlite3.connect(self._reading_uri, timeout=0, uri=True)
            rows = self._reader.execute(sql, values).fetchall()
        except sqlite3.Error as error:
            raise Unavailable(str(error)) from error
        return rows[0] if rows else ()

    # The methods below run on the connection's thread.

    def _open(self, read_only: bool) -> None:
        self.sql, file = open_file(self.path, self.keep_ms, self.is_serving, read_only)
        self._reading_uri = f"{self.path.expanduser().resolve().as_uri()}?mode=ro"
        with file:
            try:
                self.clock = Clock(self.sql)
            except (sqlite3.Error, ValueError) as error:
                raise CannotOpen(f"Can't use {self.path}: {error}. Restore a backup.") from None
            self._save_clock()
            self._file = file.pop_all()

    def _close(self) -> None:
        with self._file:
            self._save_clock()

    def _save_clock(self) -> None:
        if self.is_serving:
            with suppress(sqlite3.Error):  # On a full disk, rooms are only kept a little longer.
                self.clock.save()

    def first(self, sql: str, *values: object) -> tuple[Any, ...]:
        """Run a statement, and return its first row or an empty tuple."""
        rows = self.sql.execute(sql, values).fetchall()
        return rows[0] if rows else ()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self.sql:
            self.sql.execute("BEGIN IMMEDIATE")
            yield

    def announce(self, lobby: str) -> None:
        """Have the lobby's watchers told, once this query is done."""
        self._changed_lobbies.add(lobby)


class Queries:
    """The base of each class that implements a contract with SQL."""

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
