"""The OpenAPI file is valid and current, and a real server answers as it says."""

import asyncio
import json
from copy import deepcopy
from datetime import UTC, datetime
from functools import partial
from urllib.parse import urljoin

import httpx
import jsonschema
import pytest
from openapi_spec_validator import OpenAPIV31SpecValidator
from starlette.applications import Starlette
from starlette.routing import Mount

from shutbox import Settings, create_app
from shutbox.api import ROUTES
from shutbox.instance import Instance
from shutbox.page_constants import CONSTANTS
from shutbox.web.callers import player_of
from shutbox.web.openapi import document
from shutbox_protocol import new_secret
from tests.rig.admins import admin_key
from tests.rig.checkouts import ROOT
from tests.rig.classroom import Classroom
from tests.rig.club import Club
from tests.rig.processes import eventually

FILE = json.loads((ROOT / "protocol" / "openapi.json").read_text())
OPERATIONS = {
    f"{method.upper()} {path}": operation
    for path, operations in FILE["paths"].items()
    for method, operation in operations.items()
}
NOWHERE = {"code": "BCDF2345", "name": "nowhere", "date": "never"}
NOWHERE |= dict.fromkeys(("player", "device", "id", "who", "word"), "x")

# The file lets answers gain fields in later releases. This release must declare all that it sends.
COMPONENTS = deepcopy(FILE["components"])
for schema in COMPONENTS["schemas"].values():
    schema["additionalProperties"] = False


def check(schema, value):
    jsonschema.Draft202012Validator({**schema, "components": COMPONENTS}).validate(value)


class Caller:
    """Holds each answer to the file, and each request that succeeds."""

    def __init__(self, visitors, server):
        self.visitors, self.server = visitors, server
        self.seen = set()

    async def ask(self, route, body=None, *, by=None, query=None, **names):
        """`by=""` sends no secret."""
        (method, path), operation = route.split(), OPERATIONS[route]
        secret = self.visitors.host_secret if by is None else by
        response = await self.visitors.http.request(
            method,
            self.server.url + path.format(**names),
            params=query,
            headers={"Shutbox-Secret": secret} if secret else {},
            **{"content" if isinstance(body, bytes) else "json": body},
        )
        status = str(response.status_code)
        media_type = response.headers["content-type"].partition(";")[0]
        assert status in operation["responses"], (route, status, response.text)
        declared = operation["responses"][status]
        if "$ref" in declared:
            declared = COMPONENTS["responses"][declared["$ref"].rpartition("/")[2]]
        assert media_type in declared["content"], (route, status, media_type)
        if media_type == "application/json":
            check(declared["content"][media_type]["schema"], response.json())
        if response.is_success and isinstance(body, dict):
            check(operation["requestBody"]["content"]["application/json"]["schema"], body)
        self.seen.add((route, status, media_type))
        return response

    async def do(self, route, body=None, **request):
        response = await self.ask(route, body, **request)
        assert response.is_success, (route, response.text)
        return response.json() if "json" in response.headers["content-type"] else response.content


def test_the_file_is_current_and_is_valid_openapi():
    assert json.loads(json.dumps(document(ROUTES))) == FILE, "Run `make schema`."
    OpenAPIV31SpecValidator(FILE).validate()
    assert all(operation["summary"].endswith(".") for operation in OPERATIONS.values())


def test_the_pages_copy_of_the_servers_constants_is_current():
    copy = json.loads((ROOT / "client_js" / "build" / "constants.json").read_text())
    assert json.loads(json.dumps(CONSTANTS)) == copy, "Run `make schema`."


def test_the_file_has_every_route_that_is_served_but_the_pages():
    routes = Instance(Settings(store="sqlite:///never-opened.db")).http_routes
    served = [f"{method} {route.path}" for route in routes for method in route.methods - {"HEAD"}]
    assert sorted(served) == sorted([*OPERATIONS, "GET /assets/{name}", "GET /{path:path}"])


def test_an_undeclared_field_would_be_caught():
    with pytest.raises(jsonschema.ValidationError, match="extra"):
        check({"$ref": "#/components/schemas/TableCode"}, {"code": "BCDF2345", "extra": 1})


async def test_the_file_leads_to_the_routes_under_a_sub_path(tmp_path):
    app = create_app(Settings(store=f"sqlite:///{tmp_path}/box.db", backups=False))
    transport = httpx.ASGITransport(Starlette(routes=[Mount("/games/box", app)]))
    url = "http://box.test/games/box/api/openapi.json"
    async with app.lifespan(), httpx.AsyncClient(transport=transport) as http:
        served = (await http.get(url)).json()
        root = urljoin(url, served["servers"][0]["url"]).rstrip("/")
        assert served == FILE and (await http.get(f"{root}/api/site")).is_success


