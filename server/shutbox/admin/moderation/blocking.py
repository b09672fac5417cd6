"""Whom an admin or `shutbox block` means by a player, a maker or an address."""

import ipaddress
import re
from contextlib import suppress

from shutbox.admin.kinds import readers
from shutbox.engine.engine import Engine
from shutbox.engine.refusals import RoomLost
from shutbox.lobbies.blocks import Among
from shutbox.lobbies.rules.owning import is_player
from shutbox.room_codes import PERSON_KIND, person_code
from shutbox.web.callers import HOME_PREFIX_BITS, home_of
from shutbox_protocol.complaints import quoted
from shutbox_protocol.errors import Refusal

_MAKER = re.compile("[0-9a-f]{16}")


async def meant_by(engine: Engine, typed: str) -> tuple[Among, str, str]:
    """Its set of blocks, its entry there, and what it is in words."""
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
