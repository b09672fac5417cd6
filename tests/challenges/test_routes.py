"""A challenge outside any lobby, on a real server."""

import asyncio
import hashlib
import html
import re
import time
from collections import Counter

import pytest

from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from tests.challenges.pure import turns_in
from tests.rig.bare import Device as BareDevice
from tests.rig.challenges import Challenge, match_alone, new_challenge
from tests.rig.classroom import stored_rooms
from tests.rig.party_rulebook import check_party
from tests.rig.people import kept
from tests.rig.processes import eventually, shutbox
from tests.rig.wrong_clock import Clock

DAY_MS, SHORT = 86_400_000, {"rounds": 1}


async def test_friends_have_one_go_each_and_are_ranked_until_it_closes(server, visitors, parties):
    challenge, (ada, bo, cy) = await new_challenge(visitors, server), (new_secret() for _ in "abc")
    shown = await challenge.read()
    assert shown["closes_at"] == pytest.approx(1000 * time.time() + 7 * DAY_MS, abs=60_000)
    assert (shown["rules"]["rounds"], shown["closed"], shown["players"]) == (3, False, [])
    assert (await visitors.get(server, f"/api/codes/{challenge.code}")).json()[
        "kind"
    ] == "challenge"

    late = await challenge.begin(cy)
    assert late.is_asked() and late.party["commitment"] == shown["commitment"]
    goes = [await challenge.play(ada, name="Ada"), await challenge.play(bo, name="Bo")]
    assert await challenge.go(ada) == goes[0].party["code"]
    assert await challenge.refusal("POST", "/closing", by=ada) == ("not_allowed", None)
    assert await challenge.refusal("POST", "/next", by=cy) == ("wrong_phase", None)
    await challenge.close()
    assert await challenge.refusal("POST", "/goes", {}, by=new_secret()) == ("wrong_phase", None)
    assert await challenge.go(cy) == late.party["code"]
    await challenge.play(cy)
    assert (await challenge.own(cy))["is_late"]

    shown = (await visitors.get(server, f"/api/challenges/{challenge.code}")).json()
    assert hashlib.sha256(bytes.fromhex(shown["seed"])).hexdigest() == shown["commitment"]
    assert shown["closed"] and [row["name"] for row in shown["players"]] == ["Ada", "Bo"]
    for row, secret in zip(shown["players"], (ada, bo), strict=True):  # They played alike.
        party = await parties.state(server, row["code"])
        check_party(await parties.history(server, row["code"]), party)
        figures = {name: party["players"][0][name] for name in ("total", "shuts")}
        assert row.items() >= {"player": player_of(secret), "place": 1, **figures}.items()


async def test_options_that_make_no_challenge_are_refused(server, visitors):
    bad = [{"seconds": 4}, {"seconds": 2_592_001}, {"practise": [1]}, {"practise": [13]}]
    bad += [{"rules": {"goal": "first_shut"}}, {"name": " "}, {"title": "x" * 200}]
    bad += [{"table": "BCDF2345", "practise": [7]}, {"lobby": "nobody-has-this"}, {"table": ""}]
    answers = [await visitors.post(server, "/api/challenges", json=options) for options in bad]
    assert [answer.status_code for answer in answers] == [400] * 8 + [404] * 2
    for seconds in (5, 2_592_000):
        challenge = await new_challenge(visitors, server, seconds=seconds)
    for kind in ("tables", "parties"):
        assert (await visitors.get(server, f"/api/{kind}/{challenge.code}")).status_code == 404
    table = Challenge(visitors, server, await visitors.create(server))
    assert await table.refusal("POST", "/goes", {}) == ("not_found", None)


@pytest.mark.slow
async def test_a_challenge_takes_a_thousand_players_however_they_race(server, visitors):
    challenge, secrets = await new_challenge(visitors, server), [new_secret() for _ in range(1020)]
    path, answers = f"/api/challenges/{challenge.code}/goes", {}

    async def begin(some):
        async with BareDevice(server.port) as device:
            for device.secret in some:
                answers[device.secret] = await device.request("POST", path, {})

    await asyncio.gather(*(begin(secrets[first::30]) for first in range(30)))
    assert Counter(answer.status for answer in answers.values()) == {200: 1000, 409: 20}
    assert await challenge.refusal("POST", "/goes", {}) == ("table_full", None)
    assert await challenge.go(secrets[0]) == answers[secrets[0]].json()["code"]


