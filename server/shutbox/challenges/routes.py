"""The daily box's HTTP routes. A go is played on the party socket."""

from itertools import count

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shutbox.challenges.calendar import Calendar, code_for, number_of, playable_date
from shutbox.challenges.kind import Days
from shutbox.challenges.rules.day import new_go
from shutbox.engine.refusals import NoSuchRoom
from shutbox.games.openings import new_origin
from shutbox.parties.kind import Parties
from shutbox.parties.rules.state import seat_of
from shutbox.web.addresses import address_of
from shutbox.web.requests import body, caller, query
from shutbox.web.responses import json_response
from shutbox.web.services import Services
from shutbox_protocol.answers import TableCode
from shutbox_protocol.daily import DayTotals, NewGo, Total


class DailyRoutes:
    def __init__(self, services: Services, days: Days, parties: Parties) -> None:
        self._engine = services.engine
        self._limits = services.limits
        self._parties = parties
        self._calendar = Calendar(services.engine, days, services.solutions)

    def routes(self) -> list[Route]:
        return [Route("/api/daily/{date}", self.day, methods=["GET", "POST"])]

    async def day(self, request: Request) -> Response:
        query(request)
        date = playable_date(request.path_params["date"], self._engine.now())
        address = address_of(request.scope)
        if request.method == "POST":
            player, options = caller(request), await body(request, NewGo)
            return json_response(TableCode(await self._go(str(date), player, address, options)))
        day = await self._calendar.read(str(date))
        totals = [Total(*each) for each in sorted(day.totals.items())] if day else []
        players = sum(each.players for each in totals)
        return json_response(DayTotals(str(date), number_of(date), players, totals))

    async def _go(self, date: str, player: str, address: str, options: NewGo) -> str:
        """The code of the player's go, begun if need be. Any that another room has is skipped."""
        day = await self._calendar.open(date)
        codes = (code_for(day, player, attempt) for attempt in count())
        while True:
            if not await self._engine.token_of(code := next(codes)):
                self._limits.may_store_room(address)
                origin = new_origin(self._engine, address, code, day.seed)
                given = self._parties.given
                draft = new_go(origin, player, date, given, paced=options.paced)
                if await self._engine.create(self._parties, code, draft):
                    return code
            if await self._is_own(code, date, player):
                return code

    async def _is_own(self, code: str, date: str, player: str) -> bool:
        try:
            _, state = await self._engine.read(self._parties, code)
        except NoSuchRoom:
            return False
        return state.party.daily == date and seat_of(state.party, player) is not None
