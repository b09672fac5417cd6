import re

import pytest
from playwright.async_api import expect

from tests.browser.staged import Stage, rolled, standing, stop_time, table, turn

TWELVE = list(range(1, 13))
ALL_BUT_TWO = [tile for tile in TWELVE if tile != 2]

BROKEN_NUMBERS = r"""() => {
    const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const broken = [];
    for (let text; (text = texts.nextNode()); ) {
        for (const { 0: number, index } of text.data.matchAll(/\d{5,}/g)) {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + number.length);
            const [line, ...more] = range.getClientRects();
            const room = text.parentElement.closest("td, li, .board, main").getBoundingClientRect();
            if (more.length || line?.right > room.right + 1) broken.push(number);
        }
    }
    return broken;
}"""


async def test_the_roll_that_ends_a_turn_stays_in_view_with_its_reason_and_score(serve, person):
    ada = await person(reduced_motion="no-preference")
    stage = await Stage(table(turn=turn(open=[2, 9]))).show(ada, serve().url)
    await stop_time(ada)
    stage.update(
        [{"type": "rolled", "dice": [1, 4]}, {"type": "turn_ended"}],
        turn=turn(step=8, seat=1),
        last_turn={"seat": 0, "round": 1, "dice": [1, 4], "open": [2, 9], "score": 11},
        scores=[[11, None]],
    )
    await expect(ada.dice).to_have_accessible_name("Dice: 1 and 4")
    await ada.page.clock.run_for(2000)
    await expect(ada.page.locator(".felt")).to_have_text("No open tiles make 5. Score: 11")
    assert (await ada.faces(), await ada.open_tiles()) == ([1, 4], [2, 9])

    await ada.page.clock.resume()
    await expect(ada.headline).to_contain_text("Ben is playing")
    await ada.menu()
    last_turn = ada.page.locator(".last-turn")
    await expect(last_turn).to_contain_text("No open tiles make 5. Score: 11")
    await expect(last_turn.get_by_role("img", name="Dice: 1 and 4")).to_be_visible()


async def test_two_players_who_end_level_are_both_shown_as_winners(serve, person):
    ada = await person()
    ended = table(
        ["Ada", "Ben", "Cy"],
        phase="finished",
        turn=None,
        last_turn={"seat": 2, "round": 1, "dice": [1, 4], "open": [2, 9], "score": 11},
        scores=[[11, 20, 11]],
        standings=[standing(11, 1), standing(20), standing(11, 1)],
        winners=[0, 2],
    )
    await Stage(ended).show(ada, serve().url)
    await expect(ada.result).to_have_text("Ada and Cy share the win!")
    assert await ada.flaws() == []


@pytest.mark.parametrize(
    ("goal", "rows", "tie_break"),
    [
        (
            "lowest_total",
            ["2Ben202", "1Adayou201", "4Di310", "3Cy450"],
            ["Rounds won break the tie."],
        ),
        ("most_rounds", ["2Ben21", "1Adayou10", "3Cy01", "4Di00"], ["Shuts break the tie."]),
        ("most_shuts", ["2Ben1", "3Cy1", "1Adayou0", "4Di0"], []),
    ],
)
async def test_the_end_shows_everyone_in_order_on_a_phone(server, person, goal, rows, tie_break):
    ada = await person(size=(320, 568))
    ended = table(
        ["Ada", "Ben", "Cy", "Di"],
        {"goal": goal},
        phase="finished",
        turn=None,
        last_turn={"seat": 3, "round": 1, "dice": [1, 4], "open": [2, 9], "score": 11},
        standings=[standing(20, 1), standing(20, 2, 1), standing(45, 0, 1), standing(31)],
        winners=[1, 2] if goal == "most_shuts" else [1],
    )
    await Stage(ended).show(ada, server.url)
    felt = ada.page.locator(".ending")
    await expect(felt.locator("tbody tr")).to_have_text(rows)
    await expect(felt.locator("caption")).to_have_text(tie_break)
    await expect(felt).not_to_contain_text("Score: 11")
    for part in (felt.locator("table"), ada.main_button):
        await expect(part).to_be_in_viewport(ratio=0.99)
    assert await ada.flaws() == []


