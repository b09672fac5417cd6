"""A lobby's own board for the daily box. It is read from its people, so no go owes it anything."""

import asyncio
import datetime
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from shutbox.challenges.calendar import CATCH_UP, Calendar, opens_at, playable_date
from shutbox.challenges.daily_routes import Date
from shutbox.challenges.goes import Goes
from shutbox.challenges.rules.day import DayPlayer, day_board, month_board
from shutbox.challenges.rules.state import Challenge
from shutbox.engine.engine import Engine
from shutbox.engine.refusals import DamagedRoom
from shutbox.lobbies.masks import masks_of
from shutbox.lobbies.routes import Reader, WallCode, hosted, reads_by_code
from shutbox.lobbies.rules.standings import league_names
from shutbox.lobbies.rules.state import State as HostedLobby
from shutbox.lobbies.rules.state import given_name, made_up_name
from shutbox.lobbies.ties import Ties
from shutbox.names.masking import Masker
from shutbox.parties.rules.goes import go_of
from shutbox.people.register import Register
from shutbox.people.rules import days
from shutbox.people.rules.state import Tie
from shutbox.room_codes import lobby_code
from shutbox.web.requests import ApiRequest, LobbyName
from shutbox.web.responses import Encoded
from shutbox.web.routing import Routes
from shutbox.web.services import Services
from shutbox.web.shared_answers import T, Work
from shutbox_protocol.challenges import DailyBoard, DayBoard

# A go changes no room that the board could watch, so everyone shares one answer for this long.
FRESH_MS = 3000
_PEOPLE_AT_ONCE = 10

routes = Routes("daily")


class BoardQuery(Struct, frozen=True):
    """`today` is the date where the reader is. It defaults to the date in UTC."""

    today: Annotated[datetime.date, Meta(description="a date such as 2026-12-25")] | None = None


@routes.add("GET /api/lobbies/{name}/daily/{date}", "The goes of a lobby's people at a daily box.")
async def one_day(
    ties: Ties, request: ApiRequest, name: LobbyName, player: Reader, code: WallCode, date: Date
) -> Encoded[DayBoard]:
    reads_by_code(request, await hosted(ties, name, player), player, code)

    async def work() -> DayBoard:
        return DayBoard(str(date), day_board(await _day_players(request, name, [date]), str(date)))

    return await _shared(request, name, ("day", date), work)


@routes.add("GET /api/lobbies/{name}/daily", "The same for the past week, and who leads the month.")
async def week_and_month(
    engine: Engine,
    ties: Ties,
    request: ApiRequest,
    query: BoardQuery,
    name: LobbyName,
    player: Reader,
    code: WallCode,
) -> Encoded[DailyBoard]:
    reads_by_code(request, await hosted(ties, name, player), player, code)
    in_utc = datetime.datetime.fromtimestamp(engine.now() / 1000, datetime.UTC).date()
    today = playable_date(str(query.today or in_utc), engine.now())
    count = max(today.day, CATCH_UP.days + 1)
    dates = [today - datetime.timedelta(days=ago) for ago in range(count)]

    async def work() -> DailyBoard:
        people, boards = await _day_players(request, name, dates), []
        for date in map(str, dates):
            await asyncio.sleep(0)
            boards.append(DayBoard(date, day_board(people, date)))
        month = month_board(people, (board.players for board in boards[: today.day]))
        return DailyBoard(boards[: CATCH_UP.days + 1], month)

    return await _shared(request, name, ("month", today), work)


async def _shared(request: ApiRequest, name: str, what: object, work: Work[T]) -> Encoded[T]:
    services = request.part(Services)
    moment = services.engine.now() // FRESH_MS
    return await services.answers.respond(request, lobby_code(name), what, work, moment=moment)


class _Search(NamedTuple):
    """What to look up for each of a lobby's people."""

    lobby: HostedLobby
    league_names: Mapping[str, str]
    dates: Sequence[str]
    stored_days: Mapping[datetime.date, Challenge]


async def _day_players(
    request: ApiRequest, name: str, dates: Sequence[datetime.date]
) -> list[DayPlayer]:
    lobby, calendar = await hosted(request.part(Ties), name, None), request.part(Calendar)
    stored = {date: day for date in dates if (day := await calendar.read(str(date)))}
    search = _Search(lobby, league_names(lobby), list(map(str, dates)), stored)
    members = (player for player, known in lobby.known.items() if known.is_member)
    finding = (_day_player(request, search, it) for it in dict.fromkeys([*lobby.owners, *members]))
    found = [it for it in await request.gather(finding, _PEOPLE_AT_ONCE) if it and it.days]
    allowed = set(lobby.allowed.values())
    shown = await masks_of(request.part(Masker), (it.name for it in found), allowed)
    return [it._replace(name=shown[it.name]) for it in found]


async def _day_player(request: ApiRequest, search: _Search, player: str) -> DayPlayer | None:
    """A kept person has their own days. Any go from before they were kept is in its own room."""
    lobby, played = search.lobby, dict[str, tuple[int, int]]()
    with suppress(DamagedRoom):
        person = await request.part(Register).find_even_erased(player)
        tie = person.lobbies.get(lobby.name) if person else None
        # Any owner can admit a stranger, whose days and name are none of their business.
        if person and (person.is_erased or person.player != player or tie == Tie.NAMED):
            return None
        theirs = days.unpacked(person.days) if person else {}
        for date in search.dates:
            # A day that came from a browser has no time, and the server can't vouch for it.
            if (day := theirs.get(date)) and day.ended_at and day.total is not None:
                played[date] = day.total, day.shuts
        for when, box in search.stored_days.items():
            if str(when) in played or (person and person.kept_since < opens_at(when)):
                continue
            await asyncio.sleep(0)  # On SQLite, finding no go gives no other task a turn.
            go = await request.part(Goes).find(box, player)
            if go and (ended := go_of(go)).ended_at:
                played[str(when)] = ended.total, ended.shuts
        typed = search.league_names.get(player) or (person.name if person and tie else "")
        given = given_name(lobby, player) or (None if typed else made_up_name(lobby, player))
        name, picture = given or (typed, None)
        return DayPlayer(player, name, picture, played)
    return None
