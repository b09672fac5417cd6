import asyncio
import re
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from tests.browser.staged import Stage, table
from tests.rig.proxy import Proxy

pytestmark = pytest.mark.slow

BACK = "I\u2019m back"
PHONE = (360, 640)

# A headless browser has no screen to keep on.
COUNT_WAKE_LOCKS = """
    window.locks = { asked: 0, held: 0 };
    WakeLock.prototype.request = async () => {
        locks.asked++;
        locks.held++;
        return { release: async () => locks.held-- };
    };
"""


def go_offline(proxy):
    proxy.is_blocked = True
    proxy.cut()


async def come_online(proxy, *people):
    proxy.is_blocked = False
    for one in people:
        await one.page.evaluate("dispatchEvent(new Event('online'))")


async def start_match(url, ada, ben, choices=None):
    code = await ada.create_table(url, choices=choices)
    await ada.sit("Ada")
    await ben.join(url, code, "Ben")
    await ada.button("Start the match").click()
    await expect(ben.headline).to_contain_text("Ada is playing")


async def test_the_clock_counts_down_on_a_device_whose_date_is_wrong(serve, person):
    ada = await person()
    await ada.page.clock.set_system_time(datetime(2001, 1, 1, tzinfo=UTC))
    await ada.create_table(serve().url, choices={"Seats": "1", "Turn clock": "60 seconds a move"})
    await expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r"^5[0-8]$"))


async def test_a_player_whose_time_runs_out_is_told_and_can_come_back(serve, person):
    server, ada = serve(), await person()
    await ada.page.route(
        "**/api/tables", lambda route: route.continue_(post_data={"seats": 1, "turn_seconds": 3})
    )
    await ada.page.goto(server.url)
    await ada.choose("Play", "Play alone")
    await expect(ada.prompt).to_contain_text("Time ran out")
    await ada.button(BACK).click()
    await expect(ada.headline).to_have_text("Your turn")


async def test_a_match_rests_when_its_last_person_leaves_and_wakes_on_their_return(serve, person):
    ada = await person()
    await ada.create_table(serve().url, choices={"Seats": "1", "Turn clock": "60 seconds a move"})
    await ada.menu()
    await ada.button("Leave my seat").click()
    await expect(ada.prompt).to_contain_text("The match rests")
    await expect(ada.page.get_by_role("timer")).to_have_count(0)
    await ada.button(BACK).click()
    await expect(ada.headline).to_have_text("Your turn")
    await expect(ada.page.get_by_role("timer")).to_be_visible()


async def test_the_host_finishes_the_match_with_a_stand_in_for_someone_offline(serve, person):
    ada, ben = await person(), await person()
    await start_match(serve("--bot-pause", "0").url, ada, ben, {"Length": "1 round"})
    await expect(ada.seat(2)).to_contain_text("online")
    await expect(ada.button("Let a stand-in play")).to_have_count(0)

    await ben.page.close()
    await expect(ada.seat(2)).to_contain_text("offline")
    await ada.menu()
    await ada.page.get_by_role("dialog").get_by_role("button", name="Let a stand-in play").click()
    await ada.button("Yes, do it").click()
    await ada.button("Close").click()
    await expect(ada.seat(2)).to_contain_text("away")
    await ada.play_to_the_end()
    assert all(score.isdigit() for score in (await ada.sheet())["1"])


async def test_a_guest_counts_down_a_host_who_walked_off_with_the_page_open(server, person):
    ada, ben = await person(size=PHONE), await person(size=PHONE)
    await ben.page.clock.install()
    await start_match(server.url, ada, ben)
    await expect(ben.button("Start a countdown")).to_have_count(0)
    await ben.page.clock.run_for(100)
    await ben.page.clock.fast_forward(15_000)
    await expect(ben.button("Start a countdown")).to_be_in_viewport(ratio=1)
    await ben.button("Start a countdown").click()
    await expect(ben.page.get_by_text("a stand-in plays for Ada")).to_be_in_viewport()
    await expect(ada.page.get_by_text("The others are waiting")).to_be_in_viewport()
    await expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r"^[12]\d$"))
    assert await ada.flaws() == []
    await ada.roll()
    await expect(ada.page.get_by_role("timer")).to_have_count(0)
    await expect(ada.page.get_by_text("The others are waiting")).to_have_count(0)


