"""The routes by which a lobby is claimed, set up and shared with other owners."""

import asyncio
import secrets
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from random import Random
from typing import Annotated

from msgspec import UNSET

from shutbox.engine.engine import Engine
from shutbox.lobbies.claims import Unclaimed
from shutbox.lobbies.listed_games import ListedGames
from shutbox.lobbies.owner_requests import (
    OWNERS_CHANGE,
    Lobby,
    LobbyApi,
    Owner,
    count_owners_change,
)
from shutbox.lobbies.rules import giving_up, owning
from shutbox.lobbies.rules.door import add_member
from shutbox.lobbies.rules.invitations import INVITATION_MS
from shutbox.lobbies.rules.state import MAX_KNOWN, State
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.people.callers import required_caller
from shutbox.web.requests import ApiRequest, Input, LobbyName
from shutbox.web.routing import Cost, Routes
from shutbox_protocol.answers import Acceptance, Invitation
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import LobbyChoices


async def _may_own(request: ApiRequest) -> str:
    caller = await required_caller(request)
    caller.require_no_roster("own a lobby")
    return caller.player


_NEW_OWNER = Input(_may_own, secret="required", who="Anyone with a secret who is on no roster")
NewOwner = Annotated[str, _NEW_OWNER]
Claimant = Annotated[str, _NEW_OWNER._replace(who=f"{_NEW_OWNER.who}, or once claimed, owners")]


routes = Routes("lobbies")


@routes.add(
    "PUT /api/lobbies/{name}",
    "Claim a lobby, or change its settings. What is left out stays as it is.",
    cost=Cost(f"claims and new rooms, or {OWNERS_CHANGE.limit}"),
)
async def claim(
    lobbies: LobbyApi,
    games: ListedGames,
    request: ApiRequest,
    name: LobbyName,
    player: Claimant,
    body: LobbyChoices,
) -> Lobby:
    if name == MAIN_LOBBY:
        raise Refusal("not_allowed", "Nobody can own the lobby of public games.")
    state = None if await _is_taken(lobbies, name) else await _create(request, name, player, body)
    if not state:
        owner = await lobbies.owner(request, name, player)
        count_owners_change(request)
        state = await owner.change(partial(owning.configure, choices=body))
    renames = body.names == "made_up" or body.language is not UNSET
    if renames or body.rules is not UNSET or body.turn_seconds is not UNSET:
        await games.enforce(state, finished_too=renames)
    await lobbies.directory.count(state)
    return await lobbies.read(name, player)


async def _is_taken(lobbies: LobbyApi, name: str) -> bool:
    """Raises `Refusal` while the name is held."""
    found = await lobbies.claims.of(name, even_held=True)
    if not (found and found.state.held_until):
        return bool(found)
    if giving_up.is_held(found.state, lobbies.engine.now()):
        until = datetime.fromtimestamp(found.state.held_until / 1000, UTC)
        fate = "removed by an admin" if found.state.is_removed else "given up"
        message = f"This lobby was {fate}, and its name is held until {until:%Y-%m-%d %H:%M} UTC."
        raise Refusal("not_allowed", message, "held")
    await lobbies.claims.delete(name, giving_up.erase_if_due)
    return False


async def _create(
    request: ApiRequest, name: str, player: str, choices: LobbyChoices
) -> State | None:
    """None if someone else was quicker."""
    lobbies, games = request.part(LobbyApi), request.part(ListedGames)
    engine, limits, address, luck = lobbies.engine, request.limits, request.address, Random()
    draft = owning.claim(name, player, engine.maker_of(address), choices, engine.now())
    limits.claims.check(address)
    limits.may_make_room(address)
    guests = await games.guests_of(name, await lobbies.ties.players_of(player))
    for guest in islice(guests, MAX_KNOWN):
        add_member(draft, guest, luck)
        await asyncio.sleep(0)
    limits.claims.take(address)
    if state := await lobbies.ties.create(draft):
        lobbies.engine.announce(name)
    return state


@routes.add(
    "POST /api/lobbies/{name}/code",
    "Give a lobby a new code. The old one stops working, and members stay.",
    cost=OWNERS_CHANGE,
)
async def change_code(lobbies: LobbyApi, owner: Owner) -> Lobby:
    await lobbies.claims.change_code(owner.state)
    lobbies.engine.announce(owner.state.name)
    return await owner.lobby()


@routes.add(
    "POST /api/lobbies/{name}/invitations",
    "Make a key that turns its first user into an owner.",
    status=201,
    cost=OWNERS_CHANGE,
)
async def invite(engine: Engine, owner: Owner) -> Invitation:
    key, until = secrets.token_urlsafe(16), engine.now() + INVITATION_MS
    await owner.change(partial(owning.invite, key=key, by=owner.player))
    return Invitation(key, until)


@routes.add(
    "DELETE /api/lobbies/{name}/invitations", "Revoke every unused key.", cost=OWNERS_CHANGE
)
async def revoke(owner: Owner) -> Lobby:
    return await owner.lobby_after(owning.revoke_invitations)


@routes.add("POST /api/lobbies/{name}/owners", "Use a key to become an owner.")
async def accept(lobbies: LobbyApi, name: LobbyName, player: NewOwner, body: Acceptance) -> Lobby:
    if not (claim := await lobbies.ties.meet(name, player)):
        raise Unclaimed
    edit = partial(owning.accept, player=player, key=body.key)
    await lobbies.ties.change(claim.state, [player], edit)
    lobbies.engine.announce(name)
    return await lobbies.read(name, player)


@routes.add(
    "DELETE /api/lobbies/{name}/owners/{player}",
    "Remove an owner, but not the last. No other owner can remove the founder.",
    cost=OWNERS_CHANGE,
)
async def remove_owner(owner: Owner, player: str) -> Lobby:
    await owner.considering(player)
    return await owner.lobby_after(partial(owning.remove_owner, player=player, by=owner.player))
