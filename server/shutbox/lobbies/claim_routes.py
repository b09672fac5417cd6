"""The routes by which a lobby is claimed, set up and shared with other owners."""

import asyncio
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from random import Random
from typing import Annotated

from msgspec import UNSET

from shutbox.engine.engine import Engine
from shutbox.engine.kind import Edit
from shutbox.lobbies.claims import Unclaimed
from shutbox.lobbies.hold_routes import bring_back
from shutbox.lobbies.hosts import Hosts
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
from shutbox.lobbies.rules.invitations import INVITATION_MS, spent_key
from shutbox.lobbies.rules.state import MAX_KNOWN, Draft, State, is_owner
from shutbox.lobbies.staff import LOBBY_KEY_PREFIX, StaffRoom, with_taker
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.people.callers import required_caller
from shutbox.people.keys import new_link_key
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
    hosts: Hosts,
    request: ApiRequest,
    name: LobbyName,
    player: Claimant,
    body: LobbyChoices,
) -> Lobby:
    require_ownable(name)
    state = None
    if not await _is_taken(lobbies, name):
        await hosts.require(player)
        if state := await _create(request, name, player, body):
            await hosts.note_owner(player, name)
    if not state:
        owner = await lobbies.owner(request, name, player)
        count_owners_change(request)
        state = await owner.change(partial(owning.configure, choices=body))
    renames = body.names == "made_up" or body.language is not UNSET
    if renames or body.rules is not UNSET or body.turn_seconds is not UNSET:
        await games.enforce(state, finished_too=renames)
    await lobbies.directory.count(state)
    return await lobbies.read(name, player)


def require_ownable(name: str) -> None:
    if name == MAIN_LOBBY:
        raise Refusal("not_allowed", "Nobody can own the lobby of public games.")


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
    key, until = new_link_key(), engine.now() + INVITATION_MS
    await owner.change(partial(owning.invite, key=key, by=owner.player))
    return Invitation(key, until)


@routes.add(
    "DELETE /api/lobbies/{name}/invitations", "Revoke every unused key.", cost=OWNERS_CHANGE
)
async def revoke(owner: Owner) -> Lobby:
    return await owner.lobby_after(owning.revoke_invitations)


@routes.add("POST /api/lobbies/{name}/owners", "Use a key to become an owner.")
async def accept(
    lobbies: LobbyApi,
    hosts: Hosts,
    request: ApiRequest,
    name: LobbyName,
    player: NewOwner,
    body: Acceptance,
) -> Lobby:
    if await _is_offered(request, name, player, body.key):
        await _take_over(request, name, player, body.key)
    else:
        await _add_owner(lobbies, name, player, partial(owning.accept, player=player, key=body.key))
    await hosts.note_owner(player, name)
    return await lobbies.read(name, player)


async def _add_owner(lobbies: LobbyApi, name: str, player: str, edit: Edit[Draft]) -> None:
    if not (claim := await lobbies.ties.meet(name, player)):
        raise Unclaimed
    await lobbies.ties.change(claim.state, [player], edit)
    lobbies.engine.announce(name)


async def _is_offered(request: ApiRequest, name: str, player: str, key: str) -> bool:
    """Whether it is an admin's key to this lobby. Those are kept where no owner can revoke them."""
    is_admins = key.strip().startswith(LOBBY_KEY_PREFIX)
    if not (is_admins and (offer := await request.part(StaffRoom).working_key(key, "lobby", name))):
        return False
    found = await request.part(LobbyApi).claims.of(name, even_held=True)
    is_another = found and found.state.owners and found.state.claimed_at != offer.claimed_at
    if found and is_another and not (player == offer.taker and is_owner(found.state, player)):
        raise spent_key()
    return True


async def _take_over(request: ApiRequest, name: str, player: str, key: str) -> None:
    """No commit spans both rooms, so the key is reserved first. Its taker can then try again."""
    lobbies, room = request.part(LobbyApi), request.part(StaffRoom)
    now = lobbies.engine.now()
    await room.change(lambda staff: with_taker(staff, key, name, player, now))
    found = await lobbies.claims.of(name, even_held=True)
    if found and giving_up.is_held(found.state, now) and not found.state.is_removed:
        edit = partial(giving_up.bring_back, player=found.state.owners[0])
        await bring_back(lobbies, request.part(ListedGames), name, edit)
    if await _is_taken(lobbies, name) or not await _create(request, name, player, LobbyChoices()):
        await _add_owner(lobbies, name, player, partial(owning.hand_over, player=player))
    await room.note_lobby_taken(player, name, key)


@routes.add(
    "DELETE /api/lobbies/{name}/owners/{player}",
    "Remove an owner, but not the last. No other owner can remove the founder.",
    cost=OWNERS_CHANGE,
)
async def remove_owner(owner: Owner, player: str) -> Lobby:
    await owner.considering(player)
    return await owner.lobby_after(partial(owning.remove_owner, player=player, by=owner.player))
