"""A person's own page: their history, their keys and devices, and the ways to arrive and leave."""

import asyncio
import hashlib
import json
import re

import pytest
from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.chromium import at_home
from tests.browser.pictures import picture
from tests.people.test_games import play, play_daily, seat
from tests.rig.challenges import new_challenge
from tests.rig.club import Club
from tests.rig.party_wire import Partygoers
from tests.rig.people import Device, kept

PEOPLE = "JSON.parse(localStorage['shutbox.people']).value"


async def at_own_page(person, device, part="#devices"):
    """A browser that has this device's secret."""
    someone = await person(network_fails=True)
    await someone.remember(secret=device.secret)
    await someone.page.goto(f"{at_home(device.server)}/me{part}")
    await expect(someone.button("Name and picture")).to_be_visible()
    return someone


def card(someone):
    return someone.page.locator(".person-card")


async def names_in(someone):
    return [one["name"] for one in await someone.page.evaluate(PEOPLE)]


async def saved_by(someone, button):
    async with someone.page.expect_download() as saving:
        await someone.button(button).click()
    return await asyncio.to_thread((await (await saving.value).path()).read_bytes)


async def load(someone, contents):
    await someone.page.goto(f"{someone.page.url.partition('#')[0]}#sign-in")
    file = {"name": "<b>spare", "mimeType": "text/plain", "buffer": contents}
    await someone.page.locator("input[type=file]").set_input_files(file)


def players_file(secret, name):
    """As the release saved it, after two matches. Windows has since made it UTF-16."""
    figures = {"matches": 2, "turns": 10, "points": 90, "shuts": 0, "par": 11, "best_round": 3}
    records = [{"rules": {}, "best_match": 40, "recent": [10, 8], **figures}]
    belongings = {"secret": secret, "name": name, "records": records}
    digest = hashlib.sha256(json.dumps(belongings, sort_keys=True, separators=(",", ":")).encode())
    file = {"format": "shutbox-player", "version": 1, "sha256": digest.hexdigest()}
    return json.dumps(file | {"belongings": belongings}, indent=2).encode("utf-16")


@pytest.mark.slow
async def test_the_page_has_a_persons_history_to_read_save_and_erase(server, visitors, person):
    ada, ben = await kept(visitors, server), await kept(visitors, server, "Ben")
    tables = [await play(visitors, server, ada, ben) for _ in range(2)]
    await play_daily(visitors, Partygoers(visitors), ada)
    challenge = await new_challenge(visitors, server, ada.secret, title="Friday’s boxes")
    await challenge.play(ada.secret)
    await (await new_challenge(visitors, server, ada.secret)).play(ada.secret)
    await ada.has_played(5)
    phone = await at_own_page(person, ada, "")
    page = phone.page
    await expect(card(phone)).to_contain_text("5 games")
    for title in ("Friday’s boxes", "Your challenge"):
        await expect(page.get_by_role("region", name="Your games")).to_contain_text(title)
    replay = phone.listed("Your games", "Replay").first
    await expect(replay).to_have_attribute("href", re.compile(f"/t/{tables[1]['code']}/replay$"))
    gaps = [table["standings"][1]["total"] - table["standings"][0]["total"] for table in tables]
    tally = f"Won {sum(gap > 0 for gap in gaps)} · Drawn {gaps.count(0)}"
    await expect(page.get_by_role("region", name="Head to head")).to_contain_text(tally)
    await expect(page.get_by_role("img", name="Your progress")).to_be_visible()
    await expect(page.locator(".me-calendar [data-played]")).to_have_count(1)

    await phone.button("Name and picture").click()
    await phone.button("🐙").click()
    await page.get_by_label("Your name").fill("<b>Ada")
    await phone.button("OK").click()
    await expect(card(phone)).to_contain_text("<b>Ada")
    await expect(card(phone).locator(picture("🐙"))).to_be_visible()
    await page.get_by_role("link", name="Devices and keys").click()
    saved = await saved_by(phone, "Save everything as a file")
    assert json.loads(saved)["games"] == await ada.games()

    await phone.button("Erase me").click()
    await phone.button("Erase me for good").click()
    await expect(page.get_by_role("heading", name="You have been erased")).to_be_focused()
    assert await ada.refusal("GET") == ("not_found", "signed_out")
    await load(phone, saved)
    await expect(page.get_by_role("alert")).to_contain_text("“<b>spare” is a history to read")
    await load(phone, players_file(ada.secret, "Ada"))
    await expect(page.get_by_role("alert")).to_contain_text("has been signed out")
    looker = Device(visitors, server, await phone.secret())
    assert await looker.refusal("GET") == ("not_found", None)


