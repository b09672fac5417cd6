"""An admin with a phone finds things, removes them and blocks."""

from playwright.async_api import expect

from tests.rig.admins import admin_of
from tests.rig.club import Club
from tests.rig.people import kept


async def test_an_admin_blocks_a_host_and_removes_their_lobby_which_comes_back(
    serve, visitors, person
):
    server = serve()
    admin, pest = await admin_of(visitors, server), await kept(visitors, server, "<b>Pest</b>")
    club = Club(visitors, server, "den")
    club.owner = pest.secret
    await club.set(title="The den")
    phone, owner = await person(size=(390, 800), network_fails=True), await person()
    await phone.remember(secret=admin.secret, name="Boss")
    await owner.remember(secret=pest.secret, name="Pest")
    page = phone.page

    await page.goto(f"{server.url}/admin/find")
    await phone.button("Actions").click()
    await phone.button("Block").click()
    await expect(page.get_by_text("(blocked)")).to_be_visible()
    await phone.button("Erase this person").click()
    await phone.button("Yes, do it").click()
    await expect(page.get_by_role("alert")).to_contain_text("only they host: \u2068den")
    await phone.button("Remove the lobby").click()
    assert await phone.flaws() == []
    await phone.button("Yes, do it").click()
    await expect(page.get_by_text("Removed. An admin can bring it back until")).to_be_visible()

    await owner.page.goto(f"{server.url}/l/den")
    await expect(owner.page.get_by_text("An admin removed this lobby")).to_be_visible()
    await expect(owner.button("Undo, and bring it back")).to_have_count(0)

    await page.get_by_role("link", name="Blocks and words").click()
    blocks = page.get_by_role("region", name="Blocks")
    await expect(blocks.get_by_role("listitem")).to_contain_text("<b>Pest</b>")
    await blocks.get_by_role("listitem").get_by_role("button", name="Unblock").click()
    await expect(blocks).to_contain_text("Nobody is blocked.")
    await phone.button("Actions").click()
    await phone.button("Bring it back").click()
    await expect(page.get_by_text("Removed lobbies")).to_have_count(0)
    await expect(owner.page.get_by_role("heading", name="The den")).to_be_visible()
