"""No label, card or child's figure reaches anyone but an owner, or outlasts an erasure."""

import io
import re
import zipfile
from datetime import UTC, datetime
from functools import partial
from itertools import product
from urllib.parse import quote

import pytest

from shutbox_protocol import new_secret
from tests.rig.admins import admin_of
from tests.rig.challenges import new_challenge
from tests.rig.classroom import Classroom, answer_all, is_forgotten, rooms_with, stored_rooms
from tests.rig.people import kept
from tests.rig.processes import eventually
from tests.rig.wrong_clock import Clock
from tests.web.test_openapi import FILE, OPERATIONS

SURNAME = "Quillfeather"
LABELS = [f"{name} {SURNAME}" for name in ("Ann", "Bob", "Cy")]
FIGURE = re.compile(r"\b(asked|right_first\w*|wrong_tries|times)\W{2,3}[1-9]")
PAGES = {"l": ("", "wall", "watch", "host", "league", "roster", "progress", "pad", "challenges")}
PAGES["p"] = ("", "screen", "host", "report")
PAGES["c"] = ("",)
# Reading comes again after the changes, and last come those that may end the caller.
METHODS = ("GET", "PUT", "POST", "GET", "DELETE")


def text_of(response):
    if not response.content.startswith(b"PK"):
        return f"{response.headers} {response.text}"
    with zipfile.ZipFile(io.BytesIO(response.content)) as book:
        return str([book.read(name) for name in book.namelist()])


def body_for(operation, values):
    """Each field that it must have, from `values`."""
    content = operation.get("requestBody", {}).get("content", {})
    if name := content.get("application/json", {}).get("schema", {}).get("$ref"):
        schema = FILE["components"]["schemas"][name.rpartition("/")[2]]
        return {field: values.get(field) for field in schema.get("required", ())}
    return None


async def walk(room, headers, values, codes, methods):
    """Every route's answers, for each of these codes and in each format, and the link previews.

    A challenge's own routes are asked about `values["challenges"]`.
    """
    answers, ask = [], partial(room.visitors.http.request, headers=headers)
    for method, (route, operation) in product(methods, OPERATIONS.items()):
        if route.startswith(method) and "openapi" not in route:
            names = [each["name"] for each in operation.get("parameters", ())]
            queries = [{}, *([{"format": "csv"}, {"format": "xlsx"}] if "format" in names else ())]
            its_codes = values["challenges"] if "challenges" in route else codes
            for code, query in product(its_codes if "code" in names else [""], queries):
                filled = re.sub(r"{(\w+)}", lambda m, c=code: values.get(m[1], c or "x"), route)
                url, body = room.server.url + filled.split()[1], body_for(operation, values)
                answers.append((route, text_of(await ask(method, url, params=query, json=body))))
    for kind, names in {"l": [values["name"]], "p": codes, "c": values["challenges"]}.items():
        for name, end in product(names, PAGES[kind]):
            page = await ask("GET", f"{room.server.url}/{kind}/{name}/{end}")
            answers.append((f"/{kind}/{name}/{end}", text_of(page)))
    return answers


async def listen(room, secret, code=None):
    """Each kind of socket of the lobby, or of one of its parties."""
    path = f"/ws/parties/{code}" if code else f"/ws/lobbies/{quote(room.name)}"
    wires = []
    for query in ("", "?screen") if code else ("", "?wall", "/watch"):
        wires.append(wire := await room.visitors.connect(room.server, path + query))
        fields = {} if code or not query else {"code": await room.code()}
        await wire.send("hello" if code else "attend", secret=secret, **fields)
    return wires


