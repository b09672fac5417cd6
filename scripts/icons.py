"""Draws the home-screen icons from client_js/src/icons/icon.svg."""

import asyncio
from pathlib import Path

from playwright.async_api import async_playwright

from tests.browser.chromium import launch

ICONS = Path(__file__).parents[1] / "client_js/src/icons"


async def main() -> None:
    # Phones round the corners themselves, and would show ours in black.
    square = (ICONS / "icon.svg").read_text().replace(' rx="7"', "")
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        for size in (192, 512):
            page = await browser.new_page(viewport={"width": size, "height": size})
            await page.set_content(f'<body style="margin: 0; display: grid">{square}')
            await page.screenshot(path=ICONS / f"icon-{size}.png")


if __name__ == "__main__":
    asyncio.run(main())
