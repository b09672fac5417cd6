"""A lobby's parts, put together, and the routes by which it is read."""

import asyncio
import re
from collections.abc import Mapping

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from shutbox.lobbies.claim_routes import ClaimRoutes
from shutbox.lobbies.claims import Claims, Unclaimed
from shutbox.lobbies.directory import Directory
from shutbox.lobbies.feeds import Feeds
from shutbox.lobbies.league_routes import GameRoutes
from shutbox.lobbies.listed_games import ListedGames
from shutbox.lobbies.masks import masked_standings
from shutbox.lobbies.owner_requests import OwnerRequests, name_in
from shutbox.lobbies.people_routes import PeopleRoutes
from shutbox.lobbies.reader import AnyGame, Reader
from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.standings import sheet_of, standings_of
from shutbox.lobbies.rules.state import State
from shutbox.lobbies.socket import LobbyParts, lobby_socket
from shutbox.lobbies.store_names import LOBBY_KIND, lobby_code
from shutbox.names.masking import Masker
from shutbox.web.addresses import guesser_of
from shutbox.web.requests import caller_if_any, lobby_name, query
from shutbox.web.responses import json_response
from shutbox.web.services import Services
from shutbox.web.sheets import json_or_sheet
from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import tidy_code
from shutbox_protocol.lobbies import DoorSign, Standings

CODE_HEADER = "Shutbox-Lobby-Code"


class LobbyRoutes:
    def __init__(
        self,
        services: Services,
        claims: Claims,
        games: Mapping[str, AnyGame],
        masker: Masker,
    ) -> None:
        engine, settings = services.engine, services.settings
        self._services = services
        self._limits = services.limits
        self._claims = claims
        self._masker = masker
        reader = Reader(engine, claims, games, settings, masker)
        self._feeds = feeds = Feeds(engine, reader, masker)
        self.listed = self._directory = directory = Directory(
            engine, claims, reader, games, settings, masker
        )
        listed = ListedGames(engine, reader, games)
        self._owner = owner = OwnerRequests(services, claims, reader, directory)
        self._socket = lobby_socket(services, LobbyParts(feeds, claims, listed, masker))
        self._more_routes = [
            *ClaimRoutes(services, owner, claims, listed, directory).routes(),
            *PeopleRoutes(services, owner, claims, listed, feeds).routes(),
            *GameRoutes(services, owner, listed).routes(),
        ]
        self.jobs = (feeds.reading,)

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/api/lobbies", self.directory),
            Route("/api/lobbies/{name}", self.lobby),
            Route("/api/lobbies/{name}/door", self.sign),
            Route("/api/lobbies/{name}/standings", self.standings),
            *self._more_routes,
            WebSocketRoute("/ws/lobbies/{name}", self._socket),
        ]

    async def finish(self) -> None:
        await self._directory.finish()

    async def directory(self, request: Request) -> Response:
        query(request)
        return Response(await self._directory.body(), media_type="application/json")

    async def lobby(self, request: Request) -> Response:
        name, player = name_in(request), caller_if_any(request)
        if claim := await self._claims.of(name):
            door.require_reader(claim.state, player)  # before the list is read for a stranger
        reading = await self._feeds.fresh(name)
        if claim := reading.claim:
            door.require_reader(claim.state, player)
            if player in claim.state.owners:
                return json_response(await self._owner.as_seen_by(player, claim, reading.lobby))
        return Response(reading.json, media_type="application/json")

    async def sign(self, request: Request) -> Response:
        state = await self._hosted(name_in(request))
        standing, it = door.standing(state, caller_if_any(request)), state.settings
        return json_response(DoorSign(standing, not it.public, it.locked, it.names, it.helper))

    async def standings(self, request: Request) -> Response:
        asked = query(request, "season", "format", "lang", "wall")
        if not re.fullmatch(r"[0-9]{0,9}", season := asked.get("season", "")):
            raise Refusal("bad_message", '"season" must be a whole number, 1 or more.')
        state = await self._hosted(lobby_name(request))
        is_wall = self._reads_by_code(request, state) or "wall" in asked
        number = int(season) if season else state.league.season

        async def read(code: str) -> Standings:
            return await self._standings_of(state.name, number, is_wall)

        code = lobby_code(state.name)
        if asked.keys() & {"format", "lang"}:
            standings = await read(code)
            return await json_or_sheet(asked, standings, sheet_of, f"shutbox-season-{number}")
        # Every page in the lobby asks at each change, so it is worked out once for all.
        answers = self._services.answers
        return await answers.respond(request, LOBBY_KIND, (number, is_wall), read, code=code)

    async def _hosted(self, name: str) -> State:
        if not (claim := await self._claims.of(name)):
            raise Unclaimed
        return claim.state

    def _reads_by_code(self, request: Request, state: State) -> bool:
        """Whether only the lobby's code lets this caller read. If nothing does, it is refused."""
        player, code = caller_if_any(request), tidy_code(request.headers.get(CODE_HEADER, ""))
        if not code or not door.why_not_read(state, player):
            door.require_reader(state, player)
            return False
        with self._limits.looking_up(guesser := guesser_of(request.scope)):
            reason = door.why_not_read(state, player, code, is_wall=True)
        if reason == "wrong_code":
            self._limits.wrong_code(guesser)
        if reason:
            raise door.refusal(reason)
        return True

    async def _standings_of(self, name: str, season: int, is_wall: bool) -> Standings:
        state = await self._hosted(name)
        self._services.engine.metrics.answers.inc()
        await asyncio.sleep(0)  # Reading a full lobby and ranking it each take a while.
        typed = standings_of(state, season, self._services.settings.keep_ms)
        if not is_wall:
            return typed
        return await masked_standings(self._masker, typed, set(state.allowed.values()))
