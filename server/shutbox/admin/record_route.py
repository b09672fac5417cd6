"""The route by which admins see who did what."""

from shutbox.admin.admins import Admin
from shutbox.admin.record import RECORD_DAYS, RecordRoom
from shutbox.lobbies.rules.owning import is_player
from shutbox.web.routing import Routes
from shutbox_protocol.admin import AdminRecord, Deed

routes = Routes("admin")


@routes.add("GET /api/admin/record", "What admins have done, the latest first.")
async def read_record(admin: Admin, room: RecordRoom) -> AdminRecord:
    entries = (await room.read()).entries
    players = {each for it in entries for each in (it.by, it.target) if is_player(each)}
    names = {player: it.name for player, it in (await admin.people(players)).items()}
    deeds = [Deed(it.at, it.by or None, it.deed, it.target) for it in reversed(entries)]
    return AdminRecord(deeds, names, RECORD_DAYS)
