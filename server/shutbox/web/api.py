"""The HTTP routes for tables, lobbies and health."""

import re

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shutbox.game.text import clean_lobby
from shutbox.live.instance import Instance
from shutbox.web.limits import Limits, address_of
from shutbox.web.requests import body, caller, query, table_code
from shutbox.web.responses import json_response
from shutbox.web.shared_answers import SharedAnswers
from shutbox_protocol.answers import HistoryPage, TableCode, TableState
from shutbox_protocol.errors import Refusal
from shutbox_protocol.options import NewTable


class Api:
    def __init__(self, instance: Instance, limits: Limits, answers: SharedAnswers) -> None:
        self._answers = answers
        self._instance = instance
        self._limits = limits

    def routes(self) -> list[Route]:
        return [
            Route("/api/tables", self.create_table, methods=["POST"]),
            Route("/api/tables/{code}", self.table),
            Route("/api/tables/{code}/history", self.history),
            Route("/api/lobbies/{name}", self.lobby),
            Route("/api/lobbies/{name}/quick", self.quick_play, methods=["POST"]),
            Route("/healthz", self.healthz),
            Route("/readyz", self.readyz),
        ]

    async def create_table(self, request: Request) -> Response:
        player, address = caller(request), address_of(request.scope)
        query(request)
        options = await body(request, NewTable)
        self._limits.may_make_table(address)
        code = await self._instance.openings.host(player, address, options)
        return json_response(TableCode(code), 201)

    async def table(self, request: Request) -> Response:
        query(request)

        async def read() -> TableState:
            seq, state = await self._instance.tables.read(code)
            return TableState(seq, state.table)

        with self._limits.looking_up(address_of(request.scope)):
            code = table_code(request.path_params)
            return await self._answers.respond(request, code, "table", read, is_costly=False)

    async def history(self, request: Request) -> Response:
        after, address = query(request, "after").get("after") or "0", address_of(request.scope)
        if not re.fullmatch(r"[0-9]{1,15}", after):
            raise Refusal("bad_message", '"after" must be a seq: a whole number, 0 or more.')

        async def read() -> HistoryPage:
            self._instance.metrics.answers.inc()
            return HistoryPage(*await self._instance.tables.history(code, int(after)))

        with self._limits.looking_up(address):
            code = table_code(request.path_params)
            return await self._answers.respond(request, code, int(after), read)

    async def lobby(self, request: Request) -> Response:
        query(request)
        self._limits.costly_reads.take(address_of(request.scope))
        listing = await self._instance.lobbies.body(clean_lobby(request.path_params["name"]))
        return Response(listing, media_type="application/json")

    async def quick_play(self, request: Request) -> Response:
        player, address = caller(request), address_of(request.scope)
        query(request)
        lobby = clean_lobby(request.path_params["name"])
        self._limits.may_make_table(address)
        code = await self._instance.openings.quick_play.hold_seat(player, address, lobby)
        return json_response(TableCode(code))

    async def healthz(self, request: Request) -> Response:
        return json_response({"ok": True})

    async def readyz(self, request: Request) -> Response:
        await self._instance.health.check()
        return json_response({"ok": True})
