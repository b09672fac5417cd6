"""Children who can't read sign in on shared tablets, which forget them when the lesson ends."""

import pytest
from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.party_player import name_shown, sign
from tests.browser.person import Person
from tests.rig.classroom import Classroom
from tests.rig.people import kept
from tests.rig.processes import eventually

TABLET = (390, 760)


@pytest.fixture
def room(visitors, server):
    return Classroom(visitors, server)


def heading(someone, text):
    return someone.page.get_by_role("heading", name=text)


def animal_shown(tablet):
    return tablet.page.locator(".playing-as.large b")


def lobby_page(room):
    return f"{at_home(room.server)}/l/{room.name}"


async def scan(tablet, room, card):
    """A camera opens each link in a new tab."""
    tab = Person(await tablet.page.context.new_page())
    await tab.page.goto(f"{at_home(room.server)}/me#key={card['key']}")
    return tab


async def tap(tablet, card):
    await tablet.button(card["name"]).click()
    await tablet.button("Yes").click()


async def devices(room):
    return [row["devices"] for row in (await room.do("GET", "/roster"))["members"]]


async def has_forgotten_everyone(tablet):
    async def is_empty():
        stored = await tablet.page.evaluate("localStorage['shutbox.people']")
        return '"player"' not in stored and not await tablet.page.context.cookies()

    await expect(heading(tablet, "Scan your card")).to_be_visible()
    await eventually(is_empty)
    await expect(tablet.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.slow
async def test_a_tablet_that_only_ever_scanned_cards_finds_the_door_again(room, person):
    ann, bob, cat = await room.enrol("Ann", "Bob", "Cat")
    await room.set(locked=True)
    tablet = await person(size=TABLET, network_fails=True)
    tabs = []
    for card in (ann, bob, bob):
        tabs.append(tab := await scan(tablet, room, card))
        await expect(animal_shown(tab)).to_have_text(card["name"])
    assert await devices(room) == [1, 1, 0]
    assert await tab.flaws() == []
    await tab.page.goto(f"{at_home(room.server)}/me")
    await expect(tab.button("Forget me here")).to_be_visible()
    await expect(tab.page.locator("main").get_by_role("button")).to_have_count(1)
    await tab.page.go_back()
    await expect(animal_shown(tab)).to_be_visible()

    await room.do("DELETE", "/lesson")
    for each in tabs:
        await has_forgotten_everyone(each)
    assert await tab.flaws() == []
    await room.do("PUT", "/lesson", {"door": True})
    await room.tap(ann)
    await expect(tab.button(ann["name"])).to_be_disabled()
    assert await tab.flaws() == []
    await tap(tab, cat)
    await expect(animal_shown(tab)).to_have_text(cat["name"])

    await room.do("POST", f"/roster/{bob['player']}/key")
    await expect(heading(await scan(tablet, room, bob), "no longer works")).to_be_visible()
    assert len((await room.do("GET", "/members"))["members"]) == 3


async def test_a_classs_party_shows_its_door_to_a_stranger_who_may_yet_be_a_guest(
    room, parties, person
):
    (ann,) = await room.enrol("Ann")
    await room.do("PUT", "/lesson", {"door": True})
    code = await parties.create(room.server, lobby=room.name)
    tablet = await person(size=TABLET)
    await tablet.page.goto(f"{at_home(room.server)}/p/{code}")
    await tap(tablet, ann)
    await expect(name_shown(tablet)).to_have_text(ann["name"])

    await room.do("DELETE", f"/taps/{ann['player']}")
    await expect(tablet.button(ann["name"])).to_be_enabled()
    assert tablet.page.url == lobby_page(room)
    await tablet.page.goto(f"{at_home(room.server)}/p/{code}")
    assert len((await room.do("GET", "/members"))["members"]) == 1
    await tablet.button("I’m a guest with no card").click()
    await tablet.button("Yes, do it").click()
    await expect(sign(tablet)).to_have_text("You’re in!")
    assert len((await room.do("GET", "/members"))["members"]) == 2


@pytest.mark.slow
async def test_a_child_is_never_left_with_the_teachers_rights(room, visitors, person):
    teacher = await kept(visitors, room.server, "Ms Lee", room.owner)
    (ann,) = await room.enrol("Ann")
    tablet = await person(size=TABLET, network_fails=True)
    await tablet.remember(secret=teacher.secret, name="Ms Lee")
    await tablet.page.goto(f"{lobby_page(room)}/host")
    await expect(tablet.button("Start the lesson")).to_be_visible()
    tab = await scan(tablet, room, ann)
    await expect(animal_shown(tab)).to_have_text(ann["name"])
    await tab.button("Not you?").click()
    await expect(tab.button(ann["name"])).to_be_visible()
    await expect(tab.button("Ms Lee")).to_have_count(0)
    await room.do("DELETE", "/lesson")
    await expect(heading(tab, "Scan your card")).to_be_visible()

    # It is their only device, so they were put aside and not signed out.
    await tab.page.get_by_role("link", name="Sign in with a key").click()
    await tab.button("Go on as Ms Lee").click()
    await tab.button("Yes, do it").click()
    await tab.page.get_by_role("link", name="Host’s desk").click()
    laptop = await teacher.another()
    await tab.button("Give this device to a child").click()
    await tab.button("Yes, do it").click()
    await has_forgotten_everyone(tab)
    assert [it["device"] for it in (await laptop.me())["devices"]] == [laptop.id]
