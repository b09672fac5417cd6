"""A browser that last saw the release's page comes back to today's."""

import pytest
from playwright.async_api import expect

from tests.release import dump
from tests.rig.rulebook import check_match

SAVED = dump.load("browser")


@pytest.fixture
def upgraded(tmp_path, serve):
    dump.restore_sqlite(url := f"sqlite:///{tmp_path / 'released.db'}", SAVED["store"])
    return serve(*dump.KEEP_FOR_EVER, store=url)


@pytest.fixture
async def home(upgraded, person):
    """At the front page, which was left in German."""
    items = [{"name": name, "value": value} for name, value in SAVED["storage"].items()]
    home = await person(
        storage_state={"origins": [{"origin": upgraded.url, "localStorage": items}]}
    )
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
