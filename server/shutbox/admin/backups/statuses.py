"""How each instance's backups stand, kept in the store so that any instance can tell an admin."""

from contextlib import suppress

from msgspec import Struct

from shutbox.engine.engine import Engine
from shutbox.engine.kind import FIRST_FORMAT
from shutbox.engine.lone_rooms import LoneKind, LoneRoom
from shutbox.lobbies.staff import StaffRoom
from shutbox_protocol.admin import BackupStatus
from shutbox_protocol.errors import Refusal

STATUS_LEASE_MS = 90_000
_RENEW_MS = STATUS_LEASE_MS // 3


class Statuses(Struct, frozen=True):
    by_instance: dict[str, tuple[int, BackupStatus]] = {}  # with when each was stored
    format: int = FIRST_FORMAT
    kind: str = "backups"

    def live(self, now: int) -> dict[str, tuple[int, BackupStatus]]:
        return {k: it for k, it in self.by_instance.items() if abs(now - it[0]) < STATUS_LEASE_MS}


class StatusesKind(LoneKind[Statuses]):
    name, code = Statuses().kind, "O:backups"
    state_type = Statuses


class BackupStatuses(LoneRoom[Statuses]):
    def __init__(self, engine: Engine, staff: StaffRoom) -> None:
        super().__init__(engine, StatusesKind())
        self._staff = staff

    async def share(self, status: BackupStatus) -> None:
        """Nothing is stored until there is an admin, so that an empty store stays empty."""
        now = self._engine.now()
        with suppress(Refusal):  # The next look shares it.
            if not (await self._staff.read()).admins:
                return
            at, told = (await self.read()).by_instance.get(self._engine.instance, (0, status))
            if abs(now - at) >= _RENEW_MS or _urgency(told) != _urgency(status):
                own = {self._engine.instance: (now, status)}
                await self.change(lambda before: Statuses(before.live(now) | own))

    async def most_urgent(self, own: BackupStatus) -> BackupStatus:
        statuses = [own]
        with suppress(Refusal):  # This instance's own may be what tells of the damage.
            live = (await self.read()).live(self._engine.now())
            statuses += (
                it for instance, (_, it) in live.items() if instance != self._engine.instance
            )
        return max(statuses, key=_urgency)


def _urgency(status: BackupStatus) -> tuple[bool, bool, bool, int]:
    is_nearly_full = any(disk.is_nearly_full for disk in status.disks.values())
    return bool(status.failure), is_nearly_full, bool(status.folder), status.latest_at or 0
