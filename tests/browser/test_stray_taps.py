"""A control that has just appeared, moved or changed ignores the tap meant for the old one."""

import pytest
from playwright.async_api import expect

from tests.browser.staged import Stage, closed, rolled, standing, stop_time, table, turn

PHONE = (360, 640)
LAST_TURN = {"seat": 0, "round": 1, "dice": [6, 6], "open": [1], "score": 1}


async def tap_middle(person, control):
    """A tap at a place, which unlike `click` doesn't wait until the control would take it."""
    await control.scroll_into_view_if_needed()
    box = await control.bounding_box()
    await person.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize("gap_ms", [150, 300])
async def test_a_control_that_moves_under_the_finger_ignores_the_second_tap(server, person, gap_ms):
    ada = await person(size=(360, 1400))
    stage = await Stage(table(phase="waiting", turn=None)).show(ada, server.url)
    await ada.button("Remove Ben").click()
    await stop_time(ada)
    await ada.button("Keep").click()
    await ada.page.clock.run_for(gap_ms)
    await tap_middle(ada, ada.button("Leave my seat"))
    await ada.page.clock.run_for(200)
    await tap_middle(ada, ada.button("Start the match"))
    assert await stage.heard("start") == ["start"]


async def test_a_new_screen_ignores_the_second_tap_and_takes_a_later_one(server, person):
    ada = await person(size=PHONE)
    await ada.page.goto(server.url)
    # A first visit fetches the form, which needs time to pass.
    await ada.choose("Host", "Play with friends")
    await ada.button("Back").click()
    await ada.button("Host").click()
    await ada.button("Play with friends").read()
    await stop_time(ada)
    await tap_middle(ada, ada.button("Play with friends"))
    preset = ada.page.get_by_label("One turn each")
    await expect(preset).to_be_visible()
    await ada.page.clock.run_for(300)
    await tap_middle(ada, preset)
    await expect(preset).not_to_be_checked()
    await ada.page.clock.run_for(100)
    await tap_middle(ada, preset)
    await expect(preset).to_be_checked()


async def test_a_second_tap_on_start_is_not_sent(server, person):
    ada = await person()
    stage = await Stage(table(phase="waiting", turn=None)).show(ada, server.url)
    await ada.button("Start the match").click()
    await tap_middle(ada, ada.button("Start the match"))
    await ada.button("Leave my seat").click()
    assert await stage.heard("leave") == ["start", "leave"]


async def end_the_match(person, stage):
    await stop_time(person)
    stage.update(
        [{"type": "turn_ended", "seat": 0}, {"type": "match_ended", "winners": [0]}],
        phase="finished",
        turn=None,
        last_turn=LAST_TURN,
        scores=[[1, 5]],
        standings=[standing(1), standing(5)],
        winners=[0],
    )
    await expect(person.main_button).to_have_text("Continue")


async def test_a_late_tap_or_key_for_the_last_continue_asks_for_no_rematch(server, person):
    ada = await person()
    stage = await Stage(table()).show(ada, server.url)
    await end_the_match(ada, stage)
    await ada.page.clock.run_for(2800)
    await expect(ada.main_button).to_have_text("Rematch")
    await ada.page.clock.run_for(600)
    await tap_middle(ada, ada.main_button)
    await ada.main_button.focus()
    await ada.page.keyboard.press("Enter")
    await ada.page.clock.resume()
    await ada.button("Wow").click()
    assert await stage.heard("react") == ["react"]
    await ada.button("Rematch").click()
    assert await stage.heard("rematch") == ["react", "rematch"]


async def test_enter_held_down_stops_at_the_result(server, person):
    ada = await person()
    stage = await Stage(table()).show(ada, server.url)
    await end_the_match(ada, stage)
    await ada.page.clock.run_for(500)
    await ada.main_button.focus()
    await ada.page.keyboard.down("Enter")
    await expect(ada.main_button).to_have_text("Rematch")
    await ada.page.clock.run_for(2000)
    await ada.page.keyboard.down("Enter")
    await ada.page.keyboard.up("Enter")
    await ada.page.clock.resume()
    await ada.button("Wow").click()
    assert await stage.heard("react") == ["react"]


async def test_quick_play_of_tiles_and_close_loses_no_tap(server, person):
    ada = await person()
    stage = await Stage(table()).show(ada, server.url)
    await stop_time(ada)
    await tap_middle(ada, ada.main_button)
    stage.update([rolled(4, 5)], turn=turn(step=8, dice=[4, 5], moves=[[4, 5]]))
    await expect(ada.main_button).to_have_text("Close tiles")
    for control in (ada.button("4"), ada.button("5"), ada.main_button):
        await tap_middle(ada, control)
    assert await stage.heard("close") == ["roll", "pick", "pick", "close"]


async def test_a_double_tap_adds_one_bot(server, person):
    ada = await person(size=(1100, 1400))
    await ada.create_table(server.url)
    await ada.sit("Ada")
    await ada.tap_free_seat()
    place = await ada.button("Pip Easy").bounding_box()
    await stop_time(ada)
    await ada.button("Pip Easy").click()
    await expect(ada.seat(2)).to_contain_text("Pip")
    await ada.page.mouse.click(place["x"] + place["width"] - 9, place["y"] + 9)
    await ada.page.clock.resume()
    await ada.add_bot("Ace")
    await expect(ada.seat(3)).to_contain_text("Ace")


async def test_a_double_tap_on_close_does_not_choose_the_next_roll(server, person):
    ada = await person()
    position = table(turn=turn(open=[1, 2, 9], dice=[4, 5], moves=[[9]]))
    stage = await Stage(position).show(ada, server.url)
    await ada.button("9").click()
    await stop_time(ada)
    await ada.page.keyboard.press("Enter")
    stage.update([closed(9)], turn=turn(step=8, open=[1, 2], can_roll=[1, 2]))
    await ada.button("Roll two dice").click(force=True)
    await ada.page.clock.resume()
    await ada.button("Roll one die").click()
    await expect(ada.page.locator(".shaking .die")).to_have_count(1)
