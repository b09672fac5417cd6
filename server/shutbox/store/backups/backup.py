"""Reads a whole store into a backup, while it is being served.

Redis can't show all its rooms as of one moment. So receivers (lobbies and days) are read before the
games that send them results. A receiver then lacks at most some results whose games are in the
backup, and a restore has those sent again. A lobby may also lack people who joined meanwhile, so
the receivers that have changed are read once more at the end.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing

from shutbox.store.backups.file import BackupWriter, Page
from shutbox.store.contracts import Damaged, Store
from shutbox.store.records import RoomSnapshot

_PAGE_ROOMS = 50


class Backup:
    def __init__(
        self,
        store: Store,
        is_receiver: Callable[[str], bool],
        is_readable: Callable[[RoomSnapshot], bool],
        report: Callable[[int, int], None],
    ) -> None:
        """`report` is told how many rooms have been read, and how many have been found so far."""
        self._store = store
        self._is_receiver = is_receiver
        self._is_readable = is_readable
        self._report = report
        self.damaged: list[str] = []

    async def write_to(self, backup: BackupWriter) -> None:
        store, done = self._store, 0
        backup.add(Page(store.now(), address_key=store.address_key))
        with closing(_Codes()) as codes:
            # The second scan finds what was made meanwhile, such as a rematch that a game names.
            for _ in range(2):
                async for found in store.archive.codes():
                    codes.add([(code, self._is_receiver(code)) for code in found])
                for page in codes.take():
                    backup.add(read := await self._read(page))
                    codes.note_receivers(read.rooms)
                    self._report(done := done + len(page), codes.count)
            for tokens in codes.receivers():
                rooms = await store.archive.read(list(tokens))
                changed = [
                    r for r in rooms if isinstance(r, RoomSnapshot) and r.token != tokens[r.code]
                ]
                backup.add(Page(store.now(), again=changed))
        async for ranks in store.archive.ranks():
            backup.add(Page(store.now(), ranks=ranks))
        backup.finish(len(self.damaged))

    async def _read(self, codes: list[str]) -> Page:
        found = dict(zip(codes, await self._store.archive.read(codes), strict=True))
        self.damaged += [code for code, room in found.items() if isinstance(room, Damaged)]
        now = self._store.now()
        rooms = [r for r in found.values() if isinstance(r, RoomSnapshot) and r.kept_until > now]
        # These are saved all the same, since someone may be able to mend them.
        self.damaged += [room.code for room in rooms if not self._is_readable(room)]
        return Page(now, rooms)


class _Codes:
    """The codes to read, each once. They are in SQLite, which spills to disk if they are many."""

    def __init__(self) -> None:
        self._db = sqlite3.connect("")
        self._db.execute("CREATE TABLE codes (code TEXT UNIQUE, is_receiver INTEGER, token BLOB)")
        self._taken = self.count = 0

    def add(self, codes: list[tuple[str, bool]]) -> None:
        added = self._db.executemany("INSERT OR IGNORE INTO codes VALUES (?, ?, NULL)", codes)
        self.count += added.rowcount

    def take(self) -> Iterator[list[str]]:
        """Pages of the codes that were added since the last call: receivers, and then the rest."""
        for is_receiver in (True, False):
            sql = "SELECT code FROM codes WHERE rowid > ? AND is_receiver = ? ORDER BY rowid"
            rows = self._db.execute(sql, (self._taken, is_receiver))
            while page := rows.fetchmany(_PAGE_ROOMS):
                yield [code for (code,) in page]
        self._taken = self.count

    def note_receivers(self, rooms: list[RoomSnapshot]) -> None:
        sql = "UPDATE codes SET token = ? WHERE code = ? AND is_receiver"
        self._db.executemany(sql, [(room.token, room.code) for room in rooms])

    def receivers(self) -> Iterator[dict[str, bytes]]:
        """Pages of the receivers' codes, each with the token that it had when it was read."""
        rows = self._db.execute("SELECT code, token FROM codes WHERE token IS NOT NULL")
        while page := rows.fetchmany(_PAGE_ROOMS):
            yield dict(page)

    def close(self) -> None:
        self._db.close()
