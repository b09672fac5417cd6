import re

import pytest
from playwright.async_api import expect

from tests.rig.people import Device

PHONE = (320, 568)


@pytest.mark.slow
async def test_a_host_is_found_on_the_front_page_of_another_instance(instances, person):
    (one, two), ada, ben, cy = instances, await person(), await person(size=PHONE), await person()
    await ben.page.goto(f"{two.url}?public")
    await ada.create_table(one.url, title="Open <house>")
    await ada.sit("Ada")
    await ada.button("Change the table").click()
    await ada.page.get_by_text("Change the details").click()
    await ada.page.get_by_label("Table name").fill("Pub <night>")
    await ada.page.get_by_label("Who can find the table").select_option("main")
    await ada.page.get_by_label("Big box").check()
    await ada.page.get_by_label("Coach").check()
    assert await ada.flaws() == []
    await expect(ben.listed("Tables to join", "Open <house>")).to_have_count(0)
    await ada.button("Save changes").click()

    row = ben.listed("Tables to join", "Pub <night>")
    for words in ("Ada", "Tiles 1 to 12", "30 seconds a move", "Coach on", "3 free seats"):
        await expect(row).to_contain_text(words)
    assert await ben.flaws() == []
    await row.click()
    await ben.sit("Ben")
    await ada.button("Start the match").click()

    await cy.page.goto(f"{two.url}?public")
    await cy.listed("Matches to watch", "Pub <night>").click()
    await expect(cy.headline).to_contain_text("Ada is playing")
    await ben.page.get_by_role("link", name="Shutbox").click()
    await ben.choose("Play", "Public games")
    row = ben.listed("Matches to watch", "Pub <night>")
    await expect(row).to_contain_text("Round 1 of 5 · 1 person watching")


@pytest.mark.slow
async def test_a_named_lobby_has_one_spelling_an_invite_and_a_live_wall(instances, person):
    (one, two), ada, wall = instances, await person(size=PHONE), await person()
    await ada.page.goto(one.url)
    await ada.choose("Host", "Start a lobby")
    for name in ("a/b", "  Raum  4Ü "):
        await ada.page.get_by_label("Name a lobby").fill(name)
        await ada.open_lobby("A class")
    await ada.page.get_by_role("link", name="Lobby", exact=True).click()
    await expect(ada.page).to_have_url(re.compile(f"^{one.url}/l/raum-4%C3%BC#code=\\w{{8}}$"))
    link = ada.page.url
    await expect(ada.page.get_by_label("Invite link")).to_have_value(link)
    qr_code = ada.page.get_by_role("img", name="QR code")
    await qr_code.scroll_into_view_if_needed()
    await qr_code.evaluate("image => image.decode()")
    assert await ada.flaws() == []

    await wall.page.goto(f"{two.url}/l/RAUM 4ü/wall#{link.partition('#')[2]}")
    await expect(wall.page.get_by_text("Matches appear here")).to_be_visible()
    await ada.choose("Host", "Host a table")
    await ada.button("Create table").click()
    await ada.button("Take a seat").click()
    await expect(ada.button("Leave my seat")).to_be_visible()
    await ada.button("Start the match").click()
    dice = await ada.roll()
    move = await ada.pick_a_move()
    await expect(wall.picked).to_have_text([str(tile) for tile in move])
    assert await wall.faces() == dice
    assert await wall.flaws() == []


async def test_a_name_that_no_lobby_can_have_is_explained(instances, person):
    ada = await person()
    await ada.page.goto(f"{instances[0].url}/l/{'x' * 41}")
    await expect(ada.page.get_by_text("1 to 40 visible characters")).to_be_visible()
    await ada.page.get_by_role("link", name="Start a lobby").click()
    await ada.button("Open the lobby").click()
    await expect(ada.page.get_by_role("alert")).to_have_text("Give your lobby a name.")


async def test_the_operator_can_turn_the_front_page_list_off(serve, person):
    ada = await person()
    await ada.page.goto(serve("--no-main-lobby").url)
    await ada.button("Play").click()
    await expect(ada.button("Play alone")).to_be_visible()
    await expect(ada.button("Public games")).to_have_count(0)
    await ada.page.go_back()
    await ada.choose("Host", "Play with friends")
    listings = ada.page.get_by_label("Who can find the table").locator("option")
    await expect(listings).to_have_text(["Only people with the link", "Everyone in a lobby"])


async def test_quick_play_asks_nothing_and_gives_a_box_until_someone_comes(
    instances, person, visitors
):
    (one, two), ada = instances, await person(size=(320, 568))
    await ada.quick_play(f"{one.url}/l/quick")
    offered = await ada.searching.locator("bdi").inner_text()
    await expect(ada.button("Roll")).to_be_in_viewport(ratio=1)
    await ada.button("Pip Easy").click()
    await expect(ada.scoreboard.locator("bdi")).to_have_text([offered, "Pip"])
    dice = await ada.roll()
    await ada.page.reload()
    await expect(ada.button("Close tiles")).to_be_visible()

    passer_by = await visitors.sit(two, ada.code)
    await expect(ada.page.get_by_role("heading", name="playing with \u2068Player")).to_be_focused()
    await expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r"Starting in \d+ sec"))
    await passer_by.do("leave")
    await expect(ada.button("Close tiles")).to_be_visible()
    assert await ada.faces() == dice

    ben = await visitors.sit(two, ada.code)
    await expect(ada.page.get_by_label("Your name")).to_have_value(offered)
    await ada.page.get_by_label("Your name").click()
    await ada.page.keyboard.type("Ada\n")
    await ben.until(lambda: ben.table["seats"][0]["name"] == "Ada")
    await ben.do("add_bot", level="easy", start=True)
    await expect(ada.scoreboard.locator("bdi")).to_have_text(["Ada", "Player", "Pip"])
    me = await Device(visitors, one, await ada.secret()).do("GET")
    assert ([place["code"] for place in me["places"]], me["records"]) == ([ada.code], [])


async def test_quick_play_tries_again_if_the_match_has_started_and_can_be_stopped(
    instances, person, visitors
):
    (one, _), ada = instances, await person()
    started, _ = await visitors.match(one)
    await ada.page.route("**/quick", lambda route: route.fulfill(json={"code": started}), times=1)
    await ada.quick_play(f"{one.url}/l/late", "Ada")
    assert ada.code != started
    onlooker = await visitors.watch(one, ada.code)
    await ada.button("Stop").click()
    await expect(ada.page).to_have_url(f"{one.url}/l/late")
    await onlooker.until(lambda: onlooker.events("left"))