async def test_a_refused_pick_is_put_back_so_the_next_tap_starts_afresh(server, person):
    ada = await person()
    position = table(turn=turn(open=[8, 9], dice=[4, 5], moves=[[9]]))
    await Stage(position).show(ada, server.url)
    await ada.button("8").click()
    await ada.button("Close tiles").click()
    await expect(ada.prompt).to_contain_text("the dice show more than 8")
    await expect(ada.picked).to_have_count(0)
    await ada.button("9").click()
    await ada.button("Close tiles").click()
    await expect(ada.button("9, closed")).to_be_visible()


async def test_where_a_move_is_one_tile_a_second_tap_replaces_the_first(server, person):
    ada = await person()
    position = table(rules={"split": "single"}, turn=turn(dice=[4, 5], moves=[[4], [5], [9]]))
    await Stage(position).show(ada, server.url)
    await ada.button("3").click()
    await expect(ada.prompt).to_contain_text("no die shows 3, and the total is not 3")
    await ada.button("2").click()
    await ada.button("4").click()
    await expect(ada.picked).to_have_text(["4"])
    await expect(ada.prompt).not_to_contain_text("Not quite")


async def test_a_tile_that_is_no_face_and_not_the_total_gets_the_rule_at_once(server, person):
    ada = await person()
    position = table(rules={"split": "faces"}, turn=turn(dice=[2, 3], moves=[[5], [2, 3]]))
    await Stage(position).show(ada, server.url)
    await ada.button("2").click()
    await ada.button("1").click()
    await expect(ada.prompt).to_contain_text("Not quite. Pick the total, or both dice’s numbers")
    await ada.button("3").click()
    await expect(ada.picked).to_have_text(["2", "3"])
    await expect(ada.prompt).not_to_contain_text("Not quite")


async def test_a_russian_keyboard_picks_eleven_and_twelve(server, person):
    ada = await person()
    position = table(rules={"tiles": 12}, turn=turn(open=TWELVE, dice=[6, 6], moves=[[12]]))
    await Stage(position).show(ada, server.url)
    for key, code, picked in (("й", "KeyQ", ["11"]), ("ц", "KeyW", ["11", "12"])):
        await ada.page.dispatch_event("body", "keydown", {"key": key, "code": code})
        await expect(ada.picked).to_have_text(picked)


@pytest.mark.parametrize("score", [98056, 13456789101112])
async def test_no_number_is_broken_or_cut_on_a_small_phone(server, person, score):
    ada = await person(size=(320, 568))
    playing = table(
        ["Alexandra", "Ben", "Cy", "Di"],
        {"tiles": 12, "scoring": "digits", "rounds": 4},
        round=4,
        last_turn={"seat": 2, "round": 4, "dice": [1, 1], "open": ALL_BUT_TWO, "score": score},
        scores=[[score] * 4] * 4,
        standings=[standing(score * 4)] * 4,
    )
    stage = await Stage(playing).show(ada, server.url)
    await ada.menu()
    assert await ada.page.evaluate(BROKEN_NUMBERS) == []
    if score < 100_000:
        frame = ada.page.locator(".sheet-frame")
        assert await frame.evaluate("frame => frame.scrollWidth <= frame.clientWidth")
    ended = playing | {"phase": "finished", "turn": None, "winners": [0]}
    stage.snapshot(ended)
    await expect(ada.page.locator(".standings")).to_contain_text(str(score * 4))
    assert await ada.page.evaluate(BROKEN_NUMBERS) == []
    stage.snapshot(ended | {"seats": playing["seats"][:1]})
    await expect(ada.page.locator(".ending")).to_contain_text(f"Total {score * 4}")
    assert await ada.page.evaluate(BROKEN_NUMBERS) == []