@pytest.mark.slow
async def test_a_typed_key_leads_to_the_live_match_and_no_address_holds_it(
    server, visitors, person
):
    ada = await kept(visitors, server)
    code, _ = await seat(visitors, server, ada)
    phone, laptop = await at_own_page(person, ada), await person(network_fails=True)
    shown = phone.page.locator(".invite-code b")
    await phone.button("Show a key").click()
    cancelled = await shown.inner_text()
    await phone.page.reload()
    await phone.button("Cancel the key").click()
    await expect(phone.page.get_by_text("That key is cancelled")).to_be_visible()
    await phone.button("Show a key").click()
    key, addresses = await shown.inner_text(), []
    laptop.page.on("request", lambda request: addresses.append(request.url))
    laptop.page.on("framenavigated", lambda frame: addresses.append(frame.url))

    async def enter(label, text, answer):
        await laptop.page.get_by_label(label).fill(text)
        await laptop.page.keyboard.press("Enter")
        await expect(laptop.page.get_by_text(answer).first).to_be_visible()

    async def lose_the_answer(route):
        await route.fetch(url=route.request.url.replace(at_home(server), server.url))
        await route.abort()

    await laptop.page.goto(at_home(server))
    await enter("Got a code?", key[:-1], "That key is mistyped")
    await enter("Got a code?", cancelled.lower().replace("-", " "), "replaced or cancelled")
    await enter("Your key", key[:-1] + ("C" if key[-1] == "B" else "B"), "That key is mistyped")
    await laptop.page.route("**/api/me/devices", lose_the_answer, times=1)
    await enter("Your key", key, "answering")
    await laptop.page.reload()
    await enter("Your key", key, "Your turn")
    assert laptop.code == code and await names_in(laptop) == ["Ada"]
    assert not [each for each in addresses if key[:4] in each or cancelled[:4] in each]

    await expect(phone.page.get_by_text("Another device has signed in")).to_be_visible()
    await phone.button("Sign out").click()
    second = Device(visitors, server, await laptop.secret())
    await phone.button("Yes, do it").click()
    await expect(phone.button("Sign out")).to_have_count(0)
    await expect(phone.page.get_by_text("Last used")).to_have_count(0)
    assert await second.refusal("GET") == ("not_allowed", "signed_out")


async def test_a_link_adds_someone_only_when_asked_and_only_once(server, visitors, person):
    ada, ben = await kept(visitors, server), await kept(visitors, server, "Ben")
    code, _ = await seat(visitors, server, ben)
    tablet = await at_own_page(person, ben)

    async def follow(query=""):
        await tablet.page.goto(f"{at_home(server)}/me{query}#key={await ada.key()}")
        await expect(tablet.page).to_have_url(re.compile("#sign-in$"))
        await tablet.button("Sign in").click()
        await expect(tablet.page.get_by_text("You are now playing as")).to_be_focused()
        await expect(card(tablet)).to_contain_text("Ada")

    await follow()
    await tablet.button("That’s not me").click()
    await expect(card(tablet)).to_contain_text("Ben")
    assert len((await ada.me())["devices"]) == 1
    await follow()
    await tablet.button("No, two people").click()
    await tablet.page.get_by_role("link", name="Devices and keys").click()
    await expect(tablet.button("That’s me too")).to_be_visible()
    await follow(f"?back=t/{code}")
    await tablet.button("That’s me. Carry on!").click()
    await tablet.page.wait_for_url(f"**/t/{code}")
    assert await names_in(tablet) == ["Ada", "Ben"] and len((await ada.me())["devices"]) == 2


@pytest.mark.slow
async def test_a_lobbys_new_owner_is_given_a_key_that_brings_them_back(server, visitors, person):
    name, ada = Club(visitors, server).name, await person(network_fails=True)
    page = ada.page
    await page.goto(f"{at_home(server)}/l/{name}")
    await ada.open_lobby("A club")
    key = await page.locator(".key-card code").inner_text()
    saved = await saved_by(ada, "Save the key")
    await page.emulate_media(media="print")
    assert await page.inner_text("body") == await page.inner_text(".key-card")
    await expect(page.locator(".key-card .qr-code")).to_be_visible()
    await page.emulate_media(media="screen")

    await page.goto(f"{at_home(server)}/l/{name}-too")
    await ada.open_lobby("A club")
    await expect(page.get_by_text("You have a lasting key")).to_be_visible()
    await page.goto(f"{at_home(server)}/me#devices")
    await ada.button("Erase me").click()
    await ada.button("Erase me for good").click()
    await expect(page.get_by_role("alert")).to_contain_text("you are a lobby’s only host")
    await expect(ada.listed("What is kept about you", name)).to_have_count(2)
    await ada.button("Forget me here").click()
    await ada.button("Yes, forget me").click()
    await expect(page.get_by_text("This device has forgotten you")).to_be_visible()

    assert key.encode() in saved
    await load(ada, saved)
    await ada.button("That’s me. Carry on!").click()
    await expect(page.get_by_role("link", name="Host\u2019s desk")).to_be_visible()

    wiped = await person(network_fails=True)
    await wiped.page.goto(f"{at_home(server)}/l/{name}/host")
    await wiped.page.get_by_label("Lobby code").fill("BCDF-2345")
    await wiped.button("Join").click()
    await expect(wiped.page.get_by_role("alert")).to_contain_text("doesn’t open this lobby")
    await wiped.page.get_by_label("Lobby code").fill(key.lower())
    await wiped.button("Join").click()
    await expect(wiped.page.get_by_role("switch", name="Lock the door")).to_be_visible()
    assert len(await names_in(wiped)) == 1


async def test_two_matches_and_a_file_of_two_make_four_and_a_strangers_file_can_be_undone(
    server, visitors, person
):
    ada, ben = await kept(visitors, server), Device(visitors, server)
    for _ in range(2):
        await play(visitors, server, ada)
    await ada.has_played(2)
    phone = await at_own_page(person, ada)
    await phone.button("Forget me here").click()
    await expect(phone.button("Make my lasting key")).to_be_visible()
    await expect(phone.button("Yes, forget me")).to_have_count(0)

    await load(phone, players_file(ben.secret, "Ben"))
    await expect(card(phone)).to_contain_text("Ben")
    await phone.button("That’s not me").click()
    await expect(card(phone)).to_contain_text("Ada2 games")
    assert [each["current"] for each in (await ben.me())["devices"]] == [True]

    await load(phone, file := players_file(new_secret(), "Adele"))
    await phone.button("Yes, join them").click()
    await expect(card(phone)).to_contain_text("Adele4 games")
    await load(phone, file)
    await phone.button("That’s me. Carry on!").click()
    await expect(card(phone)).to_contain_text("Adele4 games")
    assert [one["secret"] for one in await phone.page.evaluate(PEOPLE)] == [ada.secret]
