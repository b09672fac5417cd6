"""Reads a whole store into a backup, while it is being served.

Redis can't show all its rooms as of one moment, so they are read in stages. People and lobbies then
lack at most some results whose games are in the backup, and a restore has those sent again. At the
end, the rooms of the early stages that have changed are read once more, for what no game can send
again, such as a lobby's new member or a person's new device.

A challenge's code doesn't tell it from its goes, so it may be read after them and count one that
was saved unfinished. So a room of the last stage has the rooms that it is tied to read again too.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from enum import IntEnum
from itertools import chain

from shutbox.store.backups.file import BackupWriter, Page
from shutbox.store.contracts import Damaged, Store
from shutbox.store.records import RoomSnapshot

_PAGE_ROOMS = 50
_MOST_ROUNDS = 10  # of reading rooms that are tied to each other, while they keep changing


class Stage(IntEnum):
    """When a room is read."""

    PEOPLE = 0  # They forget what they have sent, so they come before the lobbies that get it.
    RECEIVERS = 1  # the other rooms that games send results to
    TERMS = 2  # Games send to these too, and so do lobbies, which forget what they have sent.
    REST = 3


class Backup:
    def __init__(
        self,
        store: Store,
        stage_of: Callable[[str], Stage],
        tied_to: Callable[[RoomSnapshot], Iterable[str]],
        is_readable: Callable[[RoomSnapshot], bool],
        report: Callable[[int, int], None],
    ) -> None:
        """`tied_to` gives the codes of the rooms whose copies must be no older than this room's.

        `report` is told how many rooms have been read, and how many have been found so far.
        """
        self._store = store
        self._stage_of = stage_of
        self._tied_to = tied_to
        self._is_readable = is_readable
        self._report = report
        self.damaged: list[str] = []

    async def write_to(self, backup: BackupWriter) -> None:
        store, done = self._store, 0
        backup.add(Page(store.now(), address_key=store.address_key))
        with closing(_Codes()) as codes:
            # The second scan finds what was made meanwhile, such as a rematch that a game names.
            for is_second in (False, True):
                async for found in store.archive.codes():
                    codes.add([(code, self._stage_of(code)) for code in found])
                for page in codes.take():
                    backup.add(read := await self._read(page))
                    # No scan follows the second, so its rooms count as changed, for their ties.
                    codes.note({it.code: b"" if is_second else it.token for it in read.rooms})
                    last = (it for it in read.rooms if self._stage_of(it.code) is Stage.REST)
                    codes.tie(code for room in last for code in self._tied_to(room))
                    self._report(done := done + len(page), codes.count)
            for page in chain(codes.tied(), codes.early()):
                await self._read_again(page, codes, backup)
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

    async def _read_again(self, page: list[str], codes: "_Codes", backup: BackupWriter) -> None:
        """Save those that have changed, and then the rooms that they are tied to, and so on."""
        for _ in range(_MOST_ROUNDS):
            tied: set[str] = set()
            for first in range(0, len(page), _PAGE_ROOMS):
                for room in await self._save_news(page[first : first + _PAGE_ROOMS], codes, backup):
                    tied.update(self._tied_to(room))
            if not (page := list(tied)):
                return

    async def _save_news(
        self, page: list[str], codes: "_Codes", backup: BackupWriter
    ) -> list[RoomSnapshot]:
        """Save those that are new or have changed, and return them."""
        rooms = [r for r in await self._store.archive.read(page) if isinstance(r, RoomSnapshot)]
        saved = {room.code: codes.token_of(room.code) for room in rooms}
        new = [room for room in rooms if saved[room.code] is None]
        changed = [room for room in rooms if saved[room.code] not in (None, room.token)]
        backup.add(Page(self._store.now(), rooms=new, again=changed))
        codes.note({room.code: room.token for room in new + changed})
        return new + changed


class _Codes:
    """The codes to read, each once. They are in SQLite, which spills to disk if they are many."""

    def __init__(self) -> None:
        self._db = sqlite3.connect("")
        self._db.execute("CREATE TABLE codes (code TEXT UNIQUE, stage INTEGER, token BLOB)")
        self._db.execute("CREATE TABLE tied (code TEXT UNIQUE)")
        self._taken = self.count = 0

    def add(self, codes: list[tuple[str, Stage]]) -> None:
        added = self._db.executemany("INSERT OR IGNORE INTO codes VALUES (?, ?, NULL)", codes)
        self.count += added.rowcount

    def take(self) -> Iterator[list[str]]:
        """Pages of the codes that were added since the last call, stage by stage."""
        for stage in Stage:
            yield from self._pages("codes WHERE rowid > ? AND stage = ?", self._taken, stage)
        self._taken = self.count

    def early(self) -> Iterator[list[str]]:
        """Pages of the codes of the rooms that were saved before the last stage."""
        yield from self._pages("codes WHERE token IS NOT NULL AND stage < ?", Stage.REST)

    def tie(self, codes: Iterable[str]) -> None:
        """These must be read again at the end, unless they are still waiting for their turn."""
        waiting = "SELECT 1 FROM codes WHERE code = :code AND token IS NULL"
        sql = f"INSERT OR IGNORE INTO tied SELECT :code WHERE NOT EXISTS ({waiting})"
        self._db.executemany(sql, [{"code": code} for code in codes])

    def tied(self) -> Iterator[list[str]]:
        return self._pages("tied")

    def note(self, tokens: dict[str, bytes]) -> None:
        """These rooms have been saved, with these tokens."""
        sql = "INSERT INTO codes VALUES (?, NULL, ?) ON CONFLICT (code) DO UPDATE SET token = ?"
        self._db.executemany(sql, [(code, token, token) for code, token in tokens.items()])

    def token_of(self, code: str) -> bytes | None:
        """None if the room has not been saved."""
        found = self._db.execute("SELECT token FROM codes WHERE code = ?", (code,)).fetchone()
        return found[0] if found else None

    def close(self) -> None:
        self._db.close()

    def _pages(self, source: str, *values: int) -> Iterator[list[str]]:
        rows = self._db.execute(f"SELECT code FROM {source} ORDER BY rowid", values)
        while page := rows.fetchmany(_PAGE_ROOMS):
            yield [code for (code,) in page]
