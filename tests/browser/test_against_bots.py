"""One person against bots, who should hardly wait."""

from playwright.async_api import expect

from tests.browser.staged import Stage, table, turn


def against_bots(**fields):
    position = table(["Ada", "Pip", "Ace"], **fields)
    for seat, level in zip(position["seats"][1:], ("easy", "expert"), strict=True):
        seat["bot"] = level
    return position


def end_turn(stage, seat, next_seat):
    miss = {"type": "rolled", "seat": seat, "step": 7, "dice": [6, 6], "by": "bot"}
    last = {"seat": seat, "round": 1, "dice": [6, 6], "open": [seat + 1], "score": seat + 1}
    events = [miss, {"type": "turn_ended", **last}]
    stage.update(events, turn=turn(step=8 + seat, seat=next_seat), last_turn=last)


async def test_a_person_skips_to_their_turn_and_can_still_read_how_each_bot_did(person, instances):
    ada = await person()
    stage = await Stage(against_bots(turn=turn(seat=1))).show(ada, instances[0].url)
    await stage.heard("hurry_bots")
    await ada.button("Skip to my turn").click()
    await ada.page.evaluate(
        """new MutationObserver(() => {
            window.sawVerdict ||= Boolean(document.querySelector(".felt .verdict"));
        }).observe(document.body, { subtree: true, childList: true })"""
    )
    end_turn(stage, 1, 2)
    end_turn(stage, 2, 0)
    await expect(ada.button("Roll")).to_be_enabled()
    assert not await ada.page.evaluate("window.sawVerdict")
    await ada.menu()
    await expect(ada.page.locator(".last-turn")).to_contain_text(["Pip", "Ace"])
    await expect(ada.page.locator(".narrator p")).to_contain_text(["Pip", "Ace"])


async def test_a_bot_at_a_quick_table_starts_at_once(server, person, visitors):
    ada = await person()
    await ada.quick_play(f"{server.url}/l/alone", "Ada")
    await visitors.sit(server, ada.code)
    await ada.add_bot("Pip")
    await expect(ada.headline).to_have_text("Your turn")
    history = await visitors.history(server, ada.code)
    assert ["sat", "started"] in [[event["type"] for event in u["events"]] for u in history]


async def test_playing_the_computer_needs_no_form(server, person):
    ada = await person()
    await ada.page.goto(server.url)
    await ada.choose("Play", "Dot")
    await expect(ada.headline).to_have_text("Your turn")
    await expect(ada.seat(2)).to_contain_text("Dot")
    await expect(ada.button("Hint")).to_have_count(0)
