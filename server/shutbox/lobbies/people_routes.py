"""The routes by which someone joins a lobby, and its owners deal with its people."""

import asyncio
from functools import partial
from random import Random

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shutbox.engine.kind import Edit
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.feeds import Feeds
from shutbox.lobbies.listed_games import ListedGames, Ruling
from shutbox.lobbies.owner_requests import OwnerRequests, lobby_route, name_in
from shutbox.lobbies.rules import door, league, owning
from shutbox.lobbies.rules.standings import bans_of, members_of
from shutbox.lobbies.rules.state import Draft, is_member
from shutbox.lobbies.rulings import enforce_on, erase, pardon
from shutbox.web.addresses import address_of, guesser_of
from shutbox.web.requests import body, caller
from shutbox.web.responses import json_response
from shutbox.web.services import Services
from shutbox_protocol.links import tidy_code
from shutbox_protocol.lobbies import Joining, WhichPlayer


class PeopleRoutes:
    def __init__(
        self,
        services: Services,
        owner: OwnerRequests,
        claims: Claims,
        games: ListedGames,
        feeds: Feeds,
    ) -> None:
        self._messages = services.engine.store.messages
        self._limits = services.limits
        self._owner = owner
        self._claims = claims
        self._games = games
        self._feeds = feeds
        self._luck = Random()

    def routes(self) -> list[Route]:
        return [
            lobby_route("POST", "/members", self.join),
            lobby_route("GET", "/members", self.members),
            lobby_route("DELETE", "/members/{player}", self.remove),
            lobby_route("POST", "/admissions", self.admit),
            lobby_route("GET", "/bans", self.bans),
            lobby_route("POST", "/bans", self.ban),
            lobby_route("DELETE", "/bans/{player}", self.unban),
            lobby_route("POST", "/renames", self.rename),
            lobby_route("POST", "/allowed", self.allow),
            lobby_route("DELETE", "/allowed/{player}", self.disallow),
        ]

    async def join(self, request: Request) -> Response:
        name, player, guesser = name_in(request), caller(request), guesser_of(request.scope)
        code = tidy_code((await body(request, Joining)).code)
        claim = await self._claims.of(name)
        with self._limits.looking_up(guesser):
            if not claim or not door.is_its_code(claim.state, code):
                self._limits.wrong_code(guesser)
                raise door.refusal("wrong_code")
        door.require_welcome(claim.state, player)
        if is_new := not is_member(claim.state, player):
            self._limits.new_members.take((name, address_of(request.scope)))
        if is_new or claim.state.link_changed:
            join = partial(door.join, player=player, code=code, luck=self._luck)
            await self._claims.change(name, join)
            self._messages.announce(name)
        reading = await self._feeds.fresh(name)
        if reading.claim:
            door.require_reader(reading.claim.state, player)
        return json_response(await self._owner.as_seen_by(player, reading.claim, reading.lobby))

    async def members(self, request: Request) -> Response:
        state = await self._owner.owned(request)
        await asyncio.sleep(0)  # Reading a full lobby and listing its people each take a while.
        return json_response(members_of(state))

    async def remove(self, request: Request) -> Response:
        player, past = request.path_params["player"], {}
        for season in (await self._owner.owned(request)).league.past:
            await asyncio.sleep(0)
            past[season] = league.season_without(season, player)
        state = await self._owner.change(request, partial(owning.erase, player=player, past=past))
        await self._games.apply(erase, state, player)
        await self._claims.forget_updates(state.name)
        return await self._owner.answer(request)

    async def admit(self, request: Request) -> Response:
        player = (await body(request, WhichPlayer)).player
        edit = partial(owning.admit, player=player, luck=self._luck)
        return await self._rule(request, edit, enforce_on, player)

    async def bans(self, request: Request) -> Response:
        return json_response(bans_of(await self._owner.owned(request)))

    async def ban(self, request: Request) -> Response:
        who = await body(request, WhichPlayer)
        edit = partial(owning.ban, player=who.player, name=who.name)
        return await self._rule(request, edit, enforce_on, who.player)

    async def unban(self, request: Request) -> Response:
        player = request.path_params["player"]
        return await self._rule(request, partial(owning.unban, player=player), pardon, player)

    async def rename(self, request: Request) -> Response:
        player = (await body(request, WhichPlayer)).player
        edit = partial(owning.rename, player=player, luck=self._luck)
        return await self._rule(request, edit, enforce_on, player)

    async def allow(self, request: Request) -> Response:
        who = await body(request, WhichPlayer)
        edit = partial(owning.allow, player=who.player, name=who.name)
        return await self._rule(request, edit, enforce_on, who.player)

    async def disallow(self, request: Request) -> Response:
        player = request.path_params["player"]
        return await self._rule(
            request, partial(owning.disallow, player=player), enforce_on, player
        )

    async def _rule(
        self, request: Request, edit: Edit[Draft], at_games: Ruling, player: str
    ) -> Response:
        await self._games.apply(at_games, await self._owner.change(request, edit), player)
        return await self._owner.answer(request)
