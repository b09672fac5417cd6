"""Keeping someone out of `main` and the directory, for an admin or for `shutbox block`."""

import ipaddress
import re
from contextlib import suppress
from functools import partial

from shutbox.admin.admins import Admin
from shutbox.admin.kinds import readers
from shutbox.engine.engine import Engine
from shutbox.engine.refusals import RoomLost
from shutbox.lobbies.blocks import Among, BlocksRoom, with_block
from shutbox.lobbies.rules.owning import is_player
from shutbox.room_codes import PERSON_KIND, person_code
from shutbox.web.callers import HOME_PREFIX_BITS, home_of
from shutbox.web.routing import Routes
from shutbox_protocol.admin import AdminBlocks, BlockChoice, BlockedPlayer
from shutbox_protocol.answers import Success
from shutbox_protocol.complaints import quoted
from shutbox_protocol.errors import Refusal

_MAKER = re.compile("[0-9a-f]{16}")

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


async def meant_by(engine: Engine, typed: str) -> tuple[Among, str, str]:
    """For a player, maker or address: its set of blocks, its entry there, and a description."""
    text = typed.encode(errors="replace").decode().strip().lower()
    if is_player(text):
        player = await _after_joins(engine, text)
        return "players", player, f"player {player}" + ("" if player == text else f" (once {text})")
    if _MAKER.fullmatch(text):
        return "makers", text, f"maker {text}"
    try:
        given = ipaddress.ip_interface(text.removeprefix("[").removesuffix("]"))
    except ValueError:
        others = "a host or maker as `shutbox list` has them"
        message = f"{quoted(text)} is not an IP address, nor {others}."
        raise Refusal("bad_message", message) from None
    if given.network.prefixlen < min(given.max_prefixlen, HOME_PREFIX_BITS):
        message = "A block is for one IPv4 address, or one IPv6 /64, not a network."
        raise Refusal("bad_message", message)
    address = home_of(str(given.ip))
    maker = engine.maker_of(address)
    shown = f"{address}/{HOME_PREFIX_BITS}" if ":" in address else address
    return "makers", maker, f"{shown} (maker {maker})"


async def _after_joins(engine: Engine, player: str) -> str:
    """A game goes on naming a player who was joined to another, but only the other is checked."""
    kind = readers()[PERSON_KIND]
    with suppress(RoomLost):
        while heir := (await engine.read(kind, person_code(player)))[1].joined_to:
            player = heir
    return player
