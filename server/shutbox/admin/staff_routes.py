"""The routes by which someone becomes an admin, and admins see who did what."""

from shutbox.admin.admins import Admin, CheckedAdmin
from shutbox.admin.record import RECORD_DAYS, RecordRoom
from shutbox.engine.engine import Engine
from shutbox.lobbies.staff import StaffRoom, with_admin
from shutbox.people.callers import AnyCaller
from shutbox.people.register import Register
from shutbox.web.requests import ApiRequest
from shutbox.web.routing import Routes
from shutbox_protocol.admin import AdminRecord, Deed
from shutbox_protocol.answers import Acceptance, Success

_PEOPLE_AT_ONCE = 10

routes = Routes("admin")


@routes.add("POST /api/admins", "Use a key from `shutbox admin` to become an admin.")
async def become_admin(
    engine: Engine, room: StaffRoom, request: ApiRequest, caller: AnyCaller, body: Acceptance
) -> Success:
    caller.require_no_roster("be an admin")
    await room.change(lambda staff: with_admin(staff, caller.player, body.key, engine.now()))
    await CheckedAdmin(caller, request).did("became_admin")
    return Success(ok=True)


@routes.add("GET /api/admin", "Succeeds if the caller is an admin.")
async def check(admin: Admin) -> Success:
    return Success(ok=True)


@routes.add("GET /api/admin/record", "What admins have done, the latest first.")
async def read_record(admin: Admin, room: RecordRoom, register: Register) -> AdminRecord:
    entries = (await room.read()).entries
    players = list({entry.by for entry in entries if entry.by})
    people = await admin.request.gather(map(register.find, players), _PEOPLE_AT_ONCE)
    names = {player: it.name for player, it in zip(players, people, strict=True) if it}
    deeds = [Deed(it.at, it.by or None, it.deed, it.target) for it in reversed(entries)]
    return AdminRecord(deeds, names, RECORD_DAYS)
