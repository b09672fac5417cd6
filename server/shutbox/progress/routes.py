"""The routes by which a lobby's owners see who needs help."""

import asyncio

from shutbox.lobbies.owner_requests import Owner
from shutbox.lobbies.rules.state import formers_of, player_now
from shutbox.progress.reader import ProgressReader
from shutbox.progress.rules import views
from shutbox.progress.rules.term import decode_heading, lessons_with
from shutbox.web.requests import ApiRequest
from shutbox.web.responses import Encoded
from shutbox.web.routing import Routes
from shutbox.web.sheets import SheetQuery, json_or_sheet
from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import tidy_code
from shutbox_protocol.rosters import Lessons, OwnProgress, Progress

TREND_LESSONS = 40
_AT_ONCE = 5

routes = Routes("progress")


@routes.add(
    "GET /api/lobbies/{name}/progress",
    "How often each member was right first time with each total, as JSON or a spreadsheet.",
)
async def term_grid(reader: ProgressReader, owner: Owner, query: SheetQuery) -> Encoded[Progress]:
    grid = views.term_grid(owner.state, await reader.term(owner.state))
    await asyncio.sleep(0)
    return await json_or_sheet(query, grid, views.grid_sheet, "shutbox-progress")


@routes.add(
    "GET /api/lobbies/{name}/progress/{player}",
    "One member's totals, trend and wrong picks, and what to practise next.",
)
async def own_progress(
    reader: ProgressReader, request: ApiRequest, owner: Owner, player: str, query: SheetQuery
) -> Encoded[OwnProgress]:
    term = await reader.term(owner.state)
    person = player_now(owner.state, player)
    theirs = set(lessons_with(term, [person, *formers_of(owner.state, person)])[-TREND_LESSONS:])
    lessons = [it for it in views.lessons_of(term) if it.code in theirs]
    reports = await request.gather((reader.report(term, it.code) for it in lessons), _AT_ONCE)
    own = views.own_progress(owner.state, term, player, list(zip(lessons, reports, strict=True)))
    return await json_or_sheet(query, own, views.own_sheet, "shutbox-progress-of-one")


@routes.add("GET /api/lobbies/{name}/lessons", "The parties that an owner hosted, newest first.")
async def lessons(reader: ProgressReader, owner: Owner) -> Lessons:
    return Lessons(views.lessons_of(await reader.term(owner.state)))


@routes.add(
    "GET /api/lobbies/{name}/lessons/{code}",
    "A lesson's report, which outlasts its party, as JSON or a spreadsheet.",
)
async def lesson_grid(
    reader: ProgressReader, owner: Owner, code: str, query: SheetQuery
) -> Encoded[Progress]:
    term, code = await reader.term(owner.state), tidy_code(code)
    if code not in term.lessons:
        raise Refusal("not_found", "This lobby has no lesson with that code.")
    heading, rows = decode_heading(term.lessons[code]), await reader.report(term, code)
    grid = views.lesson_grid(owner.state, code, heading, rows)
    return await json_or_sheet(query, grid, views.grid_sheet, f"shutbox-{code}")
