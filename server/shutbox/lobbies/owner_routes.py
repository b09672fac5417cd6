"""The routes by which an owner deals with a lobby's people, its games and its league."""

from functools import partial
from random import Random

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shutbox.lobbies.listed_games import ListedGames
from shutbox.lobbies.owner_requests import OwnerRequests, lobby_route
from shutbox.lobbies.rules import owning
from shutbox.web.requests import body, room_code
from shutbox.web.responses import json_response
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import Bans, Merge, NewSeason, Person, WhichParty, WhichPlayer


class OwnerRoutes:
    def __init__(self, owner: OwnerRequests, games: ListedGames) -> None:
        self._owner = owner
        self._games = games
        self._luck = Random()

    def routes(self) -> list[Route]:
        return [
            lobby_route("GET", "/bans", self.bans),
            lobby_route("POST", "/bans", self.ban),
            lobby_route("DELETE", "/bans/{player}", self.unban),
            lobby_route("POST", "/renames", self.rename),
            lobby_route("POST", "/calls", self.call),
            lobby_route("DELETE", "/games/{code}", self.end_or_strike),
            lobby_route("POST", "/merges", self.merge),
            lobby_route("POST", "/seasons", self.begin_season),
        ]

    async def bans(self, request: Request) -> Response:
        bans = (await self._owner.owned(request)).bans
        return json_response(Bans([Person(*ban) for ban in bans.items()]))

    async def ban(self, request: Request) -> Response:
        who = await body(request, WhichPlayer)
        state = await self._owner.change(
            request, partial(owning.ban, player=who.player, name=who.name)
        )
        await self._games.enforce(state, [who.player])
        return await self._owner.answer(state.name)

    async def unban(self, request: Request) -> Response:
        player = request.path_params["player"]
        return await self._owner.apply(request, partial(owning.unban, player=player))

    async def rename(self, request: Request) -> Response:
        player = (await body(request, WhichPlayer)).player
        state = await self._owner.change(
            request, partial(owning.rename, player=player, luck=self._luck)
        )
        await self._games.enforce(state, [player])
        return await self._owner.answer(state.name)

    async def call(self, request: Request) -> Response:
        name = (await self._owner.owned(request)).name
        code = room_code((await body(request, WhichParty)).code, "party")
        found = await self._games.find(name, code)
        if not found or found[0].name != "party":
            raise Refusal("not_found", "This lobby has no party with that code.")
        return await self._owner.apply(request, partial(owning.call, code=code))

    async def end_or_strike(self, request: Request) -> Response:
        name = (await self._owner.owned(request)).name
        code = room_code(request.path_params["code"], "game")
        ended_at = await self._games.stop(name, code)
        return await self._owner.apply(
            request, partial(owning.strike, code=code, ended_at=ended_at)
        )

    async def merge(self, request: Request) -> Response:
        rows = await body(request, Merge)
        return await self._owner.apply(
            request, partial(owning.merge, player=rows.player, into=rows.into)
        )

    async def begin_season(self, request: Request) -> Response:
        number = (await body(request, NewSeason)).season
        return await self._owner.apply(request, partial(owning.begin_season, number=number))
