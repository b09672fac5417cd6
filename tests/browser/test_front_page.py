"""Setting out from the front page, and coming back to it."""

import asyncio

import pytest
from playwright.async_api import expect


@pytest.mark.parametrize("game", ["Play alone", "Play the computer"])
async def test_a_game_on_ones_own_can_have_a_name_and_the_coach(server, person, game):
    ada = await person(size=(320, 568))
    await ada.page.goto(server.url)
    await ada.page.get_by_text("Name and coach").click()
    await ada.page.get_by_label("Your name").fill("x" * 25)
    await expect(ada.page.get_by_role("alert")).to_contain_text("1 to 24")
    await ada.page.get_by_label("Your name").fill("Ada")
    await ada.page.get_by_label("Coach").check()
    assert await ada.flaws() == []
    await ada.page.reload()
    await ada.button(game).click()
    await ada.roll()
    await expect(ada.button("Hint")).to_be_visible()
    await expect(ada.page.locator(".sheet")).to_contain_text("Ada")


async def test_your_tables_follows_a_match_that_starts(server, person, visitors):
    ada = await person()
    code = await visitors.create(server)
    await ada.join(server.url, code, "Ada")
    host = await visitors.sit(server, code, visitors.host_secret)
    await ada.page.get_by_role("link", name="Shutbox").click()
    row = ada.listed("Your tables", "Shut the Box")
    await expect(row).to_contain_text("Waiting to start")
    await host.do("start")
    await expect(row).to_contain_text("Your turn")


@pytest.mark.parametrize(
    ("first", "address", "then"),
    [
        (["Quick play"], "**/quick", "Play with friends"),
        (["Play alone"], "**/api/tables", "Play with friends"),
        (["Play with friends", "Create table"], "**/api/tables", "the browser's Back"),
    ],
)
async def test_a_slow_answer_leaves_alone_someone_who_has_moved_on(
    serve, person, first, address, then
):
    ada, held = await person(), asyncio.Queue()
    await ada.remember(name="Ada")
    await ada.page.goto(serve().url)
    await ada.page.route(address, held.put)
    await ada.page.evaluate(
        """() => {
            const read = Response.prototype.json;
            Response.prototype.json = function () {
                return read.call(this).finally(() => setTimeout(() => (window.answered = true)));
            };
        }"""
    )
    for button in first:
        await ada.button(button).click()
    request = await held.get()
    await (ada.page.go_back() if "Back" in then else ada.button(then).click())
    moved_to = await ada.page.evaluate("location.href")
    await request.continue_()
    await ada.page.wait_for_function("() => window.answered")
    assert await ada.page.evaluate("location.href") == moved_to
