"""Two people with every list full, who are joined. Their rivals and browser-mates are as big."""

import asyncio
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

import msgspec
from msgspec.structs import replace

from benchmarks import veterans
from benchmarks.costliest import inputs
from benchmarks.costliest.bench import Bench
from shutbox.me.browser_routes import COOKIE, MAX_COOKIE_BYTES
from shutbox.people.rules import days, imports, places
from shutbox.people.rules.devices import MAX_DEVICES
from shutbox.people.rules.endings import MAX_FORMER
from shutbox.people.rules.history import MAX_GAMES, MAX_RIVALS
from shutbox.people.rules.state import Person, SignedIn, Tie, Whereabouts
from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from shutbox_protocol.commands import MIN_SECRET_LENGTH
from shutbox_protocol.people import (
    MATCHES_PLOTTED,
    MAX_PEOPLE_IN_A_BROWSER,
    BrowserHistory,
    PlayedDay,
    Records,
)
from tests.rig.bare import Device

_CODE = "BCDF2345"


async def play(bench: Bench) -> None:
    request, most = bench.request, bench.size.players
    ada, bo, phone = bench.device(), bench.device(), bench.device()
    # The shorter the secrets are, the more of them fit in a cookie.
    friends = [new_secret()[:MIN_SECRET_LENGTH] for _ in range(most)]
    lobbies = [inputs.lobby(f"own-{number}-") for number in range(min(most, places.MAX_LOBBIES))]
    for name in lobbies:
        await _become_members(bench, name, ada, bo)
    missed = await asyncio.gather(*(_play_alone(bench, ada) for _ in range(bench.size.tables)))
    rivals = list(map(player_of, friends[:MAX_RIVALS]))
    elder = _half_of_a_pair(player_of(ada.secret), MAX_FORMER // 2, rivals, lobbies)
    younger = _half_of_a_pair(player_of(bo.secret), MAX_FORMER // 2 - 1, rivals, lobbies)
    device = elder.devices[elder.player]
    copies = (replace(elder, player=it, devices={it: device}) for it in map(player_of, friends))
    await veterans.put(bench.server.store, [elder, younger, *copies])

    await request("POST /api/me/joins", ada, {"secret": bo.secret})
    await request("POST /api/me/imports", ada, _biggest_import(missed, lobbies))
    await request("PUT /api/me", bench.device(), {"name": inputs.name(0)})
    await request("PUT /api/me", ada, {"name": inputs.name(1)})
    await request("GET /api/me", ada)
    await request("GET /api/me/games", ada)
    await request("GET /api/me/rivals", ada)
    await request("GET /api/me/daily", ada)
    await request("GET /api/me/export", ada)
    code = (await ada.json("POST", "/api/parties", {}))["code"]
    await request("PUT /api/me/places/{code}", ada, code=code)
    await request("DELETE /api/me/places/{code}", ada, code=code)
    await bench.opening("OPEN /ws/parties/{code}", ada, "hello", code=code)
    await ada.json("POST", "/api/me/keys", {"lasting": True})
    key = (await request("POST /api/me/keys", ada, {"lasting": True})).json()["key"]
    await request("POST /api/me/cards", phone, {"key": key})
    await request("POST /api/me/devices", phone, {"key": key})
    await ada.json("POST", "/api/me/keys", {})
    await request("DELETE /api/me/keys", ada)
    await request("DELETE /api/me/devices/{device}", ada, device=player_of(phone.secret))
    in_storage, in_cookie = friends[:MAX_PEOPLE_IN_A_BROWSER], friends[::-1]
    tablet = bench.device()
    tablet.headers["Cookie"] = f"{COOKIE}={'.'.join(in_cookie)[:MAX_COOKIE_BYTES]}"
    await request("POST /api/browser/people", tablet, {"secrets": in_storage})
    await request("DELETE /api/me", ada)


async def _become_members(bench: Bench, name: str, *devices: Device) -> None:
    owner, api = bench.device(), f"/api/lobbies/{quote(name)}"
    await owner.json("PUT", api, {"title": inputs.TITLE})
    code = (await owner.json("GET", api))["code"]
    for device in devices:
        await device.json("POST", f"{api}/members", {"code": code})
    await owner.aclose()


async def _play_alone(bench: Bench, person: Device) -> str:
    """An import has the server review each match whose end the browser missed."""
    (device := bench.device()).secret = person.secret
    rules = inputs.RULES | {"rounds": bench.size.rounds}
    code: str = (await device.json("POST", "/api/tables", {"rules": rules}))["code"]
    line = await device.enter(f"/ws/tables/{code}", inputs.name(0))
    await line.do("start")
    await line.play_out()
    await device.aclose()
    return code


def _half_of_a_pair(player: str, former: int, rivals: list[str], lobbies: list[str]) -> Person:
    """Between them, two of these have room for only one more device."""
    draft = veterans.newcomer(player)
    devices = [player, *(player_of(new_secret()) for _ in range(MAX_DEVICES // 2 - 2))]
    draft.set(
        former=tuple(player_of(new_secret()) for _ in range(former)),
        devices=dict.fromkeys(devices, SignedIn("Chromebook", draft.now)),
        lobbies=dict.fromkeys(lobbies, Tie.VISITED),
    )
    veterans.add_matches(draft, MAX_GAMES, veterans.MOST_RULES, rivals)
    for each in draft.state.players:
        imports.take_records(draft, each, _records(MATCHES_PLOTTED))
    finished = days.Day(135, 3, _CODE, draft.now)
    imports.take_days(draft, [(date, finished) for date in _dates(days.MAX_DAYS)[1:]])
    for number in range(places.MAX_PLACES):
        place = Whereabouts("party", player, is_host=True, at=draft.now)
        places.note_place(draft, f"{number:08}", place)
    return draft.state


def _biggest_import(missed: Sequence[str], lobbies: list[str]) -> bytes:
    dates = _dates(days.MAX_DAYS)
    history = BrowserHistory(
        records=_records(2 * MATCHES_PLOTTED),
        days=[PlayedDay(date, _CODE, 135, 3) for date in dates[:50]],
        runs=[(dates[-1], dates[0])] * 50,
        counted=[f"{_CODE[:-2]}{one}{other}" for one in "BCDFG" for other in "HJKMNPQRST"],
        games=list(missed),
        lobbies=lobbies[:100],
    )
    return msgspec.json.encode(history)


def _records(matches: int) -> list[Records]:
    turns, recent = 20 * matches, (10 / 3,) * MATCHES_PLOTTED
    return [Records(it, matches, turns, turns, 1, 0, 20, recent) for it in veterans.MOST_RULES]


def _dates(count: int) -> list[str]:
    """Today's comes first."""
    today = datetime.now(UTC).date()
    return [str(today - timedelta(days=back)) for back in range(count)]