async def test_an_offline_player_in_turn_is_named_and_anyone_has_a_way_on(serve, person, visitors):
    # A stand-in that never pauses may be through its turn before the page has shown any of it.
    server = serve("--bot-pause", "3600")
    ada, cy = await person(size=PHONE), await person(size=PHONE)
    code = await ada.create_table(server.url)
    ben = await visitors.sit(server, code)
    await ada.sit("Ada")
    await cy.join(server.url, code, "Cy")
    await ada.button("Start the match").click()
    await expect(cy.headline).to_contain_text("Player is playing")
    await ben.close()
    await expect(cy.headline).to_contain_text("Player is offline")
    await expect(ada.button("Let a stand-in play")).to_be_in_viewport(ratio=1)
    await expect(cy.button("Start a countdown")).to_be_in_viewport(ratio=1)
    await cy.button("Start a countdown").click()
    for one in (cy, ada):
        await expect(one.page.get_by_role("timer")).to_be_visible()
    await expect(ada.main_button).to_be_disabled()
    await ada.button("Let a stand-in play").click()
    await expect(ada.page.get_by_role("dialog")).to_contain_text("plays at random")
    await ada.button("Yes, do it").click()
    await expect(cy.headline).to_contain_text("A stand-in plays for")


async def test_a_quick_player_whose_phone_was_locked_meets_the_next_one(server, person, visitors):
    ada, ben = await person(network_fails=True), await person()
    async with Proxy(server.port) as proxy:
        await ada.quick_play(f"http://127.0.0.1:{proxy.port}/l/locked", "Ada")
        onlooker = await visitors.watch(server, ada.code)
        go_offline(proxy)
        await onlooker.until(lambda: onlooker.events("left"), seconds=40)
        await ben.quick_play(f"{server.url}/l/locked", "Ben")
        await come_online(proxy, ada)
        await expect(ben.seat(2)).to_contain_text("Ada")
        await expect(ada.page.get_by_role("timer")).to_be_visible()
        assert ada.code == ben.code


async def test_a_locked_phone_gets_back_its_table_and_its_seats(server, person, visitors):
    ada, ben, home = (
        await person(network_fails=True),
        await person(),
        await person(network_fails=True),
    )
    code = await visitors.create(server, lobby="hosts")
    await ada.remember(secret=visitors.host_secret)
    async with Proxy(server.port) as proxy:
        await ada.join(f"http://127.0.0.1:{proxy.port}", code, "Ada")
        await ben.join(server.url, code, "Ben")
        await home.join(f"http://127.0.0.1:{proxy.port}", code, "Cy")
        await home.add_local("Di")
        go_offline(proxy)
        await expect(ben.button("Start without Ada")).to_be_visible(timeout=45_000)
        await expect(ben.page.get_by_text("you are the host until")).to_be_visible()
        await expect(ben.seat(4)).to_contain_text("Free seat")
        await come_online(proxy, ada, home)
        await expect(ben.seat(1)).to_contain_text("host")
        await expect(ben.seat(3)).to_have_text("Cy")
        await expect(ben.seat(4)).to_have_text("Di")
        await expect(ada.button("Start the match")).to_be_visible()


@pytest.mark.parametrize(
    ("choice", "players"),
    [("Start without Player", ["Ada"]), ("Start, and wait for Player", ["Ada", "Player"])],
)
async def test_starting_while_someone_is_offline_is_a_named_choice(
    server, person, visitors, choice, players
):
    ada = await person()
    code = await ada.create_table(server.url)
    await ada.sit("Ada")
    await (await visitors.sit(server, code)).close()
    await ada.button(choice).click()
    await expect(ada.scoreboard.locator("bdi")).to_have_text(players)


async def test_going_back_to_the_list_frees_a_devices_seats_at_once(server, person, visitors):
    home = await person()
    _, host = await visitors.table(server, lobby="passing", title="Passing")
    await home.page.goto(f"{server.url}/l/passing")
    await home.listed("Now", "Join the table").click()
    await home.sit("Ben")
    await home.add_local("Bo")
    await home.page.go_back()
    await host.until(lambda: len(host.events("left")) == 2)
    assert [event["reason"] for event in host.events("left")] == ["left", "left"]


