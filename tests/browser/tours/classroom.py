from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.rig.challenges import new_challenge
from tests.rig.classroom import Classroom, wrong_pick


async def classroom(server, visitors, ada, look):
    """Ada teaches a class of 28, and then hands her device to one of them."""
    room, page = Classroom(visitors, server, "kingfishers"), ada.page
    url = f"{at_home(server)}/l/kingfishers"
    cards = await room.enrol(*(f"Child {number}" for number in range(1, 27)))
    await room.set(title="Kingfishers")
    await ada.remember(secret=room.owner)
    await page.goto(f"{url}/roster")
    await page.locator("summary", has_text="Add children").click()
    await page.get_by_label("Paste or type your class list").fill("Sam Lee\nSam Lee")
    await ada.button("Read the list").click()
    await expect(ada.button("Add 2 children")).to_be_visible()
    await look("class-list")
    await ada.button("Add 2 children").click()
    await expect(page.locator(".sign-in-card")).to_have_count(2)
    await look("cards")

    await room.do("PUT", "/lesson", {"door": True})
    tablets = [await room.scan(card) for card in cards[:20]]
    _, host, guests = await room.party(*tablets[:2])
    for guest in guests:
        await guest.until(guest.is_asked)
        await guest.do("tried", step=guest.turn["step"], tiles=wrong_pick(guest.turn))
        await guest.choose()
    await host.do("end")
    await room.progress_with(2)
    await page.get_by_role("link", name="Progress", exact=True).click()
    await expect(page.get_by_role("row", name="Whole class")).to_be_visible()
    await look("progress")
    await page.get_by_role("link", name=cards[0]["name"]).click()
    await expect(page.get_by_text("Commonest wrong picks")).to_be_visible()
    await look("childs-progress")

    homework = await new_challenge(
        visitors, server, lobby=room.name, title="Making 7", practise=[7]
    )
    await page.get_by_role("link", name="Host’s desk").click()
    await page.get_by_text("Who has done it").click()
    await expect(page.get_by_role("list", name="Not begun: 28")).to_be_visible()
    await page.get_by_role("button", name=cards[1]["name"]).click()
    await expect(ada.button("Sign out everywhere")).to_be_in_viewport()
    await look("lesson")

    await page.goto(f"{at_home(server)}/me#key={cards[-1]['key']}")
    await expect(ada.listed("Now", "Homework")).to_be_in_viewport()
    await look("pupils-homework")
    await homework.close()
    await room.party(*tablets[:2])
    await page.reload()
    await expect(page.get_by_text("Wait for the next game")).to_be_in_viewport()
    await look("pupil-waits")
