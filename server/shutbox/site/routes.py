"""The routes for odds and for health."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from shutbox.odds.position import PARAMETERS, odds_of, read_position
from shutbox.web.requests import query
from shutbox.web.responses import json_response
from shutbox.web.services import Services


class SiteRoutes:
    def __init__(self, services: Services) -> None:
        self._services = services

    def routes(self) -> list[BaseRoute]:
        return [
            Route("/healthz", self.healthz),
            Route("/readyz", self.readyz),
            Route("/api/odds", self.odds),
        ]

    async def odds(self, request: Request) -> Response:
        position = read_position(query(request, *PARAMETERS))
        solution = await self._services.solutions.of(position.rules)
        response = json_response(odds_of(solution, position))
        response.headers["Cache-Control"] = "public, max-age=3600"
        return response

    async def healthz(self, request: Request) -> Response:
        return json_response({"ok": True})

    async def readyz(self, request: Request) -> Response:
        await self._services.engine.health.check()
        return json_response({"ok": True})
