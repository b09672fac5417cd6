"""The daily box's HTTP routes. A go is played on the party socket."""

import datetime
from typing import Annotated

from msgspec import Meta, Struct

from shutbox.challenges.calendar import Calendar, number_of, playable_date
from shutbox.challenges.goes import Goes
from shutbox.challenges.rules.day import standing_of
from shutbox.challenges.rules.goes import Goer
from shutbox.challenges.rules.state import DAILY_RULES
from shutbox.engine.engine import Engine
from shutbox.people.callers import AnyCaller
from shutbox.people.register import Caller
from shutbox.people.rules import days
from shutbox.web.requests import ApiRequest, Input, Parameter
from shutbox.web.routing import Cost, Routes
from shutbox_protocol.answers import TableCode
from shutbox_protocol.daily import DayTotals, NewGo, OwnDay, Total

routes = Routes("daily")


def _date(request: ApiRequest) -> datetime.date:
    return playable_date(request.in_path("date"), request.part(Engine).now())


_ABOUT_DATE = "Today somewhere on Earth, or one of the six days before, such as 2026-12-25"
Date = Annotated[datetime.date, Input(_date, [Parameter("date", "path", about=_ABOUT_DATE)])]


class TotalsQuery(Struct, frozen=True):
    """With `total`, the answer has that total's `standing`."""

    total: Annotated[int, Meta(ge=0, le=1000, description="a total from 0 to 1000")] | None = None


@routes.add("GET /api/daily/{date}", "How many of a day's finished goes came to each total.")
async def day_totals(calendar: Calendar, date: Date, query: TotalsQuery) -> DayTotals:
    day = await calendar.read(str(date))
    counted = day.totals if day else {}
    totals = [Total(*each) for each in sorted(counted.items())]
    standing = None if query.total is None else standing_of(query.total, counted)
    return DayTotals(str(date), number_of(date), sum(counted.values()), totals, standing)


@routes.add("GET /api/daily/{date}/own", "The caller's go for a day, without beginning one.")
async def own_day(
    engine: Engine, calendar: Calendar, goes: Goes, date: Date, caller: AnyCaller
) -> OwnDay:
    day, code = await calendar.read(str(date)), await _earlier_go(engine, caller, str(date))
    if day and not code and (found := await goes.find(day, caller.player)):
        code = found.party.code
    return OwnDay(code, DAILY_RULES, day.finished if day else 0)


@routes.add(
    "POST /api/daily/{date}",
    "The caller's go for a day, which is a party of one. It is begun if need be.",
    cost=Cost("stored bytes"),
)
async def go(
    engine: Engine,
    calendar: Calendar,
    goes: Goes,
    request: ApiRequest,
    date: Date,
    caller: AnyCaller,
    body: NewGo,
) -> TableCode:
    if earlier := await _earlier_go(engine, caller, str(date)):
        return TableCode(earlier)
    goer = Goer(caller.player, paced=body.paced, date=str(date))
    return TableCode(await goes.begin(await calendar.open(date), goer, request.address))


async def _earlier_go(engine: Engine, caller: Caller, date: str) -> str | None:
    """The go that they finished first, or else began. It may be a former player's."""
    if not (person := caller.person):
        return None
    finished = days.unpacked(person.days).get(date)
    begun = (code for code, place in person.places.items() if place.date == date)
    code = (finished and finished.code) or next(begun, None)
    return code if code and await engine.token_of(code) else None
