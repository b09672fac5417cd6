from playwright.async_api import expect

from tests.browser.chromium import at_home


async def invited(server, visitors, ada, look):
    code = await visitors.create(server, title="Friday night")
    host = await visitors.watch(server, code, visitors.host_secret)
    await host.do("sit", name="Ben", entropy="b2")
    await ada.page.goto(f"{at_home(server)}/t/{code}")
    await expect(ada.button("Take a seat")).to_be_visible()
    await look("invited")
    await ada.sit("Ada")
    await look("invited-seated")
    await ada.button("Leave my seat").click()
    await expect(ada.button("Take a seat")).to_be_visible()
    await host.do("start")
    await expect(ada.page.get_by_text("You are watching")).to_be_visible()
    await look("watching")
    await host.play_out()
    await ada.page.reload()
    await expect(ada.page.locator(".merit")).to_be_visible()
    await look("watched-alone")
