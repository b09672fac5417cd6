import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.staged import Stage, table
from tests.rig.people import Device

ONE_ROUND = {"Length": "1 round"}


async def remove(host, name):
    await host.button(f"Remove {name}").click()
    await host.button("Remove").click()


@pytest.mark.slow
async def test_a_removed_player_is_told_before_the_start_and_after(instances, person):
    (one, two), ada, ben, cy = instances, await person(), await person(), await person()
    code = await ada.create_table(one.url)
    await ada.sit("Ada")
    await ben.join(two.url, code, "Ben")
    await cy.join(two.url, code, "Cy")
    await expect(cy.button("Remove Ben")).to_have_count(0)
    await remove(ada, "Ben")
    await expect(ben.page.get_by_role("alert")).to_contain_text("The host removed you")
    await expect(ben.button("Take a seat")).to_have_count(0)
    await expect(ada.seat(2)).to_contain_text("Free seat")
    assert await ben.flaws() == []

    await ada.button("Start the match").click()
    await expect(ada.headline).to_have_text("Your turn")
    await ada.menu()
    await remove(ada, "Cy")
    await expect(cy.page.get_by_role("alert")).to_contain_text("You can still watch")
    await expect(cy.main_button).to_have_count(0)
    await expect(ada.seat(3)).to_contain_text("Removed player")
    await expect(ben.page.get_by_text("Cy", exact=True)).to_have_count(0)

    await ada.page.get_by_text("Removed players: 2").click()
    assert await ada.flaws() == []
    await ada.button("Let back: Cy").click()
    await cy.button("I’m back").click()
    await expect(ada.seat(3)).to_contain_text(re.compile("Cy.*online"))
    await expect(cy.page.get_by_role("alert")).to_have_count(0)


async def test_a_seated_player_becomes_host_when_the_host_leaves(instances, person):
    (one, two), ada, ben = instances, await person(), await person()
    code = await ada.create_table(one.url)
    await ada.sit("Ada")
    await ben.join(two.url, code, "Ben")
    await ada.button("Leave my seat").click()
    await ben.add_bot("Dot")
    await expect(ada.seat(1)).to_contain_text("Dot")
    await ben.button("Remove Dot").click()
    await expect(ada.seat(1)).to_contain_text("Free seat")


async def test_an_invite_goes_through_the_share_sheet_where_there_is_one(instances, person):
    url, ada = instances[0].url, await person()
    await ada.page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    code = await ada.create_table(url)
    await ada.invite()
    await ada.button("Share…").click()
    assert await ada.page.evaluate("shared.url") == f"{url}/t/{code}"


@pytest.mark.slow
async def test_a_shared_device_plays_a_remote_player_and_all_go_to_the_rematch(instances, person):
    (one, two), home, cy, fan = instances, await person(), await person(), await person()
    code = await home.create_table(one.url, choices=ONE_ROUND)
    await home.sit("Ada")
    await home.add_local("Bo")
    await cy.join(two.url, code, "Cy")
    await fan.page.goto(f"{two.url}/t/{code}")
    await home.button("Start the match").click()
    await expect(home.headline).to_have_text("Pass to Ada")
    await home.page.reload()
    await home.roll()
    await expect(home.headline).to_have_text("Your turn, Ada")
    await expect(cy.seat(2)).to_contain_text("online")
    await expect(cy.page.get_by_text("1 person watching")).to_be_visible()
    while await home.next_task() and "Bo" not in await home.headline.text_content():
        await home.move()
    await expect(home.headline).to_have_text("Pass to Bo")
    await asyncio.gather(home.play_to_the_end(), cy.play_to_the_end())

    await asyncio.gather(home.main_button.click(), cy.main_button.click())
    await fan.button("Watch the rematch").click()
    for one in (home, cy, fan):
        await expect(one.scoreboard.locator("bdi")).to_have_text(["Ada", "Bo", "Cy"])
    assert home.code == cy.code == fan.code != code
    await expect(home.seat(2)).to_contain_text("this device")


@pytest.mark.slow
async def test_a_shared_device_is_no_spectator_while_anyone_on_it_has_a_seat(instances, person):
    (one, two), ada, home = instances, await person(), await person(size=(320, 568))
    code = await ada.create_table(one.url)
    await ada.sit("Ada")
    await home.join(two.url, code, "Ben")
    await home.add_local("Bo")
    await home.add_local("Cy")
    assert await home.flaws() == []
    await home.button("Ben leaves").click()
    await expect(ada.seat(2)).to_contain_text("Free seat")
    await remove(ada, "Cy")
    await expect(home.page.get_by_role("alert")).to_contain_text("a player on this device")
    await home.page.goto("about:blank")
    await expect(ada.seat(3)).to_contain_text("offline")
    await home.page.go_back()
    await expect(ada.seat(3)).to_have_text("Bo")
    await expect(ada.page.get_by_text("watching")).to_have_count(0)

    await home.button("Leave my seat").click()
    await expect(ada.page.get_by_text("1 person watching")).to_be_visible()


