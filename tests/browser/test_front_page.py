"""Setting out from the front page, and coming back to it."""

import asyncio
from datetime import time

import pytest
from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.daily_go import Go, arrive_on, last_days
from tests.rig.people import kept

IN_VIEW = """() => [...document.querySelectorAll("a, button, input, select, summary")]
    .filter((control) => !control.closest("[aria-hidden=true]"))
    .map((control) => [control.innerText.split("\\n")[0], control.getBoundingClientRect()])
    .filter(([, { top }]) => top < innerHeight)
    .map(([label, { bottom }]) => (bottom <= innerHeight ? label : `half of ${label}`))"""
ADD_PERSON = """(secret) => {
    const people = JSON.parse(localStorage["shutbox.people"]);
    people.value.push({ ...people.value[0], secret, name: "Ben", player: undefined });
    localStorage["shutbox.people"] = JSON.stringify(people);
}"""


async def test_a_newcomer_has_four_choices_and_a_tap_on_the_box_rolls_once(server, person):
    ada, created = await person(size=(320, 568), has_touch=True), []
    ada.page.on("request", lambda sent: sent.method == "POST" and created.append(sent.url))
    sockets = []
    ada.page.on("websocket", sockets.append)
    await ada.page.goto(at_home(server))
    await expect(ada.button("Tap to roll")).to_be_visible()
    for width, height in ((430, 932), (844, 390), (1280, 800), (320, 568)):
        await ada.page.set_viewport_size({"width": width, "height": height})
        assert await ada.page.evaluate(IN_VIEW) == ["Tap to roll", "Play", "Watch", "Host"]
    assert sockets == []
    await ada.button("Tap to roll").dblclick(position={"x": 40, "y": 30})
    await expect(ada.button("Close tiles")).to_be_visible()
    move = await ada.pick_a_move()
    await expect(ada.picked).to_have_count(len(move))
    assert [url for url in created if "/api/browser/" not in url] == [
        f"{at_home(server)}/api/tables"
    ]


async def test_play_says_that_someone_waits_and_back_closes_its_menu(serve, person, visitors):
    server, ben = serve(), await person(size=(320, 568))
    found = await visitors.post(server, "/api/lobbies/main/quick", visitors.host_secret)
    await visitors.sit(server, found.json()["code"], visitors.host_secret)
    await ben.page.goto(server.url)
    await ben.button("Play").click()
    await expect(ben.page.get_by_role("dialog").get_by_label("Got a code?")).to_be_in_viewport()
    await ben.page.go_back()
    await expect(ben.button("Play")).to_be_focused()
    await expect(ben.button("Play")).to_contain_text("Someone is waiting")


async def test_what_waits_moves_no_box_and_is_shown_only_to_its_owner(server, person, visitors):
    tablet, held = await person(size=(320, 568)), asyncio.Queue()
    ada, ben = await kept(visitors, server), await kept(visitors, server, "Ben")
    for title in ("One", "Two"):
        await visitors.sit(server, await visitors.create(server, title=title), ada.secret)
    await tablet.remember(secret=ada.secret)
    await tablet.page.route("**/api/me?*", held.put, times=1)
    await tablet.page.goto(server.url)
    request, box = await held.get(), tablet.button("Tap to roll")
    place = await box.bounding_box()
    await request.continue_()
    rows = tablet.page.get_by_role("region", name="Waiting for you").get_by_role("link")
    await expect(tablet.button("Show all 3")).to_be_visible()
    await expect(rows).to_contain_text(["Waiting to start"] * 2)
    assert await box.bounding_box() == place

    await tablet.button("Show all 3").click()
    await expect(tablet.page.get_by_role("dialog").get_by_role("link")).to_have_count(3)
    await tablet.button("Close").click()
    await expect(tablet.button("Show all 3")).to_be_focused()

    await tablet.page.evaluate(ADD_PERSON, ben.secret)
    await tablet.page.reload()
    await expect(tablet.button("Who are you?")).to_be_visible()
    await expect(rows).to_have_count(0)
    await tablet.choose("Who are you?", "Ben")
    await expect(rows).to_contain_text(["The daily box"])
    await expect(rows).to_have_count(1)


