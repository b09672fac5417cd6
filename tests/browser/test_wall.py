"""A lobby's matches on a projector."""

import pytest
from playwright.async_api import expect

from shutbox_protocol import new_secret

NAMES = ("Alexander Hamilton", "Maximilian", "Mohammed", "Charlotte")

# The names whose first word is cut, small or off the screen.
UNREADABLE = """() => [...document.querySelectorAll(".wall-match li bdi")].filter((name) => {
    const word = new Range();
    word.setStart(name.firstChild, 0);
    word.setEnd(name.firstChild, name.textContent.split(" ")[0].length);
    const text = word.getBoundingClientRect(), room = name.getBoundingClientRect();
    return text.right > room.right + 0.5 || text.height > room.height
        || room.right > innerWidth || room.bottom > innerHeight
        || parseFloat(getComputedStyle(name).fontSize) < 16;
}).map((name) => name.textContent)"""


async def start_matches(server, visitors, lobby, count):
    for index in range(count):
        rules = {"tiles": 12 if index % 3 == 2 else 9}
        code = await visitors.create(server, lobby=lobby, turn_seconds=600, rules=rules)
        secrets = (visitors.host_secret, new_secret(), new_secret(), new_secret())
        wires = [await visitors.watch(server, code, secret) for secret in secrets]
        for wire, name in zip(wires, NAMES, strict=True):
            await wire.do("sit", name=name)
        await wires[0].do("start")
        await wires[0].move()


@pytest.mark.parametrize(("count", "size"), [(7, (1280, 720)), (12, (1366, 650))])
async def test_a_full_wall_shows_whole_first_names_without_scrolling(
    server, visitors, person, count, size
):
    wall = await person(size=size)
    await start_matches(server, visitors, f"full-{count}", count)
    await wall.page.goto(f"{server.url}/l/full-{count}/wall")
    await expect(wall.page.locator(".wall-match li")).to_have_count(4 * count)
    assert await wall.page.evaluate(UNREADABLE) == []
    assert await wall.page.evaluate("document.documentElement.scrollHeight") == size[1]


async def test_the_wall_keeps_the_screen_awake_until_it_is_left(server, person):
    wall = await person()
    # A browser with no screen grants no lock, so this stands in for the one that would.
    await wall.page.add_init_script(
        """window.locks = 0;
        WakeLock.prototype.request = async () => {
            locks++;
            return Object.assign(new EventTarget(), { release: async () => void locks-- });
        };"""
    )
    await wall.page.goto(f"{server.url}/l/awake/wall")
    await wall.page.wait_for_function("() => locks === 1")
    await wall.page.get_by_role("link", name="Shutbox").click()
    await wall.page.wait_for_function("() => locks === 0")


async def test_a_quick_rematch_is_not_english_in_the_lobby_or_on_the_wall(server, visitors, person):
    ada = await person(locale="de")
    await visitors.match(server, title="Quick play", lobby="deutsch", turn_seconds=600)
    await ada.page.goto(f"{server.url}/l/deutsch")
    await expect(ada.page.locator(".table-row b")).to_have_text("Schnellstart")
    await ada.page.goto(f"{server.url}/l/deutsch/wall")
    await expect(ada.page.locator(".wall-match h2")).to_have_text("Schnellstart")
