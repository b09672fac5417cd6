"""A teacher reads who needs help, after a real lesson."""

import re

from playwright.async_api import expect

from tests.browser.test_hosted_lobbies import saved_sheet
from tests.rig.classroom import Classroom, wrong_pick

PHONE = (390, 844)


async def test_a_teacher_goes_from_a_partys_report_to_the_grid_and_a_child(
    server, visitors, person
):
    room = Classroom(visitors, server)
    cards = await room.enrol("Ann <b>", "Bob")
    code, host, (ann, bob) = await room.party(*[await room.scan(card) for card in cards])
    await bob.until(bob.is_asked)
    total = sum(bob.turn["dice"])
    await bob.do("tried", step=bob.turn["step"], tiles=wrong_pick(bob.turn))
    await bob.choose()
    await ann.choose()
    await host.do("end")
    await room.progress_with(2)

    teacher = await person(size=PHONE, network_fails=True)
    page = teacher.page
    await teacher.remember(secret=room.owner)
    await page.goto(f"{server.url}/p/{code}/report")
    await expect(page.get_by_role("row", name=cards[1]["name"])).to_contain_text("0% (0 of 1)")
    await expect(page.get_by_label("Show real names")).not_to_be_checked()
    await page.get_by_label("Show real names").check()
    await expect(page.get_by_role("row", name="Ann <b>")).to_contain_text("100% (1 of 1)")

    await page.get_by_role("link", name="This lesson in Progress").click()
    await expect(page.get_by_label("Period")).to_have_value(code)
    await expect(page.get_by_text("Too few answers yet")).to_be_visible()
    marks = ["0/1", *("0/1" if each == total else "–" for each in range(2, 13))]
    await expect(page.get_by_role("row", name="Bob").get_by_role("cell")).to_have_text(marks)
    await expect(page.get_by_role("row", name="Whole class")).to_contain_text("1/2")
    sheet = await saved_sheet(teacher, "Download for Excel")
    assert [row[0] for row in sheet.values] == ["Real name", "Ann <b>", "Bob"]

    await page.get_by_role("link", name="Bob").click()
    await expect(page.get_by_role("heading", name="Bob")).to_be_focused()
    await expect(page.get_by_text(f"For {total} picked 1 + 2 + 3")).to_be_visible()
    kept = await page.evaluate("JSON.stringify([location, document.title, localStorage])")
    assert "Bob" not in kept

    await page.get_by_label("Hide real names").check()
    await page.reload()
    await expect(page.get_by_role("heading", name=cards[1]["name"])).to_be_visible()
    await expect(page.locator("body")).not_to_contain_text("Bob")
    await page.go_back()
    await expect(page.get_by_label("Period")).to_have_value(code)
    await expect(page.get_by_role("row", name=cards[0]["name"])).to_be_visible()
    await expect(page.locator("body")).not_to_contain_text(re.compile("Ann <b>|Bob"))

    await page.emulate_media(media="print", color_scheme="dark")
    await expect(page.locator("button:visible, input:visible, nav:visible")).to_have_count(0)
    await expect(page.get_by_role("rowheader").first).to_have_css("color", "rgb(0, 0, 0)")
    await page.emulate_media(media="screen")

    await room.do("DELETE", f"/members/{cards[1]['player']}")
    await page.go_forward()
    await expect(page.get_by_text("no longer here")).to_be_visible()


async def test_a_child_who_hosts_is_told_why_there_is_no_report(server, visitors, person):
    room = Classroom(visitors, server)
    ann, bob = [await room.scan(card) for card in await room.enrol("Ann", "Bob")]
    code, _, _ = await room.party(bob, host=ann.secret)
    child = await person(network_fails=True)
    await child.remember(secret=ann.secret)
    await child.page.goto(f"{server.url}/p/{code}/report")
    await expect(child.page.get_by_text("only their teacher can see")).to_be_visible()
