"""A lobby with every challenge that it may have open, all full, and its board of the daily box."""

import asyncio
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from itertools import cycle
from random import Random
from urllib.parse import quote

from msgspec.structs import replace

from benchmarks import veterans
from benchmarks.costliest import inputs
from benchmarks.costliest.bench import Bench
from shutbox.box.moves import any_choice
from shutbox.challenges.kind import Challenges
from shutbox.challenges.rules.goes import Goer, new_go
from shutbox.challenges.rules.state import NEEDS_VALUE, Challenge, after
from shutbox.engine.committer import write_of
from shutbox.engine.reloader import AUDIT_SECONDS
from shutbox.games.rules import Origin
from shutbox.lobbies.rules.posted import MAX_OPEN
from shutbox.parties.kind import Parties
from shutbox.parties.rules import referee
from shutbox.parties.rules.goes import DAY_KEEP_MS, Go, go_of
from shutbox.parties.rules.turns import turn_of
from shutbox.people.rules import days, imports
from shutbox.people.rules.places import MAX_CHALLENGES
from shutbox.people.rules.state import Person
from shutbox.store import store_at
from shutbox.store.records import RoomSnapshot, Write
from shutbox.web.callers import player_of
from shutbox_protocol.commands import Close, Roll
from tests.rig.bare import Device
from tests.rig.processes import eventually

NAME = inputs.lobby("dares")
_API = f"/api/lobbies/{quote(NAME)}"
_KIND = Challenges(DAY_KEEP_MS)
_WAYS_TO_PLAY = 20


async def play(bench: Bench) -> None:
    request, size, owner, ada = bench.request, bench.size, bench.device(), bench.device()
    await owner.json("PUT", _API, {"title": inputs.TITLE, "public": True, "names": "typed"})
    await ada.json("PUT", "/api/me", {"name": inputs.name(0)})
    members = await _gather_members(bench, (await owner.json("GET", _API))["code"])
    rules = inputs.RULES | {"rounds": size.rounds}
    options = {"title": inputs.TITLE, "rules": rules, "practise": [12], "name": inputs.name(0)}
    listed, hosted = min(size.tables, MAX_OPEN), options | {"lobby": NAME}
    code = (await request("POST /api/challenges", owner, hosted)).json()["code"]
    others = [await _make(by, hosted) for by in [owner, ada] * (listed - 2)]
    for _ in range(min(size.tables, MAX_CHALLENGES)):
        first = await _make(ada, options)
        others += [first, (await ada.json("POST", f"/api/challenges/{first}/next"))["code"]]
        await ada.json("PUT", f"/api/me/challenges/{first}")
    await _fill(bench.server.store, [code, *others], members)
    await asyncio.sleep(AUDIT_SECONDS + 2)  # The server reloads the rooms that it had cached.
    await request("GET /api/me/challenges", ada)
    await request("GET /api/lobbies/{name}/challenges", ada, name=NAME)

    # The last player has the name of another, so theirs must be given a number.
    begin = {"name": inputs.name(1)}
    go = (await request("POST /api/challenges/{code}/goes", ada, begin, code=code)).json()["code"]
    await (await ada.enter(f"/ws/parties/{go}")).play_out()

    async def is_counted() -> bool:
        return bool((await ada.json("GET", f"/api/challenges/{code}/own"))["state"] == "finished")

    await eventually(is_counted)
    await request("GET /api/parties/{code}/race", ada, code=go)
    await request("GET /api/challenges/{code}", ada, code=code)
    await request("GET /api/challenges/{code}/own", ada, code=code)
    await request("GET /api/challenges/{code}/members", owner, code=code)
    await request("GET /{path}", ada, path=f"c/{code}")
    await request("PUT /api/me/challenges/{code}", ada, code=code)
    await request("DELETE /api/me/challenges/{code}", ada, code=code)
    await request("POST /api/challenges/{code}/next", owner, code=code)
    await request("POST /api/challenges/{code}/closing", owner, code=code)
    await _share_a_match(bench, rules)

    today = datetime.now(UTC).date()
    for ago in range(7):  # The board looks in each stored day for the goes of those not yet kept.
        await ada.json("POST", f"/api/daily/{today - timedelta(days=ago)}", {})
    await request(
        "GET /api/lobbies/{name}/daily/{date}", bench.device(), name=NAME, date=str(today)
    )
    await request("GET /api/lobbies/{name}/daily", bench.device(), name=NAME)


async def _make(by: Device, options: object) -> str:
    code: str = (await by.json("POST", "/api/challenges", options))["code"]
    return code


async def _gather_members(bench: Bench, code: str) -> list[str]:
    """One fewer than a challenge takes. A party's worth are kept, with every day played."""
    devices = [bench.device() for _ in range(bench.size.entrants - 1)]
    players = [player_of(device.secret) for device in devices]
    await veterans.put(bench.server.store, map(_with_every_day, players[: bench.size.players]))
    await asyncio.gather(*(it.json("POST", f"{_API}/members", {"code": code}) for it in devices))
    await asyncio.gather(*(device.aclose() for device in devices))
    return players


def _with_every_day(player: str) -> Person:
    draft, today = veterans.newcomer(player), datetime.now(UTC).date()
    finished = days.Day(135, 3, "BCDF2345", draft.now)
    dates = (str(today - timedelta(days=ago)) for ago in range(days.MAX_DAYS))
    imports.take_days(draft, [(date, finished) for date in dates])
    return draft.state


async def _fill(url: str, codes: Sequence[str], players: Sequence[str]) -> None:
    """Playing so many goes would take hours, so the first challenge's are stored in them all."""
    store, full = store_at(url, DAY_KEEP_MS), None
    await store.open(serving=False)
    try:
        for room in await store.archive.read(codes):
            assert isinstance(room, RoomSnapshot)
            empty = _KIND.read(room.value)
            full = full or _with_goes(empty, players, store.now())
            filled = replace(
                full, setup=empty.setup, seed=empty.seed, next_closes_at=empty.next_closes_at
            )
            read = Write(room.code, room.token)
            write = write_of(_KIND, read, room.seq, empty, filled, [NEEDS_VALUE], store.now())
            (token,) = await store.rooms.commit([write])
            assert isinstance(token, bytes), token
    finally:
        await store.close()


def _with_goes(challenge: Challenge, players: Sequence[str], now: int) -> Challenge:
    ways = cycle([_played(challenge, Random(number), now) for number in range(_WAYS_TO_PLAY)])
    for number, (player, go) in enumerate(zip(players, ways, strict=False)):
        theirs = go._replace(code=f"{number:08}", player=player, name=inputs.name(number))
        challenge = after(challenge, theirs)
    return challenge


def _played(challenge: Challenge, luck: Random, now: int) -> Go:
    origin, given = Origin("", "", challenge.seed, "", now), Parties(0, limits_history=False).given
    draft = new_go(challenge, origin, Goer("player"), given)
    while draft.party.phase == "playing":
        turn = turn_of(draft.party, 0, is_asked=True)
        choice = any_choice(turn, luck)
        move = Roll(turn.step, choice) if isinstance(choice, int) else Close(turn.step, choice)
        referee.decide(draft, "player", move)
    return go_of(draft.state)


async def _share_a_match(bench: Bench, rules: object) -> None:
    ada, options = bench.device(), {"seats": 1, "shareable": True, "rules": rules}
    table = (await ada.json("POST", "/api/tables", options))["code"]
    line = await ada.enter(f"/ws/tables/{table}", inputs.name(0))
    await line.do("start")
    await line.play_out()
    await bench.request("POST /api/challenges", ada, {"table": table, "title": inputs.TITLE})
