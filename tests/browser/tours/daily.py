import asyncio

from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.chromium import at_home
from tests.browser.daily_go import Go, last_days


async def daily(server, visitors, ada, look):
    day, secret = last_days(2)[1], new_secret()
    go = await Go.open(server, visitors, day, secret)
    rival = await Go.open(server, visitors, day)
    rival_playing = asyncio.create_task(rival.play_perfectly())
    await ada.remember(secret=secret)
    await ada.page.goto(f"{at_home(server)}/daily/soon")
    await expect(ada.page.get_by_text("This box is not open")).to_be_visible()
    await look("daily-not-open")

    await ada.page.goto(f"{at_home(server)}/daily/{day}")
    await ada.roll()
    await look("daily-playing")
    await go.play_by_habit(boxes=1)
    # The server is at the second box, but the first stays on show until the player goes on.
    await expect(ada.button("Roll for the next box")).to_be_enabled()
    await expect(ada.page.locator(".verdict")).to_contain_text(str(go.me["scores"][0]))
    await look("daily-between-boxes")
    await ada.button("Roll for the next box").click()
    await expect(ada.page.get_by_role("heading", name="Box 2 of 3")).to_be_visible()

    await asyncio.gather(go.play_by_habit(), rival_playing)
    await ada.button("Review").click()
    await expect(ada.page.get_by_text("Better:")).to_be_visible()
    await expect(ada.page.get_by_text("Place 2 of 2")).to_be_visible(timeout=30_000)
    await ada.button("Share").click()
    await expect(ada.page.get_by_label("Text to share")).to_be_visible()
    await look("daily-outcome")