async def test_the_daily_row_follows_the_day_and_the_streak(server, person, visitors):
    _, begun, done, _, first = last_days(5)
    ada, secret = await arrive_on(person, done, time(23, 50))
    device = await kept(visitors, server, secret=secret)
    days = [{"date": str(done), "total": 4, "shuts": 2}]
    await device.do("POST", "/imports", {"days": days, "runs": [[str(first), str(done)]]})
    go = await Go.open(server, visitors, begun, secret)
    await go.play_by_habit(boxes=1)
    await device.do("PUT", f"/places/{go.code}")
    await ada.page.goto(server.url)
    card = ada.page.get_by_role("link", name="The daily box")
    await expect(card).to_have_attribute("href", f"{server.url}/daily")
    for words, streaks in (("You shut 2 of 3", 1), ("Carry on", 1), ("Can you shut them?", 0)):
        await expect(card).to_contain_text(words)
        await expect(card.get_by_role("img", name="3 days in a row")).to_have_count(streaks)
        await ada.page.clock.fast_forward("24:00:00")


async def test_a_game_on_ones_own_can_have_the_coach(server, person):
    ada = await person(size=(320, 568))
    await ada.page.goto(f"{server.url}?play")
    await ada.page.get_by_label("Hints").check()
    await ada.page.reload()
    await ada.button("Pip").click()
    await ada.roll()
    await expect(ada.button("Hint")).to_be_visible()


async def test_the_list_follows_a_match_that_starts(server, person, visitors):
    ada = await person()
    code = await visitors.create(server)
    await ada.join(server.url, code, "Ada")
    host = await visitors.sit(server, code, visitors.host_secret)
    await ada.page.get_by_role("link", name="Shutbox").click()
    row = ada.listed("Waiting for you", "Against")
    await expect(row).to_contain_text("Waiting to start")
    await host.do("start")
    await expect(row).to_contain_text("Your turn")


@pytest.mark.parametrize(
    ("presses", "address"),
    [
        (["Play", "Quick play"], "**/quick"),
        (["Play", "Play alone"], "**/api/tables"),
        (["Host", "Play with friends", "Create table"], "**/api/tables"),
    ],
)
async def test_a_slow_answer_leaves_alone_someone_who_has_moved_on(serve, person, presses, address):
    ada, held = await person(), asyncio.Queue()
    await ada.remember(name="Ada")
    async with ada.page.expect_response("**/api/browser/people"):
        await ada.page.goto(serve().url)
    await ada.page.route(address, held.put)
    await ada.page.evaluate(
        """() => {
            const read = Response.prototype.json;
            Response.prototype.json = function () {
                const held = /(quick|tables)$/.test(this.url);
                return read.call(this).finally(() => setTimeout(() => (window.answered ||= held)));
            };
        }"""
    )
    for button in presses:
        await ada.button(button).click()
    request = await held.get()
    await ada.page.go_back()
    moved_to = await ada.page.evaluate("location.href")
    await request.continue_()
    await ada.page.wait_for_function("() => window.answered")
    assert await ada.page.evaluate("location.href") == moved_to


async def test_a_strangers_table_is_masked_at_it_and_on_the_front_page(serve, person, visitors):
    server, ada = serve(), await person()
    code = await visitors.create(server, lobby="main", title="Shit table", turn_seconds=600)
    stranger = await visitors.watch(server, code, visitors.host_secret)
    await stranger.do("sit", name="visit spam.com")
    await ada.page.goto(f"{server.url}?public")
    await ada.listed("Tables to join", "*** table").click()
    await ada.sit("Ada")
    await expect(ada.page.get_by_role("heading", level=1)).to_have_text("*** table")
    await expect(ada.seat(1)).to_contain_text("visit ***")
    await stranger.do("start")
    await expect(ada.headline).to_contain_text("is playing")
    await ada.page.get_by_role("link", name="Shutbox").click()
    await expect(ada.listed("Waiting for you", "*** table")).to_contain_text("visit ***")
    assert "spam.com" not in await ada.page.evaluate("JSON.stringify(localStorage)")


async def test_a_table_that_one_has_left_or_hidden_is_no_longer_a_place(server, person, visitors):
    ada, device = await person(), await kept(visitors, server)
    left, hidden = [await visitors.create(server, title=title) for title in ("Left", "Hidden")]
    wires = [await visitors.sit(server, code, device.secret) for code in (left, hidden)]
    await wires[0].do("leave")
    await ada.remember(secret=device.secret)
    await ada.page.goto(server.url)
    tables = ada.page.get_by_role("region", name="Waiting for you")
    await expect(tables.locator("b")).to_have_text(["Hidden", "The daily box"])
    await ada.button("Take off this list: Hidden").click()
    await expect(tables.locator("b")).to_have_text(["The daily box"])
    assert (await device.me())["places"] == []
