"""A challenge's HTTP routes. A go is played on the party socket."""

import asyncio
from functools import partial
from typing import Annotated

from msgspec.structs import asdict, replace

from shutbox.challenges.calendar import Calendar
from shutbox.challenges.goes import Goes
from shutbox.challenges.kind import Challenges
from shutbox.challenges.making import Making
from shutbox.challenges.reader import ChallengeReader, Found, in_order
from shutbox.challenges.rules import standings
from shutbox.challenges.rules import state as rules
from shutbox.challenges.rules.goes import Goer
from shutbox.challenges.rules.race import others_racing, partings, race_of
from shutbox.challenges.rules.standings import Setting, entrant_among
from shutbox.challenges.rules.state import setup_of
from shutbox.engine.engine import Engine
from shutbox.engine.kind import Edit
from shutbox.games.door import Door
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.masks import masks_of
from shutbox.lobbies.routes import hosted
from shutbox.lobbies.rules import door, posted
from shutbox.lobbies.rules.state import State as HostedLobby
from shutbox.lobbies.ties import Ties
from shutbox.names.masking import Masker
from shutbox.names.text import clean_name
from shutbox.parties.kind import Parties
from shutbox.parties.rules.state import is_go, player_in, rules_of
from shutbox.people.callers import AnyCaller, caller_or_none
from shutbox.people.register import Caller, Register
from shutbox.people.rules import places
from shutbox.web.requests import ApiRequest, Input, LobbyName, code_of
from shutbox.web.responses import Encoded
from shutbox.web.routing import NEW_ROOM, Cost, Routes
from shutbox.web.services import Services
from shutbox_protocol import challenges as protocol
from shutbox_protocol.answers import TableCode
from shutbox_protocol.challenges import MemberGoes, NewChallenge, NewChallengeGo, OwnGo, Race
from shutbox_protocol.dice import commitment
from shutbox_protocol.errors import Refusal

_READ_AT_ONCE = 5

routes = Routes("challenges")

Code = Annotated[str, code_of("challenge")]
Visitor = Annotated[
    Caller | None,
    Input(
        caller_or_none, secret="optional", who="Anyone, or at a private lobby, members and owners"
    ),
]


@routes.add("POST /api/challenges", "Make a challenge.", status=201, cost=NEW_ROOM)
async def create(
    making: Making, request: ApiRequest, caller: AnyCaller, body: NewChallenge
) -> TableCode:
    options = replace(body, name=_name_in(body.name))
    if options.table is None:
        options = replace(options, name=options.name or _own_name(caller))
        code = await making.new(caller.player, request.address, options)
    else:
        with request.limits.looking_up(request.guesser):
            code = await making.from_table(caller, request.address, options)
    return await _followed(request, caller, code)


@routes.add(
    "POST /api/challenges/{code}/goes",
    "The caller's go, which is a party of one. It is begun if need be.",
    cost=Cost("stored bytes, and a player's changes to a room"),
)
async def go(
    reader: ChallengeReader,
    goes: Goes,
    request: ApiRequest,
    caller: AnyCaller,
    body: NewChallengeGo,
    code: Code,
) -> TableCode:
    name, (setting, _) = _name_in(body.name), await reader.open_to(code, caller.player)
    if not (player := entrant_among(setting.challenge, caller.players)):
        player, name = caller.player, name or _own_name(caller, setting.lobby)
        rules.require_room_for_newcomer(setting.challenge, request.part(Engine).now())
        if setting.lobby:  # Only someone who gets a go becomes a member.
            lobby = await request.part(Door).enter(setting.lobby, player, request.address)
            setting = setting._replace(lobby=lobby)
    given, picture = setting.name(player, "")
    challenge, name = setting.challenge, given or name
    entry = challenge.entries.get(player)
    if not entry or name not in (None, entry.name):
        enrol = partial(rules.enrol, player=player, name=name)
        challenge = await _change(request, code, player, enrol)
    # An owner who replaces a typed name can't reach the go, so a lobby's goes never hold one.
    unless_given = rules.NAMELESS if setting.lobby else challenge.entries[player].name
    goer = Goer(player, given or unless_given, picture, body.paced)
    own = await goes.begin(challenge, goer, request.address)
    await _followed(request, caller, code)
    return TableCode(own)


@routes.add("GET /api/challenges/{code}", "A challenge, with those who have finished it.")
async def read(
    services: Services, reader: ChallengeReader, request: ApiRequest, caller: Visitor, code: Code
) -> Encoded[protocol.Challenge]:
    player = caller.player if caller else None
    (challenge, _), lobby_seq = await reader.open_to(code, player)
    entrant = entrant_among(challenge, caller.players if caller else ())
    is_closed = challenge.is_closed(services.engine.now())
    has_no_secrets = is_closed or bool(entrant and challenge.entries[entrant].code)

    async def work() -> protocol.Challenge:
        found = await reader.open_to(code, player)
        return await _shown(request, found, has_no_secrets)

    what = (lobby_seq, is_closed, has_no_secrets)
    return await services.answers.respond(request, code, what, work)


async def _shown(request: ApiRequest, found: Found, has_no_secrets: bool) -> protocol.Challenge:
    (challenge, lobby), setup = found.setting, setup_of(found.setting.challenge)
    players = standings.ranking(found.setting, with_codes=has_no_secrets)
    series = standings.series_of(found.setting)
    await asyncio.sleep(0)
    names = [row.name for row in players] + [row.name for row in series]
    shown = await masks_of(
        request.part(Masker), names, set(lobby.allowed.values()) if lobby else ()
    )
    return protocol.Challenge(
        **asdict(request.part(ChallengeReader).card(found.setting)),
        commitment=commitment(challenge.seed),
        seed=challenge.seed.hex() if has_no_secrets else None,
        helper=setup.helper,
        spoken=bool(lobby and lobby.settings.spoken),
        players=[replace(row, name=shown[row.name]) for row in players],
        previous=setup.previous,
        next=setup.next_code if challenge.next_closes_at else None,
        series=[replace(row, name=shown[row.name]) for row in series],
    )


