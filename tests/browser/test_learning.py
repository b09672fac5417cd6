"""Help during a match: the coach, the chance to shut, and help with sums."""

import pytest
from playwright.async_api import expect

from tests.browser.staged import Stage, rolled, table, turn

NINE = turn(open=[1, 3, 6, 8], dice=[4, 5], moves=[[1, 8], [3, 6]])


@pytest.mark.parametrize(
    ("goal", "rows"),
    [
        ("lowest_total", ["3 + 6 Best13.4%6.87", "1 + 8 14.4%6.88"]),
        ("most_shuts", ["1 + 8 Best14.4%", "3 + 6 13.4%"]),
    ],
)
async def test_the_coach_ranks_the_moves_for_the_tables_goal(server, person, goal, rows):
    ada = await person()
    stage = await Stage(table(rules={"goal": goal}, coach=True, turn=NINE)).show(ada, server.url)
    await expect(ada.page.locator(".coach")).to_have_count(0)
    await ada.button("Hint").click()
    await expect(ada.page.locator(".coach tbody tr")).to_have_text(rows)
    await expect(ada.prompt).to_contain_text(f"Best: {rows[0][:5]}.")
    await expect(ada.page.locator(".tile[data-fits]")).to_have_text(rows[0][:5].split(" + "))

    stage.update([], turn=turn(step=8, open=[4, 5, 6], can_roll=[1, 2]))
    await expect(ada.page.locator(".coach")).to_have_count(0)
    await ada.page.keyboard.press("h")
    await expect(ada.page.locator(".coach tbody tr").first).to_contain_text("two dice Best8.3%")


async def test_a_hint_comes_into_view_with_the_tiles_on_a_small_phone(server, person):
    ada = await person(size=(320, 568))
    timed = table(coach=True, turn_seconds=60, turn=NINE | {"deadline": 60_000})
    await Stage(timed).show(ada, server.url)
    await ada.button("Hint").click()
    await expect(ada.prompt).to_have_text("Best: 3 + 6. Expected score: 6.87.")
    for part in (".coach table", ".rack", ".controls", ".clock"):
        await expect(ada.page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert await ada.flaws() == []


async def test_a_spectator_can_follow_the_chance_to_shut(server, person):
    cy = await person()
    position = table()
    position["seats"][0]["player"] = "someone else"
    stage = await Stage(position).show(cy, server.url)
    await cy.page.get_by_label("Chance to shut").check()
    await expect(cy.page.locator(".chance-bar b")).to_have_text("9.8%")
    stage.update([rolled(*NINE["dice"])], turn=NINE)
    await expect(cy.page.locator(".chance-bar b")).to_have_text("14.4%")


async def test_the_helper_gives_nothing_away_until_each_step_is_chosen(server, person):
    ada = await person()
    await Stage(table(turn=NINE)).show(ada, server.url)
    felt, lit = ada.page.locator(".felt"), ada.page.locator(".tile[data-fits]")

    await ada.button("3").click()
    await expect(felt).to_have_text("")
    await ada.choose_help("Count the pips")
    await ada.button("Tap to count").click()
    await expect(felt).to_have_text("1")
    await felt.click(click_count=11)
    await expect(felt).to_have_text("9")
    await expect(felt.locator(".counted")).to_have_count(9)
    await ada.choose_help("Show the total")
    await expect(felt).to_have_text("4 + 5 = 9")
    await expect(ada.prompt).to_have_text("Pick tiles that add up to the dice.")
    await ada.choose_help("Add as I pick")
    await expect(ada.prompt).to_have_text("3, 6 more")
    await expect(lit).to_have_count(0)
    await ada.choose_help("Light up the tiles")
    await expect(lit).to_have_text(["6"])
    await ada.page.reload()
    await expect(lit).to_have_text(["1", "3", "6", "8"])
