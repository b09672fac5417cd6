"""Touch, keys, sound and speech."""

import pytest
from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.person import Control
from tests.browser.staged import Stage, closed, table, turn

COUNT_SOUNDS = """
    window.sounds = 0;
    const { connect } = GainNode.prototype;
    GainNode.prototype.connect = function (to) { sounds += 1; return connect.call(this, to); };
"""
KEEP_SPEECH = """
    window.spoken = [];
    new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes) {
            if (!target.matches?.(".narrator[aria-live=polite]")) continue;
            spoken.push(...[...addedNodes].map((line) => line.textContent));
        }
    }).observe(document, { childList: true, subtree: true });
"""


@pytest.mark.slow
async def test_a_whole_match_is_played_by_touch_and_nothing_jumps(server, person):
    ada = await person(size=(320, 568), is_mobile=True, has_touch=True, reduced_motion=None)
    await ada.page.goto(at_home(server))
    await ada.button("Host").tap()
    await ada.button("Play with friends").tap()
    await ada.page.get_by_label("One turn each").tap()
    await ada.button("Create table").tap()
    await ada.page.get_by_label("Your name").fill("Ada")
    await ada.button("Take a seat").tap()
    await expect(ada.button("Leave my seat")).to_be_visible()
    await ada.tap_free_seat()
    await ada.button("Pip Easy").tap()
    await expect(ada.seat(2)).to_contain_text("Pip")
    await ada.button("Start the match").tap()
    places = set()
    while task := await ada.next_task(patient=True):
        for tile in await ada.find_a_move() if task == "pick" else ():
            await ada.button(str(tile)).tap()
        parts = [await ada.page.locator(part).bounding_box() for part in (".box", ".controls")]
        places.add(tuple(value for part in parts for value in part.values()))
        await ada.main_button.tap()
    assert len(places) == 1 and sum(places.pop()[5::2]) <= 568
    assert all(score.isdigit() for score in (await ada.sheet())["1"])


async def test_a_whole_match_is_played_by_keyboard_and_every_move_is_spoken(
    server, person, visitors
):
    ada = await person()
    keys = ada.page.keyboard

    async def tab_to(locator):
        await expect(locator).to_be_visible()
        for _ in range(40):
            await keys.press("Tab")
            if await locator.evaluate("part => part === document.activeElement"):
                await expect(locator).to_have_css("outline-style", "solid")
                return await Control(locator).read()
        raise AssertionError(f"Tab never reaches {locator}")

    await ada.page.add_init_script(KEEP_SPEECH)
    await ada.page.goto(at_home(server))
    for choice in ("Host", "Play with friends"):
        await tab_to(ada.button(choice))
        await keys.press("Enter")
    await tab_to(ada.page.get_by_label("Classic"))
    await keys.press("ArrowDown")
    await tab_to(ada.button("Create table"))
    await keys.press("Enter")
    await tab_to(ada.page.get_by_label("Your name"))
    await keys.type("Ada\n")
    await expect(ada.button("Leave my seat")).to_be_visible()
    await tab_to(ada.button("Start the match"))
    await keys.press("Enter")
    while task := await ada.next_task(patient=True):
        for tile in await ada.find_a_move() if task == "pick" else ():
            await keys.press(str(tile))
        await keys.press("Enter")

    events = [e for update in await visitors.history(server, ada.code) for e in update["events"]]
    moves = [event for event in events if "by" in event]
    spoken = [line for line in await ada.page.evaluate("spoken") if line]
    for move, line in zip(moves, spoken, strict=True):
        assert line.startswith(f"Ada {move['type']} {(move.get('dice') or move['tiles'])[0]}")
    await expect(ada.result).to_be_focused()
    [total] = (await ada.sheet())["Total"]
    assert f"Score: {total}." in spoken[-1]
    await expect(ada.result).to_contain_text(total)


