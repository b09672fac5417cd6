import asyncio

from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.chromium import at_home


async def afterwards(server, visitors, ada, look):
    await ada.remember(secret=visitors.host_secret)
    for _ in range(3):
        code = await visitors.create(server, title="Friday night")
        await ada.page.goto(f"{at_home(server)}/t/{code}")
        await ada.sit("Ada")
        first = await visitors.watch(server, code, visitors.host_secret)
        second = await visitors.watch(server, code, new_secret())
        await second.do("sit", name="Ben", entropy="b2")
        await first.do("start")
        await asyncio.gather(first.play_out(badly=True), second.play_out())
        await ada.page.reload()
        await ada.review()
        await expect(ada.page.get_by_text("This browser checked all")).to_be_visible()
        await expect(ada.page.get_by_text("Best match", exact=True)).to_be_visible()
    await ada.page.get_by_text("What this proves").click()
    await look("review")
    await ada.page.get_by_role("link", name="See it in round").first.click()
    await expect(ada.page.get_by_role("slider")).to_be_visible()
    await look("replay")

    await ada.page.route("**/history?*", lambda route: route.fulfill(body="Bad gateway"))
    await ada.page.goto(f"{at_home(server)}/t/{code}/replay")
    await expect(ada.button("Try again")).to_be_visible()
    await look("error")
