"""The directory of lobbies in SQLite."""

from shutbox.store.ranks import crowd_of, rank_of
from shutbox.store.sqlite.database import Queries, on_thread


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
