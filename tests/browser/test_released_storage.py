"""A browser that last saw the release's page comes back to today's."""

import json
import sys
from datetime import date, timedelta

import pytest
from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.party_player import name_shown
from tests.browser.person import Control
from tests.release import dump
from tests.rig.checkouts import FIRST_RELEASE, RELEASE
from tests.rig.people import Device
from tests.rig.rulebook import check_match

EPOCH = date(1970, 1, 1).toordinal()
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


@pytest.mark.slow
async def test_a_shared_device_finds_its_table_its_players_and_its_preferences(
    upgraded, home, visitors
):
    await home.button("Play").click()
    await expect(home.button("Ace")).to_have_attribute("aria-current", "true")
    await home.page.go_back()
    await home.choose("Who are you?", "Ada")
    await home.listed("Waiting for you", "Kitchen").click()
    await expect(home.headline).to_have_text("Your turn, Ada")
    await expect(home.seat(2)).to_contain_text("this device")
    for setting in ("Turn sound on", "Help with sums: on"):
        await expect(home.button(setting)).to_be_visible()
    await home.play_to_the_end()
    check_match(await visitors.history(upgraded, SAVED["shared"]))
    await home.review()
    check = home.page.get_by_role("region", name="Dice check")
    await expect(check).to_contain_text("Your own random number went into the dice.")


@pytest.mark.slow
async def test_the_name_and_the_records_are_kept_and_the_next_match_adds_to_them(
    upgraded, home, visitors
):
    await home.page.get_by_role("link", name="My page").click()
    await expect(home.page.locator(".figures")).to_contain_text(f"Best match{SAVED['total']} ")
    await home.page.goto(f"{upgraded.url}/t/{SAVED['alone']}")
    await home.review()
    records = home.page.get_by_role("region", name="Your records")
    await expect(records).to_contain_text("in 1 turn")
    await home.button("Another go").click()
    await expect(home.button("Roll")).to_be_enabled()
    await home.play_to_the_end()
    await home.review()
    await expect(records).to_contain_text("in 2 turns")
    await home.page.goto(f"{upgraded.url}/t/{await visitors.create(upgraded)}")
    await expect(home.page.get_by_label("Your name")).to_have_value("Ada")


@pytest.mark.parametrize("kept_in", ["storage", "player_file"])
@pytest.mark.slow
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
    await expect(page.locator(".person-card")).to_contain_text("Ada")

    # Bo shared this device and is in its file too, so it asks who is playing.
    as_ada = page.get_by_role("dialog").get_by_role("button", name="Ada")
    await page.add_locator_handler(as_ada, lambda button: Control(button).click())
    await page.goto(f"{server.url}/me")
    await expect(page.locator(".figures").first).to_contain_text(f"Best match{saved['total']} ")
    await page.goto(f"{server.url}?waiting")
    await home.button("Who are you?").click()
    await page.get_by_role("dialog").get_by_role("link", name="The Foxes").click()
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
    await home.button("Who are you?").click()
    await home.listed("Waiting for you", "Kitchen").click()
    await expect(home.seat(2)).to_contain_text("this device")
    await home.play_to_the_end()
    check_match(await visitors.history(server, saved["shared"]))


@pytest.mark.slow
async def test_the_released_storage_arrives_once_though_it_is_damaged_and_the_first_try_fails(
    tmp_path, serve, visitors, person
):
    saved, now = dump.load(RELEASE, "browser"), dump.RECORDED_AT + timedelta(minutes=4)
    dump.restore_sqlite(url := f"sqlite:///{tmp_path / 'released.db'}", saved["store"])
    server = serve(store=url, executable=(sys.executable, *dump.starting_at(now)))
    old = {key.split(".")[1]: json.loads(text)["value"] for key, text in saved["storage"].items()}
    whole, [bo] = old["records"][0], old["guests"][0]["secrets"]
    cy, gone, waiting, day = new_secret(), new_secret(), new_secret(), now.toordinal() - EPOCH
    for flaw in ({"turns": -1}, {"points": 1.5}, {"rules": {"tiles": 11}}, {"rules": {"new": 1}}):
        old["records"].append(whole | flaw)
    old["records"].append(None)
    old["daily"]["runs"] += [[day - 2, day - 1], [1e99, 1e99], [3], None]
    old["daily"]["goes"] |= {"2026-02-30": {"total": 1}, "2026-03-03": {"total": 4, "shuts": 9}}
    old["lobbies"] += [{"name": "\ud800"}, {"name": 7}, {"name": "chess", "title": "Chess"}]
    old["guests"] += [{"code": "BCDF2345", "secrets": [gone, "short"]}, "damaged"]
    picture = {"emoji": "🐼", "colour": "blue"}
    old["party_people"][0]["people"] += [{"secret": cy, "name": "Cy", "picture": picture}, 7]
    old["party_people"][0]["people"][1]["help"] = "pips"
    old |= {"counted": "damaged", "language": "en", "arrived": {"secret": waiting, "name": "Di"}}
    storage = {f"shutbox.{key}": json.dumps({"version": 1, "value": it}) for key, it in old.items()}

    for tries in (2, 1):  # The second browser is a copy of the first.
        home = await person(storage_state=state_with(storage, server), network_fails=True)
        page = home.page
        await page.clock.install(time=now)
        if tries > 1:
            await page.route("**/api/me/imports", lambda route: route.abort(), times=1)
        await page.goto(server.url)
        await page.wait_for_function("() => !localStorage['shutbox.secret']")
        await expect(home.listed("Visited on this device", "Chess")).to_be_visible()
        await page.get_by_role("link", name="My page").click()
        await expect(page.locator(".person-card li b")).to_have_text(["3", "0", "2"])
        await expect(page.locator(".figures").first).to_contain_text(f"Best match{saved['total']} ")

    me = await Device(visitors, server, old["secret"]).me()
    assert [lobby["title"] for lobby in me["lobbies"]] == ["The Foxes"]
    left = {key.split(".")[1] for key in await page.evaluate("Object.keys(localStorage)")}
    assert not left & {"name", "records", "tables", "daily", "sharers", "lobbies", "arrived"}
    people = await page.evaluate("JSON.parse(localStorage['shutbox.people']).value")
    expected = [(old["secret"], "Ada"), (bo, "Bo"), (cy, "Cy"), (waiting, "Di")]
    assert [(one["secret"], one["name"]) for one in people] == expected
    assert (people[2]["picture"], people[2]["help"]) == (picture, "pips")
    places = (await Device(visitors, server, bo).me())["places"]
    assert [place["code"] for place in places] == [saved["shared"]]
    assert await Device(visitors, server, gone).refusal("GET") == ("not_found", None)


async def test_someone_who_only_looked_at_the_release_is_not_kept(server, visitors, person):
    looker = Device(visitors, server)
    storage = {"shutbox.secret": json.dumps({"version": 1, "value": looker.secret})}
    home = await person(storage_state=state_with(storage, server))
    await home.page.goto(server.url)
    await expect(home.button("Tap to roll")).to_be_visible()
    # The page notes its typeface whenever that arrives.
    kept = set(await home.page.evaluate("Object.keys(localStorage)")) - {"shutbox.has_typeface"}
    assert kept == {"shutbox.people"}
    assert await home.secret() == looker.secret
    assert await looker.refusal("GET") == ("not_found", None)