@pytest.mark.slow
@pytest.mark.parametrize("public", [False, True], ids=["private", "public"])
async def test_no_route_socket_or_log_shows_a_label_a_card_or_a_figure(public, serve, visitors):
    server = serve("--no-rate-limits", "--bot-pause", 0)
    room, other = Classroom(visitors, server), Classroom(visitors, server)
    cards = await room.enrol(*LABELS)
    await room.set(public=public)
    ann, bob, cy = (card["player"] for card in cards)
    tablets = [await room.scan(card) for card in cards[:2]]
    member, other.owner = await kept(visitors, server), new_secret()
    await room.join(member.secret)
    await other.set(purpose="class")
    await other.do("POST", "/admissions", {"player": bob})
    outsiders = {"pupil": tablets[0].secret, "member": member.secret, "other owner": other.owner}
    outsiders |= {"stranger": new_secret(), "wall": new_secret()}

    wires = [wire for secret in outsiders.values() for wire in await listen(room, secret)]
    codes, asked = [await room.code()], 0
    for host in (room.owner, tablets[0].secret, member.secret):
        code, screen, guests = await room.party(*tablets, host=host)
        wires += [wire for each in outsiders.values() for wire in await listen(room, each, code)]
        wires += [*guests, *([screen] if host != room.owner else ())]
        asked += sum(map(len, await answer_all(guests, wrong=guests[1:])))
        codes.append(code)
    homework = await new_challenge(visitors, server, lobby=room.name, rules={"rounds": 1})
    goes = [await homework.begin(tablet.secret) for tablet in tablets]
    wires += [*goes, *await listen(room, tablets[0].secret, go := goes[1].party["code"])]
    asked += sum(map(len, await answer_all(goes, wrong=goes[1:])))
    table, seats = await room.play(*(tablet.secret for tablet in tablets))
    await room.progress_with(asked)
    await room.do("POST", "/calls", {"code": (await room.party(*tablets))[0]})
    await room.do("PUT", "/lesson", {"door": True})
    await room.do("PUT", "/pads/one", {"rounds": 1, "players": [{"player": bob, "scores": []}]})
    scores = [{"player": ann, "total": 1}, {"player": bob, "total": 2}]
    await room.do("POST", "/results", {"id": "two", "players": scores})
    keys = [card["key"] for card in (*cards, await room.do("POST", f"/roster/{cy}/key"))]
    await room.ask("POST", "/roster", {"labels": [SURNAME * 9]})

    def leaks(answers):
        hidden = [SURNAME, *keys, *(key.replace("-", "") for key in keys)]
        return {at for at, text in answers if FIGURE.search(text) or any(h in text for h in hidden)}

    values = {"name": room.name, "player": bob, "into": ann, "device": tablets[1].id, "id": "one"}
    values |= {"date": str(datetime.now(UTC).date()), "labels": [""], "players": scores}
    values["challenges"] = [homework.code]
    codes += [table, go]
    owners = await walk(room, {"Shutbox-Secret": room.owner}, values, codes, ["GET"])
    assert {f"GET /api/lobbies/{{name}}/{end}" for end in ("roster", "lessons")} <= leaks(owners)
    assert "GET /api/challenges/{code}/members" in leaks(owners)
    for who, secret in outsiders.items():
        headers = {"Shutbox-Secret": secret, "Shutbox-Lobby-Code": codes[0] * (who == "wall")}
        own = {"secret": new_secret(), "secrets": [secret]}
        if who == "other owner":
            theirs = values | own | {"name": other.name}
            assert leaks(await walk(room, headers, theirs, codes, METHODS[:4])) == set()
        assert leaks(await walk(room, headers, values | own, codes, METHODS)) == set(), who
    admin = await admin_of(visitors, server)
    await admin.do("POST", "/blocks", {"who": ann, "is_blocked": True})
    await visitors.post(
        server, "/api/reports", room.owner, json={"lobby": room.name, "player": ann}
    )
    seen = await walk(room, {"Shutbox-Secret": admin.secret}, values, codes, METHODS[:4])
    for query in (room.name, ann, cards[0]["name"], table, homework.code):
        found = await admin.do("GET", "/items", q=query)
        assert found["items"]
        seen.append((query, str(found)))
    assert leaks(seen) == set() and (await admin.do("GET", "/items", q=SURNAME))["items"] == []
    assert not [at for at, text in seen if "/admin" in at and codes[0] in text]
    await room.do("DELETE")
    as_pupil = {"Shutbox-Secret": (await room.scan(cards[0])).secret}
    assert leaks(await walk(room, as_pupil, values, codes, ["GET"])) == set(), "while it is held"
    assert {"lobby", "here", "view", "turn"} <= {m["type"] for wire in wires for m in wire.heard}
    assert leaks(("socket", str(wire.heard)) for wire in (*wires, *seats)) == set()
    assert leaks([("log", server.log()), ("metrics", server.metrics_text())]) == set()
    assert [await rooms_with(server.store, key) for key in keys] == [[]] * len(keys)