async def test_a_player_is_told_that_the_clock_moved_while_they_were_offline(
    server, person, visitors
):
    ada = await person(network_fails=True)
    code, wire = await visitors.table(server, turn_seconds=3)
    await ada.remember(secret=wire.secret)
    async with Proxy(server.port) as proxy:
        await ada.page.goto(f"http://127.0.0.1:{proxy.port}/t/{code}")
        await expect(ada.button("Start the match")).to_be_visible()
        go_offline(proxy)
        await wire.do("start")
        await wire.until(lambda: wire.events("rolled"))
        await come_online(proxy, ada)
        await expect(ada.page.get_by_role("alert")).to_contain_text("the clock moved for you")
        await ada.page.get_by_label("Language").select_option("Deutsch")
        await expect(ada.page.get_by_role("alert")).to_contain_text("Die Uhr hat für dich")
        await ada.button("OK").click()
        await expect(ada.page.get_by_role("alert")).to_have_count(0)


async def share_a_device(server, home, choices=None):
    code = await home.create_table(server.url, choices=choices)
    await home.sit("Ada")
    await home.add_local("Bo")
    return code


async def test_each_who_shares_a_device_has_their_own_way_back(server, person):
    home = await person(size=PHONE)
    await share_a_device(server, home)
    await home.button("Start the match").click()
    await expect(home.headline).to_be_visible()
    await home.menu()
    await home.button("Bo leaves").click()
    await expect(home.button("Bo is back")).to_be_visible()
    await home.menu()
    await home.button("Ada leaves").click()
    await expect(home.button("Ada is back")).to_be_visible()
    await home.page.evaluate("scrollTo(0, 0)")
    for name in ("Ada", "Bo"):
        await expect(home.button(f"{name} is back")).to_be_in_viewport(ratio=1)
    await expect(home.button(BACK)).to_have_count(0)
    await home.button("Bo is back").click()
    await expect(home.seat(2)).to_contain_text("online")
    await expect(home.seat(1)).to_contain_text("away")
    await home.button("Ada is back").click()
    await expect(home.seat(1)).to_contain_text("online")


async def test_a_rematchs_link_seats_all_on_a_device_but_one_who_had_left(serve, person, visitors):
    server, home = serve("--bot-pause", "0"), await person()
    code = await share_a_device(server, home, {"Length": "1 round"})
    await home.add_local("Cy")
    di = await visitors.sit(server, code)
    await home.button("Start the match").click()
    await expect(home.headline).to_be_visible()
    await home.menu()
    await home.button("Cy leaves").click()
    await expect(home.button("Cy is back")).to_be_visible()
    # Bo ends the match away too, as if the clock had run out, but didn't choose to be.
    await home.page.goto("about:blank")
    await di.until(lambda: di.last("presence")["online"] == [di.table["seats"][3]["player"]])
    await di.do("stand_in", seat=1)
    await home.page.go_back()
    await asyncio.gather(home.play_to_the_end(), di.play_out())
    await home.page.goto("about:blank")
    await di.do("rematch")

    await home.page.goto(f"{server.url}/t/{di.table['next']}")
    await expect(home.seat(1)).to_have_text(re.compile("Ada.*this device(, host)?$"))
    await expect(home.seat(2)).to_have_text(re.compile("Bo.*this device(, host)?$"))
    await expect(home.seat(3)).to_contain_text("Free seat")


async def test_the_screen_stays_on_only_while_a_clock_runs(server, person):
    ada = await person()
    await ada.page.add_init_script(COUNT_WAKE_LOCKS)
    stage = await Stage(table(turn_seconds=30)).show(ada, server.url)
    await ada.page.wait_for_function("() => locks.asked === 1 && locks.held === 1")
    await ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await ada.page.wait_for_function("() => locks.asked === 2 && locks.held === 1")
    stage.snapshot(table(turn_seconds=0))
    await ada.page.wait_for_function("() => locks.held === 0")
