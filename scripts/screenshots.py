"""Makes the manual's pictures by playing the real product in Chromium."""

import asyncio
import re
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import random
from typing import Any

import click
from playwright.async_api import Browser, ViewportSize, async_playwright

from shutbox_protocol import new_secret
from tests.browser.chromium import launch
from tests.browser.crowd import Crowd
from tests.browser.daily_go import Go, last_days
from tests.browser.person import Person
from tests.browser.tours import TOURS
from tests.browser.tours.club_night import club_night
from tests.people.test_games import play, play_daily
from tests.rig.admins import admin_of
from tests.rig.classroom import Classroom, wrong_pick
from tests.rig.party_wire import Partygoers
from tests.rig.people import kept
from tests.rig.processes import Server
from tests.rig.wire import Visitors

IMAGES = Path(__file__).parents[1] / "docs/images"
SIZES = {
    "phone": ViewportSize(width=320, height=568),
    "sideways": ViewportSize(width=568, height=320),
    "large-phone": ViewportSize(width=390, height=844),
    "tablet": ViewportSize(width=820, height=1100),
    "desktop": ViewportSize(width=1280, height=800),
}


@asynccontextmanager
async def serving(*flags: str) -> AsyncIterator[Any]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, *flags).start()
        try:
            yield server
        finally:
            server.kill()


async def snap(target: Any, name: str, **options: Any) -> None:
    """`target` is a page, or a part of one."""
    page = getattr(target, "page", target)
    await page.wait_for_function("document.documentElement.matches('.with-typeface')")
    await page.evaluate("document.fonts.ready")
    await target.screenshot(path=IMAGES / name, **options)


async def arrive(browser: Browser, **options: Any) -> Any:
    size = ViewportSize(width=1280, height=880)
    page = await browser.new_page(viewport=size, reduced_motion="reduce", **options)
    return Person(page)


async def play_until_worth_a_picture(player: Any) -> None:
    """Stops in mid-turn, with some scores, some tiles closed and a move picked."""
    while task := await player.next_task():
        if task == "pick":
            await player.pick_a_move()
            is_late = await player.page.get_by_text(re.compile("Round [345] of")).count()
            if is_late and len(await player.open_tiles()) < 9:
                return
        await player.main_button.click()
    raise SystemExit("These dice gave no good picture. Run the script again.")


async def picture_a_match(browser: Browser) -> None:
    async with serving() as server:
        ada, ben, spectator = [await arrive(browser) for _ in range(3)]
        code = await ada.create_table(server.url, title="Friday night")
        await ada.sit("Ada")
        await ben.join(server.url, code, "Ben")
        await spectator.page.goto(f"{server.url}/t/{code}")
        await ada.button("Start the match").click()
        opponent = asyncio.create_task(ben.play_to_the_end())
        await play_until_worth_a_picture(ada)
        await ada.page.mouse.move(0, 0)
        await snap(ada.page, "table.png", full_page=True)
        await ada.main_button.click()
        await asyncio.gather(ada.play_to_the_end(), opponent)
        await ada.review()
        await ada.page.get_by_text("Accuracy").wait_for()
        await snap(ada.page.get_by_role("region", name="Review"), "review.png")


async def picture_the_watch_page(browser: Browser) -> None:
    """Stops when a round's last player has something to beat, and is choosing tiles."""
    async with serving() as server, Visitors() as visitors:
        _, *wires = await visitors.table(server, server, title="Friday night", lobby="main")
        for wire, name in zip(wires, ("Ada", "Ben"), strict=True):
            await wire.do("sit", name=name)
        await wires[0].do("start")
        watcher = await visitors.connect(server, "/ws/lobbies/main/watch")
        while True:
            await watcher.until(lambda: watcher.seq == max(wire.seq for wire in wires))
            if not (turn := watcher.table["turn"]):
                raise SystemExit("These dice gave no good picture. Run the script again.")
            if watcher.last("story")["need"] and turn["round"] > 1 and turn["moves"]:
                break
            await wires[turn["seat"]].move()
        screen = await arrive(browser)
        await screen.page.set_viewport_size(ViewportSize(width=1280, height=720))
        await screen.page.goto(f"{server.url}/watch", wait_until="networkidle")
        await screen.page.locator(".chance-meter").wait_for()
        await snap(screen.page, "watch.png")


async def picture_a_score_pad(browser: Browser) -> None:
    async def look(stop: str) -> None:
        if stop == "pad":
            await snap(ada.page, "pad.png")

    async with serving() as server, Visitors() as visitors:
        ada = await arrive(browser)
        await ada.page.set_viewport_size(SIZES["large-phone"])
        await club_night(server, visitors, ada, look)


async def picture_a_class(browser: Browser) -> None:
    """After three lessons, in which high totals went wrong more often, and most for one child."""

    async def play_with_slips(guest: Any, rate: float) -> None:
        while await guest.is_asked_before(lambda party: party["phase"] == "finished"):
            turn, answer = guest.turn, guest.next_answer()
            if turn["moves"] and random() < rate * (1 if sum(turn["dice"]) > 6 else 0.2):
                await guest.do("tried", step=turn["step"], tiles=wrong_pick(turn))
            await guest.do(**answer)

    rates = {"Zoe": 0.1, "Liam": 0.2, "Noah": 0.8, "Mia": 0.25, "Omar": 0.05, "Chloe": 0.3}
    async with serving("--bot-pause", "0", "--no-rate-limits") as server, Visitors() as visitors:
        room = Classroom(visitors, server, "kingfishers")
        tablets = [await room.scan(card) for card in await room.enrol(*rates)]
        for _ in range(3):
            *_, guests = await room.party(*tablets, rules={"rounds": 10})
            await asyncio.gather(*map(play_with_slips, guests, rates.values()))
        ada = await arrive(browser)
        await ada.remember(secret=room.owner)
        await ada.page.goto(f"{server.url}/l/kingfishers/progress", wait_until="networkidle")
        await snap(ada.page, "progress.png")


