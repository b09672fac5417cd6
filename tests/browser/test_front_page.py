"""Setting out from the front page, and coming back to it."""

import asyncio
from datetime import time

import pytest
from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.daily_go import Go, arrive_on, last_days
from tests.rig.people import kept

BIGGEST = """buttons => buttons.map(button => [button.offsetWidth * button.offsetHeight, button])
    .sort(([one], [other]) => other - one).map(([, button]) => button.textContent)"""


async def test_a_tap_on_the_box_is_the_first_roll_of_one_match_alone(server, person):
    ada, created = await person(size=(320, 568), has_touch=True), []
    ada.page.on("request", lambda sent: sent.method == "POST" and created.append(sent.url))
    await ada.page.goto(at_home(server))
    for way in (ada.button("Tap to roll"), ada.page.get_by_role("link", name="The daily box")):
        await expect(way).to_be_in_viewport(ratio=1)
    await ada.button("Tap to roll").dblclick(position={"x": 40, "y": 30})
    await expect(ada.button("Close tiles")).to_be_visible()
    move = await ada.pick_a_move()
    await expect(ada.picked).to_have_count(len(move))
    assert [url for url in created if "/api/browser/" not in url] == [
        f"{at_home(server)}/api/tables"
    ]


async def test_a_game_now_is_with_whoever_waits_and_otherwise_the_computer(serve, person, visitors):
    server, ada, ben = serve(), await person(), await person(size=(360, 640))
    await ben.remember(name="Ben")
    await ben.page.goto(server.url)
    buttons, lists = ben.page.get_by_role("button"), ben.page.get_by_role("region")
    await ben.page.get_by_label("Expert").check()
    assert (await buttons.evaluate_all(BIGGEST))[:2] == ["Tap to roll", "Play the computer"]
    await expect(lists).to_have_count(0)

    await ada.quick_play(server.url, "Ada")
    with_ada = ben.button("Play with \u2068Ada\u2069")
    await expect(with_ada).to_be_visible()
    assert "Ada" in (await buttons.evaluate_all(BIGGEST))[1]
    await expect(lists.get_by_role("heading")).to_have_text(["Tables to join"])
    await ben.button("Play the computer").click()
    await expect(ben.seat(2)).to_contain_text("Ace")

    await ben.page.get_by_role("link", name="Shutbox").click()
    await with_ada.click()
    await expect(ada.seat(2)).to_contain_text("Ben")


async def test_the_daily_card_follows_the_day_and_the_streak(server, person, visitors):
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


async def test_recent_games_lead_to_replays(server, person, visitors):
    ada, device = await person(), await kept(visitors, server, secret=visitors.host_secret)
    _, wire = await visitors.match(server, rules={"rounds": 1})
    await wire.play_out()
    total = wire.table["standings"][0]["total"]
    await device.has_played(1)
    await ada.remember(secret=device.secret)
    await ada.page.goto(server.url)
    recent = ada.page.get_by_role("region", name="Recent games")
    await expect(recent.locator("b")).to_have_text([f"Total {total}"])
    figures = ["1", str(int(total == 0)), str(total)]
    await expect(ada.page.locator(".trophies dd")).to_have_text(figures)
    await recent.get_by_role("link").click()
    await expect(ada.page.get_by_label("Moment in the match")).to_be_visible()


@pytest.mark.parametrize("game", ["Play alone", "Play the computer"])
async def test_a_game_on_ones_own_can_have_a_name_and_the_coach(server, person, game):
    ada = await person(size=(320, 568))
    await ada.page.goto(server.url)
    await ada.page.get_by_text("Name and coach").click()
    await ada.page.get_by_label("Your name").fill("x" * 25)
    await expect(ada.page.get_by_role("alert")).to_contain_text("1 to 24")
    await ada.page.get_by_label("Your name").fill("Ada")
    await ada.page.get_by_label("Coach").check()
    assert await ada.flaws() == []
    await ada.page.reload()
    await ada.button(game).click()
    await ada.roll()
    await expect(ada.button("Hint")).to_be_visible()
    await expect(ada.page.locator(".sheet")).to_contain_text("Ada")


async def test_your_tables_follows_a_match_that_starts(server, person, visitors):
    ada = await person()
    code = await visitors.create(server)
    await ada.join(server.url, code, "Ada")
    host = await visitors.sit(server, code, visitors.host_secret)
    await ada.page.get_by_role("link", name="Shutbox").click()
    row = ada.listed("Your tables", "Shut the Box")
    await expect(row).to_contain_text("Waiting to start")
    await host.do("start")
    await expect(row).to_contain_text("Your turn")


@pytest.mark.parametrize(
    ("first", "address", "then"),
    [
        (["Quick play"], "**/quick", "Play with friends"),
        (["Play alone"], "**/api/tables", "Play with friends"),
        (["Play with friends", "Create table"], "**/api/tables", "the browser's Back"),
    ],
)
async def test_a_slow_answer_leaves_alone_someone_who_has_moved_on(
    serve, person, first, address, then
):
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
    for button in first:
        await ada.button(button).click()
    request = await held.get()
    await (ada.page.go_back() if "Back" in then else ada.button(then).click())
    moved_to = await ada.page.evaluate("location.href")
    await request.continue_()
    await ada.page.wait_for_function("() => window.answered")
    assert await ada.page.evaluate("location.href") == moved_to


async def test_a_strangers_table_is_masked_at_it_and_under_your_tables(serve, person, visitors):
    server, ada = serve(), await person()
    code = await visitors.create(server, lobby="main", title="Shit table", turn_seconds=600)
    stranger = await visitors.watch(server, code, visitors.host_secret)
    await stranger.do("sit", name="visit spam.com")
    await ada.page.goto(server.url)
    await ada.listed("Tables to join", "*** table").click()
    await ada.sit("Ada")
    await expect(ada.page.get_by_role("heading", level=1)).to_have_text("*** table")
    await expect(ada.seat(1)).to_contain_text("visit ***")
    await stranger.do("start")
    await expect(ada.headline).to_contain_text("is playing")
    await ada.page.get_by_role("link", name="Shutbox").click()
    await expect(ada.listed("Your tables", "*** table")).to_contain_text("visit ***")
    assert "spam.com" not in await ada.page.evaluate("JSON.stringify(localStorage)")


async def test_a_table_that_one_has_left_or_hidden_is_no_longer_a_place(server, person, visitors):
    ada, device = await person(), await kept(visitors, server)
    left, hidden = [await visitors.create(server, title=title) for title in ("Left", "Hidden")]
    wires = [await visitors.sit(server, code, device.secret) for code in (left, hidden)]
    await wires[0].do("leave")
    await ada.remember(secret=device.secret)
    await ada.page.goto(server.url)
    tables = ada.page.get_by_role("region", name="Your tables")
    await expect(tables.locator("b")).to_have_text(["Hidden"])
    await ada.button("Take off this list").click()
    await expect(tables).to_have_count(0)
    assert (await device.me())["places"] == []


async def test_a_kept_persons_new_name_reaches_the_server(server, person, visitors):
    ada, device = await person(), await kept(visitors, server)
    await ada.remember(secret=device.secret)
    await ada.page.goto(server.url)
    await expect(ada.button("Playing as Ada")).to_be_visible()
    await ada.page.get_by_text("Name and coach").click()
    await ada.page.get_by_label("Your name").fill("Adele")
    async with ada.page.expect_response(lambda answer: answer.request.method == "PUT"):
        await ada.button("Play alone").click()
    await expect(ada.page.locator(".sheet")).to_contain_text("Adele")
    assert (await device.me())["name"] == "Adele"
