import re

from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.staged import Stage, standing, table, turn

TWELVE = list(range(1, 13))


async def playing(server, visitors, ada, look):
    nine = turn(round=2, open=[1, 2, 3, 5, 6, 8], dice=[4, 5], moves=[[1, 8], [3, 6], [1, 3, 5]])
    last = {"seat": 1, "round": 1, "dice": [6, 6], "open": [2, 9], "score": 11}
    position = table(
        coach=True,
        round=2,
        turn=nine,
        last_turn=last,
        scores=[[14, 11], [None, None]],
        standings=[standing(14), standing(11, 1)],
    )
    stage = await Stage(position).show(ada, at_home(server))
    await ada.button("5").click()
    await look("picking")
    await ada.button("Close tiles").click()
    await look("wrong-pick")
    await ada.button("Hint").click()
    await expect(ada.page.get_by_text("Best", exact=True)).to_be_visible()
    await look("coach")
    await ada.button("Hint").click()
    await ada.menu()
    await look("menu")
    await ada.button("Help with sums").click()
    await ada.page.get_by_label("Count the pips").check()
    await look("helper-steps")
    await ada.button("OK").click()
    await expect(ada.page.get_by_role("dialog")).to_have_count(1)
    await ada.button("Close").click()
    await look("helper-pips")
    await ada.page.locator(".dice-help").click(click_count=6)
    await look("helper-counting")
    await ada.choose_help("Light up the tiles")
    await ada.button("3").click()
    await look("helper-fits")

    stage.say(type="outage")
    await expect(ada.reconnecting).to_be_visible()
    await look("offline")

    bots = table(["Ada", "Pip", "Dot", "Ace"], turn=turn(seat=1))
    for seat, level in zip(bots["seats"][1:], ("easy", "medium", "expert"), strict=True):
        seat["bot"] = level
    stage.snapshot(bots)
    await expect(ada.button("Skip to my turn")).to_be_visible()
    bots_shut = {**last, "open": [], "score": 0}
    stage.update([{"type": "turn_ended", **bots_shut}], turn=turn(seat=2), last_turn=bots_shut)
    await expect(ada.seat(2)).to_contain_text("I did it!")
    for seat, emote in enumerate(("clap", "wow", "laugh", "heart")):
        stage.say(type="reaction", seat=seat, emote=emote)
    await expect(ada.scoreboard.locator(".emote")).to_have_count(4)
    await look("bots-turn")

    score = 13456789101112
    all_but_two = [tile for tile in TWELVE if tile != 2]
    stage.snapshot(
        table(
            ["W" * 24] * 4,
            {"tiles": 12, "scoring": "digits", "rounds": 3},
            title="W" * 60,
            turn_seconds=60,
            turn=turn(seat=3, open=TWELVE, deadline=40_000),
            last_turn={**last, "dice": [1, 1], "open": all_but_two, "score": score},
            scores=[[score, score, score, None]],
            standings=[standing(score)] * 4,
        )
    )
    await expect(ada.page.get_by_role("timer")).to_be_visible()
    await look("longest")

    shut = {"seat": 0, "round": 1, "dice": [2, 1], "open": [], "score": 0}
    ended = {"phase": "finished", "turn": None, "winners": [0], "scores": [[0, 11]]}
    standings = [standing(0, 1, 1), standing(11)]
    stage.snapshot(table(rules={"rounds": 1}, last_turn=shut, standings=standings, **ended))
    await expect(ada.result).to_have_text("You win!")
    await look("shut-and-loading")

    small = {"split": "single", "scoring": "count", "rounds": 1}
    childs = table(rules=small, last_turn=shut, standings=standings, **ended)
    childs["seats"][1]["bot"] = "easy"
    stage.snapshot(childs)
    await expect(ada.page.get_by_text("You’re so good!")).to_be_visible()
    await look("childs-ending")
    await ada.button("Score sheet").click()
    await expect(ada.page.locator(".sheet")).to_be_visible()
    await expect(ada.page.get_by_text(re.compile("Review|Dice check"))).to_have_count(0)
