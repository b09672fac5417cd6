"""Who may see a class's animals and tap one.

Anyone may read a public lobby, so that is not enough. It takes a member, the lobby's code, a door
pass, or the code of a game that is going on in a private lobby.
"""

import hmac
from typing import Annotated

from msgspec.structs import replace

from shutbox.engine.engine import Engine
from shutbox.lobbies.listed_games import ListedGames
from shutbox.lobbies.routes import reads_by_code
from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.state import State, is_banned, term_began_at
from shutbox.lobbies.rulings import is_stray
from shutbox.web.requests import ApiRequest, Input, Parameter
from shutbox_protocol.links import tidy_code

PASS_HEADER = "Shutbox-Door-Pass"
GAME_HEADER = "Shutbox-Game-Code"

OtherKeys = Annotated[
    tuple[str, str],
    Input(
        lambda request: (
            request.headers.get(PASS_HEADER, ""),
            tidy_code(request.headers.get(GAME_HEADER, "")),
        ),
        [
            Parameter(PASS_HEADER, "header", about="The `door_pass` of an earlier answer"),
            Parameter(GAME_HEADER, "header", about="A private lobby's game that is not over"),
        ],
    ),
]


async def require_key(
    request: ApiRequest, state: State, player: str | None, code: str, others: tuple[str, str]
) -> str | None:
    """Refuse a caller who has no key to the door. Returns the pass, unless only a game let them in.

    A tablet keeps the pass between lessons. The lobby's code would let its finder join and read.
    """
    given_pass, game = others
    if is_banned(state, player):
        raise door.refusal("banned")
    signed = f"door {state.code} {term_began_at(state)} {state.name}"
    door_pass = request.part(Engine).signature(signed)[:16].hex()
    if door.belongs(state, player) or hmac.compare_digest(given_pass.encode(), door_pass.encode()):
        return door_pass
    if game and not state.settings.public and await _is_going_on(request, state, game):
        return None
    as_private = replace(state, settings=replace(state.settings, public=False))
    reads_by_code(request, as_private, player, code)
    return door_pass


async def _is_going_on(request: ApiRequest, state: State, game: str) -> bool:
    with request.limits.looking_up(request.guesser):
        found = await request.part(ListedGames).find(state.name, game)
    if not found:
        request.limits.wrong_code(request.guesser)
        return False
    kind, its_state = found
    return kind.ended_at(its_state) is None and not is_stray(kind, its_state, state)
