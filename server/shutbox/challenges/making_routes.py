"""Making a challenge, opening the next one, and closing one early."""

from functools import partial

from msgspec.structs import replace

from shutbox.challenges.making import Making
from shutbox.challenges.reader import ChallengeReader
from shutbox.challenges.requests import Code, change, followed, name_in, own_name
from shutbox.challenges.rules import rights
from shutbox.challenges.rules import state as rules
from shutbox.challenges.rules.standings import entrant_among
from shutbox.engine.engine import Engine
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.rules import posted
from shutbox.people.callers import AnyCaller
from shutbox.web.requests import ApiRequest
from shutbox.web.routing import NEW_ROOM, Cost, Routes
from shutbox_protocol.answers import TableCode
from shutbox_protocol.challenges import NewChallenge
from shutbox_protocol.errors import Refusal

routes = Routes("challenges")


@routes.add("POST /api/challenges", "Make a challenge.", status=201, cost=NEW_ROOM)
async def create(
    making: Making, request: ApiRequest, caller: AnyCaller, body: NewChallenge
) -> TableCode:
    options = replace(body, name=name_in(body.name))
    if options.table is None:
        options = replace(options, name=options.name or own_name(caller))
        code = await making.new(caller.player, request.address, options)
    else:
        with request.limits.looking_up(request.guesser):
            code = await making.from_table(caller, request.address, options)
    return await followed(request, caller, code)


@routes.add(
    "POST /api/challenges/{code}/next",
    "The next challenge of the series, which is opened if need be.",
    cost=NEW_ROOM,
)
async def again(
    reader: ChallengeReader, making: Making, request: ApiRequest, caller: AnyCaller, code: Code
) -> TableCode:
    setting, _ = await reader.open_to(code, caller.player)
    if not (following := await reader.next_of(setting.challenge)):
        rights.require_may_repeat(setting, caller.players)
        player = entrant_among(setting.challenge, caller.players) or caller.player
        following = await making.next(setting.challenge, player, request.address)
    return await followed(request, caller, following)


@routes.add(
    "POST /api/challenges/{code}/closing",
    "For its maker or its lobby's owners: close a challenge now.",
    cost=Cost("a player's changes to a room"),
)
async def close(
    engine: Engine, reader: ChallengeReader, request: ApiRequest, caller: AnyCaller, code: Code
) -> TableCode:
    setting, _ = await reader.open_to(code, caller.player)
    if not rights.may_close(setting, caller.players):
        raise Refusal("not_allowed", "Only whoever made a challenge, or an owner, can close it.")
    closed = await change(request, code, caller.player, rules.close)
    if setting.lobby:
        note = partial(posted.note_closing, code=code, closes_at=closed.closes_at)
        await request.part(Claims).change(setting.lobby.name, note)
        engine.announce(setting.lobby.name)
    return TableCode(code)
