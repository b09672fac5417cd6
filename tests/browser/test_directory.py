"""The public lobbies on the front page."""

from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.rig.club import Club
from tests.rig.processes import eventually


async def test_the_front_page_lists_public_lobbies_with_the_busiest_first(serve, visitors, person):
    server, ada = serve("--no-rate-limits"), await person(size=(360, 640))
    directory = ada.page.get_by_role("region", name="Public lobbies")
    await Club(visitors, server).set(title="Private")
    async with ada.page.expect_response("**/api/lobbies"):
        await ada.page.goto(server.url)
        await ada.choose("Play", "Public games")
    await expect(ada.page.get_by_text("No table is waiting")).to_be_visible()
    await expect(directory).to_have_count(0)

    await Club(visitors, server).set(title="Quiet", public=True)
    busy = await Club(visitors, server).set(title="The Crown", about="On Fridays", public=True)
    await busy.table(new_secret(), new_secret())

    async def is_counted():
        rows = (await visitors.get(server, "/api/lobbies")).json()["lobbies"]
        return [row["playing"] for row in rows] == [2, 0]

    await eventually(is_counted)
    await ada.page.reload()
    await expect(directory.locator("b")).to_have_text(["The Crown", "Quiet"])
    await expect(directory.get_by_role("link").first).to_contain_text("On Fridays2 playing")
    assert await ada.flaws() == []
    await directory.get_by_role("link", name="The Crown").click()
    await ada.page.wait_for_url(f"**/l/{busy.name}")
