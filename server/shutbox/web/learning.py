"""The HTTP routes that use the solver."""

import asyncio

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shutbox.live.instance import Instance
from shutbox.odds.position import PARAMETERS, odds_of, read_position
from shutbox.odds.review import Reviewer
from shutbox.web.limits import Limits, address_of
from shutbox.web.requests import query, table_code
from shutbox.web.responses import json_response
from shutbox.web.shared_answers import SharedAnswers
from shutbox_protocol.answers import Review
from shutbox_protocol.errors import Refusal

_UPDATES_IN_A_SLICE = 100


class Learning:
    def __init__(self, instance: Instance, limits: Limits, answers: SharedAnswers) -> None:
        self._answers = answers
        self._instance = instance
        self._limits = limits

    def routes(self) -> list[Route]:
        return [Route("/api/odds", self.odds), Route("/api/tables/{code}/review", self.review)]

    async def odds(self, request: Request) -> Response:
        position = read_position(query(request, *PARAMETERS))
        solution = await self._instance.solutions.of(position.rules)
        response = json_response(odds_of(solution, position))
        response.headers["Cache-Control"] = "public, max-age=3600"
        return response

    async def review(self, request: Request) -> Response:
        query(request)
        with self._limits.looking_up(address_of(request.scope)):
            code = table_code(request.path_params)
            return await self._answers.respond(request, code, "review", lambda: self._review(code))

    async def _review(self, code: str) -> Review:
        tables = self._instance.tables
        _, state = await tables.read(code)
        if state.table.phase != "finished":
            raise Refusal("wrong_phase", "The review is ready once the match is over.")
        self._instance.metrics.answers.inc()
        reviewer = Reviewer(state.table, await self._instance.solutions.of(state.table.rules))
        after, more = 0, True
        while more:
            updates, more = await tables.history(code, after)
            after += len(updates)
            for first in range(0, len(updates), _UPDATES_IN_A_SLICE):
                reviewer.read(updates[first : first + _UPDATES_IN_A_SLICE])
                await asyncio.sleep(0)
        return reviewer.review()
