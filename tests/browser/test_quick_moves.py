"""Quick moves: picking a legal set closes it, and the next roll follows."""

from playwright.async_api import expect

from tests.browser.party_player import join, sign
from tests.browser.staged import Stage, closed, rolled, table, turn

NINE = turn(dice=[4, 5], moves=[[9], [1, 8], [2, 7], [3, 6], [4, 5]])
LEFT = [1, 2, 4, 5, 7, 8, 9]
AMPLE_MS = 2000


def quick_switch(person):
    return person.page.get_by_role("switch", name="Quick moves")


def moves_of(stage):
    return [
        (command["type"], command["step"], command.get("tiles") or command["count"])
        for command in stage.commands
        if command["type"] != "pick"
    ]


def accept(stage, events, **changes):
    stage.update(events, **changes)
    stage.say(type="ok", id=stage.commands[-1]["id"])
    stage.commands.clear()


async def quick_player(person, url, position):
    """The test can move her page's clock on, to show that no roll is on its way."""
    ada = await person()
    await ada.remember(quick_moves=True)
    await ada.page.clock.install()
    return ada, await Stage(position).show(ada, url)


async def assert_waits_for_a_tap(ada, stage, button):
    await expect(ada.button(button)).to_be_enabled()
    await ada.page.clock.run_for(AMPLE_MS)
    await expect(ada.button(button)).to_be_enabled()
    assert moves_of(stage) == []


async def test_quick_moves_are_offered_after_a_turn_and_remembered_and_yield_to_the_helper(
    person, instances
):
    ada = await person()
    stage = await Stage(table()).show(ada, instances[0].url)
    await ada.menu()
    await expect(ada.button("Help with sums")).to_be_visible()
    await expect(quick_switch(ada)).to_have_count(0)
    last = {"seat": 0, "round": 1, "dice": [6, 6], "open": [2], "score": 2}
    stage.update([rolled(6, 6), {"type": "turn_ended"}], turn=turn(step=8, seat=1), last_turn=last)
    await quick_switch(ada).check()

    stage.table = table(turn=NINE)
    await ada.page.reload()
    await ada.button("Quick moves: on").click()
    await expect(quick_switch(ada)).to_be_checked()
    await ada.button("Help with sums").click()
    await ada.page.get_by_label("Show the total").check()
    await ada.button("OK").click()
    await expect(quick_switch(ada)).not_to_be_checked()
    await expect(quick_switch(ada)).to_be_disabled()
    await ada.button("Close").click()
    await ada.button("9").click()
    assert await stage.heard("pick") == ["pick"]


async def test_a_legal_set_closes_and_the_roll_follows_until_there_is_a_choice(person, instances):
    ada, stage = await quick_player(person, instances[0].url, table(turn=NINE))
    # Putting the 8 back leaves a legal set, which must stay open.
    for tile in "83686":
        await ada.button(tile).click()
    await expect(ada.picked).to_have_text(["3"])
    assert moves_of(stage) == []
    await ada.button("6").click()
    await stage.heard("close")
    assert moves_of(stage) == [("close", 7, [3, 6])]

    accept(stage, [closed(3, 6)], turn=turn(step=8, open=LEFT))
    await stage.heard("roll")
    assert moves_of(stage) == [("roll", 8, 2)]
    await ada.button("7").evaluate(
        """(tile) => new MutationObserver(() => {
            if (tile.ariaDisabled === "false") window.wasGuarded ||= "fresh" in tile.dataset;
        }).observe(tile, { attributes: true })"""
    )
    accept(stage, [rolled(3, 4)], turn=turn(step=9, open=LEFT, dice=[3, 4], moves=[[7], [2, 5]]))
    await ada.page.wait_for_function("window.wasGuarded")

    await ada.page.keyboard.press("7")
    await stage.heard("close")
    assert moves_of(stage) == [("close", 9, [7])]
    accept(stage, [closed(7)], turn=turn(step=10, open=[1, 2, 4, 5, 8, 9], can_roll=[1, 2]))
    await assert_waits_for_a_tap(ada, stage, "Roll one die")


async def test_no_roll_follows_a_reload_a_long_wait_or_a_hidden_page(person, instances):
    ada, stage = await quick_player(person, instances[0].url, table(turn=turn(open=LEFT)))
    await assert_waits_for_a_tap(ada, stage, "Roll")

    after_nine = turn(step=8, open=list(range(1, 9)))
    stage.snapshot(table(turn=NINE))
    await ada.button("9").click()
    await stage.heard("close")
    await ada.page.clock.run_for(3500)
    accept(stage, [closed(9)], turn=after_nine)
    await assert_waits_for_a_tap(ada, stage, "Roll")

    stage.snapshot(table(turn=NINE | {"step": 20}))
    await ada.button("9").click()
    await stage.heard("close")
    await ada.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    accept(stage, [closed(9)], turn=after_nine | {"step": 21})
    await assert_waits_for_a_tap(ada, stage, "Roll")


async def test_at_a_party_a_legal_set_is_the_players_answer(server, parties, person):
    code, host, _ = await parties.gather(server)
    ada = await person()
    await ada.remember(quick_moves=True)
    await join(ada, server, code, "Ada")
    await host.do("start")
    await expect(sign(ada)).to_have_text("Your turn")
    tiles = await ada.pick_a_move()
    await expect(sign(ada)).to_have_text("Done!")
    assert await ada.open_tiles() == [tile for tile in range(1, 10) if tile not in tiles]
    await expect(quick_switch(ada)).to_be_checked()
