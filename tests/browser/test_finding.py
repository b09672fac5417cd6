"""An admin's Find tab."""

from playwright.async_api import expect

from tests.rig.admins import admin_of
from tests.rig.club import Club
from tests.rig.people import kept

TITLE = "<b>Chess</b> مساء الخير night"


async def test_an_admin_finds_a_lobby_and_then_tells_two_people_apart(person, serve, visitors):
    server = serve()
    admin = await admin_of(visitors, server)
    club = await Club(visitors, server, "chess").set(title=TITLE)
    await visitors.create(server, title="Chess final")
    sam, _ = [await kept(visitors, server, "Sam") for _ in range(2)]
    await club.join(sam.secret)

    ada, asked = await person(size=(390, 844)), []
    page = ada.page
    page.on("request", lambda request: asked.append(request.url))
    await ada.remember(secret=admin.secret)
    await page.goto(f"{server.url}/admin/find")
    await expect(page.get_by_role("region", name="Hosted lobbies")).to_contain_text(TITLE)
    found = page.get_by_role("region", name="Results")

    async def find(typed):
        await page.get_by_role("searchbox").fill(typed)
        await page.keyboard.press("Enter")

    await find(f"{server.url}/l/chess#code={(code := await club.code())}")
    await expect(found).to_contain_text("1 found.")
    await ada.button("Search names and games too").click()
    await expect(found).to_contain_text("Chess final")
    assert not any(code in url for url in asked)

    await find("sam")
    await expect(found).to_contain_text("2 found.")
    await expect(found.get_by_role("listitem").filter(has_text="chess")).to_have_count(1)
    assert not await ada.flaws()
    await find("nobody")
    await expect(found).to_contain_text("Nothing was found.")
