"""One attempt at a day's backup. A thread runs it, and watches the process that does the work."""

import errno
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress

from shutbox.admin.backups.folder import Folder, Saved, disk_of, surplus
from shutbox_protocol.admin import BackupFailure

MOST_SECONDS = 2 * 3600
_LOOK_SECONDS = 0.1
_LONGEST_REASON = 300
# With -B it caches no bytecode, which its limit on a file's size could cut short.
_PROGRAM = (sys.executable, "-B", "-P", "-m", "shutbox.cli.daily_backup")
_SIGNS_OF_NO_ROOM = tuple(map(os.strerror, (errno.ENOSPC, errno.EFBIG)))


class Failed(Exception):
    def __init__(self, failure: BackupFailure, reason: str) -> None:
        self.failure, self.reason = failure, reason[:_LONGEST_REASON]


class Attempt:
    def __init__(self, folder: Folder, store_url: str, today: str) -> None:
        self._folder = folder
        self._store_url = store_url
        self._today = today
        self._file = folder.file_of(today)
        self._ends_at = time.monotonic() + MOST_SECONDS
        self.stop = threading.Event()

    def run(self) -> bool:
        """Whether it wrote the backup, which another instance may have done. Raises `Failed`."""
        try:
            self._folder.make()
            while True:
                with self._folder.locked() as is_ours:
                    if is_ours:
                        return self._take_turn()
                self._require_time()
                self.stop.wait(_LOOK_SECONDS)
        except OSError as error:
            raise _failure_for(f"Can't use {self._folder.path}: {error.strerror}.") from None

    def _take_turn(self) -> bool:
        folder = self._folder
        folder.delete_drafts()
        if is_missing := not self._file.is_file():
            self._make_room()
            try:
                said = self._run_program()
            finally:
                folder.delete_drafts()
            if not self._file.is_file():  # The exit code can't tell: damaged rooms also give 1.
                raise _failure_for(said)
        folder.delete(surplus(folder.backups(self._today)))
        return is_missing

    def _make_room(self) -> None:
        """If room is short, the backup that today's would replace goes first. No other does."""
        earlier = self._folder.backups(self._today)
        last_size = earlier[-1].size if earlier else 0
        if self._room() <= 2 * last_size:  # The store may have grown.
            self._folder.delete(surplus([*earlier, Saved(self._today)]))
        self._require_room(last_size)

    def _run_program(self) -> str:
        """Returns the last line of its errors."""
        environment = os.environ | {
            "SHUTBOX_STORE": self._store_url,  # Every user can read a command line.
            "SQLITE_TMPDIR": str(self._folder.path),  # A container may have nowhere else to write.
            "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),  # An embedding app may set it.
        }
        theirs, ours = os.pipe()  # It ends when this closes, even if the server is killed.
        with (
            open(theirs, "rb") as lifeline,
            open(ours, "wb"),
            subprocess.Popen(
                [*_PROGRAM, str(self._file), str(max(0, self._room()))],
                stdin=lifeline,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env=environment,
                errors="replace",
                process_group=0,  # Ctrl+C is for the server.
            ) as process,
        ):
            try:
                while True:
                    with suppress(subprocess.TimeoutExpired):
                        lines = process.communicate(timeout=_LOOK_SECONDS)[1].strip().splitlines()
                        break
                    self._require_time()
                    self._require_room(0)  # Others write to the disk too.
            finally:
                process.kill()
        if process.returncode < 0 or not lines:
            return f"Its process ended with {process.returncode}."
        return lines[-1].removeprefix("Error: ")

    def _room(self) -> int:
        disk = disk_of(self._folder.path)
        return disk.free - disk.reserve

    def _require_room(self, size: int) -> None:
        if self._room() < size:
            raise _no_room()

    def _require_time(self) -> None:
        if self.stop.is_set() or time.monotonic() > self._ends_at:
            raise Failed("failed", "It did not finish in time.")


def _no_room() -> Failed:
    return Failed("no_room", "There is no room for it. Free some space, or use another disk.")


def _failure_for(reason: str) -> Failed:
    is_too_large = any(sign in reason for sign in _SIGNS_OF_NO_ROOM)
    return _no_room() if is_too_large else Failed("failed", reason)
