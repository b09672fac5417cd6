"""A browser that last saw the release's page comes back to today's."""

import sys
from datetime import timedelta

import pytest
from playwright.async_api import expect

from tests.browser.party_player import name_shown
from tests.release import dump
from tests.rig.checkouts import FIRST_RELEASE, RELEASE
from tests.rig.rulebook import check_match

SAVED = dump.load(FIRST_RELEASE, "browser")


def state_with(storage, server):
    items = [{"name": name, "value": value} for name, value in storage.items()]
    return {"origins": [{"origin": server.url, "localStorage": items}]}


@pytest.fixture
def upgraded(tmp_path, serve):
    dump.restore_sqlite(url := f"sqlite:///{tmp_path / 'released.db'}", SAVED["store"])
    return serve(*dump.KEEP_FOR_EVER, store=url)


@pytest.fixture
async def home(upgraded, person):
    """At the front page, which was left in German."""
    home = await person(storage_state=state_with(SAVED["storage"], upgraded))
    await home.page.goto(upgraded.url)
    await expect(home.page.get_by_label("Sprache")).to_have_value("de")
    await home.page.get_by_label("Sprache").select_option("English")
    return home


async def test_a_shared_device_finds_its_table_its_players_and_its_preferences(
    upgraded, home, visitors
):
    await expect(home.page.get_by_role("radio", name="Expert")).to_be_checked()
    await home.listed("Your tables", "Kitchen").click()
    await expect(home.headline).to_have_text("Your turn, 1Ada")
    await expect(home.seat(2)).to_contain_text("this device")
    for setting in ("Turn sound on", "Help with sums: on"):
        await expect(home.button(setting)).to_be_visible()
    await home.play_to_the_end()
    check_match(await visitors.history(upgraded, SAVED["shared"]))
    check = home.page.get_by_role("region", name="Dice check")
    await expect(check).to_contain_text("Your own random number went into the dice.")


async def test_the_name_and_the_records_are_kept_and_the_next_match_adds_to_them(
    upgraded, home, visitors
):
    await home.page.get_by_text("Your records").click()
    await expect(home.page.locator(".figures")).to_contain_text(f"Best match{SAVED['total']} ")
    await home.page.goto(f"{upgraded.url}/t/{SAVED['alone']}")
    records = home.page.get_by_role("region", name="Your records")
    await expect(records).to_contain_text("in 1 turn")
    await home.button("Another go").click()
    await expect(home.button("Roll")).to_be_enabled()
    await home.play_to_the_end()
    await expect(records).to_contain_text("in 2 turns")
    await home.page.goto(f"{upgraded.url}/t/{await visitors.create(upgraded)}")
    await expect(home.page.get_by_label("Your name")).to_have_value("Ada")


@pytest.mark.parametrize("kept_in", ["storage", "player_file"])
async def test_a_player_of_the_last_release_is_still_themselves_in_every_kind_of_room(
    kept_in, tmp_path, serve, visitors, person
):
    saved, now = dump.load(RELEASE, "browser"), dump.RECORDED_AT + timedelta(minutes=4)
    dump.restore_sqlite(url := f"sqlite:///{tmp_path / 'released.db'}", saved["store"])
    server = serve(store=url, executable=(sys.executable, *dump.starting_at(now)))
    storage = saved["storage"] if kept_in == "storage" else {}
    home = await person(storage_state=state_with(storage, server), timezone_id="UTC")
    page = home.page
    await page.clock.install(time=now)
    await page.goto(f"{server.url}/me")
    if storage:
        await page.get_by_label("Sprache").select_option("English")
    else:
        file = {"name": "ada.json", "mimeType": "text/plain", "buffer": saved[kept_in].encode()}
        await page.locator("input[type=file]").set_input_files(file)
    await expect(page.locator(".player-card")).to_contain_text("Ada")

    await page.goto(server.url)
    await page.get_by_text("Your records").click()
    await expect(page.locator(".figures")).to_contain_text(f"Best match{saved['total']} ")
    await page.get_by_role("link", name="The Foxes").first.click()
    await page.get_by_role("link", name="Host\u2019s desk").first.click()
    await expect(page.get_by_text("Nobody is here yet")).to_be_visible()
    await page.goto(f"{server.url}/p/{saved['hosted']}/screen")
    await expect(home.button("Start the party")).to_be_visible()
    await page.goto(f"{server.url}/p/{saved['joined']}")
    await expect(name_shown(home)).to_have_text("Ada")
    await page.goto(f"{server.url}/daily")
    await expect(home.button("Close tiles")).to_be_visible()
    assert await home.faces() == saved["daily_dice"]

    await page.goto(server.url)
    await home.listed("Your tables", "Kitchen").click()
    await expect(home.seat(2)).to_contain_text("this device")
    await home.play_to_the_end()
    check_match(await visitors.history(server, saved["shared"]))
