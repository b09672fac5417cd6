from playwright.async_api import expect

from tests.browser.chromium import at_home


async def moving(server, visitors, ada, look):
    url, page = at_home(server), ada.page
    await page.goto(f"{url}/me")
    await page.get_by_label("Code from your other device").fill("BCDF-2345")
    await ada.button("Bring it here").click()
    await expect(page.get_by_role("alert")).to_be_visible()
    await look("me-new-device")

    await ada.join(url, await visitors.create(server), "Ada")
    await page.goto(f"{url}/me")
    await expect(page.get_by_text("On this device")).to_be_visible()
    await look("me")
    await ada.button("Show my code").click()
    link = await page.get_by_label("Or open this link there").input_value()
    await look("me-code")

    await page.evaluate("localStorage.clear()")
    await ada.join(url, await visitors.create(server), "Ben")
    await page.goto(link)
    await expect(page.get_by_text("If this code is from your own device")).to_be_visible()
    await look("me-link")
    await ada.button("Bring it here").click()
    await expect(ada.button("Replace")).to_be_visible()
    await look("me-replace")
    await ada.button("Not now").click()
    await expect(ada.button("Look again")).to_be_visible()
    await look("me-waiting")
    await ada.button("Look again").click()
    await ada.button("Replace").click()
    await expect(page.get_by_role("link", name="Go to my games")).to_be_visible()
    await look("me-arrived")
