"""The routes for odds, codes, the site's settings and its health."""

from typing import Annotated

from shutbox.engine.engine import Engine
from shutbox.engine.refusals import NoSuchRoom
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.codes import ALIAS_KIND
from shutbox.odds.position import Position, odds_of, read_position
from shutbox.site.pages import Pages
from shutbox.web.requests import ApiRequest, Input, Parameter, code_of
from shutbox.web.responses import Encoded
from shutbox.web.routing import Routes
from shutbox.web.services import Services
from shutbox_protocol.answers import LobbyCode, Odds, Site, Success
from shutbox_protocol.parties.answers import CodeKind
from shutbox_protocol.rules import HOUSE_RULES, ODDS_RULES

_ANY_ROOM = "table, party, challenge or lobby"
_POSITION = [
    *(Parameter(n, "query", HOUSE_RULES[n].type, HOUSE_RULES[n].rule.about) for n in ODDS_RULES),
    Parameter(
        "open", "query", list[int], "The open tiles, by default those that a turn begins with"
    ),
    Parameter("roll", "query", list[int], "What each die shows"),
]

AnyCode = Annotated[str, code_of(_ANY_ROOM)]
# `shutbox odds` takes a position in the same words, so they share a reader.
PositionQuery = Annotated[
    Position, Input(lambda request: read_position(request.checked_query()), _POSITION)
]

routes = Routes("site")


@routes.add("GET /api/odds", "The odds of a position under perfect play.", cache_seconds=3600)
async def odds(services: Services, position: PositionQuery) -> Odds:
    return odds_of(await services.solutions.of(position.rules), position)


@routes.add("GET /api/codes/{code}", "Whether a code leads to a table, party, challenge or lobby.")
async def kind_of_code(
    services: Services, claims: Claims, request: ApiRequest, code: AnyCode
) -> Encoded[CodeKind | LobbyCode]:
    async def read() -> CodeKind | LobbyCode:
        match await services.engine.kind_of(code):
            case "table":
                return CodeKind("table")
            case "party":
                return CodeKind("party")
            case "challenge":
                return CodeKind("challenge")
            case kind if kind == ALIAS_KIND and (name := await claims.name_for(code)):
                return LobbyCode("lobby", name)
        raise NoSuchRoom(_ANY_ROOM)

    return await services.answers.respond(request, code, "kind", read, is_costly=False)


@routes.add("GET /api/site", "What the page needs to know about its server.", ignores_query=True)
async def settings(pages: Pages) -> Site:
    return pages.site


@routes.add("GET /healthz", "Succeeds while the process runs.", ignores_query=True)
async def health() -> Success:
    return Success(ok=True)


@routes.add(
    "GET /readyz",
    "Succeeds while the store takes writes and this instance hears the others.",
    ignores_query=True,
)
async def readiness(engine: Engine) -> Success:
    await engine.health.check()
    return Success(ok=True)