async def test_a_match_alone_becomes_a_first_go_and_counts_once(server, visitors, parties):
    ada = await kept(visitors, server)
    table = await match_alone(visitors, server, ada.secret, rules={"tiles": 12, "rounds": 2})
    records = (await ada.has_played(1))["records"]
    stranger = await visitors.post(server, "/api/challenges", json={"table": table["code"]})
    assert stranger.status_code == 403

    challenge = await new_challenge(visitors, server, ada.secret, table=table["code"], name="Ada")
    (row,) = (await challenge.read(by=ada.secret))["players"]
    assert (row["name"], row["total"]) == ("Ada", table["standings"][0]["total"])
    assert await challenge.go(ada.secret) == row["code"]
    friend = await challenge.play(new_secret())  # They choose as the table's player did.
    turns = turns_in(await visitors.history(server, table["code"]))
    for code in (row["code"], friend.party["code"]):
        assert turns_in(await parties.history(server, code)) == turns

    await ada.do("POST", "/imports", {"games": [row["code"], challenge.code]})
    assert (await ada.me())["played"] == 1
    go = await (await challenge.again(by=ada.secret)).play(ada.secret)
    assert (await ada.has_played(2))["records"] == records != []
    assert [game["code"] for game in await ada.games()] == [go.party["code"], table["code"]]


async def test_only_a_whole_match_at_a_shareable_table_makes_a_challenge(server, visitors):
    async def status_for(code):
        return (await visitors.post(server, "/api/challenges", json={"table": code})).status_code

    for options in ({"shareable": False}, {"rules": {"goal": "most_shuts", "rounds": 1}}):
        table = await match_alone(visitors, server, visitors.host_secret, **options)
        assert await status_for(table["code"]) == 403
    code, wire = await visitors.match(server, seats=1, shareable=True, rules=SHORT)
    assert await status_for(code) == 409
    await wire.play_out()
    await wire.do("rematch")
    rematch = await visitors.sit(server, await wire.until(lambda: wire.table["next"]), wire.secret)
    assert rematch.table["shareable"]
    assert (await visitors.post(server, "/api/tables", json={"shareable": True})).status_code == 400


async def test_a_links_preview_names_the_challenger_and_the_score_as_text(server, visitors):
    name, title = '<b>"{{total}}\\1', "</title>{{name}}"
    challenge = await new_challenge(visitors, server, name=name, title=title, rules=SHORT)

    async def preview():
        page = (await visitors.get(server, f"/c/{challenge.code}")).text
        assert "<b>" not in page and page.count("</title>") == 1
        return dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', page))

    assert html.unescape((await preview())["title"]) == f"{title} · Shut the Box"
    assert html.unescape((await preview())["description"]).startswith(f"{name} challenges you.")
    total = (await challenge.play(visitors.host_secret)).view["me"]["total"]
    assert html.unescape((await preview())["description"]).startswith(f"{name} scored {total}.")

    # Under these rules a total spells out the tiles that were left open.
    rules = SHORT | {"scoring": "digits"}
    challenge = await new_challenge(visitors, server, name="Ada", rules=rules)
    await challenge.play(visitors.host_secret)
    assert (await preview())["description"].startswith("Ada challenges you.")

    challenge = await new_challenge(visitors, server, name="Player", rules=SHORT)
    total = (await challenge.play(visitors.host_secret)).view["me"]["total"]
    assert (await preview())["title"].startswith(f"Someone scored {total}.")


async def test_a_challenge_waits_on_every_device_and_results_are_news_until_seen(server, visitors):
    ada, bo = await kept(visitors, server), await kept(visitors, server, "Bo")
    laptop = await bo.another()
    first = await new_challenge(visitors, server, ada.secret, rules=SHORT)

    async def listed(device):
        rows = (await device.do("GET", "/challenges"))["challenges"]
        return {row["code"]: (row["state"], row["waits"], row["unseen"]) for row in rows}

    assert (await listed(ada), await listed(bo)) == ({first.code: ("not_begun", True, 0)}, {})
    go = await first.go(bo.secret)
    assert await listed(laptop) == {first.code: ("begun", True, 0)}
    assert (await first.play(laptop.secret)).party["code"] == go
    assert await listed(ada) == {first.code: ("not_begun", True, 1)}
    await ada.do("PUT", f"/challenges/{first.code}")
    await first.play(ada.secret)
    assert await listed(ada) == {first.code: ("finished", False, 0)}

    second = await first.again(by=ada.secret)
    waiting = {second.code: ("not_begun", True, 0)}
    assert await listed(bo) == {first.code: ("finished", False, 1)} | waiting
    await laptop.do("PUT", f"/challenges/{first.code}")
    await laptop.do("DELETE", f"/challenges/{second.code}")
    assert await listed(bo) == {first.code: ("finished", False, 0)}
    await second.go(bo.secret)
    await second.close(by=ada.secret)
    assert (await listed(bo))[second.code] == ("begun", False, 0)
    assert (await bo.has_played(1))["places"] == []


