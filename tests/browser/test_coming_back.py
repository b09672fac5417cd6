"""The same person after a wipe, on a second device, and beside others on a shared one."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.daily_go import Go, arrive_on, last_days
from tests.rig.people import Device, kept
from tests.rig.processes import eventually

PEOPLE = "**/api/browser/people"
WIPE = "localStorage.clear(); sessionStorage.clear()"
WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


def stored(*devices):
    """Their browser's people, whose names and pictures the server will tell."""
    picture = {"emoji": "🦊", "colour": "red"}
    return [
        {"secret": it.secret, "player": it.id, "name": "", "picture": picture} for it in devices
    ]


async def put_in(browser, url, *devices):
    """Unlike `remember`, this doesn't put them back after a wipe."""
    await browser.page.goto(url)
    await expect(browser.button("Tap to roll")).to_be_visible()
    record = {"version": 1, "value": stored(*devices)}
    await browser.page.evaluate("it => localStorage['shutbox.people'] = JSON.stringify(it)", record)
    await browser.page.reload()
    await eventually(browser.page.context.cookies)


async def test_a_looker_leaves_nothing_and_gets_no_cookie(server, visitors, person):
    [today], (ada, url) = last_days(1), (await person(timezone_id="UTC"), at_home(server))
    code, _ = await visitors.match(server)
    await Go.open(server, visitors, today)  # Finding a day's dice may outlast one wait.
    for path, shown in (("", ".front"), (f"t/{code}", ".match"), ("daily", ".go-round")):
        await ada.page.goto(f"{url}/{path}")
        await expect(ada.page.locator(shown)).to_be_visible()
    looker = Device(visitors, server, await ada.secret())
    assert await looker.refusal("GET") == ("not_found", None)
    assert await ada.page.context.cookies() == []

    await ada.roll()
    [cookie] = await eventually(ada.page.context.cookies)
    assert (cookie["value"], cookie["httpOnly"]) == (looker.secret, True)


async def test_a_wiped_browser_gets_its_people_lobby_and_streak_back(serve, visitors, person):
    server, tablet = serve(), await person(timezone_id="UTC", network_fails=True)
    ada, ben = await kept(visitors, server), await kept(visitors, server, "Ben")
    today, _, first = last_days(3)
    await ada.do("POST", "/imports", {"runs": [[str(first), str(today)]]})
    headers, page, url = {"Shutbox-Secret": ada.secret}, tablet.page, at_home(server)
    settings = {"title": "The Foxes", "public": False}
    claimed = await visitors.http.put(
        f"{server.url}/api/lobbies/foxes", json=settings, headers=headers
    )
    assert claimed.is_success, claimed.text
    await put_in(tablet, url, ada, ben)

    # Until the cookie's people have come, no socket speaks for a stranger.
    held, sockets = asyncio.Queue(), []
    await page.evaluate(WIPE)
    await page.route(PEOPLE, held.put, times=1)
    page.on("websocket", sockets.append)
    await page.goto(f"{url}/l/foxes/host")
    request = await held.get()
    await expect(page.locator("body > div")).to_be_attached()
    await page.wait_for_function(
        "() => performance.getEntries().some(it => /en.lobby/.test(it.name))"
    )
    assert sockets == []
    await request.continue_()
    await tablet.button("Ada").click()
    await expect(page.get_by_text("Nobody is here yet")).to_be_visible()

    # The front page opens without them, and a tap there waits for them.
    await page.evaluate(WIPE)
    await page.route(PEOPLE, held.put, times=2)
    await page.goto(url)
    await (await held.get()).abort()
    await tablet.button("Tap to roll").click()
    await (await held.get()).continue_()
    await expect(page.locator(".scoreboard")).to_contain_text("Ada")
    await page.get_by_role("link", name="Shutbox").click()
    await expect(tablet.listed("Waiting for you", "The Foxes")).to_contain_text("You host it")
    await tablet.button("Show all 3").click()
    await expect(page.get_by_role("img", name="3 days in a row")).to_be_visible()
    await tablet.button("Close").click()
    await page.locator(".person-chip").click()
    await expect(page.locator(".who-people bdi")).to_have_text(["Ada", "Ben"])