async def test_digits_scores_are_exact_and_fit_a_small_phone(serve, person):
    ada = await person(size=(320, 568), color_scheme="dark")
    score = 13456789101112
    crowded = table(
        ["W" * 24] * 4,
        {"tiles": 12, "scoring": "digits", "rounds": 20},
        round=20,
        turn=turn(round=20, seat=3, open=TWELVE),
        last_turn={"seat": 2, "round": 20, "dice": [1, 1], "open": ALL_BUT_TWO, "score": score},
        scores=[[score] * 4] * 20,
        standings=[standing(score * 20)] * 4,
    )
    await Stage(crowded).show(ada, serve().url)
    assert await ada.flaws() == []
    await ada.menu()
    sheet = await ada.sheet()
    assert (sheet["20"][0], sheet["Total"][0]) == ("13456789101112", "269135782022240")
    await expect(ada.page.locator(".last-turn")).to_contain_text("Score: 13456789101112")
    assert await ada.flaws() == []


async def test_goals_with_no_points_show_no_scores_or_totals(serve, person):
    url = serve().url
    for goal in ("most_shuts", "first_shut"):
        ada = await person()
        position = table(
            rules={"goal": goal},
            turn=turn(seat=1),
            last_turn={"seat": 0, "round": 1, "dice": [1, 1], "open": [6, 8, 9], "score": 23},
            scores=[[23, None]],
            standings=[standing(23), standing()],
        )
        await Stage(position).show(ada, url)
        await ada.menu()
        assert (await ada.sheet())["Shuts"] == ["0", "0"]
        shown = await ada.page.locator("main").inner_text()
        assert "23" not in shown
        assert "Total" not in shown


async def test_one_die_is_offered_when_the_server_offers_it(serve, person):
    ada = await person()
    stage = await Stage(table(turn=turn(open=[1, 2], can_roll=[1, 2]))).show(ada, serve().url)
    await expect(ada.button("Roll two dice")).to_be_enabled()
    await ada.button("Roll one die").dblclick()
    await stage.heard("roll")
    stage.update([rolled(1)], turn=turn(step=8, open=[1, 2], dice=[1], moves=[[1]]))
    await expect(ada.dice).to_have_accessible_name("Dice: 1")
    assert stage.commands == [{"type": "roll", "step": 7, "count": 1, "id": 1}]


async def test_tiles_fall_before_the_server_answers_and_rise_if_it_refuses(serve, person):
    ada = await person()
    position = table(turn=turn(open=[2, 9], dice=[4, 5], moves=[[9]]))
    stage = await Stage(position).show(ada, serve().url)
    await ada.button("9").click()
    await ada.button("Close tiles").click()
    await expect(ada.button("9, closed")).to_be_visible()
    stage.say(type="error", id=1, code="rate_limited", message="Slow down.")
    await expect(ada.page.get_by_role("alert")).to_contain_text("Wait a moment")
    await expect(ada.button("9")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
async def test_twelve_tiles_dice_and_button_fit_a_small_phone(serve, person, size):
    ada = await person(size=size, is_mobile=True, has_touch=True)
    position = table(rules={"tiles": 12}, turn=turn(open=TWELVE, dice=[4, 5], moves=[[9]]))
    await Stage(position).show(ada, serve().url)
    parts = await ada.page.locator(".tile, .felt .dice, .controls .primary").all()
    assert len(parts) == 14
    for part in parts:
        box = await part.bounding_box()
        assert box["x"] + box["width"] <= size[0]
        assert box["y"] + box["height"] <= size[1]
    for tile in parts[:12]:
        box = await tile.bounding_box()
        assert min(box["width"], box["height"]) >= 44
    assert await ada.flaws() == []


async def test_the_clock_follows_a_deadline_that_moves_with_the_servers_time(server, person):
    ada, hour = await person(), 3_600_000
    stage = await Stage(table(turn_seconds=600, turn=turn(deadline=100_000))).show(ada, server.url)
    for now, seconds in ((hour, 300), (-hour, 500)):
        stage.now = now
        stage.update([], turn=turn(deadline=now + seconds * 1000))
        nearly = re.compile(rf"^({seconds}|{seconds // 100 - 1}\d\d)$")
        await expect(ada.page.get_by_role("timer")).to_have_text(nearly)
