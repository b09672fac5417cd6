"""A family uses an earlier commit's own page. Its storage, its file and its store are saved."""

import asyncio
import runpy
import subprocess

from playwright.async_api import async_playwright, expect

from tests.browser.chromium import launch
from tests.release import dump
from tests.rig.checkouts import ROOT, executable_in
from tests.rig.party_wire import Partygoers
from tests.rig.processes import Server
from tests.rig.wire import Visitors

_PERSON = "tests/browser/person.py"


def build_page(release, commit):
    """Returns that commit's `Person`, who knows that page's buttons."""
    archive = subprocess.check_output(["git", "archive", commit, "client_js", _PERSON], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", release], input=archive, check=True)
    (release / "client_js/node_modules").symlink_to(ROOT / "client_js/node_modules")
    subprocess.run(["node", "build.mjs"], cwd=release / "client_js", check=True)
    return runpy.run_path(str(release / _PERSON))["Person"]


async def play_at_tables(home, url):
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

    return {"shared": shared, "alone": alone, "total": total}


async def use_the_other_rooms(home, server):
    page, url = home.page, server.url
    await page.goto(url)
    await home.button("Start a lobby").click()
    await page.get_by_label("Name a lobby").fill("The Foxes")
    await home.button("Open lobby").click()
    await page.get_by_role("link", name="Host\u2019s desk").first.click()
    await expect(page.get_by_text("Nobody is here yet")).to_be_visible()
    await page.wait_for_function("() => /owns.:true/.test(localStorage['shutbox.lobbies'])")

    await page.goto(url)
    await home.button("Host a party").click()
    await home.button("Open the party").click()
    await page.wait_for_url("**/p/*/screen")
    hosted = page.url.split("/")[-2]
    await page.wait_for_function("() => localStorage['shutbox.hosted_parties']")

    async with Visitors() as visitors:
        joined = await Partygoers(visitors).create(server)
    await page.goto(f"{url}/p/{joined}")
    await home.button("Join").click()
    await expect(page.locator(".party-waiting .party-name")).to_be_visible()

    await page.goto(f"{url}/daily")
    dice = await home.roll()
    return {"hosted": hosted, "joined": joined, "daily_dice": dice}


async def save_file(home, url):
    await home.page.goto(f"{url}/me")
    async with home.page.expect_download() as saving:
        await home.button("Save a file").click()
    return await asyncio.to_thread((await (await saving.value).path()).read_text, "utf-8")


async def choose_preferences(page, url):
    await page.goto(url)
    await page.get_by_role("radio", name="Expert").check()
    await page.get_by_label("Language").select_option("Deutsch")
    await expect(page.get_by_label("Sprache")).to_be_visible()


async def record_browser(folder, release, commit):
    person_at = build_page(release, commit)
    executable = executable_in(release, *dump.starting_at(dump.RECORDED_AT))
    server = Server(folder, *dump.KEEP_FOR_EVER, executable=executable).start()
    try:
        async with async_playwright() as playwright:
            browser = await launch(playwright)
            page = await browser.new_page(
                locale="en-GB", reduced_motion="reduce", timezone_id="UTC"
            )
            await page.clock.install(time=dump.RECORDED_AT)
            home = person_at(page)
            saved = await play_at_tables(home, server.url) | await use_the_other_rooms(home, server)
            saved["player_file"] = await save_file(home, server.url)
            await choose_preferences(page, server.url)
            saved["storage"] = await page.evaluate("({ ...localStorage })")
    finally:
        server.kill()
    return {"store": dump.dump_sqlite(server.store), **saved}
