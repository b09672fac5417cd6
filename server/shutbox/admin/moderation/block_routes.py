"""The routes by which admins keep someone out of `main` and the directory."""

from functools import partial

from shutbox.admin.admins import Admin
from shutbox.admin.moderation.blocking import meant_by
from shutbox.engine.engine import Engine
from shutbox.lobbies.blocks import BlocksRoom, with_block
from shutbox.web.routing import Routes
from shutbox_protocol.admin import AdminBlocks, BlockChoice, BlockedPlayer
from shutbox_protocol.answers import Success

routes = Routes("admin")


@routes.add("GET /api/admin/blocks", "Who is blocked. An address is shown as its maker.")
async def read_blocks(admin: Admin, engine: Engine, room: BlocksRoom) -> AdminBlocks:
    blocked = await room.read()
    kept = await admin.people(blocked.players)
    players = [
        BlockedPlayer(player, it.name, it.former)
        if (it := kept.get(player))
        else BlockedPlayer(player, "", ())
        for player in sorted(blocked.players)
    ]
    return AdminBlocks(players, sorted(blocked.makers), engine.maker_of(admin.request.address))


@routes.add("POST /api/admin/blocks", "Block a player, a maker or an IP address, or lift a block.")
async def set_block(admin: Admin, engine: Engine, room: BlocksRoom, body: BlockChoice) -> Success:
    among, who, _ = await meant_by(engine, body.who)
    if await room.change(partial(with_block, among=among, who=who, is_blocked=body.is_blocked)):
        await admin.did("blocked" if body.is_blocked else "unblocked", who)
    return Success(ok=True)
