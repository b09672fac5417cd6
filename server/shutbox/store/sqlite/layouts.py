"""The versions of the schema: making the latest, and upgrading an earlier one."""

import logging
import sqlite3
from importlib.resources import files
from itertools import count
from pathlib import Path

from shutbox.settings import Settings
from shutbox.store.atomic_file import atomic_write
from shutbox.store.contracts import CannotOpen
from shutbox.store.slow_upgrades import upgrade_notices
from shutbox.wall_time import now_ms

LAYOUT = 4
"""The version of the schema. Each kind of room has a format of its own for its values."""

APPLICATION_ID = int.from_bytes(b"Shut")

UNDATED_DAYS = 400
"""How long an earlier layout's games are kept, if nobody says what --keep-days they had."""

_STEPS_BETWEEN_LOOKS = 10_000

log = logging.getLogger(__name__)


def layout_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def create(db: sqlite3.Connection) -> None:
    _change_to_latest(db, _script("schema.sql"))


def report_progress(db: sqlite3.Connection, what: str) -> None:
    """Until the connection's progress handler is cleared."""
    db.set_progress_handler(upgrade_notices(what), _STEPS_BETWEEN_LOOKS)


def upgraded_copy(db: sqlite3.Connection, path: Path, keep_ms: int) -> sqlite3.Connection:
    """A temporary copy in the latest layout, for a command that must not change the file."""
    copy = sqlite3.connect("", isolation_level=None)  # SQLite deletes it when it is closed.
    report_progress(copy, f"a temporary copy of {path}")
    try:
        db.backup(copy)
        _change_to_latest(copy, _upgrade_script(copy, keep_ms))
    except sqlite3.Error as error:
        copy.close()
        raise CannotOpen(
            f"{path} is from an older Shutbox, and can't be upgraded in a temporary copy: {error}. "
            f"That needs about {path.stat().st_size / 1e6:,.1f} MB in the folder that TMPDIR names."
        ) from None
    copy.set_progress_handler(None, 0)
    return copy


def upgrade(db: sqlite3.Connection, path: Path, keep_ms: int) -> None:
    """Upgrade the file in one transaction, after saving a copy to go back to."""
    if layout_of(db) == LAYOUT:
        return
    log.info("Upgrading %s, which has %.1f MB.", path, path.stat().st_size / 1e6)
    backup = _back_up(db, path)
    try:
        _change_to_latest(db, _upgrade_script(db, keep_ms))
    except sqlite3.Error:
        backup.unlink()  # A server that kept restarting would fill the disk with these.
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


def _upgrade_script(db: sqlite3.Connection, keep_ms: int) -> str:
    steps = (_script(f"from_{older}.sql") for older in range(layout_of(db), LAYOUT))
    return "\n".join(steps).replace(":undated_expiry", _undated_expiry(db, keep_ms))


def _is_default(keep_ms: int) -> bool:
    return keep_ms == Settings().keep_ms


def _undated_expiry(db: sqlite3.Connection, keep_ms: int) -> str:
    """SQL for the expiry of a room that was stored without one.

    The default --keep-days may mean that the flag was forgotten, so then rooms are kept long.
    """
    if not _is_default(keep_ms):
        return f"changed_at + {keep_ms}"
    (latest,) = db.execute("SELECT max(changed_at) FROM tables").fetchone()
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
