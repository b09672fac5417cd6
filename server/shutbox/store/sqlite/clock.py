"""The time by which a SQLite file's rooms expire, which a wrong wall clock can't move far.

The file holds a time of its own, which advances by the monotonic clock while the file is open and
never goes back. If the wall clock is ahead of it, either the wall clock is wrong or the server was
off. Only waiting tells those apart, so the difference counts once it has lasted for a while.
"""

import logging
import sqlite3
from time import monotonic_ns

from msgspec import Struct, msgpack

from shutbox.wall_time import now_ms

_HOUR_MS = 3_600_000
TOLERANCE_MS = 5 * 60_000
"""A wall clock that is no further ahead than this is believed at once."""

DOUBT_MS = 3 * _HOUR_MS
"""How long the server must run, over any number of starts, to believe a larger difference."""

MAX_STEP_MS = 31 * 24 * _HOUR_MS
"""The most that the time jumps at once, so that a league survives a night with the wrong year."""

RECENT_MS = 24 * _HOUR_MS
"""A room that changed this recently is kept longer after a jump, as it may have been in use."""

_SAVE_EVERY_MS = 60_000

log = logging.getLogger(__name__)


class _Saved(Struct):
    now: int
    doubted_ms: int = 0  # for how long the wall clock has been ahead
    least_ahead_ms: int = 0  # and by how much at least, in all that time


class Clock:
    """Only the connection's thread uses it, but for `now`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        found = db.execute("SELECT value FROM notes WHERE name = 'clock'").fetchone()
        self._saved = saved = msgpack.decode(found[0], type=_Saved) if found else _first(db)
        self._offset = saved.now - _steady_ms()
        self._checked_at = saved.now
        self._reported_ms: int | None = None
        self._catch_up()

    def now(self) -> int:
        return _steady_ms() + self._offset

    def wall_ahead_ms(self) -> int:
        return now_ms() - self.now()

    def check(self) -> None:
        """Compare with the wall clock. The server calls this every few seconds."""
        self._catch_up()
        saved, now, ahead = self._saved, self.now(), self.wall_ahead_ms()
        self._report(ahead)
        if ahead <= TOLERANCE_MS:
            saved.doubted_ms = saved.least_ahead_ms = 0
        elif saved.least_ahead_ms:
            saved.doubted_ms += now - self._checked_at
            saved.least_ahead_ms = min(saved.least_ahead_ms, ahead)
        else:
            saved.least_ahead_ms = ahead
        self._checked_at = now
        if saved.doubted_ms >= DOUBT_MS:
            self._believe(min(saved.least_ahead_ms, MAX_STEP_MS), ahead)
        elif now - saved.now >= _SAVE_EVERY_MS:
            self.save()

    def save(self) -> None:
        self._saved.now = self.now()
        self._write(self._saved)

    def _catch_up(self) -> None:
        if 0 < (ahead := self.wall_ahead_ms()) <= TOLERANCE_MS:
            self._offset += ahead

    def _believe(self, step_ms: int, ahead_ms: int) -> None:
        """Jump ahead. Recent rooms' expiries move too, since they were set by the slow time."""
        now = self.now()
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            self._db.execute(
                "UPDATE tables SET kept_until = kept_until + ?"
                " WHERE changed_at > ? AND kept_until > ?",
                (ahead_ms, now - self._saved.doubted_ms - RECENT_MS, now),
            )
            self._write(saved := _Saved(now + step_ms))
        self._saved, self._reported_ms = saved, ahead_ms - step_ms
        self._offset += step_ms
        log.info("The clock has stayed ahead, so %s more now count towards expiry.", _span(step_ms))

    def _write(self, saved: _Saved) -> None:
        self._db.execute("REPLACE INTO notes VALUES ('clock', ?)", (msgpack.encode(saved),))

    def _report(self, ahead_ms: int) -> None:
        is_start, jump_ms = self._reported_ms is None, ahead_ms - (self._reported_ms or 0)
        self._reported_ms = ahead_ms
        if abs(jump_ms) <= TOLERANCE_MS:
            return
        if ahead_ms < -TOLERANCE_MS:
            log.warning(
                "The clock is %s behind the store's own time, by which rooms expire. Check it.",
                _span(ahead_ms),
            )
        elif ahead_ms <= TOLERANCE_MS:
            log.info("The clock agrees with the store's own time again.")
        else:
            log.log(
                logging.INFO if is_start and ahead_ms < RECENT_MS else logging.WARNING,
                "The clock is %s ahead of the store's own time: the server was off or asleep, or "
                "the clock is wrong. Nothing is deleted for that until it has lasted %s.",
                _span(ahead_ms),
                _span(DOUBT_MS),
            )


def _first(db: sqlite3.Connection) -> _Saved:
    """The time for a file that has none: that of its latest change, or now if it is new."""
    (latest,) = db.execute("SELECT max(changed_at) FROM tables").fetchone()
    return _Saved(min(now_ms(), latest or now_ms()))


def _steady_ms() -> int:
    return monotonic_ns() // 1_000_000


def _span(ms: int) -> str:
    minutes = round(abs(ms) / 60_000)
    for unit, size in (("days", 1440), ("hours", 60)):
        if minutes >= 2 * size:
            return f"{round(minutes / size):,} {unit}"
    return f"{minutes} minutes"