async def test_a_closed_tab_loses_no_match_and_the_title_calls_the_player(
    instances, person, visitors
):
    (one, two), ben = instances, await person()
    code, ada = await visitors.table(one, title="Friday", rules={"rounds": 1})
    await ben.join(two.url, code, "Ben")
    await ada.do("start")
    await expect(ben.headline).to_contain_text("is playing")
    await expect(ben.page).to_have_title("Friday · Shutbox")
    while ada.is_in_turn():
        await ada.move()
    await expect(ben.page).to_have_title("Your turn · Friday · Shutbox")

    await ben.page.goto(two.url)
    await expect(ben.listed("Waiting for you", "Friday")).to_contain_text("Your turn")
    assert await ben.flaws() == []
    await ben.listed("Waiting for you", "Friday").click()
    await ben.play_to_the_end()
    assert (await Device(visitors, two, await ben.secret()).has_played(1))["places"] == []


async def test_a_seat_can_be_freed_without_a_ban(server, person):
    ada, ben = await person(), await person()
    await ben.join(server.url, await ada.create_table(server.url), "Ben")
    await ada.button("Remove Ben").click()
    await ada.button("Only free the seat").click()
    await expect(ben.seat(1)).to_contain_text("Free seat")
    await ben.sit("Ben")


async def test_a_guests_phone_shows_what_the_host_changed(server, person, visitors):
    ben = await person(size=(360, 640))
    code, ada = await visitors.table(server)
    await ben.join(server.url, code, "Ben")
    await ada.do("configure", rules={"tiles": 12}, turn_seconds=60)
    notice = ben.page.get_by_role("status").filter(has_text="The host changed the table")
    await expect(notice.locator("dd")).to_have_text(["Tiles 1 to 12", "60 seconds a move"])
    await expect(notice).to_be_in_viewport(ratio=1)
    await expect(ben.page.locator(".house-rules mark")).to_have_count(2)
    assert await ben.flaws() == []


async def test_a_host_whose_table_the_front_page_leaves_out_is_told(serve, person, visitors):
    server, ada = serve(), await person()
    code = await visitors.create(server, lobby="main")
    await ada.remember(secret=visitors.host_secret)
    await ada.join(server.url, code, "Ada")
    rules, notice = (
        ada.page.locator(".house-rules"),
        ada.page.get_by_text("not under “Public games”"),
    )
    await expect(rules).to_contain_text("Everyone, and anyone can watch")
    hosts = [(await visitors.table(server, lobby="main"))[1] for _ in range(5)]
    await expect(notice).to_be_visible()
    await expect(rules).to_contain_text("Only people with the link")
    await hosts[0].do("configure", lobby=None)
    await expect(notice).to_have_count(0)


async def test_a_newcomer_who_was_still_typing_is_told_and_offered_another_game(
    server, person, visitors
):
    ben = await person(size=(360, 640))
    code, ada = await visitors.table(server, lobby="late")
    await ben.page.goto(f"{server.url}/t/{code}")
    await ben.page.get_by_label("Your name").fill("Be")
    await ada.do("start")
    await expect(ben.page.get_by_text("started before you had a seat")).to_be_in_viewport()
    assert await ben.flaws() == []
    await ben.button("Play next").click()
    await expect(ben.page.get_by_text("Looking for players")).to_be_visible()


@pytest.mark.parametrize("quick", [True, False], ids=["quick play", "its rematch"])
async def test_quick_play_is_named_and_shared_in_the_pages_language(server, person, quick):
    ada = await person(locale="de-DE")
    await ada.page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    waiting = table(phase="waiting", turn=None, title="Quick play", quick=quick)
    waiting["starts_at"] = 1 if quick else None
    waiting["seats"] = [*waiting["seats"][:2], None]
    await Stage(waiting).show(ada, server.url)
    await expect(ada.page.get_by_role("heading", level=1)).to_have_text("Schnellstart")
    await ada.page.locator(".free button").first.click()
    await ada.page.locator(".board .card > .button").first.click()
    await ada.button(re.compile("^Teilen")).click()
    shared = await ada.page.evaluate("shared")
    assert (shared["title"], shared["url"]) == ("Schnellstart", f"{server.url}/t/BCDF2345?lang=de")
