"""Starts each day's backup, looks at the disks, and tells admins, logs and metrics of trouble."""

import asyncio
import logging
from contextlib import suppress
from datetime import UTC, datetime
from time import monotonic
from urllib.parse import quote

from shutbox.admin.admins import Admin
from shutbox.admin.backups.attempt import Attempt, Failed
from shutbox.admin.backups.folder import Folder, Saved, disk_of, share_a_disk
from shutbox.admin.backups.statuses import BackupStatuses
from shutbox.engine.engine import Engine
from shutbox.engine.jobs import Periodic
from shutbox.settings import BACKUPS_KEPT, Settings
from shutbox.store import file_of
from shutbox.web.routing import Routes
from shutbox_protocol.admin import BackupStatus, Disk, DiskUse

LOOK_SECONDS = 5
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 15, 900  # after a failure, doubling each time

log = logging.getLogger(__name__)
routes = Routes("admin")


class DailyBackups:
    def __init__(self, engine: Engine, settings: Settings, statuses: BackupStatuses) -> None:
        self._engine = engine
        self._statuses = statuses
        self._path = settings.backups_path
        self._store_file = file = file_of(settings.store)
        # The process may have changed its directory by the time of a backup.
        self._store_url = f"sqlite:///{quote(file.as_posix())}" if file else settings.store
        self._failed: Failed | None = None
        self._pause = self._retry_at = 0.0
        self._warned_on: dict[str, str] = {}
        folder = str(self._path) if self._path else None
        self.status = BackupStatus(folder=folder, most_kept=BACKUPS_KEPT)
        self._watching, self._writing = Periodic(self._watch), Periodic(self._write)
        self.jobs = (self._watching, self._writing)

    def _today(self) -> str:
        return datetime.fromtimestamp(self._engine.now() / 1000, UTC).date().isoformat()

    def _folder(self) -> Folder | None:
        """Each store has its own prefix, so that none counts or deletes another's backups.

        So an empty store, made where one was lost, doesn't push out the lost one's either.
        """
        if not self._path:
            return None
        file = self._store_file
        tag = self._engine.signature(f"backups of {file.name if file else ''}")[:4].hex()
        return Folder(self._path, f"{file.stem if file else 'redis'}-{tag}")

    async def _write(self) -> float:
        if not (folder := self._folder()):
            return LONGEST_PAUSE_SECONDS
        backups = await asyncio.to_thread(_backups_in, folder, today := self._today())
        if backups and backups[-1].day == today and len(backups) <= BACKUPS_KEPT:
            self._failed, self._pause, self._retry_at = None, 0, 0
        elif monotonic() >= self._retry_at:
            try:
                if await _finished(Attempt(folder, self._store_url, today)):
                    log.info("Wrote today's backup to %s.", folder.file_of(today))
                self._failed, self._pause = None, 0
            except Failed as failed:
                self._failed = failed
                self._pause = min(2 * self._pause or FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS)
                self._retry_at = monotonic() + self._pause
            self._watching.woken.set()
        return LOOK_SECONDS

    async def _watch(self) -> float:
        status = await asyncio.to_thread(self._look, self._folder(), self._today())
        self._count(status)
        self._warn(status)
        self.status = status
        if self._path and not self._store_file:
            await self._statuses.share(status)
        return LOOK_SECONDS

    def _look(self, folder: Folder | None, today: str) -> BackupStatus:
        backups = _backups_in(folder, today) if folder else []
        latest, failed = backups[-1] if backups else None, self._failed
        if not failed and latest and not latest.is_whole:
            failed = Failed("damaged", "")
        return BackupStatus(
            folder=self.status.folder,
            most_kept=BACKUPS_KEPT,
            kept=len(backups),
            latest_at=latest.at if latest else None,
            latest_bytes=latest.size if latest else 0,
            failure=failed.failure if failed else None,
            reason=failed.reason if failed else "",
            disks=self._disks(latest.size if latest else 0),
        )

    def _disks(self, next_backup: int) -> dict[DiskUse, Disk]:
        file, folder = self._store_file, self._path
        disks: dict[DiskUse, Disk] = {}
        with suppress(OSError):  # A disk that can't be measured also fails its backup.
            if file:
                disks["store"] = disk_of(file)
            if folder:
                use: DiskUse = "store" if file and share_a_disk(file, folder) else "backups"
                disks[use] = disk_of(folder, next_backup)
        return disks

    def _count(self, status: BackupStatus) -> None:
        metrics = self._engine.metrics
        metrics.backup_failed.set(status.failure is not None)
        metrics.backup_time.set((status.latest_at or 0) / 1000)
        metrics.backup_bytes.set(status.latest_bytes)
        metrics.backups_kept.set(status.kept)
        for use, disk in status.disks.items():
            metrics.disk_free.labels(use).set(disk.free)
            metrics.disk_nearly_full.labels(use).set(disk.is_nearly_full)

    def _warn(self, status: BackupStatus) -> None:
        """Each trouble is logged once a day."""
        troubles: dict[str, str] = {
            use: f"The disk of {self._store_file if use == 'store' else self._path} is nearly "
            f"full, with {disk.free / 1e6:,.0f} MB free. Delete other files, or make it larger."
            for use, disk in status.disks.items()
            if disk.is_nearly_full
        }
        if status.failure == "damaged":
            troubles["damaged"] = (
                "The latest backup found damaged rooms, so the last whole one is kept. "
                "`shutbox backup FILE` names them, and `shutbox remove` deletes them."
            )
        elif status.failure:
            troubles[status.failure] = (
                f"The backup to {self._path} failed, and will be tried again. {status.reason}"
            )
        for name, text in troubles.items():
            if self._warned_on.get(name) != (today := self._today()):
                self._warned_on[name] = today
                log.warning("%s", text)


def _backups_in(folder: Folder, today: str) -> list[Saved]:
    try:
        return folder.backups(today)
    except OSError:  # An attempt follows, and says why.
        return []


async def _finished(attempt: Attempt) -> bool:
    """If this is cancelled, it still waits until the process and its draft are gone."""
    running = asyncio.get_running_loop().run_in_executor(None, attempt.run)
    try:
        return await asyncio.shield(running)
    finally:
        attempt.stop.set()
        await asyncio.gather(running, return_exceptions=True)


@routes.add(
    "GET /api/admin/backups", "The daily backups and the disks, of the instance in most trouble."
)
async def read_backups(admin: Admin, daily: DailyBackups, statuses: BackupStatuses) -> BackupStatus:
    return await statuses.most_urgent(daily.status)
