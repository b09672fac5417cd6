"""A family uses the release's own page, and its storage is saved with the server's."""

import subprocess

from playwright.async_api import async_playwright, expect

from tests.browser.chromium import launch
from tests.browser.person import Person
from tests.release import dump
from tests.rig.checkouts import FIRST_RELEASE, ROOT


def build_page(release):
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "client_js"], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", release], input=archive, check=True)
    (release / "client_js/node_modules").symlink_to(ROOT / "client_js/node_modules")
    subprocess.run(["node", "build.mjs"], cwd=release / "client_js", check=True)


async def use(home, url):
    """Returns what the page showed, for a test to look for."""
    page, one_round = home.page, {"Length": "1 round"}
    shared = await home.create_table(url, title="Kitchen", choices=one_round)
    await home.sit("Ada")
    await home.add_local("Bo")
    await home.button("Start the match").click()
    await home.roll()
    await home.button("Turn sound off").click()
    await home.button("Help with sums").click()
    await page.get_by_label("Show the total").check()

    alone = await home.create_table(url, choices=one_round | {"Seats": "1"})
    await home.play_to_the_end()
    await expect(page.get_by_role("region", name="Your records")).to_contain_text("in 1 turn")
    [total] = (await home.sheet())["Total"]

    await page.goto(url)
    await page.get_by_label("The computer\u2019s level").select_option("Expert")
    await page.get_by_label("Language").select_option("Deutsch")
    await expect(page.get_by_label("Sprache")).to_be_visible()
    return {"shared": shared, "alone": alone, "total": total}


async def record_browser(release, server):
    build_page(release)
    server.start()
    try:
        async with async_playwright() as playwright:
            browser = await launch(playwright)
            page = await browser.new_page(locale="en-GB", reduced_motion="reduce")
            shown = await use(Person(page), server.url)
            storage = await page.evaluate("({ ...localStorage })")
    finally:
        server.kill()
    dump.save("browser", storage=storage, store=dump.dump_sqlite(server.store), **shown)
