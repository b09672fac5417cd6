"""The routes by which admins and hosts come and go, and a lobby is offered to a new owner."""

from contextlib import suppress

from msgspec.structs import replace

from shutbox.admin.admins import PEOPLE_AT_ONCE, Admin, CheckedAdmin
from shutbox.engine.engine import Engine
from shutbox.lobbies import staff as rules
from shutbox.lobbies.claim_routes import require_ownable
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.hosts import Hosts
from shutbox.lobbies.rules import giving_up
from shutbox.lobbies.rules.owning import is_player
from shutbox.lobbies.staff import Gift, Staff, StaffRoom
from shutbox.people.callers import AnyCaller
from shutbox.people.keys import new_link_key
from shutbox.web.requests import LobbyName
from shutbox.web.routing import Routes
from shutbox_protocol.admin import DeedKind, Hosting, Role, Someone, StaffList, StaffMember
from shutbox_protocol.answers import Acceptance, Invitation, Success
from shutbox_protocol.errors import Refusal

routes = Routes("admin")


@routes.add("POST /api/admins", "Use an admin's key, or one from `shutbox admin`, to become one.")
async def become_admin(room: StaffRoom, caller: AnyCaller, body: Acceptance) -> Success:
    caller.require_no_roster("be an admin")
    await room.give_role(caller, "admin", body.key)
    return Success(ok=True)


@routes.add("POST /api/hosts", "Use an admin's key to become an invited host.")
async def become_host(room: StaffRoom, caller: AnyCaller, body: Acceptance) -> Success:
    caller.require_no_roster("be a host")
    await room.give_role(caller, "host", body.key)
    return Success(ok=True)


@routes.add("GET /api/hosts/me", "Whether the caller may host on this server, and is an admin.")
async def hosting(hosts: Hosts, room: StaffRoom, caller: AnyCaller) -> Hosting:
    is_admin = False
    with suppress(Refusal):  # A lobby's owner can host while the admins can't be read.
        is_admin = (await room.read()).has_admin(caller)
    return Hosting(await hosts.includes(caller.player), is_admin)


@routes.add("GET /api/admin/staff", "The admins and invited hosts, and how many keys are unused.")
async def read_staff(admin: Admin, engine: Engine, room: StaffRoom) -> StaffList:
    names, staff = await _bring_up_to_date(admin), await room.read()

    def listed(role: Role) -> list[StaffMember]:
        members = staff.in_role(role).items()
        return [StaffMember(player, names.get(player, ""), since) for player, since in members]

    return StaffList(listed("admin"), listed("host"), len(staff.open_keys(engine.now())))


@routes.add("POST /api/admin/admins/invitations", "Make a key for one more admin.", status=201)
async def invite_admin(admin: Admin) -> Invitation:
    return await _invite(admin, "admin", "invited_admin")


@routes.add("POST /api/admin/hosts/invitations", "Make a key for one more host.", status=201)
async def invite_host(admin: Admin) -> Invitation:
    return await _invite(admin, "host", "invited_host")


@routes.add(
    "POST /api/admin/lobbies/{name}/invitations",
    "Make a key whose first user becomes a lobby's founder. The lobby is made if need be.",
    status=201,
)
async def offer_lobby(admin: Admin, engine: Engine, claims: Claims, name: LobbyName) -> Invitation:
    require_ownable(name)
    found = await claims.of(name, even_held=True)
    if found and found.state.is_removed and giving_up.is_held(found.state, engine.now()):
        raise Refusal("wrong_phase", "This lobby was removed. Bring it back first.", "held")
    return await _invite(
        admin, "lobby", "offered_lobby", name, found.state.claimed_at if found else 0
    )


async def _invite(
    admin: CheckedAdmin, gives: Gift, deed: DeedKind, lobby: str = "", claimed_at: int = 0
) -> Invitation:
    key = (rules.LOBBY_KEY_PREFIX if lobby else "") + new_link_key()
    now = admin.request.part(Engine).now()
    opened = rules.open_key(key, gives, now, admin.caller.player, lobby, claimed_at)

    def add_key(staff: Staff) -> Staff:
        if not staff.has_admin(admin.caller):  # A key must not outlast its maker's removal.
            raise Refusal("not_allowed", "You are no longer an admin.", "not_admin")
        return rules.with_key(staff, opened, now)

    await admin.request.part(StaffRoom).change(add_key)
    await admin.did(deed, lobby)
    return Invitation(key, opened.until)


@routes.add("DELETE /api/admin/invitations", "Revoke every unused key for a role or a lobby.")
async def revoke(admin: Admin, room: StaffRoom) -> Success:
    if await room.change(lambda staff: replace(staff, keys=())):
        await admin.did("revoked_invitations")
    return Success(ok=True)


@routes.add("DELETE /api/admin/admins/{player}", "Remove an admin, but not the last.")
async def remove_admin(admin: Admin, player: str) -> Success:
    return await _remove(admin, "admin", player, "removed_admin")


@routes.add(
    "DELETE /api/admin/hosts/{player}", "Remove an invited host. Their lobbies stay theirs."
)
async def remove_host(admin: Admin, player: str) -> Success:
    return await _remove(admin, "host", player, "removed_host")


async def _remove(admin: CheckedAdmin, role: Role, player: str, deed: DeedKind) -> Success:
    await _bring_up_to_date(admin)
    room = admin.request.part(StaffRoom)
    if is_player(player) and (someone := await _who_is(room, player)):
        heir = someone.player
        if await room.change(lambda staff: rules.without_member(staff, role, heir)):
            await admin.did(deed, heir)
    return Success(ok=True)


async def _bring_up_to_date(admin: CheckedAdmin) -> dict[str, str]:
    """Follow joins and erasures, of which the staff's room is not told. Returns their names."""
    room = admin.request.part(StaffRoom)
    staff = await room.read()
    makers = filter(None, (key.by for key in staff.keys))
    players = {*staff.in_role("admin"), *staff.in_role("host"), *makers}
    found = await admin.request.gather((_who_is(room, it) for it in players), PEOPLE_AT_ONCE)
    heirs = {old: it.player if it else None for old, it in zip(players, found, strict=True)}
    await room.change(lambda latest: rules.with_heirs(latest, heirs))
    return {it.player: it.name for it in found if it}


async def _who_is(room: StaffRoom, player: str) -> Someone | None:
    """Someone whose room can't be read stays listed, and can be removed."""
    with suppress(Refusal):
        return await room.who_is(player)
    return Someone(player, "")
