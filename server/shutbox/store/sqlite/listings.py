"""Each lobby's list of rooms, and the directory of lobbies, in SQLite."""

from collections.abc import Callable, Iterator
from contextlib import closing

from msgspec.structs import astuple

from shutbox.store.contracts import LISTED_MS, LOBBY_SCAN
from shutbox.store.ordering import crowd_of, fill_list, rank_of
from shutbox.store.records import Listing, Section
from shutbox.store.sqlite.database import Database, Queries, on_thread


class SqliteListings(Queries):
    def __init__(self, db: Database, watching: Callable[[str], int]) -> None:
        super().__init__(db)
        self._watching = watching

    @on_thread
    def rows(self, lobby: str, per_maker: int | None) -> list[tuple[bytes, int]]:
        def newest_in(section: Section) -> Iterator[tuple[str, tuple[bytes, int]]]:
            found = self.db.sql.execute(
                "SELECT code, maker, row FROM listings INDEXED BY listings_shown"
                " WHERE lobby = ? AND section = ? AND until > ? ORDER BY made_at DESC LIMIT ?",
                (lobby, section.value, self.db.clock.now(), LOBBY_SCAN),
            )
            with closing(found):
                for code, maker, row in found:
                    yield maker, (row, self._watching(code))

        return fill_list(newest_in, per_maker)

    @on_thread
    def keep_waiting(self, lobby: str, code: str) -> None:
        sql = "SELECT until FROM listings WHERE code = ? AND lobby = ? AND section < ?"
        found = self.db.first(sql, code, lobby, Section.PLAYING.value)
        if found and renew(self.db, code, found[0]):
            self.db.announce(lobby)

    @on_thread
    def fullest_gathering(self, lobby: str) -> str | None:
        return fullest_gathering(self.db, lobby)

    def can_gather(self, lobby: str, code: str) -> bool:
        return True


def fullest_gathering(db: Database, lobby: str) -> str | None:
    found = db.first(
        "SELECT code FROM listings WHERE lobby = ? AND quick_seats > 0"
        " ORDER BY quick_seats DESC LIMIT 1",
        lobby,
    )
    return found[0] if found else None


def renew(db: Database, code: str, until: int | None) -> bool:
    """Renew a listing that was to last `until`, and say whether it had lapsed."""
    now = db.clock.now()
    db.sql.execute("UPDATE listings SET until = ? WHERE code = ?", (now + LISTED_MS, code))
    return (until or 0) <= now


def relist(db: Database, code: str, new: Listing | None, now: int) -> None:
    old = db.first("DELETE FROM listings WHERE code = ? RETURNING lobby, until", code)
    if old:
        db.announce(old[0])
    if new:
        until = old[1] if old and old[0] == new.lobby else now + LISTED_MS
        place(db, code, new, until)
        db.announce(new.lobby)


def place(db: Database, code: str, listing: Listing, until: int | None) -> None:
    db.first("INSERT INTO listings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", code, *astuple(listing), until)


class SqliteDirectory(Queries):
    @on_thread
    def put(self, name: str, crowd: int, keep_ms: int) -> None:
        sql, now = self.db.sql, self.db.clock.now()
        sql.execute("REPLACE INTO directory VALUES (?, ?)", (name, rank_of(crowd, now)))
        sql.execute("DELETE FROM directory WHERE rank < ?", (rank_of(0, now - keep_ms),))

    @on_thread
    def drop(self, name: str) -> None:
        self.db.sql.execute("DELETE FROM directory WHERE name = ?", (name,))

    @on_thread
    def top(self, most: int) -> list[tuple[str, int]]:
        found = self.db.sql.execute("SELECT * FROM directory ORDER BY rank DESC LIMIT ?", (most,))
        return [(name, crowd_of(rank)) for name, rank in found]
