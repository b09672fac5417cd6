from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.daily_go import last_days
from tests.people.test_games import play, play_daily
from tests.rig.party_wire import Partygoers
from tests.rig.people import kept


async def own_page(server, visitors, ada, look):
    url, page = at_home(server), ada.page
    await page.goto(f"{url}/me")
    await page.get_by_label("Your key").fill("BCDF-2345-HJK")
    await ada.button("Sign in").click()
    await expect(page.get_by_role("alert")).to_be_visible()
    await look("me-newcomer")
    await page.get_by_role("link", name="Privacy").click()
    await expect(page.get_by_role("heading", name="How to erase it")).to_be_visible()
    await look("privacy")

    phone, ben = await kept(visitors, server), await kept(visitors, server, "Ben")
    for _ in range(4):
        await play(visitors, server, phone, ben)
    for day in last_days(2):
        await play_daily(visitors, Partygoers(visitors), phone, day)
    await phone.has_played(6)
    await page.goto(f"{url}/me#key={await ben.key()}")
    await ada.button("Sign in").click()
    await ada.button("That’s me. Carry on!").click()
    await expect(ada.button("Name and picture")).to_be_visible()
    await page.goto(f"{url}/me#key={await phone.key()}")
    await expect(page.get_by_text("If this key is your own")).to_be_visible()
    await look("me-link")
    await ada.button("Sign in").click()
    await expect(ada.button("No, two people")).to_be_visible()
    await look("me-same-person")
    await ada.button("No, two people").click()
    await expect(page.get_by_text("Perfect play", exact=True)).to_be_visible()
    await look("me")

    await ada.button("Name and picture").click()
    await look("me-picture")
    await ada.button("OK").click()
    await page.get_by_role("link", name="Devices and keys").click()
    await ada.button("Show a key").click()
    await expect(ada.button("Cancel the key")).to_be_visible()
    await ada.button("Make my lasting key").click()
    await expect(ada.button("Print")).to_be_visible()
    await ada.button("Erase me").click()
    await look("me-keys")
    await ada.button("Forget me here").click()
    await look("me-forget")
