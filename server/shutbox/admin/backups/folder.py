"""One store's daily backups in a folder, and the disks that they need. All of this blocks."""

import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from shutbox.settings import BACKUPS_KEPT
from shutbox.store.backups.file import is_whole
from shutbox_protocol.admin import Disk

# Each is that share of a disk, but no more than those bytes, so that a big disk can be used.
RESERVE_SHARE, RESERVE_BYTES = 0.05, 500 * 10**6
NEARLY_FULL_SHARE, NEARLY_FULL_BYTES = 0.1, 2 * 10**9


class Saved(NamedTuple):
    day: str  # such as 2027-01-31, in UTC
    at: int = 0
    size: int = 0
    is_whole: bool = False  # no room in it was damaged


def in_order(backups: list[Saved], today: str) -> list[Saved]:
    """The oldest first. One dated after today was written before today's, by some wrong clock."""
    return sorted(backups, key=lambda it: (it.day <= today, it.day))


def surplus(backups: list[Saved]) -> list[Saved]:
    """Which of those, in order, may go. Age never counts, so a jump of the clock costs only one."""
    last_whole = [it for it in backups if it.is_whole][-1:]
    others = [it for it in backups if it not in last_whole]
    return others[: max(0, len(backups) - BACKUPS_KEPT)]


def disk_with(free: int, total: int, next_backup: int = 0) -> Disk:
    reserve = min(int(total * RESERVE_SHARE), RESERVE_BYTES)
    enough = max(min(total * NEARLY_FULL_SHARE, NEARLY_FULL_BYTES), reserve + next_backup)
    return Disk(free, reserve, is_nearly_full=free < enough)


def disk_of(path: Path, next_backup: int = 0) -> Disk:
    usage = shutil.disk_usage(_existing(path))
    return disk_with(usage.free, usage.total, next_backup)


def share_a_disk(one: Path, other: Path) -> bool:
    return _existing(one).stat().st_dev == _existing(other).stat().st_dev


def _existing(path: Path) -> Path:
    return next(filter(os.path.exists, (path, *path.parents)), path)


@dataclass(frozen=True)
class Folder:
    """Only files that are named `PREFIX-DAY.backup`, and their drafts, are ever touched."""

    path: Path
    prefix: str

    def file_of(self, day: str) -> Path:
        return self.path / f"{self.prefix}-{day}.backup"

    def backups(self, today: str) -> list[Saved]:
        """The oldest first."""
        found = []
        for day, file in self._named(""):
            with suppress(FileNotFoundError):  # Another instance may be deleting it.
                stat = file.stat()
                found.append(Saved(day, int(stat.st_mtime * 1000), stat.st_size, is_whole(file)))
        return in_order(found, today)

    def delete(self, backups: list[Saved]) -> None:
        for each in backups:
            self.file_of(each.day).unlink(missing_ok=True)

    def delete_drafts(self) -> None:
        for _, file in self._named(r"\.\w+\.part"):
            file.unlink(missing_ok=True)

    def make(self) -> None:
        """A folder that holds other files keeps its mode, since others may rely on that."""
        self.path.mkdir(0o700, parents=True, exist_ok=True)
        if not os.listdir(self.path):
            with suppress(OSError):  # It may be someone else's, and each file is private anyway.
                self.path.chmod(0o700)

    @contextmanager
    def locked(self) -> Iterator[bool]:
        """Gives False if another instance has the lock, which ends with its process.

        Where folders can't be locked, two may write at once. One whole file still results.
        """
        if sys.platform == "win32":
            yield True
            return
        import fcntl

        descriptor, is_ours = os.open(self.path, os.O_RDONLY), True
        try:
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as error:
                is_ours = not isinstance(error, BlockingIOError)
            yield is_ours
        finally:
            os.close(descriptor)

    def _named(self, ending: str) -> list[tuple[str, Path]]:
        pattern = re.compile(rf"{re.escape(self.prefix)}-(\d{{4}}-\d\d-\d\d)\.backup{ending}")
        names = os.listdir(self.path) if self.path.is_dir() else []
        found = [(it[1], self.path / it[0]) for it in map(pattern.fullmatch, names) if it]
        return [(day, file) for day, file in found if file.is_file()]
