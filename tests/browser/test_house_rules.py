import re

import pytest
from playwright.async_api import expect

from tests.browser.staged import Stage, table, turn

SIX = list("123456")


@pytest.mark.slow
async def test_the_youngest_see_only_six_tiles_from_the_first_roll_to_the_replay(server, person):
    ada = await person(size=(320, 640))
    await ada.page.goto(server.url)
    await ada.choose("Host", "Play with friends")
    await ada.page.get_by_label("Only six tiles").check()
    await ada.button("Create table").click()
    await expect(ada.page.locator(".house-rules")).to_contain_text("Only tiles 1 to 6")
    await expect(ada.page.locator(".house-rules")).not_to_contain_text("1 to 9")
    await ada.sit("Ada")
    await ada.button("Start the match").click()
    await expect(ada.page.locator(".tile")).to_have_text(SIX)
    assert await ada.flaws() == []
    while task := await ada.next_task():
        if task == "pick":
            faces, tiles = await ada.faces(), await ada.open_tiles()
            await ada.button(str(max({*faces, sum(faces)} & {*tiles}))).click()
        await ada.main_button.click()
    await ada.page.goto(f"{server.url}/t/{ada.code}/replay")
    await expect(ada.page.locator(".rack").first.locator(".tile")).to_have_text(SIX)


@pytest.mark.parametrize(
    ("start", "tiles", "said"),
    [
        ("low", "123456", "You may always roll just one die."),
        ("high", "456789", "4, 5,? and 7 make 16."),
        ("odd", "13579", "For 5 and 3, you could close 1 and 7."),
        ("even", "2468", "For 6 and 4, you could close 2 and 8."),
    ],
)
async def test_how_to_play_uses_only_the_tiles_in_the_box(server, person, start, tiles, said):
    ada = await person()
    playing = table(rules={"start": start}, turn=turn(open=[*map(int, tiles)]))
    await Stage(playing).show(ada, server.url)
    await expect(ada.page.locator(".tile")).to_have_text([*tiles])
    await ada.button("How to play").click()
    await expect(ada.page.locator(".how-to-play .tile")).to_have_text([*tiles] * 3)
    await expect(ada.page.locator(".how-to-play")).to_contain_text(re.compile(said))


async def test_two_tiles_at_most_reaches_the_table_and_explains_a_third_tile(server, person):
    ada = await person()
    await ada.create_table(server.url, choices={"How many at once": "One tile or two"})
    await ada.sit("Ada")
    await ada.button("Start the match").click()
    await ada.roll()
    await expect(ada.page.locator(".prompt")).to_contain_text("Pick one or two tiles")
    for tile in "123":
        await ada.button(tile).click()
    await ada.main_button.click()
    await expect(ada.page.locator(".prompt")).to_contain_text("only one tile or two")
