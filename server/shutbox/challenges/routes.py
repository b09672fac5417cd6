"""Reading a challenge, and a lobby's list of them."""

import asyncio
from typing import Annotated

from msgspec.structs import asdict, replace

from shutbox.challenges.reader import ChallengeReader, in_order
from shutbox.challenges.requests import Code
from shutbox.challenges.rules import standings
from shutbox.challenges.rules.standings import Setting
from shutbox.challenges.rules.state import setup_of
from shutbox.lobbies.masks import masks_of
from shutbox.lobbies.routes import hosted
from shutbox.lobbies.rules import door
from shutbox.lobbies.ties import Ties
from shutbox.names.masking import Masker
from shutbox.people.callers import AnyCaller, caller_or_none
from shutbox.people.register import Caller
from shutbox.web.requests import ApiRequest, Input, LobbyName
from shutbox.web.responses import Encoded
from shutbox.web.routing import Routes
from shutbox.web.services import Services
from shutbox_protocol import challenges as protocol
from shutbox_protocol.challenges import MemberGoes
from shutbox_protocol.dice import commitment
from shutbox_protocol.errors import Refusal

_READ_AT_ONCE = 5
# An address has one costly answer worked out at a time, and a school's classes would queue for it.
_COSTLY_FROM_PLAYERS = 100

routes = Routes("challenges")

Visitor = Annotated[
    Caller | None,
    Input(
        caller_or_none, secret="optional", who="Anyone, or at a private lobby, members and owners"
    ),
]


@routes.add("GET /api/challenges/{code}", "A challenge, with those who have finished it.")
async def read(
    services: Services, reader: ChallengeReader, request: ApiRequest, caller: Visitor, code: Code
) -> Encoded[protocol.Challenge]:
    player = caller.player if caller else None
    (challenge, _), lobby_seq = await reader.open_to(code, player)
    is_closed = challenge.is_closed(services.engine.now())
    has_no_secrets = is_closed or bool(caller and standings.has_finished(challenge, caller.players))
    following = await reader.next_of(challenge)

    async def work() -> protocol.Challenge:
        setting, _ = await reader.open_to(code, player)
        return await _shown(request, setting, has_no_secrets, following)

    what = (lobby_seq, is_closed, has_no_secrets, following)
    is_costly = challenge.finished >= _COSTLY_FROM_PLAYERS
    answer = await services.answers.respond(request, code, what, work, is_costly=is_costly)
    if caller and not has_no_secrets and standings.entrant_among(challenge, caller.players):
        # If their go was counted meanwhile, that answer may list them and yet hide its code.
        latest = await reader.state(code)
        if latest and standings.has_finished(latest, caller.players):
            return await read(services, reader, request, caller, code)
    return answer


async def _shown(
    request: ApiRequest, setting: Setting, has_no_secrets: bool, following: str | None
) -> protocol.Challenge:
    (challenge, lobby), setup = setting, setup_of(setting.challenge)
    players = standings.ranking(setting, with_codes=has_no_secrets)
    series = standings.series_of(setting)
    await asyncio.sleep(0)
    names = [row.name for row in players] + [row.name for row in series]
    shown = await masks_of(
        request.part(Masker), names, set(lobby.allowed.values()) if lobby else ()
    )
    return protocol.Challenge(
        **asdict(request.part(ChallengeReader).card(setting)),
        commitment=commitment(challenge.seed),
        seed=challenge.seed.hex() if has_no_secrets else None,
        helper=setup.helper,
        spoken=bool(lobby and lobby.settings.spoken),
        players=[replace(row, name=shown[row.name]) for row in players],
        previous=setup.previous,
        next=following,
        series=[replace(row, name=shown[row.name]) for row in series],
    )


@routes.add(
    "GET /api/challenges/{code}/members",
    "For its lobby's owners: which members have done a challenge.",
)
async def members(reader: ChallengeReader, caller: AnyCaller, code: Code) -> MemberGoes:
    setting, _ = await reader.open_to(code, caller.player)
    if not (setting.lobby and setting.is_owner(caller.player)):
        raise Refusal("not_allowed", "Only an owner of a challenge's lobby can see that.")
    return MemberGoes(standings.member_goes(setting.challenge, setting.lobby))


@routes.add("GET /api/lobbies/{name}/challenges", "A lobby's open and latest challenges.")
async def in_lobby(
    reader: ChallengeReader, ties: Ties, request: ApiRequest, name: LobbyName, caller: Visitor
) -> protocol.Challenges:
    player, players = (caller.player, caller.players) if caller else (None, ())
    lobby = await hosted(ties, name, player)
    door.require_reader(lobby, player)
    reading = (reader.posted_in(lobby, each.code) for each in lobby.challenges)
    found = filter(None, await request.gather(reading, _READ_AT_ONCE))
    listed = (reader.listed(setting, players) for setting in found)
    return protocol.Challenges(in_order([it for it in listed if it.begun or not it.closed]))
