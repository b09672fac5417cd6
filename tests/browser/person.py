"""Someone at a browser, who knows only what the page shows."""

import json
import re
from itertools import combinations
from pathlib import Path

from playwright.async_api import Locator, expect

from shutbox_protocol import new_secret

AXE = Path(__file__).parents[2] / "client_js/node_modules/axe-core/axe.min.js"
# Some devices have no emoji font, so the page draws pictures. What users wrote stays text: it is in
# a `bdi` or between Unicode's isolates, and text for sharing is in a field.
FAULTY_EMOJI = r"""async () => {
    const pictures = [...document.querySelectorAll("img.emoji")];
    await Promise.allSettled(pictures.map((picture) => picture.decode()));
    const broken = pictures.filter(({ complete, naturalWidth }) => complete && !naturalWidth);
    const texts = [...document.querySelectorAll("body *")]
        .filter((it) => it.checkVisibility() && !it.closest("bdi, textarea, [data-initial]"))
        .flatMap((it) => [
            ...[...it.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
            ...["::before", "::after"].map((part) => getComputedStyle(it, part).content),
        ])
        .map((text) => text.replace(/\u2068.*?\u2069/g, ""))
        .filter((text) => /[\p{Extended_Pictographic}★☆✓✗✕]/u.test(text));
    return [
        ...broken.map(({ src }) => `broken picture: ${src}`),
        ...texts.map((text) => `emoji as text: ${text}`),
    ];
}"""


class Control(Locator):
    """A button that is read before it is pressed, since the page ignores a tap that is sooner.

    Any locator's click waits that moment out, but scrolls the page about while it does.
    """

    def __init__(self, locator):
        super().__init__(locator._impl_obj)

    async def read(self):
        await self.evaluate(
            """async (control) => {
                while (control.matches("[data-fresh]")) await new Promise(requestAnimationFrame);
            }"""
        )

    async def click(self, **how):
        if not how.get("force"):
            await self.read()
        await super().click(**how)

    async def tap(self, **how):
        await self.read()
        await super().tap(**how)

    async def press(self, key, **how):
        await self.read()
        await super().press(key, **how)