async def picture_a_party(browser: Browser) -> None:
    """Stops once some of a class are out, and some of the rest have chosen."""
    async with (
        serving("--public-url", "https://play.example.org") as server,
        Visitors() as visitors,
    ):
        partygoers = Partygoers(visitors)
        code = await partygoers.create(
            server, title="Room 4B", names="made_up", turn_seconds=30, rules={"rounds": 10}
        )
        crowd, screen = Crowd(visitors, server, code), await arrive(browser)
        await crowd.join(*["Player"] * 28)
        await screen.page.set_viewport_size(ViewportSize(width=1280, height=720))
        await screen.page.goto(f"{server.url}/p/{code}/screen")
        host = await partygoers.watch(server, code, visitors.host_secret)
        await host.do("start")
        while True:
            asked = await crowd.next_step()
            party = crowd.screen.party
            if len(asked) > 6 and party["still_in"] < 26 and party["stage"] == "close":
                break
            await crowd.answer()
        await crowd.answer(asked[::2])
        await screen.page.get_by_text(f"{len(asked) // 2} still choosing").wait_for()
        await snap(screen.page, "party.png")


async def picture_a_first_visit(browser: Browser) -> None:
    """The front page, and the end of a daily box that a few others have played too."""
    async with serving() as server, Visitors() as visitors:
        ada, secret, (today,) = await arrive(browser, timezone_id="UTC"), new_secret(), last_days(1)
        await ada.page.set_viewport_size(ViewportSize(width=360, height=740))
        await ada.remember(secret=secret)
        await ada.page.goto(server.url, wait_until="networkidle")
        await snap(ada.page, "front.png")
        own, best, *rest = [
            await Go.open(server, visitors, today, each) for each in (secret, None, None, None)
        ]
        await asyncio.gather(best.play_perfectly(), *(go.play_by_habit() for go in (own, *rest)))
        await ada.choose("Play", "The daily box")
        await ada.page.get_by_text("Place 2 of 4").wait_for()
        await ada.page.mouse.move(0, 0)
        await snap(ada.page, "daily.png")


async def picture_a_person(browser: Browser) -> None:
    """Their own page, after some matches against two friends and a few days of the daily box."""
    async with serving("--bot-pause", "0") as server, Visitors() as visitors:
        names = ("Ada", "Ben", "Cleo")
        people = [await kept(visitors, server, name) for name in names]
        for day in last_days(5):
            await play_daily(visitors, Partygoers(visitors), people[0], day)
        for size in (2, 3) * 4:
            await play(visitors, server, *people[:size], names=names, rules={"rounds": 3})
        await people[0].has_played(13)
        ada = await arrive(browser, timezone_id="UTC")
        await ada.remember(secret=people[0].secret)
        await ada.page.goto(f"{server.url}/me")
        await ada.page.get_by_text("Perfect play", exact=True).wait_for()
        await snap(ada.page, "me.png")


async def picture_the_admins_page(browser: Browser) -> None:
    async with serving() as server, Visitors() as visitors:
        phone, ada = await kept(visitors, server), await arrive(browser)
        await phone.key(lasting=True)
        await admin_of(visitors, server, phone.secret)
        await Partygoers(visitors).start(*[server] * 12, title="Year 3", names="made_up")
        await ada.remember(secret=phone.secret, name="Ada")
        await ada.page.set_viewport_size(SIZES["tablet"])
        await ada.page.goto(f"{server.url}/admin")
        await ada.page.get_by_text("Year 3").wait_for()
        await snap(ada.page, "admin.png", clip={"x": 0, "y": 0, "width": 820, "height": 885})


async def picture_every_screen(browser: Browser, folder: Path, theme: str) -> None:
    async def look(name: str) -> None:
        for device, size in SIZES.items():
            await ada.page.set_viewport_size(size)
            is_whole = not await ada.page.get_by_role("dialog").count()
            await ada.page.screenshot(path=folder / f"{device}-{name}.png", full_page=is_whole)

    for tour in TOURS:
        async with serving() as server, Visitors() as visitors:
            ada = await arrive(browser, color_scheme=theme)
            await tour(server, visitors, ada, look)
            await ada.page.close()


@click.command(help=__doc__)
@click.option("--all", "folder", type=Path, help="Picture every screen at each size, here instead.")
@click.option("--dark", is_flag=True, help="With --all, use the dark theme.")
def main(folder: Path | None, dark: bool) -> None:
    async def run() -> None:
        async with async_playwright() as playwright:
            browser = await launch(playwright)
            if folder:
                await picture_every_screen(browser, folder, "dark" if dark else "light")
            else:
                await picture_a_first_visit(browser)
                await picture_a_person(browser)
                await picture_the_watch_page(browser)
                await picture_a_class(browser)
                await picture_the_admins_page(browser)
                await picture_a_score_pad(browser)
                await asyncio.gather(picture_a_match(browser), picture_a_party(browser))

    asyncio.run(run())


if __name__ == "__main__":
    main()
