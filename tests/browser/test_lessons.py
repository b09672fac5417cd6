"""Children who can't read sign in on shared tablets, which forget them when the lesson ends."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.party_player import name_shown, play_until, sign
from tests.browser.person import Person
from tests.browser.pictures import animal
from tests.browser.test_hosted_lobbies import confirm, follow, more, open_lobby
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


async def wipe(tablet):
    context = tablet.page.context
    await tablet.page.evaluate("localStorage.clear()")
    await context.clear_cookies()
    for page in context.pages:
        await page.close()
    return Person(await context.new_page())


async def hold_lesson(teacher, room, scanning, tapping, first, second, third):
    """Two children scan their cards and play as a pair, and the third taps their animal."""
    await teacher.button("Start the lesson").click()
    await teacher.button("Open the door").click()
    await tapping.page.goto(await teacher.page.get_by_label("Link for the tablets").input_value())
    await tap(tapping, third)
    await scanning.page.goto(f"{at_home(room.server)}/me#key={first['key']}")
    await expect(heading(teacher, "In: 2 of 3")).to_be_visible()
    await expect(teacher.page.locator(".lesson-pupils.missing")).to_contain_text(second["label"])

    await teacher.button("Start a party for everyone").click()
    for tablet, card in ((scanning, first), (tapping, third)):
        await expect(name_shown(tablet)).to_have_text(card["name"])
    tab = await scan(scanning, room, second)
    await tab.button(f"Play with {first['name']}").click()
    await expect(tab.button("Change players")).to_be_visible()
    await teacher.button("Start the party").click()
    await asyncio.gather(*(play_until(each, ".party-result") for each in (tab, tapping)))

    await teacher.page.goto(f"{lobby_page(room)}/host")
    await expect(heading(teacher, "In: 3 of 3")).to_be_visible()
    opened = []
    tapping.page.on("websocket", lambda socket: opened.append(socket))
    await confirm(teacher, "End the lesson")
    for tablet in (tab, scanning, tapping):
        await has_forgotten_everyone(tablet)
    await eventually(lambda: all(it.is_closed() for it in opened if "/parties/" in it.url))


@pytest.mark.slow
async def test_children_are_the_same_animals_in_two_lessons_with_a_wipe_between(room, person):
    teacher = await person()
    await open_lobby(teacher, at_home(room.server), room.name)
    await teacher.page.get_by_label("Paste or type your class list").fill("Ann\nBob\nCat")
    await teacher.button("Read the list").click()
    await teacher.button("Add 3 children").click()
    printed = teacher.page.locator(".sign-in-card code")
    await expect(printed).to_have_count(3)
    room.owner = await teacher.secret()
    rows = zip(
        (await room.do("GET", "/roster"))["members"], await printed.all_inner_texts(), strict=True
    )
    ann, bob, cat = cards = [row | {"key": key} for row, key in rows]
    await confirm(teacher, "Put them away")
    await room.set(rules={"rounds": 2, "start": "low"}, helper="off")
    await follow(teacher, "Host’s desk")

    tablets = [await person(size=TABLET, network_fails=True) for _ in range(2)]
    await hold_lesson(teacher, room, *tablets, ann, bob, cat)
    await hold_lesson(teacher, room, *[await wipe(each) for each in tablets], cat, ann, bob)

    await follow(teacher, "League")
    league = teacher.page.locator(".league-table tbody tr")
    for card in cards:
        row = league.filter(has_text=card["name"])
        await expect(row.locator("td").nth(1)).to_have_text("2")
        await expect(row.locator(animal(card))).to_be_visible()
    await expect(league).to_have_count(3)

    async def both_lessons():
        lessons = (await room.do("GET", "/lessons"))["lessons"]
        return len(lessons) == 2 and lessons

    reports = [
        await room.do("GET", f"/lessons/{it['code']}") for it in await eventually(both_lessons)
    ]
    await follow(teacher, "Progress")
    for card in cards:
        own = [row for it in reports for row in it["members"] if row["player"] == card["player"]]
        right, asked = (sum(row[figure] for row in own) for figure in ("right_first", "asked"))
        assert len(own) == 2 and asked > 0
        row = teacher.page.locator(".marks tr").filter(has_text=card["name"])
        await expect(row).to_contain_text(card["label"])
        await expect(row.locator("td small").first).to_have_text(f"{right}/{asked}")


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
    await room.do("PUT", "/lesson", {"door": True})
    await room.tap(ann)
    await tab.page.reload()
    await expect(tab.button(ann["name"])).to_be_disabled()
    await expect(tab.button(cat["name"])).to_be_enabled()
    assert await tab.flaws() == []

    await room.do("POST", f"/roster/{bob['player']}/key")
    await expect(heading(await scan(tablet, room, bob), "no longer works")).to_be_visible()
    assert len((await room.do("GET", "/members"))["members"]) == 3


async def test_a_tablet_at_a_locked_partys_door_queues_only_as_a_guest(room, person):
    await room.enrol("Ann")
    await room.set(locked=True)
    made = await room.visitors.post(
        room.server, "/api/parties", room.owner, json={"lobby": room.name}
    )
    tablet = await person(size=TABLET)

    async def has_in_queue(count):
        people = await room.do("GET", "/people")
        return len(people["waiting"]) == count

    await tablet.page.goto(f"{at_home(room.server)}/p/{made.json()['code']}")
    await expect(heading(tablet, "Scan your card")).to_be_visible()
    await eventually(lambda: has_in_queue(0))
    await confirm(tablet, "I’m a guest with no card")
    await eventually(lambda: has_in_queue(1))


async def test_an_idle_tablet_at_the_door_asks_seldom_until_it_is_touched(room, person):
    (ann,) = await room.enrol("Ann")
    tablet = await person(size=TABLET, network_fails=True)
    page = tablet.page
    await page.clock.install()
    await page.goto(f"{lobby_page(room)}#code={await room.code()}")
    await expect(heading(tablet, "Scan your card")).to_be_visible()
    asked = []
    page.on("request", lambda request: "/animals" in request.url and asked.append(request))

    async def asks_in(steps, seconds):
        before = len(asked)
        for _ in range(steps):
            await page.clock.fast_forward(seconds * 1000)
            await page.evaluate("fetch('/healthz')")
        return len(asked) - before

    await asks_in(6, 60)
    await room.do("PUT", "/lesson", {"door": True})
    assert await asks_in(3, 5) <= 1
    await heading(tablet, re.compile("Scan|Tap")).click()
    await tap(tablet, ann)
    await expect(animal_shown(tablet)).to_have_text(ann["name"])

    # A door that the lesson's end brings is idle much sooner.
    await asks_in(3, 4)
    await room.do("DELETE", "/lesson")
    await expect(heading(tablet, "Scan your card")).to_be_visible()
    await asks_in(6, 5)
    assert await asks_in(12, 5) <= 4


async def test_a_classs_party_shows_its_door_to_a_stranger_who_may_yet_be_a_guest(
    room, parties, person
):
    (ann,) = await room.enrol("Ann")
    await room.do("PUT", "/lesson", {"door": True})
    code = await parties.create(room.server, lobby=room.name)
    tablet = await person(size=TABLET, network_fails=True)
    await tablet.page.goto(f"{at_home(room.server)}/p/{code}")
    await tap(tablet, ann)
    await expect(name_shown(tablet)).to_have_text(ann["name"])

    await room.do("DELETE", f"/taps/{ann['player']}")
    await expect(tablet.button(ann["name"])).to_be_enabled()
    assert tablet.page.url == lobby_page(room)
    await tablet.page.goto(f"{at_home(room.server)}/p/{code}")
    assert len((await room.do("GET", "/members"))["members"]) == 1
    await confirm(tablet, "I’m a guest with no card")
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
    await follow(tab, "Sign in with a key")
    await confirm(tab, "Go on as Ms Lee")
    await follow(tab, "Host’s desk")
    laptop = await teacher.another()
    await more(tab)
    await confirm(tab, "Give this device to a child")
    await has_forgotten_everyone(tab)
    assert [it["device"] for it in (await laptop.me())["devices"]] == [laptop.id]


async def test_a_scan_works_on_a_tablet_that_slept_through_the_last_lessons_end(
    room, parties, person
):
    ann, bob, cat = await room.enrol("Ann", "Bob", "Cat")
    tablet = await person(size=TABLET, network_fails=True)
    asleep = await scan(tablet, room, ann)
    await expect(animal_shown(asleep)).to_have_text(ann["name"])
    await asleep.page.close()
    await room.do("DELETE", "/lesson")

    behind = await scan(tablet, room, bob)
    await expect(animal_shown(behind)).to_have_text(bob["name"])
    await behind.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    in_view = await scan(tablet, room, cat)
    await expect(animal_shown(in_view)).to_have_text(cat["name"])
    assert await devices(room) == [0, 1, 1]
    await room.do("POST", "/calls", {"code": await parties.create(room.server, lobby=room.name)})
    await expect(name_shown(in_view)).to_have_text(cat["name"])
    assert behind.page.url == lobby_page(room)
