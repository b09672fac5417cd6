import pytest
from playwright.async_api import expect


@pytest.mark.slow
async def test_a_late_spectator_sees_picks_and_reactions_which_can_be_muted(instances, person):
    (one, two), ada, cy = instances, await person(), await person(size=(320, 568))
    code = await ada.create_table(one.url, choices={"Seats": "1"})
    await ada.roll()
    await ada.button("8").click()
    await cy.page.goto(f"{two.url}/t/{code}")
    await expect(cy.picked).to_have_text(["8"])
    await ada.page.reload()
    await expect(ada.picked).to_have_text(["8"])
    await ada.button("2").click()
    await expect(cy.picked).to_have_text(["2", "8"])
    await expect(ada.page.get_by_text("1 person watching")).to_be_visible()

    heard = ada.page.get_by_role("log").get_by_role("img", name="Well played")
    # The page hears of a scroll a frame later. A click before that finds every button moved.
    await cy.button("Well played").hover()
    for _ in range(2):
        await cy.page.evaluate("new Promise(requestAnimationFrame)")
    await cy.button("Well played").click(click_count=8)
    await expect(heard).to_have_count(3)
    await expect(cy.page.get_by_role("alert")).to_have_count(0)
    assert await cy.flaws() == []

    await cy.button("Mute reactions").click()
    await ada.button("Wow").click()
    await ada.button("Undo").click()
    await expect(cy.picked).to_have_text(["8"])
    assert await cy.page.get_by_role("log").inner_text() == ""
    await cy.page.reload()
    await expect(cy.button("Show reactions")).to_be_visible()


@pytest.mark.slow
async def test_a_replay_plays_pauses_steps_and_scrubs(instances, person, visitors):
    (one, two), cy = instances, await person(size=(320, 568))
    # However short its turns, this replay is still playing when it is paused.
    code, player = await visitors.match(one, rules={"rounds": 20})
    await cy.page.goto(f"{two.url}/t/{code}/replay")
    await expect(cy.page.get_by_text("This match is not over")).to_be_visible()
    await player.play_out()
    await cy.page.get_by_role("link", name="Go to the table").click()
    await expect(cy.page.locator(".merit")).to_be_visible()
    await cy.review()
    await cy.page.get_by_role("link", name="Watch the replay").click()

    rolled, closed = player.events("rolled")[0], player.events("closed")[0]
    await cy.button("Forward").click()
    await expect(cy.picked).to_have_text([str(tile) for tile in sorted(closed["tiles"])])
    assert await cy.faces() == rolled["dice"]
    await cy.button("Forward").click()
    await expect(cy.page.locator(".tile.closed")).to_have_count(len(closed["tiles"]))
    await cy.button("Back").click()
    await expect(cy.page.locator(".tile.closed")).to_have_count(0)

    slider = cy.page.get_by_role("slider")
    await cy.button("Play").click()
    await expect(slider).not_to_have_value("1")
    await cy.button("Pause").click()
    await slider.press("End")
    await expect(cy.result).to_contain_text("wins")
    assert (await cy.sheet())["Total"] == [str(player.table["standings"][0]["total"])]
    assert await cy.flaws() == []
