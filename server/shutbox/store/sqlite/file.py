"""Opening the SQLite file: making, checking and upgrading it, and claiming it for one process."""

import logging
import os
import sqlite3
from contextlib import ExitStack, closing, suppress
from importlib.resources import files
from pathlib import Path

from shutbox.store.contracts import CannotOpen

LAYOUT = 3
"""The version of the schema. Each kind of room has a format of its own for its values."""

APPLICATION_ID = int.from_bytes(b"Shut")
_BUSY_SECONDS = 1.0
# A commit that finds the log this long makes a checkpoint, and other moves wait for it.
_LOG_PAGES = 3000
# A backup makes the log grow while it reads. Afterwards it shrinks to this.
_KEPT_WAL_BYTES = 16 * 2**20
_ADVICE = "Choose another file with --store."
# Views that let an older file be read as it is, each with the layout that first had no need of it.
_STAND_INS = {
    "table_values": (2, "SELECT id AS table_id, seq, value FROM main.tables"),
    "tables": (3, "SELECT *, NULL AS kept_until FROM main.tables"),
    "packed_history": (3, "SELECT 0 AS table_id, x'' AS updates WHERE 0"),
    "directory": (3, "SELECT '' AS name, 0 AS rank WHERE 0"),
}

log = logging.getLogger(__name__)


def open_file(path: Path, serving: bool, read_only: bool) -> tuple[sqlite3.Connection, ExitStack]:
    """A connection, and the stack that closes it and gives up the claim."""
    if sqlite3.sqlite_version_info < (3, 35):  # The first with RETURNING and DROP COLUMN.
        raise CannotOpen(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Shutbox needs 3.35. "
            "Use a newer Python, or Redis with --store redis://host:6379/0."
        )
    try:
        path = path.expanduser().resolve()
        if path.is_dir():
            raise CannotOpen(f"{path} is a folder. Name a file in it with --store.")
        if not path.exists():
            if not serving:
                raise CannotOpen(f"There is no store at {path}. Name the server's with --store.")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(0o600)  # It holds the seeds of matches in play.
        with ExitStack() as stack:
            uri = f"{path.as_uri()}?mode={'ro' if read_only else 'rw'}"
            db = sqlite3.connect(uri, timeout=_BUSY_SECONDS, isolation_level=None, uri=True)
            stack.callback(db.close)
            _check(db, path)
            if read_only:
                _show_as_today(db, path)
                return db, stack.pop_all()
            if serving:
                stack.enter_context(closing(_claim(path)))
            _prepare(db, serving)
            if serving:  # Otherwise an older Shutbox may be serving it.
                _upgrade(db)
                _let_shrink(db, path)
            return db, stack.pop_all()
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise CannotOpen(f"{path} is not a SQLite database. {_ADVICE}") from None
        raise CannotOpen(f"Can't use {path}: {error}. {_ADVICE}") from None
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise CannotOpen(f"Can't use {path}: {reason}. {_ADVICE}") from None


def _is_empty(db: sqlite3.Connection) -> bool:
    return db.execute("SELECT 1 FROM sqlite_master").fetchone() is None


def _check(db: sqlite3.Connection, path: Path) -> None:
    if _is_empty(db):
        # SQLite takes a one-byte file for an empty database.
        if path.stat().st_size == 1:
            raise CannotOpen(f"{path} is not a SQLite database. {_ADVICE}")
        return
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise CannotOpen(f"{path} is another program's database. {_ADVICE}")
    if (found := layout_of(db)) > LAYOUT:
        raise CannotOpen(
            f"{path} has format {found}, and this Shutbox knows up to {LAYOUT}. Upgrade Shutbox."
        )


def _claim(path: Path) -> sqlite3.Connection:
    """Lock a file beside the store. The system drops the lock however the process ends."""
    lock = sqlite3.connect(f"{path}-lock", timeout=0, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise CannotOpen(
            f"Another Shutbox is serving {path}. SQLite serves one process: stop the other, "
            "or use Redis for several, with --store redis://host:6379/0."
        ) from None
    return lock


def _prepare(db: sqlite3.Connection, serving: bool) -> None:
    if _is_empty(db):
        db.execute("PRAGMA auto_vacuum = INCREMENTAL")
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = NORMAL")
    # Before SQLite 3.51.3, a checkpoint beside another connection's writes could lose some of them.
    db.execute(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES if serving else 0}")
    db.execute(f"PRAGMA journal_size_limit = {_KEPT_WAL_BYTES}")
    if _is_empty(db):
        _run_script(db, "schema.sql", LAYOUT)


def _show_as_today(db: sqlite3.Connection, path: Path) -> None:
    if _is_empty(db):
        raise CannotOpen(f"{path} is empty. Name the server's store.")
    for name, (since, query) in _STAND_INS.items():
        if layout_of(db) < since:
            db.execute(f"CREATE TEMP VIEW {name} AS {query}")


def _upgrade(db: sqlite3.Connection) -> None:
    for older in range(layout_of(db), LAYOUT):
        _run_script(db, f"from_{older}.sql", older + 1)


def _let_shrink(db: sqlite3.Connection, path: Path) -> None:
    """A file that was made without this setting takes it only by being written again."""
    if not db.execute("PRAGMA auto_vacuum").fetchone()[0]:
        try:
            db.executescript("PRAGMA auto_vacuum = INCREMENTAL; VACUUM;")
        except sqlite3.OperationalError as error:
            log.warning("%s can't give space back until a start that rewrites it: %s", path, error)
        empty_log(db)


def flush_log(path: Path) -> None:
    """Have the system write out the log, which is most of what a checkpoint would wait for."""
    with suppress(OSError), open(f"{path.expanduser().resolve()}-wal", "r+b") as wal:
        os.fsync(wal)


def empty_log(db: sqlite3.Connection) -> None:
    """It doesn't wait for a backup that is reading, and does nothing then."""
    db.execute("PRAGMA busy_timeout = 0")
    try:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    finally:
        db.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000:.0f}")


def _run_script(db: sqlite3.Connection, name: str, layout: int) -> None:
    script = files(__package__).joinpath(name).read_text()
    marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {layout};"
    db.executescript(f"BEGIN; {script} {marks} COMMIT;")


def layout_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])
