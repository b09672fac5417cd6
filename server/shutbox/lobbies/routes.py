"""A lobby's parts, put together, and the routes that anyone may use."""

import re
from collections.abc import Mapping
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from shutbox.game.masking import Masker
from shutbox.lobbies.claim_routes import ClaimRoutes
from shutbox.lobbies.claims import Claims, Unclaimed
from shutbox.lobbies.directory import Directory
from shutbox.lobbies.feeds import Feeds
from shutbox.lobbies.listed_games import AnyGame, ListedGames
from shutbox.lobbies.owner_requests import OwnerRequests
from shutbox.lobbies.owner_routes import OwnerRoutes
from shutbox.lobbies.reader import Reader
from shutbox.lobbies.rules.standings import sheet_of, standings_of
from shutbox.lobbies.socket import LobbyConversation
from shutbox.lobbies.upkeep import Upkeep
from shutbox.web.addresses import address_of
from shutbox.web.conversation import SocketEndpoint
from shutbox.web.limits import CHEAP_READ
from shutbox.web.requests import lobby_name, query
from shutbox.web.responses import json_response
from shutbox.web.services import Services
from shutbox.web.sheets import sheet_response, wants_sheet
from shutbox_protocol import lobbies
from shutbox_protocol.errors import Refusal

# What a row of the standings counts for, against the limit on costly reads.
_COST_OF_A_ROW = 0.005


class LobbyRoutes:
    def __init__(
        self, services: Services, claims: Claims, games: Mapping[str, AnyGame], masker: Masker
    ) -> None:
        engine = services.engine
        self._services = services
        self._limits = services.limits
        self._claims = claims
        self._masker = masker
        reader = Reader(engine, claims, services.settings, masker)
        self._feeds = Feeds(engine, reader)
        self._directory = directory = Directory(engine.store, claims, reader, masker)
        listed = ListedGames(engine, reader, games)
        owner = OwnerRequests(services, claims, reader)
        self._claim_routes = ClaimRoutes(services, owner, claims, listed, directory)
        self._owner_routes = OwnerRoutes(owner, listed)
        self.jobs = (self._feeds.reading, Upkeep(engine, claims, directory).rounds)

    def routes(self) -> list[BaseRoute]:
        conversation = partial(LobbyConversation, self._feeds, self._claims, self._services)
        return [
            Route("/api/lobbies", self.directory),
            Route("/api/lobbies/{name}", self.lobby),
            Route("/api/lobbies/{name}/standings", self.standings),
            *self._claim_routes.routes(),
            *self._owner_routes.routes(),
            WebSocketRoute("/ws/lobbies/{name}", SocketEndpoint(conversation)),
        ]

    async def finish(self) -> None:
        await self._directory.finish()

    async def directory(self, request: Request) -> Response:
        query(request)
        if not self._services.settings.main_lobby:
            return json_response(lobbies.Directory([]))
        self._limits.may_read(address_of(request.scope), CHEAP_READ)
        return Response(await self._directory.body(), media_type="application/json")

    async def lobby(self, request: Request) -> Response:
        query(request)
        self._limits.may_read(address_of(request.scope))
        listing = await self._feeds.body(lobby_name(request))
        return Response(listing, media_type="application/json")

    async def standings(self, request: Request) -> Response:
        asked = query(request, "season", "format", "wall")
        if not re.fullmatch(r"[0-9]{0,9}", season := asked.get("season", "")):
            raise Refusal("bad_message", '"season" must be a whole number, 1 or more.')
        if not (claim := await self._claims.of(lobby_name(request))):
            raise Unclaimed
        state, mask = claim.state, self._masker.mask if "wall" in asked else str
        self._limits.may_read(address_of(request.scope), CHEAP_READ)
        number = int(season) if season else state.league.season
        standings = standings_of(state, number, self._services.settings.keep_ms, mask)
        cost = _COST_OF_A_ROW * (len(standings.players) + len(standings.results))
        self._limits.costly_reads.count(address_of(request.scope), cost)
        if wants_sheet(asked):
            return sheet_response(sheet_of(standings), f"shutbox-season-{number}")
        return json_response(standings)
