"""The store for one process: a SQLite file, used from a thread of its own."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from shutbox.store.batcher import COMMIT_GAP_SECONDS, Batcher
from shutbox.store.contract import (
    TIMEOUT_SECONDS,
    Attendance,
    Lease,
    Record,
    Unavailable,
    Watcher,
    Write,
)
from shutbox.store.outcomes import Then
from shutbox.store.sqlite.file import open_file
from shutbox.store.sqlite.queries import Queries
from shutbox.store.tokens import Tokens
from shutbox.wall_time import now_ms

T = TypeVar("T")
Args = TypeVarTuple("Args")

_SWEEP_REST_SECONDS = 0.01


class SqliteStore:
    """With no other instances, there is nobody to publish to and attendance stays in memory."""

    address_key = b""
    is_shared = False

    def __init__(self, path: Path, keep_ms: int) -> None:
        self.now = now_ms
        self._path = path
        self._keep_ms = keep_ms
        self._tokens = Tokens()
        self._commits: Batcher[tuple[Write, bytes], bytes | None] = Batcher(
            self._commit_all, COMMIT_GAP_SECONDS
        )
        self._sweeping: asyncio.Task[None] | None = None
        self._watching: dict[str, int] = {}
        self._lobbies: dict[str, Callable[[], None]] = {}

    async def open(self, *, serving: bool = True) -> None:
        self._thread = ThreadPoolExecutor(1, "sqlite")
        try:
            opening = self._thread.submit(open_file, self._path, serving)
            db, self._file = await asyncio.wrap_future(opening)
        except BaseException:
            self._thread.shutdown()
            raise
        self._sql = Queries(db, self._keep_ms)
        self.address_key = await self._run(self._sql.address_key)

    async def close(self) -> None:
        if self._sweeping:
            self._sweeping.cancel()
            await asyncio.gather(self._sweeping, return_exceptions=True)
        await self._commits.finish()
        await asyncio.wrap_future(self._thread.submit(self._file.close))
        self._thread.shutdown()

    async def probe(self, *, with_headroom: bool = False) -> None:
        await self._run(self._sql.probe)

    async def deafness(self, patience: float) -> str | None:
        return None

    async def load(self, code: str, since: int = 0) -> Record | None:
        return await self._run(self._sql.load, code, since)

    async def tokens(self, codes: Sequence[str]) -> list[bytes]:
        return await self._run(self._sql.tokens, codes)

    def commit(self, write: Write, then: Then[bytes | None]) -> None:
        self._commits.submit((write, self._tokens.new()), then)

    async def history(self, code: str, after: int, limit: int) -> list[bytes] | None:
        return await self._run(self._sql.history, code, after, limit)

    async def remove(self, code: str) -> bool:
        was_there = await self._run(self._sql.condemn, code)
        await self._sweep()
        return was_there

    async def due(self, before: int, limit: int) -> list[tuple[str, int]]:
        return await self._run(self._sql.due, before, limit)

    async def postpone(self, code: str, token: bytes | None, due: int | None) -> None:
        await self._run(self._sql.postpone, code, token, due)

    def watch_table(self, code: str, watcher: Watcher | None) -> None:
        pass

    def watch_lobby(self, name: str, changed: Callable[[], None] | None) -> None:
        if changed:
            self._lobbies[name] = changed
        else:
            del self._lobbies[name]

    async def relay(self, code: str, frame: bytes) -> None:
        pass

    async def renew(self) -> Lease:
        if self._sweeping is None or self._sweeping.done():
            self._sweeping = asyncio.create_task(self._sweep())
        return Lease(frozenset(), lapsed=False)

    async def attend(self, code: str, here: Attendance) -> Attendance:
        is_changed = self._watching.pop(code, 0) != here.watching
        if here.watching:
            self._watching[code] = here.watching
        if here.players or is_changed:
            await self._run(self._sql.keep_listed, code, bool(here.players), is_changed)
        return Attendance()

    async def lobby(self, name: str, per_maker: int | None) -> list[tuple[bytes, int]]:
        rows = await self._run(self._sql.lobby, name, per_maker)
        return [(row, self._watching.get(code, 0)) for code, row in rows]

    async def fullest_quick_table(self, lobby: str) -> str | None:
        return await self._run(self._sql.fullest_quick_table, lobby)

    async def _sweep(self) -> None:
        with suppress(Unavailable):  # The next renewal tries again.
            while await self._run(self._sql.sweep):  # noqa: ASYNC110
                await asyncio.sleep(_SWEEP_REST_SECONDS)

    async def _commit_all(self, writes: list[tuple[Write, bytes]]) -> list[bytes | None]:
        return await self._run(self._sql.commit, writes)

    async def _run(self, query: Callable[[*Args], T], *args: *Args) -> T:
        def run() -> tuple[T, set[str]]:
            result = query(*args)
            lobbies, self._sql.changed_lobbies = self._sql.changed_lobbies, set()
            return result, lobbies

        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                result, lobbies = await asyncio.wrap_future(self._thread.submit(run))
        except (sqlite3.Error, TimeoutError) as error:
            raise Unavailable(str(error) or "the disk is too slow") from error
        for name in lobbies & self._lobbies.keys():
            self._lobbies[name]()
        return result
