"""The route by which admins see who did what."""

from shutbox.admin.admins import Admin
from shutbox.admin.record import RECORD_DAYS, RecordRoom
from shutbox.lobbies.rules.owning import is_player
from shutbox.people.register import Register
from shutbox.web.routing import Routes
from shutbox_protocol.admin import AdminRecord, Deed

_PEOPLE_AT_ONCE = 10

routes = Routes("admin")


@routes.add("GET /api/admin/record", "What admins have done, the latest first.")
async def read_record(admin: Admin, room: RecordRoom, register: Register) -> AdminRecord:
    entries = (await room.read()).entries
    players = list(filter(is_player, {each for it in entries for each in (it.by, it.target)}))
    people = await admin.request.gather(map(register.find, players), _PEOPLE_AT_ONCE)
    names = {player: it.name for player, it in zip(players, people, strict=True) if it}
    deeds = [Deed(it.at, it.by or None, it.deed, it.target) for it in reversed(entries)]
    return AdminRecord(deeds, names, RECORD_DAYS)
