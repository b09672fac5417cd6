"""The route by which admins see how backups and disks stand."""

from shutbox.admin.admins import Admin
from shutbox.admin.backups.daily import DailyBackups
from shutbox.admin.backups.statuses import BackupStatuses
from shutbox.web.routing import Routes
from shutbox_protocol.admin import BackupStatus

routes = Routes("admin")


@routes.add(
    "GET /api/admin/backups", "The daily backups and the disks, of the instance in most trouble."
)
async def read_backups(admin: Admin, daily: DailyBackups, statuses: BackupStatuses) -> BackupStatus:
    return await statuses.most_urgent(daily.status)