class Person:
    def __init__(self, page):
        self.page = page
        self.headline = page.locator(".headline h2")
        self.prompt = page.locator(".prompt")
        self.result = page.locator(".result h2")
        self.scoreboard = page.locator(".scoreboard")
        self.main_button = Control(page.locator(".controls .primary"))
        self.dice = page.locator(".felt").get_by_role("img")
        self.picked = page.locator(".tile[aria-pressed=true]:not(.small-box *)")
        self.searching = page.locator(".search-sign")
        self.reconnecting = page.get_by_text("Reconnecting…", exact=True)

    def button(self, name):
        return Control(self.page.get_by_role("button", name=name, exact=True))

    def seat(self, number):
        mark = self.page.get_by_role("img", name=f"Seat {number}")
        return self.page.locator(":is(.scoreboard, .players, .seats) li").filter(has=mark).last

    def listed(self, heading, title):
        return self.page.get_by_role("region", name=heading).get_by_role("link", name=title)

    @property
    def code(self):
        return self.page.url.rsplit("/", 1)[1]

    async def secret(self):
        """That of whoever played last in this browser."""
        return await self.page.evaluate(
            "JSON.parse(localStorage['shutbox.people']).value[0].secret"
        )

    async def remember(self, *, secret=None, name="", **values):
        """Put these in the browser's storage, as earlier visits would have."""
        if secret or name:
            picture = {"emoji": "🦊", "colour": "red"}
            values["people"] = [
                {"secret": secret or new_secret(), "name": name, "picture": picture}
            ]
        for key, value in values.items():
            record = json.dumps(json.dumps({"version": 1, "value": value}))
            await self.page.add_init_script(
                f"if (origin !== 'null') localStorage['shutbox.{key}'] ??= {record}"
            )

    async def choose(self, menu, choice):
        """On the front page: open Play or Host, and press one of its choices."""
        await self.button(menu).click()
        choices = self.page.get_by_role("dialog")
        button, link = (choices.get_by_role(role, name=choice) for role in ("button", "link"))
        await Control(button.or_(link)).click()

    async def open_lobby(self, purpose):
        await self.page.get_by_role("radio", name=purpose).check()
        await self.button("Open the lobby").click()

    async def create_table(self, url, *, title="", choices=None):
        """`choices` maps a field's label to the words of the option to choose."""
        await self.page.goto(f"{url}?new")
        await self.page.get_by_text("Change the details").click()
        await self.page.get_by_label("Table name").fill(title)
        for field, option in (choices or {}).items():
            await self.page.get_by_role("combobox", name=field).select_option(label=option)
        await self.button("Create table").click()
        await self.page.wait_for_url("**/t/*")
        return self.code

    async def sit(self, name):
        await self.page.get_by_label("Your name").fill(name)
        await self.button("Take a seat").click()
        await expect(self.button("Leave my seat")).to_be_visible()

    async def join(self, url, code, name):
        await self.page.goto(f"{url}/t/{code}")
        await self.sit(name)

    async def quick_play(self, url, name=""):
        await self.remember(name=name)
        await self.page.goto(url)
        if "/l/" not in url:
            await self.button("Play").click()
        await self.button("Quick play").click()
        await expect(self.searching.or_(self.page.get_by_role("timer"))).to_be_visible()

    async def tap_free_seat(self):
        await Control(self.button("Free seat").first).click()

    async def invite(self):
        """Open the invitation of a table that is waiting, and give the field with its link."""
        await self.tap_free_seat()
        await Control(self.button("Invite friends").first).click()
        return self.page.get_by_label("Invite link")

    async def add_bot(self, name):
        await self.tap_free_seat()
        await self.button(re.compile(f"^{name} ")).click()
        await expect(self.page.locator(".bot-levels")).to_have_count(0)

    async def add_local(self, name):
        await self.tap_free_seat()
        await self.button("Add a player on this device").click()
        await self.page.get_by_label("Their name").fill(name)
        await self.button("Add player").click()
        await expect(self.button(f"{name} leaves")).to_be_visible()

    async def roll(self):
        """The first roll of a turn, which always has a move."""
        await self.button("Roll").click()
        await expect(self.button("Close tiles")).to_be_visible()
        return await self.faces()

    async def faces(self):
        return [int(n) for n in re.findall(r"\d", await self.dice.get_attribute("aria-label"))]

    async def open_tiles(self):
        return [int(n) for n in await self.page.locator(".tile:not(.closed)").all_text_contents()]

    async def find_a_move(self):
        total, tiles = sum(await self.faces()), await self.open_tiles()
        sets = (move for size in range(1, 5) for move in combinations(tiles, size))
        return next(move for move in sets if sum(move) == total)

    async def pick_a_move(self):
        move = await self.find_a_move()
        for tile in move:
            await self.button(str(tile)).click()
        return move

    async def next_task(self, *, patient=False):
        """Wait for something to do: "roll" or "pick". None once the match is over."""
        found = await self.page.wait_for_function(
            """(patient) => {
                if (document.querySelector(".result")) return "over";
                if (document.querySelector(".tile[aria-disabled=false]")) return "pick";
                const main = document.querySelector(".controls .primary[aria-disabled=false]");
                // A pause that a player may skip. Pressing in the page can't miss its end.
                const isPause = ["Continue", "Skip to my turn"].includes(main?.textContent);
                if (isPause && !patient) return main.click();
                const settled = main?.matches(":not([data-fresh])");
                return settled && main.textContent.startsWith("Roll") && "roll";
            }""",
            arg=patient,
            timeout=90_000,
        )
        task = await found.json_value()
        return None if task == "over" else task

    async def move(self):
        if await self.next_task() == "pick":
            await self.pick_a_move()
        await self.main_button.click()

    async def play_to_the_end(self):
        while await self.next_task():
            await self.move()

    async def menu(self):
        """Open what a match keeps one tap deeper."""
        await self.button("Menu").click()
        await expect(self.page.get_by_role("dialog", name="Menu")).to_be_visible()

    async def review(self):
        """Open what the end of a match keeps one tap deeper. It stays open over a reload."""
        opener = self.page.get_by_role("button", name=re.compile("^(Review|Score sheet)$"))
        await Control(opener).click(timeout=40_000)

    async def choose_help(self, step):
        await self.menu()
        await self.page.get_by_role("dialog").get_by_role("button", name="Help with sums").click()
        await self.page.get_by_label(step).check()
        await self.button("OK").click()
        await expect(self.page.get_by_role("dialog")).to_have_count(1)
        await self.button("Close").click()

    async def sheet(self):
        """The score sheet's figures, by the heading of their row."""
        is_shown = await self.page.locator(".sheet").count()
        is_over = await self.page.locator(".match.over").count()
        if not is_shown:
            await (self.review() if is_over else self.menu())
        rows = await self.page.locator(".sheet :is(tbody, tfoot) tr").evaluate_all(
            "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
        )
        if not (is_shown or is_over):
            await self.button("Close").click()
        return {heading: cells for heading, *cells in rows}

    async def flaws(self):
        """What axe-core finds on this screen, its faulty emoji, and any scrolling sideways."""
        await expect(self.page.locator("html.with-typeface")).to_be_attached()
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text())
        return await self.page.evaluate(FAULTY_EMOJI) + await self.page.evaluate(
            """async () => {
                await document.fonts.ready;
                const { violations } = await axe.run({ preload: false });
                const { scrollWidth, clientWidth } = document.documentElement;
                return violations
                    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
                    .concat(scrollWidth > clientWidth ? ["scrolls sideways"] : []);
            }"""
        )
