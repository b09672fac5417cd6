"""Someone with a mouse and a keyboard, at a browser that speaks WebDriver's actions."""

import json
import re
from itertools import combinations

from tests.rig.processes import eventually

# The middle of a control, once it is ready for a click and nothing covers it.
AIM = """(selector, label) => {
    const control = [...document.querySelectorAll(selector)]
        .find((one) => one.textContent.includes(label));
    if (!control || control.matches("[data-fresh], [aria-disabled=true]")) return null;
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (!control.contains(document.elementFromPoint(...middle))) return null;
    const click = (window.latestClick = { isOver: false, hasLanded: false });
    addEventListener("mouseup", () => setTimeout(() => (click.isOver = true)), { once: true });
    control.addEventListener("click", () => (click.hasLanded = true), { once: true });
    return middle;
}"""
NEXT_TASK = """() => {
    if (document.querySelector(".result")) return "over";
    if (document.querySelector(".tile[aria-disabled=false]")) return "pick";
    const main = document.querySelector(".controls .primary[aria-disabled=false]");
    return main?.textContent.startsWith("Roll") ? "roll" : null;
}"""
KEEP_ERRORS = """() => {
    window.errors = [];
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(kind, (e) => errors.push(`${e.message ?? e.reason ?? e.blockedURI}`));
    }
}"""


class Player:
    def __init__(self, browser):
        self._browser = browser

    async def call(self, function, *values):
        return await self._browser.evaluate(f"({function})(...{json.dumps(values)})")

    async def open(self, url):
        await self._browser.goto(url)
        await self.call(KEEP_ERRORS)

    async def errors(self):
        return await self.call("() => errors")

    async def each(self, selector, expression="one.textContent"):
        every = f"(selector) => [...document.querySelectorAll(selector)].map((one) => {expression})"
        return await self.call(every, selector)

    async def click(self, label, among="button"):
        """A control may change while the mouse is on its way, and the page then ignores it."""
        await eventually(lambda: self._try_to_click(label, among))

    async def _try_to_click(self, label, among):
        if not (middle := await self.call(AIM, among, label)):
            return False
        x, y = middle
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        await self._browser.perform([{"type": "pointer", "id": "mouse", "actions": steps}])
        await eventually(lambda: self.call("() => latestClick.isOver"))
        return await self.call("() => latestClick.hasLanded")

    async def type(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        await self._browser.perform([{"type": "key", "id": "keyboard", "actions": steps}])

    async def next_task(self, other_than=None):
        async def found():
            task = await self.call(NEXT_TASK)
            return task != other_than and task

        return await eventually(found, 60)

    async def close_tiles(self):
        [dice] = await self.each(".felt [role=img]", "one.getAttribute('aria-label')")
        total = sum(map(int, re.findall(r"\d", dice)))
        tiles = [int(tile) for tile in await self.each(".tile:not(.closed)")]
        sets = (move for size in range(1, 5) for move in combinations(tiles, size))
        for tile in next(move for move in sets if sum(move) == total):
            await self.click(str(tile), ".tile")
        await self.click("Close tiles")
