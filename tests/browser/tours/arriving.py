from datetime import date, timedelta

from playwright.async_api import expect

from tests.browser.chromium import at_home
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
    await ada.button("Play").click()
    await expect(ada.button("Play alone")).to_be_visible()
    await look("play-menu")
    await ada.button("Public games").click()
    await expect(ada.listed("Matches to watch", "The Crown")).to_be_visible()
    await look("public-games")
    await ada.button("Close").click()
    await ada.button("Host").click()
    await expect(ada.button("Host a party")).to_be_visible()
    await look("host-menu")
    await ada.button("Play with friends").click()
    await ada.page.get_by_text("Change the details").click()
    await look("new-table")
    await ada.button("Create table").click()
    await expect(ada.button("Take a seat")).to_be_visible()
    await look("waiting-empty")
    await ada.sit("Ada")
    await ada.invite()
    await look("inviting")
    await ada.button("Close").click()
    await look("free-seat")
    await ada.button("Ace Expert").click()
    await expect(ada.seat(2)).to_contain_text("Ace")
    await look("waiting")

    await ada.page.goto(f"{url}/t/BCDF2345")
    await expect(ada.page.get_by_text("There is no table here")).to_be_visible()
    await look("no-table")

    await come_back(server, visitors, ada)
    await look("front-again")
    await ada.choose("Host", "Start a lobby")
    await expect(ada.page.get_by_label("Name a lobby")).to_be_visible()
    await look("new-lobby")
    await ada.button("Back").click()
    await ada.choose("Host", "Host a party")
    await expect(ada.button("Open the party")).to_be_visible()
    await look("new-party")
    await ada.page.goto(f"{url}?waiting")
    await expect(ada.page.get_by_role("dialog")).to_contain_text("The daily box")
    await look("all-that-waits")


async def come_back(server, visitors, ada):
    """As someone who has a seat, and played the daily box on the three days before today."""
    device = await kept(visitors, server, secret=await ada.secret())
    today = date.today()  # The page goes by this machine's time zone.
    first, last = today - timedelta(3), today - timedelta(1)
    await device.do("POST", "/imports", {"runs": [[str(first), str(last)]]})
    await ada.page.goto(at_home(server))
    await expect(ada.listed("Waiting for you", "3 days in a row")).to_be_visible()
