import asyncio

from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.rig.admins import admin_link
from tests.rig.club import Club
from tests.rig.party_wire import Partygoers

MARKUP = "<img src=x onerror=alert(1)>"


async def looking_after(server, visitors, ada, look):
    """Ada becomes an admin, and deals with a reported table."""
    page = ada.page

    async def open_tab(name):
        await page.get_by_role("navigation").get_by_role("link", name=name).click()

    await page.goto(f"{at_home(server)}/admin")
    await expect(page.get_by_role("heading", name="This page is for admins")).to_be_visible()
    await look("not-an-admin")
    fetched = await page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    assert not [url for url in fetched if "/assets/" in url and "admin" in url]

    await Club(visitors, server, "chess-club").set(title="Chess club", public=True)
    listed = {"lobby": "main", "turn_seconds": 600}
    code, first, *_ = await visitors.match(server, server, server, title=MARKUP, **listed)
    await first.move()
    await Partygoers(visitors).start(server, server, title="Year 3")
    await visitors.post(server, "/api/reports", json={"code": code})
    link = await asyncio.to_thread(admin_link, server)
    await page.goto(link.replace(server.url, at_home(server)))
    await expect(page.get_by_text(MARKUP)).to_be_visible()
    await look("admin-now")

    await open_tab("Reports")
    await expect(ada.button("Dismiss")).to_be_visible()
    await ada.button("Actions").click()
    await ada.button("Remove the game").click()
    await look("admin-reports")
    await open_tab("Find")
    await expect(page.get_by_text("Chess club")).to_be_visible()
    await look("admin-find")
    await open_tab("Blocks and words")
    await page.get_by_label("A word or a phrase").fill("OnError")
    await ada.button("Mask it").click()
    await expect(ada.button("Take off the list")).to_be_visible()
    await first.until(lambda: "***" in first.table["title"])
    await look("admin-words")
    await open_tab("Hosts")
    await expect(page.get_by_text("You", exact=True)).to_be_visible()
    await look("admin-hosts")
    await open_tab("Record")
    await expect(page.get_by_text("Masked the word onerror")).to_be_visible()
    await look("admin-record")
