"""The taps that a turn takes, and the share of a match against bots that is spent waiting.

A scripted person plays whole matches in Chromium, in real time, and never skips.
"""

import asyncio
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Any

import click
from playwright.async_api import Browser, ViewportSize, async_playwright

from tests.browser.chromium import launch
from tests.browser.person import Person
from tests.rig.processes import Server

PLAYER = Path(__file__).with_name("pace_player.js")
TAP_MS = 600
PHONE = ViewportSize(width=360, height=640)


async def play(browser: Browser, url: str, rounds: int, bots: int, quick: bool) -> dict[str, float]:
    # Drawing four animated pages without a GPU would slow their timers. The pace is the same.
    page = await browser.new_page(viewport=PHONE, locale="en-GB", reduced_motion="reduce")
    ada: Any = Person(page)
    secret = token_hex(16)
    await ada.remember(secret=secret, quick_moves=quick)
    answer = await ada.page.request.post(
        f"{url}/api/tables",
        headers={"Authorization": f"Bearer {secret}"},
        data={"rules": {"rounds": rounds}},
    )
    await ada.join(url, (await answer.json())["code"], "Ada")
    for seat in range(bots):
        await ada.add_bot("Dot")
        await ada.seat(seat + 2).get_by_text("Dot").wait_for()
    await ada.button("Start the match").click()
    await ada.headline.wait_for()
    tally: dict[str, float] = await ada.page.evaluate(
        f"() => {{ {PLAYER.read_text()}; return play({TAP_MS}); }}"
    )
    return tally


async def measure(url: str, rounds: int) -> None:
    cases = list(product((1, 3), (False, True)))
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        tallies = await asyncio.gather(*(play(browser, url, rounds, *case) for case in cases))
    print(
        "| Bots | Quick moves | Taps a turn | Of them, tiles | Seconds a round | Bots | Own end |"
    )
    for (bots, quick), tally in zip(cases, tallies, strict=True):
        print(
            f"| {bots} | {'on' if quick else 'off'} | {tally['taps'] / rounds:.1f} "
            f"| {tally['tiles'] / rounds:.1f} | {tally['all'] / rounds / 1000:.1f} "
            f"| {tally['bots'] / tally['all']:.0%} | {tally['ownEnd'] / tally['all']:.0%} |"
        )


@click.command(help=__doc__)
@click.option("--url", help="A running server. Otherwise it starts its own.")
@click.option("--rounds", default=20, show_default=True)
def main(url: str | None, rounds: int) -> None:
    with ExitStack() as stack:
        if url is None:
            server = Server(Path(stack.enter_context(TemporaryDirectory()))).start()
            stack.callback(server.kill)
            url = server.url
        asyncio.run(measure(url, rounds))


if __name__ == "__main__":
    main()
