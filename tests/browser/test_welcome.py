"""The first load: its language, its explanation, and what an upgrade does to it."""

from urllib.parse import urljoin

import pytest
from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.staged import Stage, table, turn


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "nl"])
async def test_the_page_fits_a_phone_in_the_browsers_language(server, person, language):
    ada = await person(size=(320, 568), locale=language)
    await ada.page.goto(at_home(server))
    await expect(ada.page.locator(".front")).to_be_visible()
    await expect(ada.page.locator("html")).to_have_attribute("lang", language)
    assert await ada.flaws() == []

    stage = await Stage(table()).show(ada, at_home(server))
    places = []
    for split in ("any", "faces", "single"):
        rolled = turn(open=list(range(1, 13)), dice=[4, 5], moves=[[9]], deadline=60_000)
        stage.snapshot(table(rules={"tiles": 12, "split": split}, title=split, turn=rolled))
        await expect(ada.page.locator("h1")).to_have_text(split)
        await ada.button("1").click()
        places.append(await ada.page.locator(".controls").bounding_box())
        await ada.main_button.click()
        await expect(ada.page.locator(".prompt.wrong")).to_be_visible()
        places.append(await ada.page.locator(".controls").bounding_box())
    assert all(place == places[0] for place in places)
    assert places[0]["y"] + places[0]["height"] <= 568


async def test_the_language_can_be_switched_in_mid_turn_and_is_remembered(server, person):
    ada = await person(locale="pt-BR")
    await ada.page.goto(server.url)
    await ada.choose("Play", "Play alone")
    await ada.roll()
    await ada.button("8").click()
    await ada.page.get_by_label("Language").select_option("Deutsch")
    await expect(ada.page.get_by_text("Runde 1 von 5")).to_be_visible()
    await expect(ada.picked).to_have_text(["8"])
    await ada.page.reload()
    await expect(ada.page.get_by_label("Sprache")).to_have_value("de")


async def test_how_to_play_follows_the_tables_house_rules(server, person):
    ada = await person()
    rules = {"tiles": 12, "split": "single", "one_die": "never", "goal": "first_shut"}
    await Stage(table(rules=rules)).show(ada, server.url)
    await ada.button("How to play").click()
    dialog = ada.page.get_by_role("dialog")
    await expect(dialog).to_contain_text("Close one tile")
    await expect(dialog).to_contain_text("The first to do it wins")
    await expect(dialog.locator(".tile")).to_have_count(3 * 12)
    assert "one die" not in await dialog.inner_text() and "score" not in await dialog.inner_text()
    await ada.page.keyboard.press("Escape")
    await expect(ada.button("How to play")).to_be_focused()


async def test_the_page_can_be_added_to_a_home_screen(server, person, visitors):
    ada = await person()
    await ada.page.goto(server.url)
    await ada.choose("Play", "Play alone")
    await expect(ada.headline).to_be_visible()
    tools = await ada.page.context.new_cdp_session(ada.page)
    found = await tools.send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], f"{server.url}/")
    icons = (await visitors.http.get(found["url"])).json()["icons"]
    assert [icon["sizes"] for icon in icons] == ["192x192", "512x512"]
    for icon in icons:
        picture = await visitors.http.get(urljoin(found["url"], icon["src"]))
        assert picture.headers["content-type"] == "image/png"


@pytest.mark.parametrize("is_upgraded", [True, False])
async def test_a_page_whose_files_are_gone_reloads_only_after_an_upgrade(
    server, person, is_upgraded
):
    ada = await person(network_fails=True)
    await ada.page.route("**/later-*", lambda route: route.fulfill(status=404), times=1)
    await ada.page.goto(server.url)
    if is_upgraded:
        await ada.page.route("**/api/site", lambda route: route.fulfill(json={"build": "newer"}))
    async with ada.page.expect_navigation():
        await ada.button("How to play").click()
        if not is_upgraded:
            await ada.button("Try again").click()
    await ada.button("How to play").click()
    await expect(ada.page.get_by_text("Keep going")).to_be_visible()


async def test_the_readers_own_language_and_numbers_come_before_a_links(server, person, visitors):
    ada = await person(locale="es-MX")
    code, _ = await visitors.match(server)
    sent = await ada.page.goto(f"{server.url}/t/{code}?lang=de")
    assert '<html lang="de"' in await sent.text()
    await expect(ada.page.get_by_label("Idioma")).to_have_value("es")
    await ada.page.locator(".chance-bar").get_by_role("checkbox").check()
    await expect(ada.page.locator(".chance-bar b")).to_contain_text("9.8")
