"""A lobby's challenges, its homework and its board of the daily box, on a real server."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from shutbox.web.callers import player_of
from shutbox.web.limits import WRONG_CODES_A_MINUTE
from shutbox_protocol import new_secret
from tests.rig.bare import Device as BareDevice
from tests.rig.challenges import new_challenge
from tests.rig.classroom import Classroom, answer_all
from tests.rig.club import Club, reason_of
from tests.rig.people import Device, kept
from tests.rig.processes import eventually
from tests.rig.wrong_clock import Clock


async def set_in(club, by=None, **options):
    options = {"lobby": club.name, "rules": {"rounds": 1}} | options
    return await new_challenge(club.visitors, club.server, by, **options)


async def waiting_for(device):
    return [
        it["code"] for it in (await device.do("GET", "/challenges"))["challenges"] if it["waits"]
    ]


async def test_a_private_lobbys_challenge_is_for_its_members_and_ends_with_it(server, visitors):
    club, ada, stranger = (
        await Club(visitors, server).set(),
        await kept(visitors, server),
        new_secret(),
    )
    await club.join(ada.secret)
    challenge = await set_in(club, title="Owls", name="Miss Honey")
    assert await waiting_for(ada) == [challenge.code]
    for method, path in (("GET", ""), ("GET", "/own"), ("POST", "/goes"), ("POST", "/next")):
        assert reason_of(await challenge.ask(method, path, by=stranger)) == "private"
    for path in ("/challenges", "/daily", f"/daily/{datetime.now(UTC).date()}"):
        assert reason_of(await club.ask("GET", path, by=stranger)) == "private"
    made = await visitors.post(server, "/api/challenges", stranger, json={"lobby": club.name})
    assert reason_of(made) == "private"
    page = (await visitors.get(server, f"/c/{challenge.code}")).text
    assert not any(text in page for text in ("Owls", "Honey", club.name))

    await club.do("DELETE")
    assert await challenge.refusal("GET") == ("not_found", None) and await waiting_for(ada) == []
    await club.do("POST", "/restore")
    await challenge.go(ada.secret)
    await club.do("DELETE", "/members")
    assert await challenge.refusal("GET") == ("not_found", None) and await waiting_for(ada) == []
    assert (await club.do("GET", "/challenges"))["challenges"] == []


async def test_a_challenge_obeys_the_door_and_enters_the_league_once(club, pair, visitors):
    await club.set(public=True)
    ada, bo, banned, outsider = (new_secret() for _ in range(4))
    await club.play(ada, bo)
    before = {row["player"]: row for row in (await eventually(lambda: rows_of(club)))}
    challenge = await set_in(club, ada)
    for secret, server in zip((ada, bo, banned), (*pair, pair[1]), strict=True):
        await challenge.play(secret, server)
    await club.do("POST", "/bans", {"player": player_of(banned)})
    await club.set(locked=True)
    assert reason_of(await challenge.ask("GET", by=banned)) == "banned"
    assert reason_of(await challenge.ask("POST", "/goes", by=outsider)) == "locked"
    assert await challenge.refusal("POST", "/closing", by=ada) == ("not_allowed", None)

    revision = (await club.do("GET"))["revision"]
    await asyncio.gather(*(challenge.close(at=server) for server in pair))
    assert (await club.do("GET"))["revision"] > revision
    standings = await club.counted(challenge.code)
    assert sorted(it["kind"] for it in standings["results"]) == ["challenge", "table"]
    for row in standings["players"]:  # They played alike, and gave no new names.
        old = before.pop(row["player"])
        assert (row["name"], row["points"], row["played"]) == (old["name"], old["points"] + 1, 2)
    assert not before
    await club.do("DELETE", f"/games/{challenge.code}")
    assert [row["played"] for row in await rows_of(club)] == [1, 1]


async def rows_of(club):
    return (await club.standings())["players"]


async def test_a_name_that_an_owner_replaces_is_in_no_standing_race_preview_or_replay(
    server, visitors
):
    club, rude, ada = await Club(visitors, server).set(public=True), new_secret(), new_secret()
    challenge = await set_in(club, rude, name="Quillfeather")
    goes = [(await challenge.play(rude, name="Quillfeather")).party["code"]]
    goes.append((await challenge.play(ada, name="Ada")).party["code"])
    following = await challenge.again(by=rude)
    await challenge.close()
    await club.counted(challenge.code)
    paths = [
        f"/api/challenges/{challenge.code}",
        f"/api/challenges/{following.code}",
        f"/c/{challenge.code}",
    ]
    paths += [f"/api/lobbies/{club.name}/{end}" for end in ("challenges", "standings")]
    paths.append(f"/api/parties/{goes[1]}/race")

    async def naming(paths):
        asked = [
            await visitors.http.get(server.url + it, headers={"Shutbox-Secret": ada})
            for it in paths
        ]
        assert all(answer.is_success for answer in asked)
        return [path for path, it in zip(paths, asked, strict=True) if "Quillfeather" in it.text]

    assert await naming(paths) == paths
    await club.do("POST", "/renames", {"player": player_of(rude)})
    assert (
        await naming([*paths, *(f"/api/parties/{goes[0]}{end}" for end in ("", "/history"))]) == []
    )


async def test_a_teacher_sees_who_has_done_their_homework_and_its_sums_count(server, visitors):
    room = Classroom(visitors, server)
    cards = await room.enrol("Ann", "Bob", "Cy", "Di")
    ann, bob, cy, di = tablets = [await room.scan(card) for card in cards]
    homework = await set_in(room, practise=[8], helper="pips")
    await (teacher := Device(visitors, server, room.owner)).do("PUT", "", {})
    await teacher.do("PUT", f"/challenges/{homework.code}")
    assert [await waiting_for(tablet) for tablet in tablets] == [[homework.code]] * 4
    goes = [await homework.begin(tablet.secret, name="Typed") for tablet in (ann, bob, cy)]
    assert (goes[0].party["helper"], sum(goes[0].turn["dice"])) == ("pips", 8)
    (anns,) = await answer_all(goes[:1])
    await homework.counted(ann.secret)
    for method, path in (("GET", "/members"), ("POST", "/closing")):
        assert await homework.refusal(method, path, by=ann.secret) == ("not_allowed", None)
    assert await homework.refusal("POST", "/next", by=ann.secret) == ("not_allowed", "pupils")
    await homework.close()
    (bobs,) = await answer_all(goes[1:2], wrong=goes[1:2])
    await homework.counted(bob.secret)

    roll = (await homework.do("GET", "/members"))["members"]
    totals = [go.view["me"]["total"] for go in goes[:2]]
    assert [(it["label"], it["state"], it["is_late"], it["total"]) for it in roll] == [
        ("Ann", "finished", False, totals[0]),
        ("Bob", "finished", True, totals[1]),
        ("Cy", "begun", False, None),
        ("Di", "not_begun", False, None),
    ]
    assert [it["name"] for it in roll] == [card["name"] for card in cards]
    assert [it["name"] for it in (await homework.read())["players"]] == [cards[0]["name"]]
    grid = await room.progress_with(len(anns) + len(bobs))
    figures = [(grid[it["player"]]["asked"], grid[it["player"]]["right_first"]) for it in cards]
    assert figures == [(len(anns), len(anns)), (len(bobs), 0), (0, 0), (0, 0)]
    assert (await room.do("GET", "/lessons"))["lessons"] == []
    more = await homework.again()
    assert await waiting_for(di) == [more.code] and (await more.read())["is_homework"]

    async def news_for_the_teacher():
        return sum(it["unseen"] for it in (await teacher.do("GET", "/challenges"))["challenges"])

    assert await news_for_the_teacher() == 1
    await room.do("DELETE", f"/members/{cards[0]['player']}")
    assert await news_for_the_teacher() == 0
    (newcomer,) = await room.enrol("Ed")
    await room.do("PUT", f"/roster/{newcomer['player']}", {"label": "Eddy"})
    shown = await homework.read()
    assert (shown["begun"], shown["finished"]) == (2, 0)
    for each, labels in ((homework, ["Bob", "Cy", "Di"]), (more, ["Bob", "Cy", "Di", "Eddy"])):
        assert [it["label"] for it in (await each.do("GET", "/members"))["members"]] == labels


async def test_only_a_teacher_makes_a_classs_challenges(server, visitors):
    room, member = await Classroom(visitors, server).set(), new_secret()
    await room.join(member)
    earlier = await set_in(room, member)
    (card,) = await room.enrol("Ann")
    for secret in (member, (await room.scan(card)).secret):
        made = await visitors.post(server, "/api/challenges", secret, json={"lobby": room.name})
        assert reason_of(made) == "pupils"
        await earlier.play(secret)
        assert not (await earlier.own(secret))["may_repeat"]
        assert await earlier.refusal("POST", "/next", by=secret) == ("not_allowed", "pupils")
    assert (await (await earlier.again()).read())["is_homework"]


async def test_racing_on_in_a_cleared_lobby_is_no_guessing_of_codes(serve, visitors):
    club = await Club(visitors, server := serve()).set()
    go = await (await set_in(club)).go(club.owner)
    await club.do("DELETE", "/members")
    async with BareDevice(server.port, secret=club.owner) as device:
        for _ in range(WRONG_CODES_A_MINUTE + 50):
            assert (await device.request("GET", f"/api/parties/{go}/race")).status == 404


async def play_day(parties, device, date):
    """Their total."""
    begun = await parties.visitors.post(device.server, f"/api/daily/{date}", device.secret)
    go = await parties.watch(device.server, begun.json()["code"], device.secret)
    await go.play_out()
    await go.close()
    return go.view["me"]["total"]


@pytest.mark.slow
async def test_the_daily_board_has_the_goes_that_the_lobbys_own_people_played_here(
    serve, visitors, parties, tmp_path
):
    clock, now = Clock(tmp_path), datetime.now(UTC)
    first = (now.replace(day=1, hour=12, minute=0) + timedelta(days=62)).replace(day=1)
    clock.set(seconds=(first - timedelta(days=5) - now).total_seconds())
    server = serve("--bot-pause", 0, "--no-rate-limits", executable=clock.shutbox)
    club = await Club(visitors, server).set()
    ada, importer, admitted, banned = [
        await kept(visitors, server, name) for name in ("Ada", "Bo", "Cy", "Di")
    ]
    unkept, kept_late, outsider = (Device(visitors, server) for _ in range(3))
    for device in (ada, importer, banned, unkept, kept_late):
        await club.join(device.secret)
    await club.do("POST", "/admissions", {"player": admitted.id})
    clock.skip(days=5)
    today, yesterday = str(first.date()), str(first.date() - timedelta(days=1))

    totals = {yesterday: await play_day(parties, ada, yesterday)}
    for device in (ada, admitted, banned, unkept, kept_late, outsider):
        totals[today] = await play_day(parties, device, today)  # They all play alike.
    await visitors.post(server, f"/api/daily/{today}", club.owner)
    await kept_late.do("PUT", body={"name": "Ed"})
    await importer.do("POST", "/imports", {"days": [{"date": today, "total": 0, "shuts": 3}]})
    await ada.has_played(2)
    await club.do("POST", "/bans", {"player": banned.id})

    board = await club.do("GET", "/daily", by=importer.secret)
    assert [day["date"] for day in board["days"]] == [
        str(first.date() - timedelta(days=n)) for n in range(7)
    ]
    rows = board["days"][0]["players"]
    assert rows == (await club.do("GET", f"/daily/{today}"))["players"]
    assert [row["player"] for row in rows] == [ada.id, unkept.id, kept_late.id]
    assert {(row["total"], row["place"], row.get("code")) for row in rows} == {
        (totals[today], 1, None)
    }
    assert (rows[0]["name"], rows[2]["name"]) == ("Ada", "Ed") and rows[1]["picture"]
    assert [row["total"] for row in board["days"][1]["players"]] == [totals[yesterday]]
    assert [(row["points"], row["played"]) for row in board["month"]] == [(1, 1)] * 3
    last_month = (await club.do("GET", "/daily", today=yesterday))["month"]
    assert [(row["name"], row["points"]) for row in last_month] == [("Ada", 1)]

    await club.set(names="made_up")
    rows = (await club.do("GET", f"/daily/{today}"))["players"]
    assert all(row["picture"] and row["name"] not in ("Ada", "Ed") for row in rows)