@routes.add(
    "GET /api/challenges/{code}/own",
    "How far the caller has got, and where they parted from the best of the others.",
)
async def own_go(reader: ChallengeReader, goes: Goes, caller: AnyCaller, code: Code) -> OwnGo:
    setting, _ = await reader.open_to(code, caller.player)
    challenge, entrant = setting.challenge, entrant_among(setting.challenge, caller.players)
    entry = challenge.entries[entrant] if entrant else None
    go = await goes.find(challenge, entrant) if entrant else None
    rival = (
        next(iter(others_racing(setting, entrant)), None)
        if entrant and entry and entry.code
        else None
    )
    own_path = (go and go.hidden.path) or ()
    return OwnGo(
        player=setting.person(entrant or caller.player),
        state=standings.state_of(entry),
        code=go.party.code if go else None,
        is_late=bool(entry and entry.is_late),
        may_close=_is_in_charge(setting, caller),
        may_repeat=_may_repeat(setting, caller),
        rival=setting.person(rival.player) if rival else None,
        partings=partings(rules_of(challenge.rules), own_path, rival.path) if rival else [],
    )


@routes.add(
    "GET /api/parties/{code}/race",
    "For a go's own player: what the others did with the roll that they last answered.",
)
async def race(
    engine: Engine,
    reader: ChallengeReader,
    request: ApiRequest,
    caller: AnyCaller,
    code: Annotated[str, code_of("party")],
) -> Race:
    _, go = await engine.read(request.part(Parties), code)
    if not is_go(go.party) or player_in(go.party, 0).player not in caller.players:
        raise Refusal("not_allowed", "A race is shown only to a go's own player.")
    if go.party.challenge:
        setting, _ = await reader.open_to(go.party.challenge, caller.player)
    elif day := await request.part(Calendar).read(go.party.daily or ""):
        setting = Setting(day, None)
    else:
        raise Refusal("not_found", "That day is no longer kept.")
    found = race_of(setting, go, engine.now())
    racers = [replace(it, name=reader.masked(setting, it.name)) for it in found.racers]
    return replace(found, racers=racers)


@routes.add(
    "POST /api/challenges/{code}/next",
    "The next challenge of the series, which is opened if need be.",
    cost=NEW_ROOM,
)
async def again(
    reader: ChallengeReader, making: Making, request: ApiRequest, caller: AnyCaller, code: Code
) -> TableCode:
    setting, _ = await reader.open_to(code, caller.player)
    if not (setting.challenge.next_closes_at or _may_repeat(setting, caller)):
        if setup_of(setting.challenge).is_homework:
            raise Refusal("not_allowed", "Only an owner of the lobby can set more homework.")
        raise Refusal("wrong_phase", "Finish your go, and then you can open the next challenge.")
    player = entrant_among(setting.challenge, caller.players) or caller.player
    return await _followed(request, caller, await making.next(setting, player, request.address))


@routes.add(
    "POST /api/challenges/{code}/closing",
    "For its maker or its lobby's owners: close a challenge now.",
    cost=Cost("a player's changes to a room"),
)
async def close(
    engine: Engine, reader: ChallengeReader, request: ApiRequest, caller: AnyCaller, code: Code
) -> TableCode:
    setting, _ = await reader.open_to(code, caller.player)
    if not _is_in_charge(setting, caller):
        raise Refusal("not_allowed", "Only whoever made a challenge, or an owner, can close it.")
    closed = await _change(request, code, caller.player, rules.close)
    if setting.lobby:
        note = partial(posted.note_closing, code=code, closes_at=closed.closes_at)
        await request.part(Claims).change(setting.lobby.name, note)
        engine.announce(setting.lobby.name)
    return TableCode(code)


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


def _name_in(typed: str | None) -> str | None:
    return None if typed is None else clean_name(typed)


def _own_name(caller: Caller, lobby: HostedLobby | None = None) -> str | None:
    """For a caller who gives none. A result renames its league row, so that name comes first."""
    row = lobby and lobby.league.rows.get(caller.player)
    return (row and row.name) or (caller.person and caller.person.name) or None


def _is_in_charge(setting: Setting, caller: Caller) -> bool:
    """A member can't close a lobby's challenge while they lead it, since it earns points."""
    if setting.is_owner(caller.player):
        return True
    is_played = bool(setting.lobby and setting.challenge.finished)
    return setup_of(setting.challenge).maker in caller.players and not is_played


def _may_repeat(setting: Setting, caller: Caller) -> bool:
    challenge, setup = setting.challenge, setup_of(setting.challenge)
    if setting.is_owner(caller.player) or setup.is_homework:
        return setting.is_owner(caller.player)
    entrant = entrant_among(challenge, caller.players)
    return setup.maker in caller.players or bool(entrant and challenge.entries[entrant].code)


async def _change(
    request: ApiRequest, code: str, player: str, edit: Edit[rules.Draft]
) -> rules.Challenge:
    limits = request.limits
    with request.part(Engine).borrow(request.part(Challenges), code) as room:

        async def change() -> int:
            limits.stored_bytes.count(request.address, stored := await room.submit(edit))
            return stored

        await limits.change(request.address, [(limits.changes, (code, player))], change)
        return room.state


async def _followed(request: ApiRequest, caller: Caller, code: str) -> TableCode:
    """Put a challenge among those that a kept person's front page looks at."""
    if caller.person:
        await request.part(Register).note(caller.person, partial(places.follow, code=code))
    return TableCode(code)
