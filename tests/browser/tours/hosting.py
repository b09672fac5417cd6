from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.chromium import at_home
from tests.rig.club import Club


async def hosting(server, visitors, ada, look):
    url = at_home(server)
    theirs = await Club(visitors, server, "the-owls").set(title="The Owls", locked=True)
    await ada.page.goto(f"{url}/l/the-owls")
    await expect(ada.page.get_by_label("Lobby code")).to_be_visible()
    await look("private-lobby")
    await theirs.set(public=True)
    await expect(ada.page.get_by_text("Your number")).to_be_visible()
    await expect(ada.button("Quick play")).to_have_count(0)
    await look("locked-door")

    await ada.page.goto(f"{url}/l/the-crown")
    await expect(ada.button("Open the lobby")).to_be_visible()
    await look("unclaimed")
    await ada.open_lobby("A club")
    await expect(ada.page.get_by_text("Lobby code")).to_be_visible()
    await look("own-lobby")

    ours, code = Club(visitors, server, "the-crown"), ada.page.url[-8:]
    for name in ("Ben", "Cy", "Mr Shit"):
        secret = new_secret()
        await ours.do("POST", "/members", {"code": code}, by=secret)
        await ours.attend(secret, name)
    await ada.page.get_by_role("link", name="Host’s desk").click()
    await ada.page.get_by_role("switch", name="Lock the door").click()
    await expect(ada.page.get_by_text("Locked", exact=True)).to_be_visible()
    late = await visitors.connect(server, "/ws/lobbies/the-crown")
    await late.send("attend", secret=new_secret(), name="Dee", code=code, knock=True)
    await expect(ada.button("Let in")).to_be_visible()
    await ada.button("Mr Shit masked").click()
    await ada.page.get_by_text("More", exact=True).click()
    await ada.page.get_by_text("3 members").click()
    await look("desk")
    await ada.page.get_by_role("link", name="Wall view").click()
    await expect(ada.page.locator(".wall-code")).to_be_visible()
    await look("private-wall")