async def test_the_listed_shortcuts_work_and_can_be_turned_off(server, person):
    ada = await person()
    twelve = turn(open=list(range(1, 13)), dice=[6, 6], moves=[[12], [1, 11]])
    stage = await Stage(table(rules={"tiles": 12}, turn=twelve)).show(ada, server.url)
    await ada.menu()
    await ada.page.get_by_text("Keyboard").click()
    listed = ["Enter", "1–9", "0", "Q", "W", "Backspace", "D", "M"]
    await expect(ada.page.locator("kbd")).to_have_text(listed)
    await ada.button("Close").click()
    for key in ("0", "Q", "w", "Backspace", "Control+1", "m"):
        await ada.page.keyboard.press(key)
    await expect(ada.picked).to_have_text(["10", "11"])
    await expect(ada.button("Turn sound on")).to_be_visible()

    async def allow_shortcuts(are_on):
        await ada.menu()
        await ada.page.get_by_text("Keyboard").click()
        await ada.page.get_by_label("Use these shortcuts").set_checked(are_on)
        await ada.button("Close").click()

    await allow_shortcuts(False)
    await ada.page.keyboard.press("2")
    await ada.button("3").press("Space")
    await expect(ada.picked).to_have_text(["3", "10", "11"])

    await allow_shortcuts(True)
    stage.update([], turn=turn(step=8, open=[1, 2], can_roll=[1, 2]))
    await expect(ada.button("Roll one die")).to_be_enabled()
    await ada.page.keyboard.press("d")
    await expect(ada.page.locator(".shaking .die")).to_have_count(1)


async def test_a_tap_shows_in_the_next_frame_though_the_server_never_answers(server, person):
    ada = await person()
    await Stage(table(turn=turn(open=[2, 9], dice=[4, 5], moves=[[9]]))).show(ada, server.url)
    closed_in_next_frame = """async (button) => {
        button.click();
        await new Promise(requestAnimationFrame);
        return [".tile[aria-pressed=true]", ".tile.closed"]
            .map((kind) => document.querySelectorAll(kind).length);
    }"""
    assert await ada.button("9").evaluate(closed_in_next_frame) == [1, 7]
    assert await ada.main_button.evaluate(closed_in_next_frame) == [0, 8]


async def test_the_box_makes_sounds_until_it_is_muted(server, person):
    ada = await person()
    await ada.page.add_init_script(COUNT_SOUNDS)
    await ada.page.goto(at_home(server))
    await ada.choose("Play", "Play alone")
    await ada.roll()
    await ada.page.wait_for_function("() => sounds > 0")
    await ada.button("Turn sound off").click()
    await ada.page.reload()
    await ada.move()
    await expect(ada.button("Roll")).to_be_enabled()
    assert await ada.page.evaluate("sounds") == 0


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
async def test_a_shut_box_is_celebrated_with_motion_only_where_it_is_welcome(
    server, person, motion, moves
):
    ada = await person(reduced_motion=motion)
    await ada.page.add_init_script(
        "window.began = []; addEventListener('animationstart', (e) => began.push(e.animationName))"
    )
    stage = await Stage(table(turn=turn(open=[3], dice=[1, 2], moves=[[3]]))).show(ada, server.url)
    stage.update(
        [closed(3), {"type": "turn_ended"}],
        turn=turn(step=8, seat=1),
        last_turn={"seat": 0, "round": 1, "dice": [1, 2], "open": [], "score": 0},
    )
    await expect(ada.headline).to_have_text("You shut the box!")
    await expect(ada.headline).to_contain_text("Ben is playing")
    began = await ada.page.evaluate("began")
    assert "burst" in began if moves else began == []


@pytest.mark.parametrize("theme", ["light", "dark"])
async def test_plain_lit_picked_and_closed_tiles_differ_in_forced_colours(server, person, theme):
    ada = await person(forced_colors="active", color_scheme=theme)
    position = table(turn=turn(open=[1, 3, 5, 6, 7], dice=[4, 5], moves=[[3, 6], [1, 3, 5]]))
    await Stage(position).show(ada, server.url)
    await ada.choose_help("Light up the tiles")
    await ada.button("3").click()
    await expect(ada.button("6")).to_have_attribute("data-fits", "true")
    looks = await ada.page.locator(".leaf").evaluate_all(
        """(leaves) => leaves.map((leaf) => getComputedStyle(leaf))
            .map(({ backgroundColor, borderTop }) => `${backgroundColor} ${borderTop}`)"""
    )
    assert len({looks[tile - 1] for tile in (7, 6, 3, 2)}) == 4
    ink, paper = await ada.page.locator("html").evaluate(
        "page => [getComputedStyle(page).color, getComputedStyle(page).backgroundColor]"
    )
    for name, value in {"fill": ink, "background-color": paper, "background-image": "none"}.items():
        await expect(ada.page.locator(".felt .die").first).to_have_css(name, value)
