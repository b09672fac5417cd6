"""Makes docs/images/table.png by playing a real match in Chromium.

Build the client first, then run: .venv/bin/python scripts/screenshots.py
"""

import asyncio
import socket
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import Browser, async_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.browser.chromium import launch  # noqa: E402
from tests.browser.person import Person  # noqa: E402

PICTURE = ROOT / "docs/images/table.png"
START_WITHIN_SECONDS = 20


@asynccontextmanager
async def serving() -> AsyncIterator[str]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        server = await asyncio.create_subprocess_exec(
            Path(sys.executable).with_name("shutbox"),
            *("serve", "--port", str(port), "--store", f"sqlite:///{folder}/tables.db"),
        )
        try:
            await asyncio.wait_for(listening(port), START_WITHIN_SECONDS)
            yield f"http://127.0.0.1:{port}"
        finally:
            if server.returncode is None:
                server.terminate()
            await server.wait()


async def listening(port: int) -> None:
    while True:
        try:
            _, writer = await asyncio.open_connection("127.0.0.1", port)
        except OSError:
            await asyncio.sleep(0.1)
        else:
            writer.close()
            return


async def arrive(browser: Browser) -> Person:
    page = await browser.new_page(viewport={"width": 1200, "height": 780}, reduced_motion="reduce")
    return Person(page)


async def play_until_worth_a_picture(player: Person) -> None:
    """Stops in mid-turn, with scores on the sheet, some tiles closed and a move picked."""
    while task := await player.next_task():
        some_scores = all((await player.sheet())["2"])
        if task == "pick":
            await player.pick_a_move()
            if some_scores and len(await player.open_tiles()) < 9:
                return
        await player.main_button.click()
    raise SystemExit("These dice gave no good picture. Run the script again.")


async def main() -> None:
    async with serving() as url, async_playwright() as playwright:
        browser = await launch(playwright)
        ada, ben, spectator = [await arrive(browser) for _ in range(3)]
        code = await ada.create_table(url, title="Friday night")
        await ada.sit("Ada")
        await ben.join(url, code, "Ben")
        await spectator.page.goto(f"{url}/t/{code}")
        await ada.button("Start the match").click()
        opponent = asyncio.create_task(ben.play_to_the_end())
        try:
            await play_until_worth_a_picture(ada)
        finally:
            opponent.cancel()
            await asyncio.gather(opponent, return_exceptions=True)
        PICTURE.parent.mkdir(parents=True, exist_ok=True)
        await ada.page.screenshot(path=PICTURE)
        await browser.close()
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    asyncio.run(main())