async def play_at_a_table(do, visitors, server, club):
    options = {"lobby": club.name, "seats": 2, "rules": {"rounds": 1}}
    code = (await do("POST /api/tables", options))["code"]
    ada = await visitors.sit(server, code, visitors.host_secret)
    await ada.do("add_bot", level="easy")
    await do("GET /api/lobbies/{name}", name=club.name)
    await ada.do("start")
    await do("GET /api/tables/{code}", code=code)
    await ada.play_out()
    for route in ("", "/history", "/review"):
        await do("GET /api/tables/{code}" + route, code=code)
    await do("GET /api/codes/{code}", code=code)
    await do("DELETE /api/lobbies/{name}/games/{code}", name=club.name, code=code)
    await do("POST /api/lobbies/{name}/quick", name=club.name)


async def host_a_party(do, parties, server, club):
    options = {"lobby": club.name, "rules": {"rounds": 1}}
    code, cohost = (await do("POST /api/parties", options))["code"], new_secret()
    key = (await do("POST /api/parties/{code}/invitations", code=code))["key"]
    await do("POST /api/parties/{code}/hosts", {"key": key}, code=code, by=cohost)
    await do("DELETE /api/parties/{code}/hosts/{player}", code=code, player=player_of(cohost))
    await do("DELETE /api/parties/{code}/invitations", code=code)
    await do("POST /api/lobbies/{name}/calls", {"code": code}, name=club.name)
    host = await parties.watch(server, code, club.owner)
    guests = [await parties.sit(server, code) for _ in range(2)]
    await host.do("start")
    await asyncio.gather(*(guest.play_out() for guest in guests))
    for route in ("", "/history", "/review"):
        await do("GET /api/parties/{code}" + route, code=code)
    await club.counted(code)
    for query in ({}, {"format": "csv"}, {"format": "xlsx"}):
        await do("GET /api/parties/{code}/report", code=code, query=query)
        await do("GET /api/lobbies/{name}/standings", name=club.name, query=query)
    rows = {"player": player_of(guests[0].secret), "into": player_of(guests[1].secret)}
    await do("POST /api/lobbies/{name}/merges", rows, name=club.name)


async def run_a_lobby(do, name):
    async def at(method, path, body=None, **request):
        return await do(f"{method} /api/lobbies/{{name}}{path}", body, name=name, **request)

    player = player_of(secret := new_secret())
    code = (await at("POST", "/code"))["code"]
    await do("GET /api/codes/{code}", code=code)
    await do("GET /api/lobbies")
    await at("GET", "/door", by="")
    await at("GET", "", by="")
    await at("POST", "/members", {"code": code}, by=secret)
    await at("GET", "/members")
    await at("GET", "/people")
    await at("POST", "/owners", {"key": (await at("POST", "/invitations"))["key"]}, by=secret)
    await at("DELETE", "/owners/{player}", player=player)
    await at("DELETE", "/invitations")
    for path in ("/admissions", "/allowed", "/renames", "/bans"):
        await at("POST", path, {"player": player, "name": "Ada"})
    await at("GET", "/bans")
    for path in ("/bans", "/allowed", "/members"):
        await at("DELETE", path + "/{player}", player=player)
    await at("POST", "/seasons", {})
    await at("POST", "/undo", {"id": (await at("GET", "/undo"))["undoable"][0]["id"]})
    await at("DELETE", "")
    await at("GET", "/hold")
    await at("POST", "/restore")
    await at("DELETE", "")
    await at("DELETE", "/hold")


async def teach_a_class(do, room):
    async def at(method, path, body=None, **request):
        return await do(f"{method} /api/lobbies/{{name}}{path}", body, name=room.name, **request)

    await room.set(purpose="class")
    await at("POST", "/lists", {"text": "Ann\nBob"})
    cards = (await at("POST", "/roster", {"labels": ["Ann", "Bob"]}))["members"]
    ann, bob = (card["player"] for card in cards)
    await at("PUT", "/lesson", {"door": True, "minutes": 45})
    await at("GET", "/animals")
    await at("POST", "/taps", {"player": bob, "secret": new_secret()})
    await at("GET", "/roster")
    await at("DELETE", "/taps/{player}", player=bob)
    tablets = [await room.scan(cards[0])]
    code, (totals,) = await room.lesson(*tablets, wrong=tablets)
    await room.progress_with(len(totals))
    await at("GET", "/lessons")
    for query in ({}, {"format": "csv"}, {"format": "xlsx"}):
        for path in ("/progress", "/progress/{player}", "/lessons/{code}"):
            await at("GET", path, player=ann, code=code, query=query)
    await at("DELETE", "/roster/{player}/devices", player=ann)
    await at("DELETE", "/lesson")
    await at("POST", "/roster/{player}/key", player=ann)
    await at("PUT", "/roster/{player}", {"label": "Robert", "name": "Rob"}, player=bob)
    lines = [{"player": ann, "scores": [7, None]}, {"player": bob, "scores": []}]
    await at("PUT", "/pads/{id}", {"rounds": 2, "players": lines}, id="one")
    scores = [{"player": ann, "total": 7}, {"player": bob, "total": 9}]
    await at("POST", "/results", {"id": "two", "players": scores})
    await at("GET", "/standings")
    await at("DELETE", "/pads/{id}", id="one")
    await at("DELETE", "/members")


