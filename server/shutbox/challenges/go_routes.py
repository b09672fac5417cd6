"""The caller's own go at a challenge. It is played on the party socket."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from msgspec.structs import replace

from shutbox.challenges.calendar import Calendar
from shutbox.challenges.goes import Goes
from shutbox.challenges.reader import ChallengeReader
from shutbox.challenges.requests import Code, change, followed, name_in, own_name
from shutbox.challenges.rules import rights, standings
from shutbox.challenges.rules import state as rules
from shutbox.challenges.rules.goes import Goer
from shutbox.challenges.rules.race import others_racing, partings, race_of
from shutbox.challenges.rules.setup import tally_of
from shutbox.challenges.rules.standings import Setting, entrant_among
from shutbox.engine.engine import Engine
from shutbox.engine.refusals import NoSuchRoom
from shutbox.games.door import Door
from shutbox.lobbies.hosts import Hosts
from shutbox.parties.kind import Parties
from shutbox.parties.rules.state import is_go, player_in, rules_of
from shutbox.people.callers import AnyCaller
from shutbox.web.requests import ApiRequest, code_of
from shutbox.web.routing import Cost, Routes
from shutbox_protocol.answers import TableCode
from shutbox_protocol.challenges import NewChallengeGo, OwnGo, Race
from shutbox_protocol.errors import Refusal

routes = Routes("challenges")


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
    name, (setting, _) = name_in(body.name), await reader.open_to(code, caller.player)
    if not (player := entrant_among(setting.challenge, caller.players)):
        player, name = caller.player, name or own_name(caller, setting.lobby)
        rules.require_room_for_newcomer(setting.challenge, request.part(Engine).now())
        if setting.lobby:  # Only someone who gets a go becomes a member.
            lobby = await request.part(Door).enter(setting.lobby, player, request.address)
            setting = setting._replace(lobby=lobby)
    given, picture = setting.name(player, "")
    challenge, name = setting.challenge, given or name
    entry = challenge.entries.get(player)
    if not entry or name not in (None, entry.name):
        enrol = partial(rules.enrol, player=player, name=name, formers=caller.players)
        is_passed_on = _is_in_later_scores(challenge, player)
        challenge = await change(request, code, player, enrol, is_passed_on=is_passed_on)
    entry = challenge.entries[player]
    # An owner who replaces a typed name can't reach the go, so a lobby's goes never hold one.
    unless_given = rules.NAMELESS if setting.lobby else entry.name
    goer = Goer(player, given or unless_given, picture, body.paced)
    # A finished go may have expired or been removed, and must not be played again.
    own = entry.code or await goes.begin(challenge, goer, request.address)
    await followed(request, caller, code)
    return TableCode(own)


def _is_in_later_scores(challenge: rules.Challenge, player: str) -> bool:
    has_finished = standings.has_finished(challenge, [player])
    return bool(challenge.next_closes_at) and has_finished and player in tally_of(challenge).wins


@routes.add(
    "GET /api/challenges/{code}/own",
    "How far the caller has got, and where they parted from the best of the others.",
)
async def own_go(
    reader: ChallengeReader, goes: Goes, hosts: Hosts, caller: AnyCaller, code: Code
) -> OwnGo:
    setting, _ = await reader.open_to(code, caller.player)
    challenge, entrant = setting.challenge, entrant_among(setting.challenge, caller.players)
    entry = challenge.entries[entrant] if entrant else None
    go = await goes.find(challenge, entrant) if entrant else None
    others = others_racing(setting, entrant) if entrant and entry and entry.code else []
    rival = others[0] if others else None
    own_path = (go and go.hidden.path) or ()
    return OwnGo(
        player=setting.person(entrant or caller.player),
        state=standings.state_of(entry),
        code=go.party.code if go else None,
        is_late=bool(entry and entry.is_late),
        may_close=rights.may_close(setting, caller.players),
        may_repeat=rights.may_repeat(setting, caller.players)
        and await hosts.includes(caller.player),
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
    setting = None
    if go.party.challenge:
        with suppress(NoSuchRoom):  # It would count as a wrong code, after every move.
            setting, _ = await reader.open_to(go.party.challenge, caller.player)
    elif day := await request.part(Calendar).read(go.party.daily or ""):
        setting = Setting(day, None)
    if not setting:
        raise Refusal("not_found", "This go's challenge is no longer kept.")
    found = race_of(setting, go, engine.now())
    racers = [replace(it, name=reader.masked(setting, it.name)) for it in found.racers]
    return replace(found, racers=racers)
