"""A teacher sets practice from the term's grid, and a child does it at school and at home."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.party_player import move
from tests.browser.pictures import picture
from tests.browser.test_hosted_lobbies import confirm, follow, more
from tests.browser.test_lessons import TABLET, heading, scan
from tests.rig.challenges import Challenge, new_challenge
from tests.rig.classroom import Classroom, answer_all

AUCKLAND = ZoneInfo("Pacific/Auckland")


async def grid_with_a_weak_seven(room, tablet):
    """Each round's first roll is a seven, and is answered wrongly at first."""
    options = {"lobby": room.name, "practise": [7], "helper": "fits", "rules": {"rounds": 8}}
    earlier = await new_challenge(room.visitors, room.server, title="Earlier", **options)
    guest = await earlier.begin(tablet.secret)
    [totals] = await answer_all([guest], wrong=[guest])
    await earlier.close()
    await room.progress_with(len(totals))
    return len(totals), sorted((await room.do("GET", "/progress"))["advice"]["practise"])


@pytest.mark.slow
async def test_homework_goes_from_the_grid_to_a_childs_home_and_back(server, visitors, person):
    room = Classroom(visitors, server)
    ann, bob, cem, _ = await room.enrol("Ann <b>", "Bob", "Cem", "Dot")
    asked, weak = await grid_with_a_weak_seven(room, await room.scan(bob))

    teacher = await person(timezone_id=AUCKLAND.key)
    page = teacher.page
    await teacher.remember(secret=room.owner)
    await page.goto(f"{server.url}/l/{room.name}/progress")
    first_day = datetime.now(AUCKLAND).date()
    practise = page.get_by_role("button", name=re.compile(r"^Practise \d"))
    await practise.click()
    await expect(page.get_by_text("Homework is set")).to_contain_text("with picked dice")
    await expect(page.get_by_text("as in the last homework: “Light up the tiles”")).to_be_visible()
    await practise.click()
    await expect(page.get_by_text("The class already has homework")).to_be_visible()
    listed, _ = (await room.do("GET", "/challenges"))["challenges"]
    closing = datetime.fromtimestamp(listed["closes_at"] / 1000, AUCKLAND)
    assert (listed["practise"], closing.hour, closing.minute) == (weak, 23, 59)
    assert closing.date() - timedelta(7) in (first_day, datetime.now(AUCKLAND).date())
    homework = Challenge(visitors, server, listed["code"])

    # The lesson ends in the middle of Ann's go, which waits for her.
    await room.do("PUT", "/lesson", {})
    tablet = await scan(await person(size=TABLET, network_fails=True), room, ann)
    await tablet.listed("Now", "Homework").click()
    assert sum(await tablet.roll()) in weak
    await expect(tablet.page.locator(".tile[data-fits]").first).to_be_visible()
    await tablet.page.keyboard.press("1")
    await tablet.main_button.press("Enter")
    await expect(tablet.prompt).to_contain_text("Not quite")
    await move(tablet)
    await expect(tablet.page.locator(".tile.closed").first).to_be_visible()
    await room.do("DELETE", "/lesson")
    await expect(heading(tablet, "Scan your card")).to_be_visible()

    await follow(teacher, "See it on the desk")
    await page.get_by_text("Who has done it").first.click()
    await expect(page.get_by_role("list", name="Begun: 1", exact=True)).to_contain_text("Ann <b>")

    home = await person(size=TABLET, network_fails=True)
    await home.page.goto(f"{at_home(server)}/c/{homework.code}")
    await expect(home.page.get_by_text("Scan your card with the camera first")).to_be_visible()
    assert await home.flaws() == []
    home = await scan(home, room, ann)
    await home.listed("Now", "Homework").click()
    await expect(home.page.locator(".tile.closed").first).to_be_visible()
    await home.page.go_back()  # With quick moves, the page would roll before the socket does.
    guest = await homework.begin(await home.secret())
    [totals] = await answer_all([guest])
    await homework.counted(await home.secret())
    await home.page.reload()
    await more(home)
    await expect(home.listed("Homework", "Result").locator(picture("✅"))).to_be_visible()
    await expect(home.listed("Now", "Homework")).to_have_count(0)
    await home.listed("Homework", "Result").click()
    await expect(heading(home, "Homework done!")).to_be_visible()
    await expect(home.page.get_by_text("Who can beat you?")).to_have_count(0)
    await follow(home, "Back to the lobby")
    await more(home)
    await home.choose("Play", "Challenges")
    await expect(home.listed("Closed challenges", "Earlier")).to_be_visible()
    await expect(home.page.get_by_text(re.compile("Make a challenge|Share its"))).to_have_count(0)

    cems = await room.scan(cem)
    late = await homework.begin(cems.secret)
    await confirm(teacher, "Close it now")
    await expect(teacher.button("Close it now")).to_have_count(0)
    await late.play_out()
    await homework.counted(cems.secret)
    await page.reload()
    await expect(page.get_by_text("Signed in by card, at school or at home: 2")).to_be_visible()
    await expect(teacher.button("End the lesson")).to_have_count(0)
    await page.get_by_text("Who has done it").first.click()
    await expect(page.get_by_role("list", name="Done: 1")).to_contain_text("Ann <b>")
    await expect(page.get_by_role("list", name="Done late: 1")).to_contain_text("Cem")
    await expect(page.get_by_role("list", name="Not begun: 2")).to_contain_text("Dot")
    await page.get_by_label("Hide real names").last.check()
    await expect(page.locator("body")).not_to_contain_text(re.compile("Ann <b>|Cem|Dot"))

    await follow(teacher, "Set it again")
    await expect(page.get_by_role("checkbox", checked=True)).to_have_count(len(weak))
    await teacher.button("Set homework").click()
    await expect(teacher.button("Close it now")).to_be_visible()

    await room.progress_with(asked + 1 + len(totals))
    await follow(teacher, "Progress")
    in_all = page.get_by_role("row", name=ann["name"]).get_by_role("cell").first
    await expect(in_all).to_contain_text(f"{len(totals)}/{1 + len(totals)}")
