"""A table's HTTP routes."""

import asyncio
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from shutbox.games.door import Door
from shutbox.games.history import history_route
from shutbox.games.openings import Openings
from shutbox.tables.display import Display
from shutbox.tables.kind import Tables
from shutbox.tables.quick_play import QuickPlay
from shutbox.tables.rules.review import Reviewer
from shutbox.tables.socket import table_socket
from shutbox.web.addresses import address_of
from shutbox.web.requests import body, caller, lobby_name, query
from shutbox.web.responses import json_response
from shutbox.web.services import Services
from shutbox_protocol.answers import Review, TableCode, TableState
from shutbox_protocol.errors import Refusal
from shutbox_protocol.options import NewTable

_UPDATES_IN_A_SLICE = 25


class TableRoutes:
    def __init__(self, services: Services, kind: Tables, door: Door) -> None:
        self._services = services
        self._engine = services.engine
        self._kind = kind
        self._openings = Openings(services, kind, door)
        self._quick_play = QuickPlay(services.engine, self._openings)

    def routes(self) -> list[BaseRoute]:
        history = history_route(self._services, self._kind.name, self._history)
        return [
            Route("/api/tables", self.create, methods=["POST"]),
            Route("/api/tables/{code}", self.table),
            Route("/api/tables/{code}/history", history),
            Route("/api/tables/{code}/review", self.review),
            Route("/api/lobbies/{name}/quick", self.quick_play, methods=["POST"]),
            WebSocketRoute("/ws/tables/{code}", table_socket(self._services, self._openings)),
        ]

    async def finish(self) -> None:
        await self._quick_play.finish()

    async def title_of(self, code: str) -> str:
        return (await self._display(code)).table().title

    async def create(self, request: Request) -> Response:
        player, address = caller(request), address_of(request.scope)
        query(request)
        options = await body(request, NewTable)
        self._services.limits.may_make_room(address)
        return json_response(TableCode(await self._openings.host(player, address, options)), 201)

    async def quick_play(self, request: Request) -> Response:
        player, address = caller(request), address_of(request.scope)
        query(request)
        lobby = lobby_name(request)
        self._services.limits.may_make_room(address)
        return json_response(TableCode(await self._quick_play.hold_seat(player, address, lobby)))

    async def table(self, request: Request) -> Response:
        async def read(code: str) -> TableState:
            seq, state = await self._engine.read(self._kind, code)
            return TableState(seq, Display(state, self._kind.mask).table())

        query(request)
        answers = self._services.answers
        return await answers.respond(request, self._kind.name, "state", read, is_costly=False)

    async def review(self, request: Request) -> Response:
        query(request)
        return await self._services.answers.respond(
            request, self._kind.name, "review", self._review
        )

    async def _display(self, code: str) -> Display:
        return Display((await self._engine.read(self._kind, code))[1], self._kind.mask)

    async def _history(self, code: str, after: int) -> tuple[list[dict[str, Any]], bool]:
        updates, more = await self._engine.history(self._kind, code, after)
        display = await self._display(code)
        if display.alters_anything:
            for first in range(0, len(updates), _UPDATES_IN_A_SLICE):
                await asyncio.sleep(0)
                for update in updates[first : first + _UPDATES_IN_A_SLICE]:
                    display.alter(update)
        return updates, more

    async def _review(self, code: str) -> Review:
        table = (await self._engine.read(self._kind, code))[1].table
        if table.phase != "finished":
            raise Refusal("wrong_phase", "The review is ready once the match is over.")
        self._engine.metrics.answers.inc()
        reviewer = Reviewer(table, await self._services.solutions.of(table.rules))
        after, more = 0, True
        while more:
            updates, more = await self._engine.history(self._kind, code, after)
            after += len(updates)
            for first in range(0, len(updates), _UPDATES_IN_A_SLICE):
                reviewer.read(updates[first : first + _UPDATES_IN_A_SLICE])
                await asyncio.sleep(0)
        return reviewer.review()
