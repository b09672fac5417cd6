"""The daily box: playing it, its end, sharing it, and the calendar around it."""

import re
from datetime import time, timedelta

import pytest
from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.daily_go import Go, arrive_on, last_days
from tests.rig.people import kept

SHARE_SHEET = "navigator.share = async (what) => void (window.shared = what)"
SHUT = "🟩🟩🟩🟩🟩"


async def pasted(player):
    await player.page.evaluate(
        "document.body.append(Object.assign(document.createElement('textarea'), {id: 'chat'}))"
    )
    await player.page.locator("#chat").press("ControlOrMeta+V")
    return await player.page.locator("#chat").input_value()


@pytest.mark.slow
async def test_a_stranger_plays_resumes_shares_and_catches_up(serve, visitors, person):
    server = serve("--bot-pause", "0")
    today, yesterday = last_days(2)
    rival = await Go.open(server, visitors, today)
    await rival.play_perfectly()
    ada, secret = await arrive_on(person, today, size=(360, 640))
    page, outcome = ada.page, ada.page.locator(".go-hero")
    await ada.remember(quick_moves=True)

    await page.goto(f"{at_home(server)}/daily")
    await expect(ada.prompt).to_contain_text("These dice can shut all three boxes")
    await expect(page.get_by_text("These dice are picked")).to_be_hidden()
    await page.get_by_text("More…").click()
    await expect(page.get_by_text("These dice are picked")).to_be_visible()
    await expect(ada.button("Hint")).to_have_count(0)
    dice = await ada.roll()
    go = await Go.open(server, visitors, today, secret)
    await page.reload()
    await expect(ada.button("Close tiles")).to_be_visible()
    assert await ada.faces() == dice

    # One quick move, which is the habit's.
    await go.guest.until(go.guest.is_asked)
    for tile in max(go.guest.turn["moves"], key=lambda move: move[::-1]):
        await ada.button(str(tile)).click()
    await go.guest.until(lambda: go.guest.turn["step"] > 2)

    await go.play_by_habit()
    shuts, total = go.me["shuts"], go.me["total"]
    headings = ["No box shut this time", "You shut one box", "You shut 2 boxes"]
    await expect(outcome.get_by_role("heading")).to_have_text(headings[shuts])
    await expect(outcome.get_by_role("heading")).to_be_focused()
    await expect(outcome.get_by_role("img", name="shut")).to_have_count(shuts)
    for fact in (f"Total {total}", "Place 2 of 2", "Streak: 1 day"):
        await expect(outcome).to_contain_text(fact)
    await expect(outcome.get_by_text(re.compile(r"Next box in 1[12] h"))).to_be_in_viewport()
    await ada.button("Review").click()
    await expect(page.locator(".daily-choice")).to_contain_text("Better:")
    await ada.button("Share").click()
    await expect(page.get_by_text("Copied.")).to_be_visible()
    lines = (await pasted(ada)).splitlines()
    assert [line == SHUT for line in lines[2:5]] == [score == 0 for score in go.me["scores"]]
    assert lines[:2] + lines[5:] == [
        f"Shutbox, the daily box for {today.day} {today:%B %Y}.",
        f"I shut {shuts} of 3 boxes, with a total of {total}.",
        f"{at_home(server)}/daily/{today}",
    ]

    await page.evaluate(SHARE_SHEET + "; null")
    late = await Go.open(server, visitors, yesterday, secret)
    await page.locator(f"a[href$='{yesterday}']").click()
    await expect(page.get_by_role("heading", name="Box 1 of 3")).to_be_visible()
    await late.play_perfectly()
    await expect(outcome.get_by_role("heading")).to_have_text("You shut all three!")
    await expect(outcome).to_contain_text("Streak: 2 days")
    await ada.button("Review").click()
    await expect(page.locator(".daily-choice")).to_contain_text("You saw past the obvious")
    await expect(page.get_by_text("You are the first to finish")).to_be_visible()
    await expect(page.get_by_role("link", name="Played: 3 of 3 shut")).to_be_visible()
    await ada.button("Share").click()
    assert (await page.evaluate("shared.text")).splitlines()[1:] == [
        "I shut 3 of 3 boxes, with a total of 0.",
        "Streak: 2 days.",
        *[SHUT] * 3,
        f"{at_home(server)}/daily/{yesterday}",
    ]

    await page.goto(f"{at_home(server)}/p/{go.code}")
    await expect(outcome).to_contain_text(f"Total {total}")
    await expect(page).to_have_url(f"{at_home(server)}/daily/{today}")


async def test_midnight_leaves_a_box_in_play_and_then_offers_the_new_one(server, visitors, person):
    today, yesterday = last_days(2)
    ada, secret = await arrive_on(person, yesterday, time(23, 50))
    go = await Go.open(server, visitors, yesterday, secret)
    await ada.page.goto(f"{at_home(server)}/daily")
    dice = await ada.roll()
    await ada.page.clock.fast_forward("11:00")
    await expect(ada.page).to_have_url(f"{at_home(server)}/daily/{yesterday}")
    assert await ada.faces() == dice
    await expect(ada.page.get_by_role("link", name="Play today’s box")).to_be_visible()

    await go.play_by_habit()
    await expect(ada.page.locator(".daily-streak")).to_contain_text("Streak: 1 day")
    await Go.open(server, visitors, today)  # Finding a day's dice may outlast one wait.
    await ada.page.get_by_role("link", name="Play today’s box").click()
    await expect(ada.page.locator(".go-round")).to_contain_text(f"{today.day} {today:%B}")


async def test_a_box_left_untouched_overnight_gives_way_to_todays(server, visitors, person):
    today, yesterday = last_days(2)
    for day in (today, yesterday):
        await Go.open(server, visitors, day)  # Finding a day's dice may outlast one wait.
    ada, _ = await arrive_on(person, yesterday, time(23, 50))
    heading = ada.page.locator(".go-round")
    await ada.page.goto(f"{at_home(server)}/daily")
    await expect(heading).to_contain_text(f"{yesterday.day} {yesterday:%B}")
    await ada.page.clock.fast_forward("11:00")
    await expect(heading).to_contain_text(f"{today.day} {today:%B}")
    await expect(ada.page).to_have_url(f"{at_home(server)}/daily")


async def test_a_device_whose_clock_is_years_out_gets_todays_box_and_keeps_its_streak(
    server, visitors, person
):
    [before] = last_days(1)
    await Go.open(server, visitors, before)
    ada, secret = await arrive_on(person, before - timedelta(1000), network_fails=True)
    device = await kept(visitors, server, secret=secret)
    await device.do("POST", "/imports", {"runs": [[str(before - timedelta(2)), str(before)]]})
    await ada.page.goto(f"{at_home(server)}/daily")
    await expect(ada.button("Roll")).to_be_visible()
    [after] = last_days(1)
    days = "|".join(f" {day.day} {day:%B}" for day in (before, after))
    await expect(ada.page.locator(".go-round")).to_contain_text(re.compile(days))

    # A streak lasts through the next day, so this holds if midnight has passed.
    await ada.page.goto(at_home(server))
    await expect(ada.page.get_by_role("img", name="3 days in a row")).to_be_visible()
