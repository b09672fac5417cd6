"""The routes by which a lobby is given up, and while its name is held, brought back or erased."""

from functools import partial
from typing import Annotated

from shutbox.engine.kind import Edit
from shutbox.lobbies.listed_games import ListedGames
from shutbox.lobbies.owner_requests import (
    OWNERS_CHANGE,
    Lobby,
    LobbyApi,
    Owner,
)
from shutbox.lobbies.routes import Visitor
from shutbox.lobbies.rules import giving_up
from shutbox.lobbies.rules.state import Draft, is_owner
from shutbox.people.callers import required_player
from shutbox.web.requests import ApiRequest, Input, LobbyName, lobby_name
from shutbox.web.routing import Routes
from shutbox_protocol.lobbies import Hold


async def _former_owner(request: ApiRequest) -> str:
    player, ties = await required_player(request), request.part(LobbyApi).ties
    found = await ties.meet(lobby_name(request), player, even_held=True)
    if not (found and is_owner(found.state, player)):
        raise giving_up.not_yours()
    return player


FormerOwner = Annotated[str, Input(_former_owner, secret="required", who="The lobby's last owners")]

routes = Routes("lobbies")


@routes.add(
    "DELETE /api/lobbies/{name}",
    "Give a lobby up. Its name is held for a while, and then all of it is erased.",
    cost=OWNERS_CHANGE,
)
async def give_up(lobbies: LobbyApi, owner: Owner) -> Lobby:
    await lobbies.claims.with_code(owner.state)  # Its code and its term must outlast the hold.
    await owner.change(partial(giving_up.give_up, hold_ms=lobbies.claims.kind.hold_ms))
    await lobbies.engine.directory.drop(owner.state.name)
    return await owner.lobby()


@routes.add("GET /api/lobbies/{name}/hold", "Until when a lobby that was given up holds its name.")
async def hold(lobbies: LobbyApi, name: LobbyName, player: Visitor) -> Hold:
    found = await lobbies.ties.meet(name, player, even_held=True)
    if not (found and giving_up.is_held(state := found.state, lobbies.engine.now())):
        return Hold()
    if state.is_removed:
        return Hold(state.held_until, is_removed=True)
    return Hold(state.held_until, state.settings.title if is_owner(state, player) else None)


@routes.add(
    "POST /api/lobbies/{name}/restore",
    "Bring back a lobby that was given up, as it was.",
    cost=OWNERS_CHANGE,
)
async def restore(
    lobbies: LobbyApi, games: ListedGames, name: LobbyName, player: FormerOwner
) -> Lobby:
    await bring_back(lobbies, games, name, partial(giving_up.bring_back, player=player))
    return await lobbies.read(name, player)


async def bring_back(lobbies: LobbyApi, games: ListedGames, name: str, edit: Edit[Draft]) -> None:
    """`edit` ends the hold, or refuses."""
    state = await lobbies.claims.change(name, edit, even_held=True)
    lobbies.engine.announce(name)
    await games.enforce(state, finished_too=False)
    await lobbies.directory.count(state)


@routes.add(
    "DELETE /api/lobbies/{name}/hold",
    "Erase a lobby that was given up, for good and at once, and free its name.",
)
async def erase_now(lobbies: LobbyApi, name: LobbyName, player: FormerOwner) -> Lobby:
    await lobbies.claims.delete(name, partial(giving_up.erase_now, player=player))
    lobbies.engine.announce(name)
    return await lobbies.read(name, player)
