"""Due times in SQLite."""

from collections.abc import Collection

from shutbox.store.sqlite.database import IS_KEPT, Queries, on_thread


class SqliteTimers(Queries):
    @on_thread
    def due(self, before: int, limit: int, skipping: Collection[int] = ()) -> list[tuple[str, int]]:
        sql = "SELECT code, due FROM tables WHERE due <= ? ORDER BY due LIMIT ?"
        return [] if skipping else self.db.sql.execute(sql, (before, limit)).fetchall()

    @on_thread
    def postpone(self, code: str, token: bytes | None, due: int | None) -> None:
        self.db.sql.execute(
            "UPDATE tables SET due = ?"
            f" WHERE code = ? AND (token = coalesce(?, token) OR NOT {IS_KEPT})",
            (due, code, token, self.db.clock.now()),
        )
