"""The routes by which someone joins a lobby, and its owners deal with its people."""

import asyncio
from functools import partial
from random import Random

from msgspec.structs import replace

from shutbox.engine.kind import Edit
from shutbox.lobbies.audience import attending
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.feeds import Feeds
from shutbox.lobbies.listed_games import ListedGames, Ruling
from shutbox.lobbies.owner_requests import OWNERS_CHANGE, Lobby, LobbyApi, Owner
from shutbox.lobbies.rules import door, league, owning
from shutbox.lobbies.rules.people import people_of
from shutbox.lobbies.rules.standings import bans_of, members_of
from shutbox.lobbies.rules.state import Draft, is_member, player_now
from shutbox.lobbies.rulings import enforce_on, erase, pardon
from shutbox.people.callers import Player
from shutbox.room_codes import lobby_code
from shutbox.web.requests import ApiRequest, LobbyName
from shutbox.web.routing import Cost, Routes
from shutbox_protocol.links import tidy_code
from shutbox_protocol.lobbies import Bans, Joining, Members, People, WhichPlayer

routes = Routes("lobbies")


@routes.add(
    "POST /api/lobbies/{name}/members",
    "Become a member, with the lobby's code.",
    cost=Cost("wrong codes, new members"),
)
async def join(
    lobbies: LobbyApi,
    feeds: Feeds,
    request: ApiRequest,
    name: LobbyName,
    player: Player,
    body: Joining,
) -> Lobby:
    code, limits = tidy_code(body.code), request.limits
    claim = await lobbies.ties.meet(name, player)
    with limits.looking_up(request.guesser):
        if not claim or not door.is_its_code(claim.state, code):
            limits.wrong_code(request.guesser)
            raise door.refusal("wrong_code")
    door.require_welcome(claim.state, player)
    if is_new := not is_member(claim.state, player):
        limits.new_members.take((name, request.address))
    if is_new or claim.state.link_changed:
        edit = partial(door.join, player=player, code=code, luck=Random())
        await lobbies.ties.change(claim.state, [player], edit)
        lobbies.engine.announce(name)
    reading = await feeds.fresh(name)
    if reading.claim:
        door.require_reader(reading.claim.state, player)
    return await lobbies.as_seen_by(player, reading.claim, reading.lobby)


@routes.add("GET /api/lobbies/{name}/members", "A lobby's members, the oldest first.")
async def members(owner: Owner) -> Members:
    await asyncio.sleep(0)  # Reading a full lobby and listing its people each take a while.
    return members_of(owner.state)


@routes.add("GET /api/lobbies/{name}/people", "Who is in a lobby now, and its members and bans.")
async def people(lobbies: LobbyApi, games: ListedGames, owner: Owner) -> People:
    state = owner.state
    seats = await games.seat_names(state.name)
    with lobbies.engine.borrow(lobbies.claims.kind, lobby_code(state.name)) as room:
        await room.load()
        online = await lobbies.engine.attend(room)
    return people_of(state, attending(state, online), seats)


@routes.add(
    "DELETE /api/lobbies/{name}/members/{player}",
    "Remove a member, and erase all that the lobby holds about them but a ban.",
    cost=OWNERS_CHANGE,
)
async def remove_member(claims: Claims, games: ListedGames, owner: Owner, player: str) -> Lobby:
    before, past = (await owner.considering(player)).state, {}
    for season in before.league.past if owning.is_player(player) else ():
        await asyncio.sleep(0)
        past[season] = league.season_without(season, player_now(before, player))
    state = await owner.change(partial(owning.erase, player=player, past=past))
    # The lobby has just forgotten which former players' seats are theirs.
    await games.apply(erase, replace(state, joined_to=before.joined_to), player)
    await claims.forget_updates(state.name)
    return await owner.lobby()


@routes.add(
    "POST /api/lobbies/{name}/admissions",
    "Make someone a member, even while the door is locked.",
    cost=OWNERS_CHANGE,
)
async def admit(games: ListedGames, body: WhichPlayer, owner: Owner) -> Lobby:
    edit = partial(owning.admit, player=body.player, luck=Random())
    return await _change_everywhere(games, owner, edit, enforce_on, body.player)


@routes.add("GET /api/lobbies/{name}/bans", "Who is banned from a lobby.")
async def bans(owner: Owner) -> Bans:
    return bans_of(owner.state)


@routes.add(
    "POST /api/lobbies/{name}/bans",
    "Ban someone. They are no member, and leave the lobby's games.",
    cost=OWNERS_CHANGE,
)
async def ban(games: ListedGames, body: WhichPlayer, owner: Owner) -> Lobby:
    edit = partial(owning.ban, player=body.player, name=body.name)
    return await _change_everywhere(games, owner, edit, enforce_on, body.player)


@routes.add("DELETE /api/lobbies/{name}/bans/{player}", "Lift a ban.", cost=OWNERS_CHANGE)
async def unban(games: ListedGames, owner: Owner, player: str) -> Lobby:
    edit = partial(owning.unban, player=player)
    return await _change_everywhere(games, owner, edit, pardon, player)


@routes.add(
    "POST /api/lobbies/{name}/renames",
    "Give someone a made-up name, in the lobby's standings and its games.",
    cost=OWNERS_CHANGE,
)
async def rename(games: ListedGames, body: WhichPlayer, owner: Owner) -> Lobby:
    seated_as = (await games.seat_names(owner.state.name)).get(body.player, "")
    edit = partial(owning.rename, player=body.player, luck=Random(), seated_as=seated_as)
    return await _change_everywhere(games, owner, edit, enforce_on, body.player)


@routes.add(
    "POST /api/lobbies/{name}/allowed",
    "Show someone's masked name as typed, on the lobby's wall and at its parties.",
    cost=OWNERS_CHANGE,
)
async def allow(games: ListedGames, body: WhichPlayer, owner: Owner) -> Lobby:
    edit = partial(owning.allow, player=body.player, name=body.name)
    return await _change_everywhere(games, owner, edit, enforce_on, body.player)


@routes.add(
    "DELETE /api/lobbies/{name}/allowed/{player}", "Mask someone's name again.", cost=OWNERS_CHANGE
)
async def disallow(games: ListedGames, owner: Owner, player: str) -> Lobby:
    edit = partial(owning.disallow, player=player)
    return await _change_everywhere(games, owner, edit, enforce_on, player)


async def _change_everywhere(
    games: ListedGames, owner: Owner, edit: Edit[Draft], at_games: Ruling, player: str
) -> Lobby:
    """Change the lobby, and then apply what that means for one player to its games."""
    owner = await owner.considering(player)
    await games.apply(at_games, await owner.change(edit, player), player)
    return await owner.lobby()
