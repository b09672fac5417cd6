"""A teacher's way from the front page to printed cards, and on to a new year."""

import re

import pytest
from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.test_hosted_lobbies import confirm, flip, more, open_lobby
from tests.rig.classroom import Classroom
from tests.rig.people import kept
from tests.rig.processes import eventually

LIST = (
    "Class 4B\nSurname;First name;Born\nLee;Sam;2020\nLee;Sam;2020\nOkri;<b>Ben;2020\n"
    + "".join(f"Müller;Zoë {letter};2020\n" for letter in "ABCDEFG")
)


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


@pytest.mark.slow
async def test_a_list_becomes_cards_that_are_replaced_erased_and_cleared(server, visitors, person):
    async def signs_in(key):
        body, path = {"key": key}, "/api/me/devices"
        return (await visitors.post(server, path, new_secret(), json=body)).is_success

    teacher = await person(network_fails=True)
    page, keys = teacher.page, teacher.page.locator(".sign-in-card code")
    await open_lobby(teacher, server.url, "Kingfishers")
    picker = page.locator("input[type=file]")
    await picker.set_input_files({"name": "4b.pdf", "mimeType": "", "buffer": b"%PDF-1.7"})
    await expect(page.get_by_role("alert")).to_contain_text("isn’t an Excel")
    await picker.set_input_files(
        {"name": "4b.csv", "mimeType": "", "buffer": LIST.encode("cp1252")}
    )
    await expect(page.get_by_text("The same name as another")).to_have_count(2)
    await page.get_by_label("Name 5", exact=True).fill("Zoë Müller")
    await page.get_by_label("Add line 11").uncheck()
    await teacher.button("Add 9 children").click()

    await expect(keys).to_have_count(9)
    first = await keys.all_inner_texts()
    assert [pages_in(await page.pdf(format=paper)) for paper in ("A4", "Letter")] == [2, 2]
    await page.reload()
    await expect(keys).to_have_text(first)
    stored = await page.evaluate("JSON.stringify([localStorage, sessionStorage, document.title])")
    assert "Okri" not in stored and first[0] not in await page.evaluate(
        "JSON.stringify(localStorage)"
    )
    await expect(page.locator(".card-sheet")).to_contain_text("<b>Ben Okri")
    await page.get_by_label("Print real names").uncheck()
    await expect(page.locator(".card-sheet")).not_to_contain_text("Okri")
    await confirm(teacher, "Put them away")
    await expect(keys).to_have_count(0)

    await page.get_by_label("Hide real names").check()
    await page.locator(".roster-people button").nth(2).click()
    await teacher.button("Make a new card").click()
    await expect(page.get_by_role("dialog")).to_contain_text("is signed out everywhere")
    assert "Okri" not in await page.content()
    await expect(page.get_by_label("Real name (only")).to_have_count(0)
    await page.get_by_role("dialog").get_by_label("Hide real names").click()
    await page.get_by_label("Real name (only").fill("Ben Okri")
    await teacher.button("Save").click()
    await page.get_by_role("button", name=re.compile("^Ben Okri")).click()
    await confirm(teacher, "Make a new card")
    await expect(keys).to_have_count(1)
    await expect(page.get_by_role("heading", name="1 card is ready")).to_be_in_viewport()
    new = await keys.inner_text()
    assert [await signs_in(key) for key in (first[2], new)] == [False, True]
    await page.get_by_role("button", name="Ben Okri").click()
    await confirm(teacher, "Erase")
    await expect(page.get_by_role("heading", name="8 children")).to_be_visible()
    assert not await signs_in(new)

    await more(teacher, "New cards for everyone")
    await confirm(teacher, "Replace all the cards")
    await expect(keys).to_have_count(8)
    assert pages_in(await page.pdf(format="Letter")) == 1 and not await signs_in(first[0])

    await page.get_by_text("A new school year").click()
    await confirm(teacher, "Clear the class")
    await page.get_by_label("How many children?").fill("3")
    await teacher.button("Add them").click()
    await expect(keys).to_have_count(3)


async def test_a_desk_shows_what_its_purpose_needs_and_that_can_change(server, visitors, person):
    await (room := Classroom(visitors, server)).enrol("Ann")
    owner = await person()
    await owner.remember(secret=room.owner)
    page, switches = owner.page, owner.page.get_by_role("switch").locator("b")
    await page.goto(f"{server.url}/l/{room.name}/host")
    await expect(page.get_by_role("heading", name="Lesson")).to_be_visible()
    await expect(switches).to_have_text(["Lock the door", "Spoken help"])
    await expect(page.get_by_role("link", name="Score pad")).to_have_count(0)
    await flip(owner, "Spoken help", to=False)

    await more(owner, "Who it is for")
    await page.get_by_role("radio", name="Family and friends").check()
    await owner.button("Save").click()
    await expect(page.get_by_role("link", name="Score pad")).to_be_visible()
    await more(owner)
    await expect(switches).to_have_count(0)
    # Its children are still within reach.
    await expect(page.get_by_role("link", name="Progress")).to_be_visible()
    settings = (await room.do("GET"))["settings"]
    assert (settings["purpose"], settings["spoken"], settings["names"]) == (
        "family",
        False,
        "made_up",
    )


async def test_unprinted_keys_leave_the_tab_with_their_maker(server, visitors, person):
    await (room := Classroom(visitors, server)).enrol("Ann")
    device = await kept(visitors, server, "Ms Lee", room.owner)
    teacher = await person(network_fails=True)
    await teacher.remember(secret=room.owner, name="Ms Lee")
    page = teacher.page
    await page.goto(f"{server.url}/l/{room.name}/roster")
    await page.get_by_role("button", name="Ann").click()
    await confirm(teacher, "Make a new card")
    key = await page.locator(".sign-in-card code").inner_text()
    await page.goto(f"{server.url}/me")

    async def is_forgotten():
        return key not in await page.evaluate("JSON.stringify(sessionStorage)")

    assert not await is_forgotten()
    await (await device.another()).do("DELETE", f"/devices/{device.id}")
    await page.reload()
    await eventually(is_forgotten)
