"""Reporting a stranger's name in two taps, and what the admin is then shown."""

from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.rig.admins import admin_of
from tests.rig.club import Club


async def test_two_taps_send_the_name_that_was_on_the_screen_to_the_admin(serve, visitors, person):
    server = serve("--contact", "office@school.example")
    admin, ada = await admin_of(visitors, server), await person(size=(390, 844))
    code = await visitors.create(server, lobby="main", title="<i>Mine</i>", seats=4)
    eve = await visitors.watch(server, code, new_secret())
    await eve.do("sit", name="Meanie", entropy="e1")
    await visitors.sit(server, code)
    await ada.remember(secret=admin.secret)
    await ada.join(server.url, code, "Ada")
    await expect(ada.seat(3)).to_contain_text("Ada")

    await ada.button("Report").click()
    await eve.do("sit", name="Angel", entropy="e1")
    await expect(ada.page.locator("main")).to_contain_text("Angel")
    dialog = ada.page.get_by_role("dialog", name="Report")
    await expect(dialog.locator("bdi")).to_have_text(["<i>Mine</i>", "Meanie"])
    await eve.do("sit", name="Meanie", entropy="e1")
    await ada.button("Meanie Name").click()
    await expect(dialog).to_contain_text("office@school.example")
    await expect(dialog.get_by_role("heading", name="Thank you")).to_be_focused()

    club = await Club(visitors, server).set(public=True, title="Dice club")
    await club.join(admin.secret)
    await ada.page.goto(f"{server.url}/l/{club.name}")
    await expect(ada.button("Report")).to_be_visible()
    await club.set(public=False)
    await expect(ada.button("Report")).to_be_hidden()

    await ada.page.goto(f"{server.url}/admin/reports")
    await expect(ada.page.get_by_role("link", name="Reports 1")).to_be_visible()
    await expect(ada.page.locator("blockquote")).to_have_text("Meanie")
    await ada.button("Dismiss").click()
    await expect(ada.page.get_by_role("heading", name="No reports are waiting")).to_be_visible()