async def test_two_who_are_joined_keep_the_go_that_one_of_them_began(server, visitors):
    elder, younger = await kept(visitors, server), await kept(visitors, server)
    challenge = await new_challenge(visitors, server, rules=SHORT)
    go = await challenge.go(younger.secret)
    await elder.do("POST", "/joins", {"secret": younger.secret})
    assert (await challenge.play(elder.secret)).party["code"] == go
    assert [row["state"] for row in (await elder.do("GET", "/challenges"))["challenges"]] == [
        "finished"
    ]
    assert (await challenge.read(by=elder.secret))["begun"] == 1


async def test_what_an_operator_removes_leaves_no_dead_end_and_no_second_go(server, visitors):
    first, ada = await new_challenge(visitors, server, rules=SHORT), new_secret()
    go, removed = (await first.play(ada)).party["code"], await first.again()
    for code in (removed.code, go):
        await asyncio.to_thread(shutbox, "remove", code, "--store", server.store)
    assert await first.go(ada) == go
    assert (await visitors.get(server, f"/api/parties/{go}")).status_code == 404

    assert (await first.read())["next"] is None
    assert await first.refusal("POST", "/next", by=new_secret()) == ("wrong_phase", None)
    second, same = await asyncio.gather(first.again(), first.again(by=ada))
    assert (await first.read())["next"] == second.code == same.code != removed.code
    assert [row["player"] for row in (await second.read())["series"]] == [player_of(ada)]


async def test_an_address_can_make_a_series_pass_on_only_so_many_new_names(serve, visitors):
    server, secrets = serve("--bot-pause", 0), [new_secret(), new_secret()]
    challenge = await new_challenge(visitors, server, rules=SHORT)
    await asyncio.gather(*map(challenge.play, secrets))
    await challenge.again()
    renaming = (
        challenge.ask("POST", "/goes", {"name": f"Name {number}"}, by=secrets[number % 2])
        for number in range(80)
    )
    assert {answer.status_code for answer in await asyncio.gather(*renaming)} == {200, 429}
    await challenge.go(secrets[0])
    await challenge.go(new_secret(), name="Newcomer")


@pytest.mark.slow
async def test_a_challenge_and_its_goes_last_until_keep_days_after_it_closes(
    store_url, serve, visitors
):
    server = serve("--keep-days", 2, "--bot-pause", 0, store=store_url)
    challenge = await new_challenge(visitors, server, seconds=10 * 86_400, rules=SHORT)
    begun, finished = await challenge.go(new_secret()), (await challenge.play(new_secret())).party

    async def once_packed():
        rooms = {room.code: room for room in await stored_rooms(store_url)}
        return rooms[finished["code"]].packed and rooms

    rooms, closes_at = await eventually(once_packed), (await challenge.read())["closes_at"]
    for code in (challenge.code, begun, finished["code"]):
        assert rooms[code].kept_until == pytest.approx(closes_at + 2 * DAY_MS, abs=20_000)


async def test_a_challenge_closes_by_itself_and_goes_with_its_goes(serve, visitors, tmp_path):
    clock = Clock(tmp_path)
    server = serve("--keep-days", 2, "--bot-pause", 0, executable=clock.shutbox)
    challenge = await new_challenge(visitors, server, rules=SHORT)
    go = await challenge.play(new_secret())
    await go.close()
    paths = (f"/api/challenges/{challenge.code}", f"/api/parties/{go.party['code']}")

    async def statuses():
        return {(await visitors.get(server, path)).status_code for path in paths}

    async def are_gone():
        return await statuses() == {404}

    clock.skip(days=6, hours=23)
    assert not (await challenge.read())["closed"]
    clock.skip(days=2)
    assert (await challenge.read())["closed"] and await statuses() == {200}
    clock.skip(days=3)
    await eventually(are_gone)
