"""A hosted lobby with a full league, a full list, a party of 200 and a crowd reading it."""

import asyncio
from functools import partial
from urllib.parse import quote

from benchmarks.costliest import inputs
from benchmarks.costliest.bench import Bench
from benchmarks.costliest.scenes.parties import seat
from shutbox.web.callers import player_of
from tests.rig.bare import Device
from tests.rig.processes import eventually

NAME = inputs.lobby("club")
_API = f"/api/lobbies/{quote(NAME)}"


async def play(bench: Bench) -> None:
    secret, size = bench.device().secret, bench.size
    settings = {"title": inputs.TITLE, "about": inputs.ABOUT, "public": True, "names": "typed"}
    await (owner := _owner(bench, secret)).json("PUT", _API, settings)
    for number in range(size.parties):
        played = await _play_party(bench, _owner(bench, secret), number * size.players)
        await bench.devices.aclose()
    owner, ada, helper = _owner(bench, secret), bench.device(), bench.device()
    rows = [row["player"] for row in (await owner.json("GET", f"{_API}/standings"))["players"]]
    party = (await owner.json("POST", "/api/parties", {"lobby": NAME}))["code"]
    seated = (await seat(bench, party, range(size.players)))[0].last["view"]["you"]
    for number in range(size.tables):
        await _open_table(bench, number)
    for number in range(size.players):
        reader = bench.device()
        line = await reader.open(f"/ws/lobbies/{quote(NAME)}" + "?wall" * (number == 0))
        await line.do("attend", secret=reader.secret, name=inputs.name(number))

    request, request_as = (
        partial(bench.request, by=owner, name=NAME),
        partial(bench.request, name=NAME),
    )
    desk = await bench.opening("OPEN /ws/lobbies/{name}", owner, "attend", name=NAME)
    await bench.command("/ws/lobbies/{name} ping", desk, line)
    await bench.command("/ws/lobbies/{name} attend", desk, line, secret=secret, name=inputs.name(0))
    television = await bench.opening("OPEN /ws/lobbies/{name}/watch", owner, "attend", name=NAME)
    await bench.command("/ws/lobbies/{name}/watch ping", television, line)
    await bench.command("/ws/lobbies/{name}/watch attend", television, line, secret=secret)
    await bench.command("/ws/lobbies/{name}/watch skip", television, television)
    await bench.request("GET /api/lobbies", ada)
    await request("GET /api/lobbies/{name}")
    await request("GET /api/lobbies/{name}/door")
    for query in ("", "?wall", "?format=xlsx"):
        await request("GET /api/lobbies/{name}/standings", query=query)
    await bench.request("POST /api/reports", ada, {"lobby": NAME, "player": rows[-1]})
    await request_as("POST /api/lobbies/{name}/quick", ada)
    await bench.request("POST /api/tables", ada, {"lobby": NAME, "title": inputs.TITLE})
    code = (await request("POST /api/lobbies/{name}/code")).json()["code"]
    await bench.request("GET /api/codes/{code}", ada, code=code)
    await request_as("POST /api/lobbies/{name}/members", helper, {"code": code})
    await request("GET /api/lobbies/{name}/members")
    await request("GET /api/lobbies/{name}/people")
    key = (await request("POST /api/lobbies/{name}/invitations")).json()["key"]
    await request_as("POST /api/lobbies/{name}/owners", helper, {"key": key})
    await request("DELETE /api/lobbies/{name}/owners/{player}", player=player_of(helper.secret))
    await owner.json("POST", f"{_API}/invitations")
    await request("DELETE /api/lobbies/{name}/invitations")
    await request("POST /api/lobbies/{name}/calls", body={"code": party, "once": True})
    who = {"player": seated, "name": inputs.name(0)}
    await request("POST /api/lobbies/{name}/admissions", body={"player": "0" * len(seated)})
    await request("POST /api/lobbies/{name}/allowed", body=who)
    await request("DELETE /api/lobbies/{name}/allowed/{player}", player=seated)
    await request("POST /api/lobbies/{name}/renames", body={"player": rows[0]})
    await request("POST /api/lobbies/{name}/bans", body=who)
    await request("GET /api/lobbies/{name}/bans")
    await request("DELETE /api/lobbies/{name}/bans/{player}", player=seated)
    await request("POST /api/lobbies/{name}/merges", body={"player": rows[1], "into": rows[2]})
    await request("DELETE /api/lobbies/{name}/members/{player}", player=rows[3])
    await request("DELETE /api/lobbies/{name}/games/{code}", code=played)
    await request("PUT /api/lobbies/{name}", body=settings | {"names": "made_up"})
    await request("POST /api/lobbies/{name}/seasons")
    for entry in (await request("GET /api/lobbies/{name}/undo")).json()["undoable"]:
        await request("POST /api/lobbies/{name}/undo", body={"id": entry["id"]})
    await request("DELETE /api/lobbies/{name}")
    await request("GET /api/lobbies/{name}/hold")
    await request("POST /api/lobbies/{name}/restore")
    await owner.json("DELETE", _API)
    await request("DELETE /api/lobbies/{name}/hold")


def _owner(bench: Bench, secret: str) -> Device:
    (owner := bench.device()).secret = secret
    return owner


async def _play_party(bench: Bench, owner: Device, first: int) -> str:
    options = {"lobby": NAME, "title": inputs.TITLE, "rules": {"rounds": 1}, "turn_seconds": 0}
    code: str = (await owner.json("POST", "/api/parties", options))["code"]
    players = await seat(bench, code, range(first, first + bench.size.players))
    await (await owner.enter(f"/ws/parties/{code}")).do("start")
    await asyncio.gather(*(player.play_out() for player in players))

    async def is_counted() -> bool:
        results = (await owner.json("GET", f"{_API}/standings"))["results"]
        return any(result["code"] == code for result in results)

    await eventually(is_counted)
    return code


async def _open_table(bench: Bench, number: int) -> None:
    """Every other one is started, since a list has room for as many of those again."""
    host = bench.device()
    options = {"lobby": NAME, "title": f"{number}{inputs.TITLE[7:]}", "turn_seconds": 600}
    path = "/ws/tables/" + (await host.json("POST", "/api/tables", options))["code"]
    line = await host.enter(path, inputs.name(4 * number))
    await asyncio.gather(
        *(bench.device().enter(path, inputs.name(4 * number + n)) for n in (1, 2, 3))
    )
    if number % 2:
        await line.do("start")
