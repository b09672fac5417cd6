"""The versions of the schema: making the latest, and reading or upgrading an earlier one."""

import logging
import sqlite3
from importlib.resources import files
from itertools import count
from pathlib import Path

from shutbox.settings import Settings
from shutbox.store.atomic_file import atomic_write
from shutbox.store.contracts import CannotOpen
from shutbox.wall_time import now_ms

LAYOUT = 4
"""The version of the schema. Each kind of room has a format of its own for its values."""

APPLICATION_ID = int.from_bytes(b"Shut")

UNDATED_DAYS = 400
"""How long an earlier layout's games are kept, if nobody says what --keep-days they had."""

# Views that let a file be read as it is, each with the layout that first had no need of it.
_STAND_INS = {
    "table_values": (2, "SELECT id AS table_id, seq, value FROM main.tables"),
    "packed_history": (3, "SELECT 0 AS table_id, x'' AS updates WHERE 0"),
    "directory": (3, "SELECT '' AS name, 0 AS rank WHERE 0"),
}

log = logging.getLogger(__name__)


def layout_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def create(db: sqlite3.Connection) -> None:
    _change_to_latest(db, _script("schema.sql"))


def show_as_latest(db: sqlite3.Connection, keep_ms: int) -> None:
    """For this connection alone, and without changing the file."""
    if (layout := layout_of(db)) == LAYOUT:
        return
    own = "kept_until" if layout >= 3 else "NULL"
    db.execute(
        "CREATE TEMP VIEW tables AS SELECT id, code, seq, token, due, latest, changed_at,"
        f" coalesce({own}, {_undated_expiry(db, keep_ms)}) AS kept_until FROM main.tables"
    )
    for name, (since, query) in _STAND_INS.items():
        if layout < since:
            db.execute(f"CREATE TEMP VIEW {name} AS {query}")


def upgrade(db: sqlite3.Connection, path: Path, keep_ms: int) -> None:
    """In one transaction, and only once there is a copy to go back to."""
    if (layout := layout_of(db)) == LAYOUT:
        return
    steps = [_script(f"from_{older}.sql") for older in range(layout, LAYOUT)]
    dating = (
        f"UPDATE tables SET kept_until = {_undated_expiry(db, keep_ms)} WHERE kept_until IS NULL;"
    )
    steps.insert(3 - layout, dating)  # Layout 3 has the column, and the next needs it filled.
    backup = _back_up(db, path)
    try:
        _change_to_latest(db, "\n".join(steps))
    except sqlite3.Error:
        backup.unlink()  # Or a server that is restarted for ever would fill the disk with them.
        raise
    log.warning(
        "Upgraded %s. A backup that the earlier release can serve is at %s. "
        "Delete it once you are sure that you won't go back.",
        path,
        backup,
    )
    if _is_default(keep_ms):
        log.info(
            "The file did not say when its games expire, so they are kept for %d days, "
            "or by --keep-days from their next change.",
            UNDATED_DAYS,
        )


def _is_default(keep_ms: int) -> bool:
    return keep_ms == Settings().keep_ms


def _undated_expiry(db: sqlite3.Connection, keep_ms: int) -> str:
    """SQL for a room that has none. The default --keep-days may be a flag that was forgotten."""
    if not _is_default(keep_ms):
        return f"changed_at + {keep_ms}"
    (latest,) = db.execute("SELECT max(changed_at) FROM main.tables").fetchone()
    return str(max(now_ms(), latest or 0) + UNDATED_DAYS * 86_400_000)


def _back_up(db: sqlite3.Connection, path: Path) -> Path:
    names = (path.with_name(f"{path.name}.before-upgrade-{number}") for number in count(1))
    backup = next(name for name in names if not name.exists())
    try:
        with atomic_write(backup) as draft:
            db.execute("VACUUM INTO ?", (str(draft),))
    except (sqlite3.Error, OSError) as error:
        raise CannotOpen(
            f"{path} needs an upgrade, and the backup that comes first can't be written: {error}. "
            f"It needs about {path.stat().st_size / 1e6:,.1f} MB in that folder."
        ) from None
    return backup


def _script(name: str) -> str:
    return files(__package__).joinpath(name).read_text()


def _change_to_latest(db: sqlite3.Connection, script: str) -> None:
    marks = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {LAYOUT};"
    db.executescript(f"BEGIN; {script} {marks} COMMIT;")
