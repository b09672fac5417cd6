"""What stands between opening the site and picking tiles, counted in bytes and round trips."""

import asyncio
import re

import msgspec
import pytest
from playwright.async_api import expect

from shutbox.locales import STATIC, languages
from tests.browser.chromium import at_home

FIRST_LOAD_BYTES = 60_000
FIRST_ROLL_BYTES = 90_000
# What a response's headers add, and the pictures that the first screen shows.
HEADER_BYTES, PICTURE_BYTES = 700, 8000
# After three seconds the front page asks who is waiting, and a slow machine may take that long.
NO_LONG_TIMERS = """{
    const later = setTimeout;
    setTimeout = (run, ms, ...values) => later(run, ms >= 3000 ? 1e9 : ms, ...values);
}"""


def files_in(language):
    """Those of the first load, and those that a first roll needs besides."""
    page = (STATIC / "index.html").read_text().replace("{{browser_lang}}", language)
    first = set(re.findall(r"\{\{root\}\}(assets/[^\"]+\.(?:js|css))", page))
    bundles = msgspec.json.decode(re.search(r'id="bundles">(.*?)<', page)[1])
    [words] = STATIC.glob(f"assets/{language}.later-*.js")
    return first, {*bundles["table"], f"assets/{words.name}"}


def weight(files):
    return sum((STATIC / f"{file}.gz").stat().st_size + HEADER_BYTES for file in files)


@pytest.mark.parametrize("language", languages())
async def test_the_first_load_and_the_first_roll_are_light(server, visitors, language):
    first, for_the_roll = files_in(language)
    first_load = len((await visitors.get(server, "/")).content) + HEADER_BYTES + weight(first)
    assert 25_000 < first_load + PICTURE_BYTES <= FIRST_LOAD_BYTES
    assert first_load + weight(for_the_roll) <= FIRST_ROLL_BYTES


class Gate:
    """Holds every request but a picture's, so that the page has only what a test lets through."""

    def __init__(self):
        self.held = {}
        self._changed = asyncio.Event()

    async def hold(self, route):
        if route.request.resource_type in ("document", "image"):
            return await route.continue_()
        self.held[route.request.url.split("/", 3)[3]] = route
        self._changed.set()

    async def await_requests(self, paths):
        async with asyncio.timeout(30):
            while not paths <= self.held.keys():
                self._changed.clear()
                await self._changed.wait()

    async def round_trip(self, paths):
        """Answers none until all have been asked for, so none can have waited for another."""
        await self.await_requests(paths)
        for path in paths:
            await self.held.pop(path).continue_()


async def test_a_first_roll_takes_few_round_trips_and_the_typeface_waits_for_it(server, person):
    ada, gate, frames = await person(), Gate(), []

    def note_frames(socket):
        for event in ("framesent", "framereceived"):
            socket.on(event, lambda frame: frames.append(msgspec.msgpack.decode(frame)["type"]))

    ada.page.on("websocket", note_frames)
    await ada.page.add_init_script(NO_LONG_TIMERS)
    await ada.page.route("**/*", gate.hold)
    await ada.page.goto(at_home(server), wait_until="commit")
    first, for_the_roll = files_in("en")
    await gate.round_trip(first)
    await expect(ada.button("Tap to roll")).to_be_visible()
    await gate.await_requests(for_the_roll)
    assert gate.held.keys() == {*for_the_roll, "api/browser/people"}

    await ada.button("Tap to roll").click()
    async with ada.page.expect_websocket():
        await gate.round_trip({"api/tables"})
    assert gate.held.keys() == {*for_the_roll, "api/browser/people"}
    await gate.round_trip({"api/browser/people"})
    await gate.round_trip({*for_the_roll, "api/me"})
    await expect(ada.page.locator(".tile[aria-disabled=false]").first).to_be_visible()
    # The commitment is in the snapshot, and the player's entropy in `sit`.
    steps = [kind for kind in frames if kind not in ("offers", "presence", "ping", "pong")]
    assert steps[:5] == ["hello", "snapshot", "sit", "start", "roll"]
    assert not any(path.endswith(".woff2") for path in gate.held)

    async with ada.page.expect_request_finished(lambda asked: asked.url.endswith(".woff2")):
        await ada.page.unroute("**/*")
    await ada.page.wait_for_function("() => localStorage['shutbox.has_typeface']")
    await ada.page.route("**/table-*", lambda route: None)
    await ada.page.goto(at_home(server), wait_until="commit")
    await expect(ada.page.locator("h1")).to_have_css("font-family", re.compile('^"Nunito'))


async def test_going_back_before_the_roll_has_come_leaves_a_box_that_rolls(server, person):
    ada, held = await person(), asyncio.Queue()
    await ada.page.route("**/table-*.js", held.put)
    await ada.page.goto(server.url, wait_until="commit")
    async with ada.page.expect_websocket() as opened:
        await ada.button("Tap to roll").click()
    await ada.page.wait_for_url("**/t/*", wait_until="commit")
    async with (await opened.value).expect_event("close"):
        await ada.page.evaluate("history.back()")
    await (await held.get()).continue_()
    await ada.button("Tap to roll").click()
    await expect(ada.button("Close tiles")).to_be_visible()
