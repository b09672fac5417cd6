"""The routes by which someone becomes an admin."""

from shutbox.admin.admins import Admin, CheckedAdmin
from shutbox.engine.engine import Engine
from shutbox.lobbies.staff import StaffRoom, with_admin
from shutbox.people.callers import AnyCaller
from shutbox.web.requests import ApiRequest
from shutbox.web.routing import Routes
from shutbox_protocol.answers import Acceptance, Success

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
