"""The routes by which an owner deals with a lobby's games and its league."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shutbox.lobbies.listed_games import ListedGames
from shutbox.lobbies.owner_requests import OwnerRequests, lobby_route
from shutbox.lobbies.rules import owning
from shutbox.lobbies.rules.state import State
from shutbox.lobbies.rulings import add_host
from shutbox.web.requests import body, caller, room_code
from shutbox.web.services import Services
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import Merge, NewSeason, WhichParty

# After this long, a party that was called and never finished is taken to be forgotten.
CALL_MS = 3_600_000


class GameRoutes:
    def __init__(self, services: Services, owner: OwnerRequests, games: ListedGames) -> None:
        self._now = services.engine.now
        self._owner = owner
        self._games = games

    def routes(self) -> list[Route]:
        return [
            lobby_route("POST", "/calls", self.call),
            lobby_route("DELETE", "/games/{code}", self.end_or_strike),
            lobby_route("POST", "/merges", self.merge),
            lobby_route("POST", "/seasons", self.begin_season),
        ]

    async def call(self, request: Request) -> Response:
        state, asked = await self._owner.owned(request), await body(request, WhichParty)
        code = room_code(asked.code, "party")
        found = await self._games.find(state.name, code)
        if not found or found[0].name != "party":
            raise Refusal("not_found", "This lobby has no party with that code.")
        if not asked.once:
            return await self._owner.apply(request, partial(owning.call, code=code))
        edit = partial(owning.call, code=await self._called(state) or code, unless_since=state.call)
        call = (await self._owner.change(request, edit)).call
        if call and call.code != code:
            await self._games.stop(state.name, code, only_if_empty=True)
            await self._games.apply(add_host, state, caller(request), only_at=call.code)
        return await self._owner.answer(request)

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

    async def _called(self, state: State) -> str | None:
        """The code of the party that everyone was lately called to, unless it is over."""
        if not state.call or self._now() - state.call.at > CALL_MS:
            return None
        found = await self._games.find(state.name, state.call.code)
        return state.call.code if found and found[0].ended_at(found[1]) is None else None