async def test_an_erased_child_and_a_cleared_class_leave_no_label_or_figure_stored(room):
    store = room.server.store
    ann, bob, cy = await room.enrol(*(f"{label} of {room.name}" for label in LABELS))
    tablets = [await room.scan(card) for card in (ann, bob)]
    await room.do("PUT", "/lesson", {"door": True})
    await room.tap(bob)
    code, _ = await room.lesson(*tablets, wrong=tablets[1:])
    await room.counted(code)
    await room.do("POST", "/seasons", {})
    lines = [{"player": card["player"], "scores": [3]} for card in (ann, bob)]
    await room.do("PUT", "/pads/one", {"rounds": 1, "players": lines})
    await room.do("POST", "/bans", {"player": cy["player"]})
    await eventually(lambda: rooms_with(store, bob["player"], "R:"))
    _, host, guests = await room.party(*tablets)  # It ends after the erasure.
    for guest in guests:
        await guest.choose()

    await room.do("DELETE", f"/members/{bob['player']}")
    await host.do("end")
    await eventually(lambda: has_lessons(room, 2))
    await eventually(lambda: is_forgotten(store, bob))
    assert len(await rooms_with(store, ann["player"], ("L:", "G:", "R:"))) >= 3
    await room.do("DELETE", "/members")
    for card in (ann, cy):
        await eventually(partial(is_forgotten, store, card))


async def has_lessons(room, count):
    return len((await room.do("GET", "/lessons"))["lessons"]) == count


async def test_a_class_lasts_as_long_as_it_is_used_and_a_later_claim_inherits_nothing(
    serve, visitors, tmp_path
):
    clock = Clock(tmp_path)
    server = serve("--lobby-days", 20, "--bot-pause", 0, executable=clock.shutbox)
    room = Classroom(visitors, server)
    (card,) = await room.enrol(LABELS[0])
    clock.skip(days=19)  # A lobby that nobody has used would go after a week.
    code, (totals,) = await room.lesson(await room.scan(card))
    await room.progress_with(len(totals))

    async def has_renewed_its_reports():
        return not any(it.due for it in await stored_rooms(server.store) if it.code[:2] == "G:")

    for _ in range(4):
        await eventually(has_renewed_its_reports)
        clock.skip(days=19)
        await room.do("POST", "/code")
        tablet = await room.scan(card)
    for path in ("/progress", f"/lessons/{code}"):
        assert [row["asked"] for row in (await room.do("GET", path))["members"]] == [len(totals)]

    clock.skip(days=10)
    await tablet.me()
    clock.skip(days=11)
    room.owner = new_secret()

    async def is_claimed():
        """SQLite frees the name at its next sweep."""
        return (await room.ask("PUT", body={"purpose": "class"})).is_success

    await eventually(is_claimed)
    assert (await room.do("GET", "/roster"))["members"] == []
    assert (await room.ask("GET", "", by=tablet.secret)).json()["reason"] == "private"
    await room.do("POST", "/admissions", {"player": card["player"]})
    (row,) = (await room.do("GET", "/progress"))["members"]
    assert (row["label"], row["asked"]) == ("", 0) and await has_lessons(room, 0)
    assert (await room.ask("GET", f"/lessons/{code}")).status_code == 404
