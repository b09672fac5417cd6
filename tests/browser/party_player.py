"""What a `Person` sees and does as a player at a party."""

from playwright.async_api import expect

from tests.browser.chromium import at_home

ASKED = ".tile[aria-disabled=false], .controls .primary[aria-disabled=false]"


def sign(player):
    return player.page.locator(".party-status h2")


async def expect_place(player, result, results):
    """At the end, whoever has first place to themselves is told that they win."""
    place = f"Place {result['place']} of {len(results)}"
    wins = [each for each in results if each["place"] == 1] == [result]
    await expect(sign(player)).to_have_text("You win!" if wins else place)
    await expect(player.page.locator(".party-status")).to_contain_text(place)


def name_shown(player):
    return player.page.locator(":is(.party-waiting, .own-standing) .party-name bdi")


async def join(player, server, code, name=None):
    await player.page.goto(f"{at_home(server)}/p/{code}")
    if name:
        await player.page.get_by_label("Your name").fill(name)
        await player.button("Join").click()
    await expect(name_shown(player)).to_be_visible()
    return await name_shown(player).text_content()


async def move(player):
    if await player.button("Close tiles").is_visible():
        await player.pick_a_move()
    await player.main_button.click()
    await expect(player.picked).to_have_count(0)


async def play_until(player, selector):
    while True:
        # Someone who is out waits for the rest of the round, so only the test's own limit applies.
        await player.page.locator(f"{selector}, {ASKED}").first.wait_for(timeout=0)
        if await player.page.locator(selector).count():
            return
        await move(player)
