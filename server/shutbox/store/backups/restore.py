"""Fills an empty store from a backup. Until that is done, the store is marked as unfinished."""

from collections.abc import Callable
from typing import Protocol

from msgspec.structs import replace

from shutbox.store.backups.copy import is_same
from shutbox.store.backups.file import BackupReader, Page
from shutbox.store.contracts import CannotOpen, Store, Unavailable
from shutbox.store.records import RoomSnapshot

_COMMAND = "restore"


async def require_empty(store: Store) -> None:
    """Rooms that a broken-off restore left don't count, since no server has used them."""
    if await store.archive.is_served():
        raise CannotOpen("A server is running on that store. Stop it first.")
    if await store.archive.unfinished() != _COMMAND and await store.archive.count():
        raise CannotOpen(
            "That store is not empty, and a restore overwrites nothing. "
            "Name a new SQLite file or an empty Redis with --store."
        )


class Preparer(Protocol):
    """The steps of a restore that depend on a room's kind, which the store doesn't know."""

    async def prepare(self, room: RoomSnapshot) -> RoomSnapshot:
        """The room as it is to be stored."""

    def catch_up(self, stored: RoomSnapshot, later: RoomSnapshot) -> RoomSnapshot:
        """`stored`, with what other rooms need from `later`: itself at the backup's end."""

    async def finish(self) -> None:
        """Every room has been stored."""


class Restore:
    def __init__(
        self, store: Store, preparer: Preparer, report: Callable[[int, int], None]
    ) -> None:
        """`report` is told how many rooms are done, and how many the backup has."""
        self._store = store
        self._preparer = preparer
        self._report = report
        self._latest_expiry = 0

    async def read_from(self, backup: BackupReader) -> None:
        store, archive = self._store, self._store.archive
        await require_empty(store)
        await archive.set_unfinished(_COMMAND)
        await self._clear()
        done = 0
        for page in backup.pages():
            if page.address_key:
                await archive.set_address_key(page.address_key)
            if page.rooms:
                await self._write_rooms(page)
                self._report(done := done + len(page.rooms), backup.rooms)
            for later in self._as_of_now(page.again, page):
                (stored,) = await archive.read([later.code])
                if isinstance(stored, RoomSnapshot):
                    await archive.write([(stored.token, self._preparer.catch_up(stored, later))])
            if page.ranks:
                await archive.add_ranks(page.ranks, self._latest_expiry)
        await self._preparer.finish()
        await archive.set_unfinished("")

    async def _clear(self) -> None:
        """Delete what a broken-off restore left, which may be from another backup."""
        async for codes in self._store.archive.codes():
            for code in codes:
                (token,) = await self._store.rooms.tokens([code])
                await self._store.rooms.remove(code, token)

    async def _write_rooms(self, page: Page) -> None:
        store = self._store
        rooms = [await self._preparer.prepare(room) for room in self._as_of_now(page.rooms, page)]
        await store.archive.write([(b"", room) for room in rooms])
        written = await store.archive.read([room.code for room in rooms])
        for room, found in zip(rooms, written, strict=True):
            is_there = isinstance(found, RoomSnapshot) and is_same(room, found)
            if not is_there and room.kept_until > store.now():
                raise Unavailable(f"room {room.code!r} was not as written when read back")
            self._latest_expiry = max(self._latest_expiry, room.kept_until)

    def _as_of_now(self, rooms: list[RoomSnapshot], page: Page) -> list[RoomSnapshot]:
        """Each with the time that it had left when its page was read."""
        age = self._store.now() - page.read_at
        return [replace(room, kept_until=room.kept_until + age) for room in rooms]