async def play_the_daily_box(do, parties, server, secret):
    date = datetime.now(UTC).date()
    code = (await do("POST /api/daily/{date}", {"paced": False}, date=date, by=secret))["code"]
    await (await parties.watch(server, code, secret)).play_out()
    await do("GET /api/daily/{date}", date=date)
    await do("GET /api/daily/{date}/own", date=date, by=secret)
    return date


async def play_a_challenge(do, parties, club):
    """Each list gets an entry, so that its entries are checked too."""
    ada, bo, server = await club.join(), await club.join(), club.server
    await do("PUT /api/me", {}, by=ada)
    options = {"lobby": club.name, "practise": [7], "rules": {"rounds": 5}}
    code = (await do("POST /api/challenges", options))["code"]

    async def at(method, path="", body=None, **request):
        return await do(f"{method} /api/challenges/{{code}}{path}", body, code=code, **request)

    async def is_counted(secret):
        return (await at("GET", "/own", by=secret))["state"] == "finished"

    for secret, choice in ((ada, 0), (bo, -1)):
        go = (await at("POST", "/goes", {"name": "Sam"}, by=secret))["code"]
        guest = await parties.watch(server, go, secret)
        await guest.do("close", step=guest.turn["step"], tiles=guest.turn["moves"][choice])
        await guest.play_out()
        await eventually(partial(is_counted, secret))
    assert (await do("GET /api/parties/{code}/race", code=go, by=bo))["racers"]
    assert (await at("GET", "/own", by=bo))["partings"]
    await do("GET /api/codes/{code}", code=code)
    for method, path in (("GET", ""), ("GET", "/members"), ("POST", "/next"), ("POST", "/closing")):
        await at(method, path)
    assert (await do("GET /api/me/challenges", by=ada))["challenges"]
    await do("PUT /api/me/challenges/{code}", code=code, by=ada)
    await do("DELETE /api/me/challenges/{code}", code=code, by=ada)
    date = await play_the_daily_box(do, parties, server, bo)
    for path in ("/challenges", "/daily", "/daily/{date}"):
        assert all((await do("GET /api/lobbies/{name}" + path, name=club.name, date=date)).values())


async def be_a_person(do, visitors, parties, server):
    """Each list gets an entry, so that its entries are checked too."""
    phone, laptop, other = new_secret(), new_secret(), new_secret()

    async def me(method, path="", body=None, by=phone, **request):
        return await do(f"{method} /api/me{path}", body, by=by, **request)

    async def has_played(count):
        return (await me("GET"))["played"] == count

    await me("PUT", body={"name": "Ada"})
    await me("PUT", body={}, by=other)
    club, rival = await Club(visitors, server).set(public=True), new_secret()
    for _ in range(2):
        await club.play(phone, rival)
    await play_the_daily_box(do, parties, server, phone)
    await eventually(lambda: has_played(3))
    await me("POST", "/imports", {"days": [{"date": "2026-01-02"}]})
    code, _ = await club.table(phone)
    await me("PUT", "/places/{code}", code=code)
    await me("POST", "/cards", {"key": (await me("POST", "/keys", {}))["key"]}, by=laptop)
    await me("POST", "/devices", {"key": (await me("POST", "/keys", {}))["key"]}, by=laptop)
    await me("POST", "/keys", {"lasting": True})
    await me("DELETE", "/keys")
    await me("POST", "/joins", {"secret": other})
    person = await me("GET")
    await do("POST /api/challenges", {}, by=phone)
    assert all(person[each] for each in ("lobbies", "records", "places", "former"))
    for path in ("/games", "/rivals", "/daily", "/export"):
        assert all((await me("GET", path)).values())
    await me("DELETE", "/places/{code}", code=code)
    await me("DELETE", "/devices/{device}", device=player_of(laptop))
    assert all((await do("POST /api/browser/people", {"secrets": [phone, laptop]})).values())
    await me("DELETE")


