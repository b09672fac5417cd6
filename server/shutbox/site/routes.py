"""The routes for odds, codes and health."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from shutbox.engine.refusals import NoSuchRoom
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.codes import SIGNPOST_KIND
from shutbox.odds.position import PARAMETERS, odds_of, read_position
from shutbox.web.requests import query
from shutbox.web.responses import json_response
from shutbox.web.services import Services
from shutbox_protocol.answers import LobbyCode
from shutbox_protocol.parties.answers import CodeKind

_EITHER = "table, party or lobby"


class SiteRoutes:
    def __init__(self, services: Services, claims: Claims) -> None:
        self._services = services
        self._claims = claims

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/healthz", self.healthz),
            Route("/readyz", self.readyz),
            Route("/api/odds", self.odds),
            Route("/api/codes/{code}", self.code),
        ]

    async def odds(self, request: Request) -> Response:
        position = read_position(query(request, *PARAMETERS))
        solution = await self._services.solutions.of(position.rules)
        response = json_response(odds_of(solution, position))
        response.headers["Cache-Control"] = "public, max-age=3600"
        return response

    async def code(self, request: Request) -> Response:
        async def read(code: str) -> CodeKind | LobbyCode:
            match await self._services.engine.kind_of(code):
                case "table":
                    return CodeKind("table")
                case "party":
                    return CodeKind("party")
                case kind if kind == SIGNPOST_KIND and (name := await self._claims.name_for(code)):
                    return LobbyCode("lobby", name)
            raise NoSuchRoom(_EITHER)

        query(request)
        return await self._services.answers.respond(request, _EITHER, "kind", read, is_costly=False)

    async def healthz(self, request: Request) -> Response:
        return json_response({"ok": True})

    async def readyz(self, request: Request) -> Response:
        await self._services.engine.health.check()
        return json_response({"ok": True})
