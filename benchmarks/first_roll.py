"""The time from opening the front page to a first roll, on a slow phone with an empty cache."""

import asyncio
import tempfile
from statistics import median

from playwright.async_api import Browser, ViewportSize, async_playwright

from tests.browser.chromium import at_home, launch
from tests.rig.processes import Server

REPEATS = 5
CPU_SLOWDOWN = 4
# A round trip in milliseconds, and kilobits a second down and up.
NETWORKS = {"slow 4G": (150, 1600, 750), "slow 3G": (400, 400, 400)}
WAYS = (["Tap to roll"], ["Play", "Play alone", "Roll"])

# It runs in the page, so that the driver's own delays are not counted.
PLAY = """async (labels) => {
    const until = async (find) => {
        while (!find()) await new Promise(requestAnimationFrame);
        return find();
    };
    const ready = "button:not([data-fresh], [aria-disabled=true])";
    const taps = [];
    for (const label of labels) {
        // A picture button has a note after its label.
        const named = (button) => button.innerText.split("\\n")[0] === label;
        (await until(() => [...document.querySelectorAll(ready)].find(named))).click();
        taps.push(performance.now());
    }
    await until(() => document.querySelector(".tile[aria-disabled=false]"));
    return [taps[0] / 1000, performance.now() / 1000];
}"""


async def visit(browser: Browser, url: str, network: str, labels: list[str]) -> list[float]:
    """Seconds until the first tap, and until tiles can be picked, for someone who never pauses."""
    latency, down, up = NETWORKS[network]
    page = await browser.new_page(viewport=ViewportSize(width=360, height=640), locale="en-GB")
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    await devtools.send("Network.enable")
    speeds = {"downloadThroughput": down * 1000 / 8, "uploadThroughput": up * 1000 / 8}
    await devtools.send(
        "Network.emulateNetworkConditions", {"offline": False, "latency": latency, **speeds}
    )
    await page.goto(url, wait_until="commit")
    times: list[float] = await asyncio.wait_for(page.evaluate(PLAY, labels), 60)
    await page.close()
    return times


async def measure(url: str) -> None:
    async with async_playwright() as playwright:
        browser = await launch(playwright)
        for network in NETWORKS:
            for labels in WAYS:
                visits = [await visit(browser, url, network, labels) for _ in range(REPEATS)]
                shown, rolled = zip(*visits, strict=True)
                print(
                    f"{network}, {' then '.join(labels)}: the page in {median(shown):.1f} s,",
                    f"a roll in {median(rolled):.1f} s ({min(rolled):.1f} to {max(rolled):.1f})",
                )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder).start()
        try:
            asyncio.run(measure(at_home(server)))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