async def look_after_the_server(do, visitors, server):
    admin = new_secret()
    await do("POST /api/admins", {"key": await admin_key(server)}, by=admin)
    as_admin = partial(do, by=admin)
    # Games, lobbies and people
    assert (await as_admin("GET /api/admin/items", query={"q": "a"}))["items"]

    # Removing and blocking
    await do("PUT /api/me", {}, by=(pest := new_secret()))
    await do("PUT /api/lobbies/{name}", {}, by=pest, name="pests")
    await as_admin("POST /api/admin/blocks", {"who": player_of(pest)})
    assert (await as_admin("GET /api/admin/blocks"))["players"]
    await as_admin("DELETE /api/admin/games/{code}", code=await visitors.create(server))
    await as_admin("DELETE /api/admin/lobbies/{name}", name="pests")
    await as_admin("POST /api/admin/lobbies/{name}/restore", name="pests")
    await as_admin("DELETE /api/admin/lobbies/{name}", name="pests")
    assert (await as_admin("GET /api/admin/removed"))["items"]
    await as_admin("DELETE /api/admin/lobbies/{name}/hold", name="pests")
    await as_admin("DELETE /api/admin/people/{player}", player=player_of(pest))

    # How the server is
    assert (await as_admin("GET /api/admin/status"))["hours"]

    # Backups
    assert (await as_admin("GET /api/admin/backups"))["disks"]["store"]["free"]

    # Reports
    await do("POST /api/reports", {"code": await visitors.create(server)}, by="")
    [report] = (await as_admin("GET /api/admin/reports"))["reports"]
    await as_admin("DELETE /api/admin/reports/{id}", id=report["id"])

    # Admins and hosts
    other = new_secret()
    for role in ("admins", "hosts"):
        key = (await as_admin(f"POST /api/admin/{role}/invitations"))["key"]
        await do(f"POST /api/{role}", {"key": key}, by=other)
        player = (await as_admin("GET /api/admin/staff"))[role][-1]["player"]
        await as_admin(f"DELETE /api/admin/{role}/{{player}}", player=player)
    await as_admin("POST /api/admin/lobbies/{name}/invitations", name="offered")
    await as_admin("DELETE /api/admin/invitations")
    await do("GET /api/hosts/me")

    # Words
    await as_admin("POST /api/admin/words", {"word": "zorblat", "among": "allowed"})
    assert (await as_admin("GET /api/admin/words"))["allowed"]

    # The record
    assert (await as_admin("GET /api/admin/record"))["deeds"]


async def test_every_operation_succeeds_as_the_file_says(server, visitors, parties):
    caller, club = Caller(visitors, server), Club(visitors, server)
    do = caller.do
    await do("PUT /api/lobbies/{name}", {"public": True}, name=club.name)
    await play_at_a_table(do, visitors, server, club)
    await host_a_party(do, parties, server, club)
    await run_a_lobby(do, club.name)
    await teach_a_class(do, Classroom(visitors, server))
    await be_a_person(do, visitors, parties, server)
    await play_a_challenge(do, parties, await Club(visitors, server).set())
    await look_after_the_server(do, visitors, server)
    await do("GET /api/odds", query={"open": "1,2,5", "roll": "3,4"})
    for path in ("/api/site", "/api/openapi.json", "/healthz", "/readyz"):
        await do(f"GET {path}", by="")
    assert caller.seen == {
        (route, status, media_type)
        for route, operation in OPERATIONS.items()
        for status, response in operation["responses"].items()
        for media_type in response.get("content", ())  # A refusal has only a "$ref".
    }


async def test_every_operation_refuses_as_the_file_says(serve, visitors):
    caller = Caller(visitors, server := serve())

    async def status_of(route, body=None, **request):
        return (await caller.ask(route, body, **NOWHERE | request)).status_code

    await caller.do("PUT /api/me", {})
    for route, operation in OPERATIONS.items():
        assert await status_of(route, query={"x": "x" * 3000}) == 414
        if "400" in operation["responses"]:
            assert await status_of(route, query={"unknown": 1}) == 400, route
        if operation["security"] and {} not in operation["security"]:
            assert await status_of(route, by="") in (400, 401), route
        await status_of(route, by=new_secret())
    code = await visitors.create(server)
    assert await status_of("GET /api/tables/{code}/review", code=code) == 409
    assert await status_of("POST /api/tables", b" " * 5000) == 413
    await Club(visitors, server).set()
    assert 429 in [await status_of("POST /api/me/keys", {}) for _ in range(100)]
    assert await status_of("DELETE /api/me") == 409  # They are a lobby's last owner.
    assert {"401", "403", "404"} <= {status for _, status, _ in caller.seen}
