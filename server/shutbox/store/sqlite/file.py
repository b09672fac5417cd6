"""Opening the SQLite file: making and checking it, and claiming it for one process."""

import logging
import os
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from shutbox.store.contracts import CannotOpen
from shutbox.store.sqlite import layouts
from shutbox.store.sqlite.layouts import APPLICATION_ID, LAYOUT, layout_of

_BUSY_SECONDS = 1.0
# A commit that finds the write-ahead log this long makes a checkpoint, and other moves wait for it.
_LOG_PAGES = 3000
# The write-ahead log grows while a backup reads, and afterwards shrinks to this size.
_KEPT_WAL_BYTES = 16 * 2**20
_ADVICE = "Choose another file with --store."

log = logging.getLogger(__name__)


def open_file(
    path: Path, keep_ms: int, serving: bool, read_only: bool
) -> tuple[sqlite3.Connection, ExitStack]:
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
            log.info("There was no store at %s, so this is a new, empty one.", path)
        if serving:
            _require_writable(path)
        with ExitStack() as stack:
            uri = f"{path.as_uri()}?mode={'ro' if read_only else 'rw'}"
            db = sqlite3.connect(uri, timeout=_BUSY_SECONDS, isolation_level=None, uri=True)
            stack.callback(db.close)
            _check(db, path)
            is_older = not _is_empty(db) and layout_of(db) < LAYOUT
            if is_older and is_claimed(path):
                raise CannotOpen(f"An earlier release is serving {path}. Stop it first.")
            if read_only and is_older:
                copy = layouts.upgraded_copy(db, path, keep_ms)
                return stack.enter_context(closing(copy)), stack.pop_all()
            if read_only:
                _begin_reading(db, path)
                return db, stack.pop_all()
            if serving:
                stack.enter_context(closing(_claim(path)))
            elif is_older:
                raise CannotOpen(f"{path} is from an older Shutbox. Serve it with this one first.")
            _prepare(db, serving)
            if serving:
                layouts.report_progress(db, str(path))
                layouts.upgrade(db, path, keep_ms)
                _let_shrink(db, path)
                db.set_progress_handler(None, 0)
            return db, stack.pop_all()
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
            raise CannotOpen(f"{path} is not a SQLite database. {_ADVICE}") from None
        raise CannotOpen(f"Can't use {path}: {error}. {_ADVICE}") from None
    except (OSError, ValueError, RuntimeError) as error:
        reason = getattr(error, "strerror", None) or error
        raise CannotOpen(f"Can't use {path}: {reason}. {_ADVICE}") from None


def is_claimed(path: Path) -> bool:
    """Whether a server, of any release, holds the lock beside the file."""
    lock = Path(f"{path.expanduser().resolve()}-lock")
    if lock.exists():
        with closing(sqlite3.connect(f"{lock.as_uri()}?mode=ro", timeout=0, uri=True)) as db:
            try:
                _is_empty(db)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                return True
    return False


def _require_writable(path: Path) -> None:
    """SQLite would silently open a read-only file, and fail only at the first move."""
    for each in (path.parent, *(Path(f"{path}{end}") for end in ("", "-wal", "-shm", "-lock"))):
        if each.exists() and not os.access(each, os.W_OK):
            raise CannotOpen(
                f"{each} is read-only for this user, and Shutbox must write there. "
                "Check its owner, its mode and its mount, or name another file with --store."
            )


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
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # On macOS, a plain fsync stops at the drive's cache.
    db.execute("PRAGMA secure_delete = ON")  # Else erased names stay in the file's free space.
    # Before SQLite 3.51.3, a checkpoint beside another connection's writes could lose some of them.
    db.execute(f"PRAGMA wal_autocheckpoint = {_LOG_PAGES if serving else 0}")
    db.execute(f"PRAGMA journal_size_limit = {_KEPT_WAL_BYTES}")
    if _is_empty(db):
        layouts.create(db)


def _begin_reading(db: sqlite3.Connection, path: Path) -> None:
    """One transaction shows the file as of one moment, whatever a server writes meanwhile."""
    db.execute("BEGIN")
    if _is_empty(db):
        raise CannotOpen(f"{path} is empty. Name the server's store.")


def _let_shrink(db: sqlite3.Connection, path: Path) -> None:
    """Turn on `auto_vacuum`. In a file that was made without it, that takes a full rewrite."""
    if not db.execute("PRAGMA auto_vacuum").fetchone()[0]:
        try:
            db.executescript("PRAGMA auto_vacuum = INCREMENTAL; VACUUM;")
        except sqlite3.OperationalError as error:
            log.warning("%s can't give space back until a start that rewrites it: %s", path, error)
        empty_log(db)


def empty_log(db: sqlite3.Connection) -> bool:
    """Truncate the write-ahead log. False if it can't, because a backup is reading it."""
    db.execute("PRAGMA busy_timeout = 0")
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000:.0f}")
