from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.rig.party_wire import Partygoers


async def watching(server, visitors, ada, look):
    listed = {"lobby": "main", "turn_seconds": 600}
    _, first, *_ = await visitors.match(server, server, server, title="The final", **listed)
    await ada.page.goto(f"{at_home(server)}/watch")
    await expect(ada.page.get_by_role("heading", name="The final")).to_be_visible()
    await first.move()
    await expect(ada.dice).to_be_visible()
    await look("watch")
    await ada.button("Report").click()
    await look("report-a-title")
    await ada.button("The final Title").click()
    await expect(ada.page.get_by_role("heading", name="Thank you")).to_be_visible()
    await ada.button("OK").click()
    await Partygoers(visitors).start(server, server, **listed)
    # A lobby's list takes a moment to follow a change, and until then a skip leads to the bots.
    wire = await visitors.connect(server, "/ws/lobbies/main/watch")
    await wire.until(lambda: wire.last("lineup").get("live") == 2)
    await ada.button("Another game").click()
    await expect(ada.page.get_by_role("heading", name="Still in")).to_be_visible()
    await look("watch-party")
