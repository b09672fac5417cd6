"""Making a challenge, and finding those that wait on the front page."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.chromium import at_home
from tests.browser.person import Control
from tests.rig.challenges import Challenge, new_challenge
from tests.rig.people import kept

PHONE = (320, 568)
SHORT = {"rounds": 1, "start": "low"}
# A headless browser has neither a share sheet nor an icon to put a badge on.
SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; }"
BADGE = "navigator.setAppBadge = async (count) => { window.badge = count; }"


def link(person, name):
    return Control(person.page.get_by_role("link", name=name))


async def challenge_shown(person, visitors, server):
    address = await person.page.get_by_label("Invite link").input_value()
    return Challenge(visitors, server, address.rsplit("/c/", 1)[1])


@pytest.mark.slow
async def test_one_tap_shares_a_match_alone_and_a_name_can_follow(server, visitors, person):
    ada, onlooker = await person(size=PHONE), await person()
    await ada.page.add_init_script(SHARE_SHEET)
    await ada.page.goto(server.url)
    await ada.choose("Play", "Play alone")
    await expect(ada.button("Roll")).to_be_visible()
    wire = await visitors.watch(server, ada.code, await ada.secret())
    await wire.play_out()
    for one in (onlooker, ada):
        await one.page.goto(ada.page.url)
        await expect(one.page.locator(".merit")).to_be_visible()
    await expect(onlooker.button("Beat my score")).to_have_count(0)
    total = int(await ada.page.locator(".solo-score b").inner_text())
    for step in (ada.button("Beat my score"), link(ada, "The daily box"), ada.main_button):
        await expect(step).to_be_in_viewport(ratio=0.99)

    await ada.button("Beat my score").click()
    shared = await (await ada.page.wait_for_function("() => window.shared")).json_value()
    challenge = await challenge_shown(ada, visitors, server)
    assert shared["url"] == f"{server.url}/c/{challenge.code}"
    await ada.page.get_by_label("Add your name").fill("Ada")
    await ada.button("OK").click()
    await expect(ada.page.get_by_text("The challenge is now from")).to_be_visible()
    [first] = (await challenge.read())["players"]
    assert (first["name"], first["total"]) == ("Ada", total)
    assert await ada.flaws() == []

    await link(ada, "See who has played").click()
    await ada.button("Review").click()
    await expect(ada.page.locator(".dice-check")).to_contain_text("saw that table’s commitment")
    await ada.page.go_back()
    await ada.button("Another go").click()
    await expect(ada.button("Roll")).to_be_visible()
    assert (await visitors.state(server, ada.code))["table"]["shareable"]


async def test_a_challenge_made_first_closes_with_its_makers_day(server, visitors, person):
    zone = ZoneInfo("Pacific/Auckland")
    ada = await person(size=PHONE, timezone_id=zone.key)
    day = (datetime.now(zone) + timedelta(days=3)).date()
    await ada.page.goto(at_home(server))
    await ada.choose("Host", "Challenge friends")
    await ada.page.get_by_text("Change the details").click()
    await ada.page.get_by_label("Title").fill("<b>Cousins")
    await ada.page.get_by_label("Your name").fill("Ada")
    await ada.page.get_by_label("Closes").first.select_option(label="on a day that I choose")
    await ada.page.get_by_label("Last day").fill(str(day))
    await ada.page.get_by_role("combobox", name="Length").select_option(label="2 rounds")
    assert await ada.flaws() == []
    await ada.button("Make the challenge").click()

    challenge = await challenge_shown(ada, visitors, server)
    made = await challenge.read()
    assert (made["maker_name"], made["rules"]["rounds"], made["begun"]) == ("Ada", 2, 0)
    closing = datetime.fromtimestamp(made["closes_at"] / 1000, zone)
    assert f"{closing:%F %R}" == f"{day} 23:59"
    await link(ada, "Shutbox").click()
    row = Control(ada.listed("Waiting for you", "<b>Cousins"))
    await expect(row).to_be_in_viewport()

    await challenge.play(new_secret())
    await ada.page.reload()
    await expect(row).to_contain_text("1 new result")
    async with ada.page.expect_response("**/api/me/challenges/*"):
        await row.click()
    await link(ada, "Shutbox").click()
    await expect(row).to_contain_text("1 has played")


async def test_the_offered_name_renames_nobody_who_takes_the_device(server, visitors, person):
    tablet, ben = await person(), await kept(visitors, server, "Ben")
    await tablet.remember(secret=ben.secret)
    await tablet.page.goto(server.url)
    await tablet.choose("Playing as Ben", "Someone new")
    await tablet.choose("Host", "Challenge friends")
    await expect(tablet.page.get_by_label("Your name")).to_be_visible()
    await tablet.choose("Who is playing?", "Ben")
    await tablet.button("Make the challenge").click()
    challenge = await challenge_shown(tablet, visitors, server)
    assert (await challenge.read())["maker_name"] == "Ben"


async def test_the_front_page_and_the_badge_follow_what_waits(server, visitors, person):
    ada, device = await person(size=PHONE), await kept(visitors, server)
    begun = await new_challenge(visitors, server, title="Begun", rules=SHORT)
    played = await new_challenge(visitors, server, title="Played", rules=SHORT)
    await begun.go(device.secret)
    await played.play(device.secret)
    news = ada.page.get_by_role("region", name="Waiting for you").get_by_role("link")
    news = news.filter(has_not_text="The daily box")

    async def expect_news(*words):
        await expect(news).to_have_text([re.compile(each) for each in words])
        await ada.page.wait_for_function("count => window.badge === count", arg=len(words))

    await ada.page.add_init_script(BADGE)
    await ada.remember(secret=device.secret, name="Ada")
    await ada.page.goto(server.url)
    await expect_news("Begun.*Carry on")

    await played.play(new_secret())
    await ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect_news("Begun", "Played.*1 new result")
    assert await ada.flaws() == []
    await ada.button("Take off this list: Begun").click()
    await expect_news("Played")
    await ada.button("Undo").click()
    await expect_news("Begun", "Played")

    await link(ada, "1 new result").click()
    await ada.page.wait_for_function("() => window.badge === 1")
    await link(ada, "Shutbox").click()
    await expect_news("Begun")
    await ada.button("Show all 3").click()
    await expect(link(ada, "2 have played")).to_be_visible()
    await ada.page.go_back()

    await ada.page.get_by_role("button", name="Playing as Ada").click()
    await ada.button("Someone new").click()
    await expect_news()