@pytest.mark.slow
async def test_two_devices_stay_in_step_until_one_is_signed_out(serve, visitors, person):
    server, [today] = serve("--bot-pause", "0"), last_days(1)
    first = await kept(visitors, server, secret=visitors.host_secret)
    second = await first.another()
    (phone, _), (laptop, _) = [
        await arrive_on(person, today, secret=device.secret, network_fails=True)
        for device in (first, second)
    ]
    card = laptop.page.get_by_role("link", name="The daily box")
    go = await Go.open(server, visitors, today, first.secret)
    await laptop.page.goto(server.url)
    await expect(card).to_contain_text("Can you shut them?")
    async with phone.page.expect_response("**/api/me/places/*"):
        await phone.page.goto(f"{server.url}/daily")
        await phone.roll()
    code, wire = await visitors.match(server, rules={"rounds": 1})
    await laptop.page.evaluate(WAKE)
    await expect(card).to_contain_text("Carry on")
    await expect(laptop.listed("Waiting for you", "Your table")).to_contain_text("Your turn")

    await asyncio.gather(go.play_perfectly(), wire.play_out())
    await expect(phone.page.locator(".daily-streak")).to_contain_text("Streak: 1 day")
    await first.has_played(2)
    await laptop.page.evaluate(WAKE)
    await expect(laptop.listed("Done for today", "You shut 3 of 3")).to_be_visible()
    await expect(card.get_by_role("img", name="1 day in a row")).to_be_visible()
    await expect(laptop.listed("Waiting for you", "Your table")).to_have_count(0)

    await laptop.page.goto(f"{server.url}/t/{code}")
    await laptop.review()
    records = laptop.page.get_by_role("region", name="Your records")
    await expect(records).to_contain_text("in 1 turn")
    await first.do("DELETE", f"/devices/{second.id}")
    await expect(laptop.page.get_by_text("Ada has been signed out of this device.")).to_be_visible()
    await expect(laptop.page.get_by_role("region", name="Review")).to_be_visible()
    await expect(records).to_have_count(0)
    assert await laptop.secret() != second.secret


@pytest.mark.slow
async def test_each_person_on_a_tablet_has_their_own_go_and_streak(serve, visitors, person):
    server, [today] = serve("--bot-pause", "0"), last_days(1)
    ada, ben = await kept(visitors, server), await kept(visitors, server, "Ben")
    tablet, go = await person(timezone_id="UTC"), await Go.open(server, visitors, today, ben.secret)
    await tablet.remember(people=stored(ada, ben))
    page, card = tablet.page, tablet.page.get_by_role("link", name="The daily box")
    await page.goto(f"{server.url}/daily/{today}")
    await tablet.button("Ben").click()
    await tablet.roll()
    await page.reload()
    await expect(tablet.button("Close tiles")).to_be_visible()
    await go.play_perfectly()
    await expect(page.locator(".daily-streak")).to_contain_text("Streak: 1 day")

    await tablet.button("Someone else’s go").click()
    await tablet.button("Ada").click()
    await expect(page.get_by_role("heading", name="Box 1 of 3")).to_be_visible()
    await page.get_by_role("link", name="Shutbox").click()
    await expect(card).to_contain_text("Three boxes")
    await expect(card.get_by_role("img", name="in a row")).to_have_count(0)
    await page.locator(".person-chip").click()
    await tablet.button("Ben").click()
    await expect(card.get_by_role("img", name="in a row")).to_be_visible()


async def test_someone_whom_a_new_store_lacks_is_kept_when_they_next_play(server, visitors, person):
    ada, device = await person(network_fails=True), Device(visitors, server)
    await ada.remember(people=[stored(device)[0] | {"name": "Ada"}])
    async with ada.page.expect_response(PEOPLE):
        await ada.page.goto(server.url)
    # The first try fails, and play goes on.
    await ada.page.route("**/api/me", lambda route: route.abort(), times=1)
    await ada.button("Tap to roll").click()
    await expect(ada.button("Close tiles")).to_be_visible()
    await eventually(ada.page.context.cookies)
    assert (await device.me())["name"] == "Ada"
