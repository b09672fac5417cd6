"""A lobby's matches on a projector."""

import asyncio

import pytest
from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.chromium import at_home
from tests.rig.club import Club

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
    await expect(wall.page.get_by_text("Only this computer")).to_be_hidden()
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
    await expect(ada.page.locator(".link-row b")).to_have_text("Schnellstart")
    await ada.page.goto(f"{server.url}/l/deutsch/wall")
    await expect(ada.page.locator(".wall-match h2")).to_have_text("Schnellstart")


async def seat_and_start(server, visitors, lobby, title, *names):
    options = {"lobby": lobby, "title": title, "turn_seconds": 600, "rules": {"rounds": 1}}
    code = await visitors.create(server, **options)
    wires = []
    for name in names:
        secret = new_secret() if wires else visitors.host_secret
        wires.append(await visitors.watch(server, code, secret))
        await wires[-1].do("sit", name=name)
    await wires[0].do("start")
    return code, wires


def panel(wall, heading):
    return wall.page.get_by_role("region", name=heading)


async def test_a_hosted_wall_has_its_title_parties_and_league_with_every_rude_word_masked(
    server, visitors, parties, person
):
    wall = await person(size=(1280, 720))
    club = await Club(visitors, server).set(title="The shit club")
    code, wires = await seat_and_start(server, visitors, club.name, "Final shit", "Ada", "Mr shit")
    key = await club.code()
    await wall.page.goto(f"{at_home(server)}/l/{club.name}/wall#code={key}")
    await expect(wall.page.get_by_role("heading", level=1)).to_have_text("The *** club")
    await expect(wall.page.locator(".wall-match h2")).to_have_text("Final ***")
    await expect(wall.page.locator(".wall-match li bdi")).to_have_text(["Ada", "Mr ***"])

    await asyncio.gather(*(wire.play_out() for wire in wires))
    rows = (await club.counted(code))["players"]
    league = panel(wall, "Standings")
    await expect(league.locator("bdi")).to_contain_text(
        [row["name"].replace("shit", "***") for row in rows]
    )
    await expect(league.locator("b")).to_have_text([str(row["points"]) for row in rows])
    await expect(panel(wall, "Latest results").locator("li")).to_contain_text(["Final ***"])
    await expect(wall.page.locator(".wall-match .notice")).to_contain_text("win", timeout=60_000)
    assert "shit" not in await wall.page.content()

    await wall.page.reload()
    await parties.gather(server, lobby=club.name, title="Last shit party")
    await expect(panel(wall, "Parties")).to_contain_text("Last *** party")
    for part in (league, panel(wall, "Latest results"), wall.page.get_by_alt_text("QR code")):
        await expect(part).to_be_in_viewport(ratio=0.99)
    assert await wall.flaws() == []


async def test_an_unclaimed_wall_keeps_its_results_after_the_last_match_and_a_reload(
    server, visitors, person
):
    wall = await person(size=(1280, 720))
    _, wires = await seat_and_start(server, visitors, "nobodys", "Final", "Ada", "Ben")
    await wall.page.goto(f"{at_home(server)}/l/nobodys/wall")
    await expect(wall.page.locator(".wall-match")).to_be_visible()
    await asyncio.gather(*(wire.play_out() for wire in wires))
    winners = [("Ada", "Ben")[seat] for seat in wires[0].table["winners"]]
    shown = panel(wall, "Latest results").locator("b bdi")
    await expect(shown).to_have_text(winners, timeout=60_000)
    await wall.page.reload()
    await expect(shown).to_have_text(winners)
    await expect(wall.page.locator(".wall-match")).to_have_count(0)
    assert await wall.flaws() == []
