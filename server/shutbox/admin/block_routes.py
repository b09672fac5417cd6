"""The routes by which admins keep someone out of `main` and the directory."""

from contextlib import suppress
from functools import partial

from shutbox.admin.admins import Admin
from shutbox.admin.blocking import meant_by
from shutbox.engine.engine import Engine
from shutbox.engine.refusals import RoomLost
from shutbox.lobbies.blocks import BlocksRoom, with_block
from shutbox.people.register import Register
from shutbox.web.routing import Routes
from shutbox_protocol.admin import AdminBlocks, BlockChoice, BlockedPlayer
from shutbox_protocol.answers import Success

_PEOPLE_AT_ONCE = 10

routes = Routes("admin")


@routes.add("GET /api/admin/blocks", "Who is blocked. An address is shown as its maker.")
async def read_blocks(
    admin: Admin, engine: Engine, room: BlocksRoom, register: Register
) -> AdminBlocks:
    async def named(player: str) -> BlockedPlayer:
        with suppress(RoomLost):
            if person := await register.find(player):
                return BlockedPlayer(player, person.name, person.former)
        return BlockedPlayer(player, "", ())

    blocked, request = await room.read(), admin.request
    players = await request.gather(map(named, sorted(blocked.players)), _PEOPLE_AT_ONCE)
    return AdminBlocks(players, sorted(blocked.makers), engine.maker_of(request.address))


@routes.add("POST /api/admin/blocks", "Block a player, a maker or an IP address, or lift a block.")
async def set_block(admin: Admin, engine: Engine, room: BlocksRoom, body: BlockChoice) -> Success:
    among, who, _ = await meant_by(engine, body.who)
    if await room.change(partial(with_block, among=among, who=who, is_blocked=body.is_blocked)):
        await admin.did("blocked" if body.is_blocked else "unblocked", who)
    return Success(ok=True)
