"""A child who can't read gets from their card to the podium. No control is found by its words."""

import asyncio

from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.person import Control
from tests.browser.pictures import animal, picture
from tests.browser.test_pairs import seats
from tests.rig.classroom import Classroom

SMALLEST_PHONE = (320, 568)
HIDE_WORDS = """
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`* { -webkit-text-fill-color: transparent }
        :is(.tile, .split) *, .tile, ::before { -webkit-text-fill-color: currentcolor }`);
    document.adoptedStyleSheets = [sheet];
"""
MAIN_THING = ".primary:not([aria-disabled=true])"
OPEN_TILE = ".tile[aria-disabled=false]"


class Child:
    def __init__(self, tablet):
        self.tablet, self.page = tablet, tablet.page

    async def sees(self, *pictures):
        """These are in view, and at most one button asks to be pressed."""
        for each in pictures:
            await expect(self.page.locator(f"main {each}").first).to_be_in_viewport(ratio=0.99)
        assert await self.page.locator(MAIN_THING).count() <= 1

    async def waits(self, *pictures):
        await self.sees(picture("⏳"), *pictures)
        await expect(self.page.locator(f"{MAIN_THING}, {OPEN_TILE}")).to_have_count(0)

    async def presses(self, *pictures, where="main"):
        having = "".join(f":has({each})" for each in pictures)
        await Control(self.page.locator(f"{where} .button{having}").first).click()

    async def presses_the_main_thing(self, emoji):
        await self.sees(f"{MAIN_THING} {picture(emoji)}")
        await Control(self.page.locator(MAIN_THING)).click()

    async def says_yes_to(self, card):
        await self.presses(animal(card), where=".door-animals")
        await self.sees(f".big-animal {animal(card)}", picture("❌"))
        await self.presses_the_main_thing("✅")

    async def closes(self, tiles):
        for tile in tiles:
            await Control(self.page.locator(f".tile:nth-child({tile})")).click()
        await self.presses_the_main_thing("✅")

    async def plays_on(self):
        while True:
            await self.page.locator(f".party-result, {MAIN_THING}, {OPEN_TILE}").first.wait_for()
            if await self.page.locator(".party-result").count():
                return
            if await self.page.locator(OPEN_TILE).count():
                await self.closes(await self.tablet.find_a_move())
            else:
                await self.presses_the_main_thing("🎲")
            await expect(self.tablet.picked).to_have_count(0)


async def test_from_the_card_to_the_podium_and_on_to_the_next_child(
    server, visitors, parties, person
):
    room = Classroom(visitors, server)
    ann, bob, cat, dee = await room.enrol("Ann", "Bob", "Cat", "Dee")
    await room.do("PUT", "/lesson", {"door": True})
    tablet = await person(size=SMALLEST_PHONE, network_fails=True)
    await tablet.page.add_init_script(HIDE_WORDS)
    child = Child(tablet)

    await tablet.page.goto(f"{at_home(server)}/me#key={ann['key']}")
    await child.sees(animal(ann))
    code = await parties.create(server, lobby=room.name, rules={"start": "low", "rounds": 1})
    screen = await parties.watch(server, code, room.owner, "?screen")
    await room.do("POST", "/calls", {"code": code})
    await child.waits(f".party-waiting {animal(ann)}")

    # Bob joins her at the tablet, then takes it for himself, and then asks her back.
    await child.presses(animal(ann), ".who-new")
    await child.says_yes_to(bob)
    await screen.until(lambda: seats(screen) == [[ann["name"], bob["name"]]])
    await child.waits(animal(ann), animal(bob))
    await child.presses(picture("🙋"))
    await child.sees(f"dialog {animal(ann)}", f"dialog {animal(bob)}")
    assert await tablet.flaws() == []
    await child.presses(animal(bob), where="dialog")
    await screen.until(lambda: seats(screen) == [[bob["name"]]])
    await child.presses(animal(bob), animal(ann))
    pair = [bob["name"], ann["name"]]
    await screen.until(lambda: seats(screen) == [pair])

    rival = await parties.sit(server, code, (await room.scan(dee)).secret)
    await screen.do("start")
    await child.presses_the_main_thing("🎲")
    await child.waits()
    await rival.choose()
    await child.sees(picture("👇"), f".whose-go [aria-current=true] {animal(bob)}")
    assert await tablet.flaws() == []
    await screen.do("pause")
    await tablet.page.reload()
    await child.waits(picture("✋"))
    await screen.do("resume")
    await child.closes([1])  # Two dice never make 1.
    await child.sees(picture("❌"), OPEN_TILE)
    await child.closes(await tablet.find_a_move())
    await child.waits(picture("✅"))
    await rival.choose()
    await child.sees(f".whose-go [aria-current=true] {animal(ann)}")

    await asyncio.gather(child.plays_on(), rival.play_out())
    place = (await parties.state(server, code))["players"][0]["place"]
    await child.waits(animal(ann), animal(bob), picture("🥇🥈"[place - 1]), picture("🏠"))
    await expect(tablet.page.locator(picture("🔍"))).to_have_count(0)
    assert await tablet.flaws() == []
    await child.presses(picture("🏆"))
    await child.sees(f"dialog {animal(dee)}")
    await child.presses_the_main_thing("✅")

    await screen.do("rematch")
    await screen.until(lambda: screen.party["next"])
    again = await parties.watch(server, screen.party["next"], room.owner, "?screen")
    await again.until(lambda: seats(again) == [pair])
    await child.waits(f".party-waiting {animal(bob)}")

    await room.do("DELETE", "/lesson")
    await child.sees(picture("📷"))
    assert await tablet.flaws() == []
    await room.do("PUT", "/lesson", {"door": True})
    await tablet.page.reload()
    await child.says_yes_to(cat)
    await expect(tablet.page.locator(".animal-door")).to_have_count(0)
    await child.sees(animal(cat))
