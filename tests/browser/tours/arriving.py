from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.daily_go import last_days
from tests.rig.people import kept


async def arriving(server, visitors, ada, look):
    url = at_home(server)
    await ada.page.goto(url)
    await expect(ada.button("Tap to roll")).to_be_visible()
    await look("front-empty")
    await ada.button("How to play").click()
    await expect(ada.page.get_by_text("Keep going")).to_be_visible()
    await look("how-to-play")
    await ada.button("OK").click()

    await visitors.table(server, title="Friday night", lobby="main", turn_seconds=600)
    await visitors.match(server, server, title="The Crown", lobby="main", turn_seconds=600)
    await expect(ada.listed("Matches to watch", "The Crown")).to_be_visible()
    await look("front")
    await ada.button("Play with friends").click()
    await ada.page.get_by_text("Change the details").click()
    await look("new-table")
    await ada.button("Create table").click()
    await expect(ada.button("Take a seat")).to_be_visible()
    await look("waiting-empty")
    await ada.sit("Ada")
    await ada.button("Ace Expert").click()
    await expect(ada.seat(2)).to_contain_text("Ace")
    await look("waiting")

    await ada.page.goto(f"{url}/t/BCDF2345")
    await expect(ada.page.get_by_text("There is no table here")).to_be_visible()
    await look("no-table")

    await come_back(server, visitors, ada)
    await ada.button("Start a lobby").click()
    await expect(ada.page.get_by_label("Name a lobby")).to_be_focused()
    await look("front-again")


async def come_back(server, visitors, ada):
    """As someone who played a match, and the daily box on the three days before today."""
    device = await kept(visitors, server, secret=await ada.secret())
    made = await visitors.post(server, "/api/tables", device.secret, json={"rules": {"rounds": 1}})
    wire = await visitors.sit(server, made.json()["code"], device.secret)
    await wire.do("start")
    await wire.play_out()
    await device.has_played(1)
    _, last, _, first = last_days(4)
    await device.do("POST", "/imports", {"runs": [[str(first), str(last)]]})
    await ada.page.goto(at_home(server))
    await expect(ada.listed("Recent games", "Total")).to_be_visible()
