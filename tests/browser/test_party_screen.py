"""A party's big screen, as the room sees it. The crowd is protocol clients."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.crowd import host_with_crowd
from tests.browser.staged import partygoer, show_podium

pytestmark = pytest.mark.slow

PROJECTOR, PHONE = (1280, 720), (360, 640)


async def pause_between_rounds(crowd, host):
    """The break passes by itself, so a pause that comes too late is tried after the next round."""
    while True:
        round = (await crowd.state())["round"]
        await crowd.play_until(
            lambda party, round=round: (
                party["round"] > round or (party["round"], party["stage"]) == (round, "round_over")
            )
        )
        await host.do("pause")
        if (await crowd.state())["stage"] == "round_over":
            return
        await host.do("resume")


async def cut_off(screen):
    """The parts of the show that reach beyond their panel or the screen."""
    return await screen.page.locator(".screen :is(li, .die, strong, .button)").evaluate_all(
        """parts => parts.filter(part => {
            const own = part.getBoundingClientRect();
            const room = part.closest(".screen-panel, main, .screen").getBoundingClientRect();
            return own.top < room.top || own.bottom > room.bottom + 1 || own.right > room.right + 1;
        }).map(part => part.textContent)"""
    )


async def test_a_watcher_gets_the_show_but_no_controls_and_no_report(server, parties, person):
    code, *_ = await parties.start(server)
    watcher = await person(size=PHONE, network_fails=True)
    await watcher.page.goto(f"{server.url}/p/{code}/screen")
    await expect(watcher.page.get_by_text("Still in: 1 of 1")).to_be_visible()
    await expect(watcher.page.get_by_text(f"{code[:4]}-{code[4:]}")).to_be_visible()
    await expect(watcher.button("Pause")).to_have_count(0)
    await expect(watcher.page.get_by_role("link", name="Go to the front page")).to_be_visible()
    assert await watcher.flaws() == []
    for page in ("host", "report"):
        await watcher.page.goto(f"{server.url}/p/{code}/{page}")
        await expect(watcher.page.get_by_text("This page is for the host")).to_be_visible()


@pytest.mark.parametrize("size", [12, 32, 200])
async def test_the_whole_room_fits_the_screen_with_how_it_split(
    server, visitors, parties, person, size
):
    screen = await person(size=PROJECTOR)
    await host_with_crowd(
        server,
        visitors,
        parties,
        screen,
        "screen",
        *["x"] * size,
        names="made_up",
        turn_seconds=600,
    )
    await expect(screen.page.locator(".crowd li")).to_have_count(size)
    assert await cut_off(screen) == []
    await screen.button("Start the party").click()
    await expect(screen.page.get_by_text(f"{size} still choosing")).to_be_visible()
    await expect(screen.page.get_by_role("timer")).to_be_visible()
    assert await cut_off(screen) == []


async def test_the_screen_shows_the_split_and_then_the_leaders(serve, visitors, parties, person):
    server, screen = serve("--bot-pause", "0.5"), await person(size=PROJECTOR)
    names = [f"Player {number}" for number in range(7)]
    crowd = await host_with_crowd(
        server,
        visitors,
        parties,
        screen,
        "screen",
        *names,
        rules={"start": "low", "split": "single", "one_die": "never", "rounds": 20},
    )
    ada = crowd.guests[0]
    host = await parties.watch(server, crowd.code, visitors.host_secret)
    await screen.button("Start the party").click()

    # A split stays up while the next step of its round is being answered.
    await crowd.next_step()
    while True:
        round = crowd.screen.party["round"]
        await crowd.answer()
        await crowd.next_step()
        if crowd.screen.party["round"] == round:
            break
    scenes = [view["party"] for view in crowd.screen.all("view")]
    split = next(scene["split"] for scene in reversed(scenes) if scene["split"])
    counts = screen.page.locator(".split li b")
    await expect(counts).to_have_text([str(share["players"]) for share in split])

    await pause_between_rounds(crowd, host)
    await ada.until(lambda: ada.last("leaders").get("leaders"))
    rows = screen.page.locator(".screen-leaders ol > li")
    leaders = ada.last("leaders")["leaders"]
    await expect(rows.locator("bdi")).to_have_text([each["name"] for each in leaders])
    await expect(rows.locator("b:last-child")).to_have_text([str(e["total"]) for e in leaders])
    assert (await screen.flaws(), await cut_off(screen)) == ([], [])
    await screen.page.goto(f"{server.url}/p/{crowd.code}/host")
    await expect(screen.page.get_by_text("That’s the round!")).to_be_visible()


async def test_a_shut_is_cheered_by_name(serve, visitors, parties, person):
    server, screen = serve("--bot-pause", "0.1"), await person(size=PROJECTOR)
    # About one turn in ten shuts this box, and there are 600 turns.
    rules = {"start": "low", "split": "single", "rounds": 20}
    names = [f"Player {number}" for number in range(30)]
    crowd = await host_with_crowd(
        server, visitors, parties, screen, "screen", *names, dice="own", rules=rules
    )
    await screen.button("Start the party").click()
    playing = asyncio.create_task(crowd.play_out())
    name = await screen.page.locator(".shut-banner bdi").first.text_content(timeout=60_000)
    playing.cancel()
    await asyncio.wait([playing])
    player = next(each for each in (await crowd.state())["players"] if each["name"] == name)
    assert player["shuts"] or player["status"] == "shut"
    assert await screen.flaws() == []


@pytest.mark.parametrize(
    ("count", "size"), [(12, PROJECTOR), (196, PROJECTOR), (25, PHONE)], ids=str
)
async def test_everyone_who_shares_first_place_is_named(server, person, count, size):
    screen = await person(size=size)
    names = [f"Purple Whale {number}" for number in range(count)]
    behind = [partygoer(name, count + 1, 14) for name in ("Ada", "Ben", "Cy", "Di")]
    await show_podium(screen, server.url, [partygoer(name, 1, 9) for name in names] + behind)
    top = screen.page.locator('.podium [data-place="1"]')
    await expect(top.locator("bdi")).to_have_text(names)
    await expect(top).to_contain_text(f"{count} share first place")
    assert (await screen.flaws(), await cut_off(screen)) == ([], [])


async def test_the_podium_says_that_speed_broke_a_tie_and_that_the_party_ended_early(
    server, person
):
    screen = await person(size=PROJECTOR)
    players = [
        partygoer("Ada", 1, 9, tie_break_ms=12_310),
        partygoer("Schmetterling Violett 12", 2, 9, tie_break_ms=12_340),
        *(partygoer(f"Purple Whale {number}", 3, 11) for number in range(8)),
        *(partygoer(f"Red Fox {number}", 11, 20) for number in range(6)),
    ]
    await show_podium(screen, server.url, players, rounds=2, tie_break="speed")
    podium = screen.page.locator(".podium")
    await expect(podium).to_contain_text("Ended early, after 1 of 2 rounds. Speed breaks the tie.")
    await expect(podium.locator('[data-place="1"] p')).to_contain_text("9 points · 12.31 s")
    await expect(podium.locator('[data-place="2"] p')).to_contain_text("9 points · 12.34 s")
    await expect(podium.locator(".podium-rest")).to_contain_text("place 11 · 20 points")
    await expect(podium.locator(".podium-rest")).to_contain_text("and 2 more")
    hidden = await podium.locator("bdi").evaluate_all(
        "names => names.filter(name => name.scrollWidth > name.clientWidth).length"
    )
    assert hidden == 0
    assert (await screen.flaws(), await cut_off(screen)) == ([], [])
