"""A full roster with the longest labels: a class at its lessons, and a club at its real boxes."""

import asyncio
from functools import partial
from typing import Any
from urllib.parse import quote

from benchmarks.costliest import inputs
from benchmarks.costliest.bench import Bench
from shutbox.lobbies.rules.real_boxes import MAX_PADS
from shutbox.rosters.lists.refusals import MAX_COLUMNS, MAX_ROWS
from shutbox_protocol import new_secret
from shutbox_protocol.lobbies import MAX_PAD_PLAYERS, MAX_PAD_ROUNDS
from tests.rig.bare import Device, Line
from tests.rig.processes import eventually

CLASS, CLUB = inputs.lobby("class"), inputs.lobby("pub")
_CLASS_API = f"/api/lobbies/{quote(CLASS)}"
# As many cells as a list may have, with no headings to say which hold the names.
_LIST = "\n".join([";".join(["1. Zoë Ada Okri"] * MAX_COLUMNS)] * MAX_ROWS)


async def play(bench: Bench) -> None:
    labels = list(map(inputs.label, range(bench.size.roster)))
    await _teach(bench, labels)
    await _keep_score(bench, labels)


async def _teach(bench: Bench, labels: list[str]) -> None:
    size, secret = bench.size, bench.device().secret

    async def request(entry: str, body: Any = b"", **more: str) -> Any:
        """Each is from a new address, so that none waits for its share after the one before."""
        (owner := bench.device()).secret = secret
        return await bench.request(entry, owner, body, name=CLASS, **more)

    (teacher := bench.device()).secret = secret
    await teacher.json("PUT", _CLASS_API, {"purpose": "class"})
    await request("POST /api/lobbies/{name}/lists", {"text": _LIST})
    cards = (await request("POST /api/lobbies/{name}/roster", {"labels": labels})).json()["members"]
    first, second, *_ = (card["player"] for card in cards)
    tablets = [bench.device() for _ in cards]
    for tablet, card in zip(tablets, cards, strict=True):
        await tablet.json("POST", "/api/me/devices", {"key": card["key"]})
    for _ in range(size.lessons):
        code = await _play_lesson(teacher, tablets[: size.players])
    for tablet in tablets:
        await (await tablet.open(f"/ws/lobbies/{quote(CLASS)}")).do("attend", secret=tablet.secret)

    await request("PUT /api/lobbies/{name}/lesson", {"door": True})
    await request("GET /api/lobbies/{name}/animals")
    await request("DELETE /api/lobbies/{name}/roster/{player}/devices", player=first)
    await request("POST /api/lobbies/{name}/taps", {"player": first, "secret": new_secret()})
    await request("GET /api/lobbies/{name}/roster")
    await request("DELETE /api/lobbies/{name}/taps/{player}", player=first)
    await request("GET /api/lobbies/{name}/lessons")
    for query in ("", "?format=xlsx"):
        await request("GET /api/lobbies/{name}/progress", query=query)
        await request("GET /api/lobbies/{name}/progress/{player}", query=query, player=first)
        await request("GET /api/lobbies/{name}/lessons/{code}", query=query, code=code)
    choices = {"label": inputs.label(size.roster), "name": inputs.name(0)}
    await request("PUT /api/lobbies/{name}/roster/{player}", choices, player=first)
    await request("POST /api/lobbies/{name}/roster/{player}/key", player=first)
    await request("DELETE /api/lobbies/{name}/roster/{player}/devices", player=second)
    await request("DELETE /api/lobbies/{name}/members/{player}", player=second)
    await request("DELETE /api/lobbies/{name}/lesson")
    await request("DELETE /api/lobbies/{name}/members")


async def _play_lesson(teacher: Device, tablets: list[Device]) -> str:
    options = {"lobby": CLASS, "title": inputs.TITLE, "rules": {"rounds": 1}}
    code: str = (await teacher.json("POST", "/api/parties", options))["code"]
    path = f"/ws/parties/{code}"
    players: list[Line] = await asyncio.gather(*(each.enter(path, "Ada") for each in tablets))
    await (await teacher.enter(path)).do("start")
    await asyncio.gather(*(player.play_out() for player in players))
    await asyncio.gather(*(player.socket.close() for player in players))

    async def is_counted() -> bool:
        lessons = (await teacher.json("GET", f"{_CLASS_API}/lessons"))["lessons"]
        return any(lesson["code"] == code for lesson in lessons)

    await eventually(is_counted)
    return code


async def _keep_score(bench: Bench, labels: list[str]) -> None:
    """All the regulars have the same name, so that each must be given a number."""
    owner, api = bench.device(), f"/api/lobbies/{quote(CLUB)}"
    request = partial(bench.request, by=owner, name=CLUB)
    await owner.json("PUT", api, {"purpose": "club"})
    people = {"labels": labels, "names": [inputs.name(0)] * len(labels)}
    cards = (await request("POST /api/lobbies/{name}/roster", body=people)).json()["members"]
    players = [card["player"] for card in cards]
    lines = [{"player": each, "scores": [78] * MAX_PAD_ROUNDS} for each in players]
    pad = {"title": inputs.TITLE, "rounds": MAX_PAD_ROUNDS, "players": lines[:MAX_PAD_PLAYERS]}
    for number in range(1, MAX_PADS):
        await owner.json("PUT", f"{api}/pads/{number}", pad)
    await request("PUT /api/lobbies/{name}/pads/{id}", body=pad, id="0")
    await request("DELETE /api/lobbies/{name}/pads/{id}", id="0")
    for first in range(0, len(players), bench.size.players):
        some = enumerate(players[first : first + bench.size.players])
        scores = [{"player": player, "total": total} for total, player in some]
        result = {"id": f"{first}", "title": inputs.TITLE, "players": scores}
        await request("POST /api/lobbies/{name}/results", body=result)
    await request("GET /api/lobbies/{name}/standings", query="?wall")
