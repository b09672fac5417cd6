"""A club's real boxes: its regulars, the score pad on a phone, and the wall."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.person import Control
from tests.browser.test_hosted_lobbies import confirm, follow, more
from tests.rig.classroom import Classroom
from tests.rig.club import Club, points_in
from tests.rig.people import Device

PHONE = (390, 664)


async def owner_at(person, club, view, **options):
    owner = await person(size=PHONE, **options)
    await owner.remember(secret=club.owner, name="Olga")
    await owner.page.goto(f"{club.server.url}/l/{club.name}/{view}")
    return owner


async def add_regular(owner, name):
    await owner.page.get_by_label("Add a regular by name").fill(name)
    await owner.button("Add").click()


async def type_score(owner, whose, typed):
    await expect(owner.page.get_by_role("heading", name=whose)).to_be_visible()
    await owner.page.get_by_label("or type the score").fill(typed)
    await owner.button("Save score").click()


def rows(someone):
    return someone.page.locator(".pad-sheet tbody tr")


async def shows(someone, *lines):
    """Each line is a name, its scores and their total, with spaces between them."""
    await expect(rows(someone)).to_have_text(
        [re.compile(f"^{line.replace(' ', ' ?')}$") for line in lines]
    )


@pytest.mark.slow
async def test_a_club_night_mixes_real_boxes_with_a_game_on_the_page(server, visitors, person):
    club = await Club(visitors, server).set(purpose="club", rules={"rounds": 1})
    wall = await person(size=(1280, 720))
    await wall.page.goto(f"{server.url}/l/{club.name}/wall#code={await club.code()}")
    olga = await owner_at(person, club, "host")
    await add_regular(olga, "Dve")
    await olga.button("Dve").click()
    await olga.page.get_by_label("Their name").fill("Dave")
    await olga.page.get_by_label("Their name").press("Enter")
    await expect(olga.button("Dave")).to_be_visible()

    await follow(olga, "Score pad")
    await olga.button("Olga (you)").click()
    await add_regular(olga, "dave ")
    await olga.button("The same person").click()
    await add_regular(olga, "Meg")
    await expect(olga.button("Meg")).to_have_attribute("aria-pressed", "true")
    await olga.button("Start scoring").click()
    for tile in ("3", "9"):
        await olga.button(tile).click()
    await olga.button("Save score").click()
    await olga.button("Shut!").click()
    await olga.page.reload()
    await type_score(olga, "Meg Round 1", "77")
    await expect(olga.page.get_by_role("alert")).to_contain_text("from 0 to 45")
    await type_score(olga, "Meg Round 1", " 07")
    await olga.button("Add a round").click()
    await olga.button("Olga, round 1: 12").click()
    await type_score(olga, "Olga Round 1", "2")
    await type_score(olga, "Olga Round 2", "4+5")
    await type_score(olga, "Dave Round 2", "11")
    await shows(wall, "Olga 2 9 11", "Dave 0 11 11", "Meg 7 7")
    assert await wall.flaws() == []

    # Meg has the lowest total only because she missed her go.
    await olga.button("Finish now").click()
    await expect(olga.page.get_by_text("has missed a turn")).to_contain_text("Meg")
    await olga.button("Enter in the league").click()
    await expect(wall.page.get_by_role("heading", name="share the win!")).to_be_visible()
    await shows(wall, "Olga 11", "Dave 11", "Meg 52")
    await expect(rows(wall).get_by_alt_text("Won by")).to_have_count(2)

    await Control(olga.page.get_by_role("button", name="Same as last game")).click()
    await olga.button("Enter only the totals").click()
    await olga.page.get_by_label("Olga", exact=True).fill("61")
    await olga.page.reload()
    await olga.page.get_by_label("Dave", exact=True).fill("48")
    await olga.button("Enter in the league").click()
    await expect(olga.page.get_by_role("alert")).to_contain_text("Meg needs a total")
    await olga.page.get_by_label("Meg", exact=True).fill("9")
    await olga.button("Enter in the league").click()
    await expect(olga.page.get_by_text("The result is in the league.")).to_contain_text("Meg")

    # Meg has brought a phone after all, and plays on it as herself.
    players = {row["name"]: row["player"] for row in (await club.standings())["players"]}
    await follow(olga, "Host’s desk")
    await olga.button("Meg").click()
    await confirm(olga, "Give them a card")
    key = await olga.page.locator(".sign-in-card code").text_content()
    phone = Device(visitors, server)
    await phone.do("POST", "/devices", {"key": key})
    code, wires = await club.table(club.owner, phone.secret, turn_seconds=600)
    await wires[0].do("start")
    await expect(wall.page.locator(".wall-match .rack")).to_be_visible()
    await asyncio.gather(*(wire.play_out() for wire in wires))
    on_the_page = points_in(wires[0].table)
    await club.counted(code)

    at_boxes = {"Olga": 2 + 1, "Dave": 2 + 2, "Meg": 1 + 3}
    expected = sorted(at_boxes[name] + on_the_page.get(players[name], 0) for name in at_boxes)
    standings = wall.page.get_by_role("region", name="Standings")
    await expect(standings.locator("b")).to_have_text([str(each) for each in expected[::-1]])
    await expect(
        wall.page.get_by_role("region", name="Latest results").locator("li")
    ).to_have_count(3)
    table = {row["player"]: row["points"] for row in (await club.standings())["players"]}
    assert table == {who: at_boxes[name] + on_the_page.get(who, 0) for name, who in players.items()}


@pytest.mark.slow
async def test_a_pad_loses_no_score_and_counts_once_on_a_bad_connection(server, visitors, person):
    club = await Club(visitors, server).set(purpose="club")
    added = await club.do("POST", "/roster", {"labels": [""] * 3, "names": ["Ann", "Bob", "Cy"]})
    lines = [{"player": each["player"], "scores": []} for each in added["members"]]
    await club.do("PUT", "/pads/one", {"rounds": 1, "players": lines})
    olga = await owner_at(person, club, "pad?id=one", network_fails=True)
    tablet = await owner_at(person, club, "pad")
    await follow(tablet, "Keep score")
    member = await person(size=PHONE)
    await member.remember(secret=await club.join(), name="Mo")
    await member.page.goto(f"{server.url}/l/{club.name}")

    await olga.page.route("**/pads/*", lambda route: route.abort())
    await type_score(olga, "Ann Round 1", "5")
    await expect(olga.page.get_by_text("No connection.")).to_be_visible()
    await tablet.button("Bob, round 1").click()
    await type_score(tablet, "Bob Round 1", "8")
    await olga.page.reload()
    await shows(olga, "Ann 5 5", "Bob 8 8", "Cy")
    await type_score(olga, "Cy Round 1", "1")
    await club.do("POST", "/bans", {"player": lines[2]["player"]})
    await olga.page.unroute("**/pads/*")
    for someone in (tablet, member):
        await shows(someone, "Ann 5 5", "Bob 8 8")

    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    await olga.page.route("**/results", lose_the_answer, times=1)
    await olga.button("Enter in the league").click()
    await expect(olga.page.get_by_text("The result is in the league.")).to_contain_text("Ann")
    await expect(tablet.page.get_by_text("has been finished or thrown away")).to_be_visible()
    league = [(row["name"], row["points"]) for row in (await club.standings())["players"]]
    assert league == [("Ann", 2), ("Bob", 1)]

    await Control(tablet.page.get_by_role("button", name="Same as last game")).click()
    await tablet.button("Start scoring").click()
    await shows(member, "Ann", "Bob")
    await more(tablet)
    await confirm(tablet, "Throw this pad away")
    await expect(rows(member)).to_have_count(0)


async def test_the_desk_knows_a_pupil_by_their_label_and_bans_them_by_their_animal(
    server, visitors, person
):
    room = Classroom(visitors, server)
    [amy] = await room.enrol("Amy Pond")
    teacher = await owner_at(person, room, "host")
    await more(teacher, "1 member")
    await teacher.page.get_by_role("combobox", name="Member").select_option(index=1)
    actions = teacher.page.locator(".lobby-person")
    await expect(actions).to_contain_text("Amy Pond")
    await expect(actions.get_by_role("button")).to_have_text(["Name and card", "Ban"])
    await confirm(teacher, "Ban")
    await expect(teacher.page.get_by_role("region", name="Banned")).to_contain_text("Amy Pond")
    assert [each["name"] for each in (await room.do("GET", "/bans"))["bans"]] == [amy["name"]]
