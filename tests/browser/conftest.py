import re
from contextlib import ExitStack

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.chromium import launch
from tests.browser.person import Person
from tests.rig.processes import Redis, Server

expect.set_options(timeout=15_000)

# Chromium itself logs each request that fails, and a page can't prevent it.
NETWORK_FAILURE = re.compile("WebSocket connection to|Failed to load resource")


@pytest.fixture(scope="session")
async def browser():
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        yield browser
        await browser.close()


@pytest.fixture
async def person(browser):
    """Makes people, each with a browser of their own. Any error in one fails the test.

    `network_fails` excuses failed and refused requests. Give it to anyone who loses a right while
    their page is open, since one of its requests may already be on its way.
    """
    contexts, errors = [], []

    async def arrive(*, size=(1100, 800), network_fails=False, **options):
        def note(message):
            # Only by asking can a page learn that a code or a lobby is nobody's.
            may_fail = network_fails or re.search("/api/codes/|/door$", message.location["url"])
            excused = may_fail and NETWORK_FAILURE.match(message.text)
            if message.type == "error" and not excused:
                errors.append(f"{message.text} {message.location['url']}")

        context = await browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            **{"reduced_motion": "reduce", "locale": "en-GB", **options},
        )
        contexts.append(context)
        context.on("console", note)
        context.on("weberror", lambda failure: errors.append(str(failure.error)))
        return Person(await context.new_page())

    yield arrive
    for context in contexts:
        await context.close()
    assert errors == []


@pytest.fixture(scope="session")
def instances(tmp_path_factory):
    """Two instances on one Redis, for tests that kill neither. Each test names its own lobby."""
    folder = tmp_path_factory.mktemp("instances")
    with ExitStack() as running:
        redis = Redis(folder / "redis", "--appendfsync", "no").start()
        running.callback(redis.kill)
        servers = []
        for _ in range(2):
            servers.append(Server(folder, "--bot-pause", "0", store=redis.url).start())
            running.callback(servers[-1].kill)
        yield servers
    for server in servers:
        assert "Traceback" not in server.log(), server.log()
