"""The routes by which lobbies are read."""

import asyncio
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from shutbox.lobbies.claims import Unclaimed
from shutbox.lobbies.directory import Directory
from shutbox.lobbies.feeds import Feeds
from shutbox.lobbies.masks import masked_standings
from shutbox.lobbies.owner_requests import Lobby, LobbyApi
from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.standings import sheet_of, standings_of
from shutbox.lobbies.rules.state import State, given_name, is_member, is_owner, pupils_of
from shutbox.lobbies.ties import Ties
from shutbox.names.masking import Masker
from shutbox.people.callers import caller_if_any
from shutbox.room_codes import lobby_code
from shutbox.web.requests import ApiRequest, Input, LobbyName, Parameter
from shutbox.web.responses import Encoded
from shutbox.web.routing import Routes
from shutbox.web.services import Services
from shutbox.web.sheets import SheetQuery, json_or_sheet
from shutbox_protocol import lobbies as protocol
from shutbox_protocol.links import tidy_code
from shutbox_protocol.lobbies import DoorSign, Standings

CODE_HEADER = "Shutbox-Lobby-Code"

Visitor = Annotated[str | None, caller_if_any("Anyone")]
Reader = Annotated[str | None, caller_if_any("Anyone, or at a private lobby, members and owners")]
WallCode = Annotated[
    str,
    Input(
        lambda request: tidy_code(request.headers.get(CODE_HEADER, "")),
        [Parameter(CODE_HEADER, "header", about="Lets anyone read the masked standings")],
        limit="wrong codes",
    ),
]
Season = Annotated[int, Meta(ge=0, lt=10**9, description="a whole number, 1 or more")]


class StandingsQuery(SheetQuery, frozen=True):
    season: Season | None = None
    wall: bool = False


routes = Routes("lobbies")


@routes.add("GET /api/lobbies", "The public lobbies, the busiest first.")
async def public(directory: Directory) -> Encoded[protocol.Directory]:
    return Encoded(await directory.body())


@routes.add("GET /api/lobbies/{name}", "A lobby's tables, parties and settings.")
async def state(lobbies: LobbyApi, feeds: Feeds, name: LobbyName, player: Reader) -> Encoded[Lobby]:
    if claim := await lobbies.ties.meet(name, player):
        door.require_reader(claim.state, player)  # before the list is read for a stranger
    reading = await feeds.fresh(name)
    if claim := reading.claim:
        door.require_reader(claim.state, player)
        if is_owner(claim.state, player):
            return Encoded.of(await lobbies.as_seen_by(player, claim, reading.lobby))
    return Encoded(reading.json)


@routes.add("GET /api/lobbies/{name}/door", "What a guest at one of a lobby's games needs to know.")
async def door_sign(ties: Ties, name: LobbyName, player: Visitor) -> DoorSign:
    state = await hosted(ties, name, player)
    standing, chosen = door.standing(state, player), state.settings
    given = given_name(state, player) if player and is_member(state, player) else None
    sign = DoorSign(standing, not chosen.public, chosen.locked, chosen.names, chosen.helper)
    sign = replace(sign, spoken=chosen.spoken, has_pupils=bool(pupils_of(state)))
    return replace(sign, **(given._asdict() if given else {}))


@routes.add(
    "GET /api/lobbies/{name}/standings",
    "A season's league table, as JSON or a spreadsheet. With `wall`, names are masked.",
)
async def standings(
    services: Services,
    ties: Ties,
    masker: Masker,
    request: ApiRequest,
    query: StandingsQuery,
    name: LobbyName,
    player: Reader,
    code: WallCode,
) -> Encoded[Standings]:
    state = await hosted(ties, name, player)
    is_wall = reads_by_code(request, state, player, code) or query.wall
    season = state.league.season if query.season is None else query.season

    async def read() -> Standings:
        latest = await hosted(ties, name, None)
        services.engine.metrics.answers.inc()
        await asyncio.sleep(0)  # Reading a full lobby and ranking it each take a while.
        typed = standings_of(latest, season, services.settings.keep_ms)
        if not is_wall:
            return typed
        return await masked_standings(masker, typed, set(latest.allowed.values()))

    if query.format != "json" or query.lang:
        return await json_or_sheet(query, await read(), sheet_of, f"shutbox-season-{season}")
    # Every page in the lobby asks at each change, so it is worked out once for all.
    return await services.answers.respond(request, lobby_code(name), (season, is_wall), read)


async def hosted(ties: Ties, name: str, player: str | None) -> State:
    if not (claim := await ties.meet(name, player)):
        raise Unclaimed
    return claim.state


def reads_by_code(request: ApiRequest, state: State, player: str | None, code: str) -> bool:
    """Whether only the lobby's code lets this caller read. If nothing does, it is refused."""
    if not code or not door.why_not_read(state, player):
        door.require_reader(state, player)
        return False
    with request.limits.looking_up(request.guesser):
        reason = door.why_not_read(state, player, code, is_wall=True)
    if reason == "wrong_code":
        request.limits.wrong_code(request.guesser)
    if reason:
        raise door.refusal(reason)
    return True
