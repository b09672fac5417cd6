"""Tours of every screen and state. `look(name)` is called at each, to check it or picture it."""

import asyncio

from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.chromium import at_home
from tests.browser.staged import Stage, standing, table, turn

TWELVE = list(range(1, 13))


async def arriving(server, visitors, ada, look):
    url = at_home(server)
    await ada.page.goto(url)
    await expect(ada.page.get_by_text("No table is waiting")).to_be_visible()
    await look("front-empty")
    await ada.button("How to play").click()
    await expect(ada.page.get_by_text("Keep going")).to_be_visible()
    await look("how-to-play")
    await ada.button("OK").click()

    await visitors.table(server, title="Friday night", lobby="main", turn_seconds=600)
    await visitors.match(server, server, title="The Crown", lobby="main", turn_seconds=600)
    await expect(ada.listed("Matches to watch", "The Crown")).to_be_visible()
    await look("front")
    await ada.button("Play with friends").click()
    await ada.page.get_by_text("Change the details").click()
    await look("new-table")
    await ada.button("Create table").click()
    await ada.button("Take a seat").click()
    await expect(ada.page.get_by_role("alert")).to_be_visible()
    await look("waiting-empty")
    await ada.sit("Ada")
    await ada.button("Expert bot").click()
    await expect(ada.seat(2)).to_contain_text("Expert bot")
    await look("waiting")

    await ada.page.goto(f"{url}/t/BCDF2345")
    await expect(ada.page.get_by_text("There is no table here")).to_be_visible()
    await look("no-table")


async def lobbies(server, visitors, ada, look):
    url = at_home(server)
    await ada.page.goto(f"{url}/l/room-4b/wall")
    await expect(ada.page.get_by_text("Matches appear here")).to_be_visible()
    await look("wall-empty")
    for title in ("Foxes", "Owls", "Badgers", "Otters"):
        _, first, _ = await visitors.match(
            server, server, title=title, lobby="room-4b", turn_seconds=600
        )
        await first.move()
    await expect(ada.dice).to_have_count(4)
    await look("wall")
    await ada.page.goto(f"{url}/l/room-4b")
    await expect(ada.listed("Matches to watch", "Owls")).to_be_visible()
    await look("lobby")
    await ada.listed("Matches to watch", "Owls").click()
    await ada.page.get_by_label("Chance to shut").check()
    await expect(ada.page.locator(".chance-bar b")).to_be_visible()
    await look("watching")
    await ada.quick_play(f"{url}/l/room-4b", "Ada")
    await look("quick-play")
    await ada.page.goto(f"{url}/l/{'x' * 41}")
    await expect(ada.page.get_by_text("have that name")).to_be_visible()
    await look("bad-lobby")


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
    await ada.button("Help with sums").click()
    await ada.page.get_by_label("Count the pips").check()
    await look("helper-steps")
    await ada.button("OK").click()
    await look("helper-pips")
    await ada.page.locator(".dice-help").click(click_count=6)
    await look("helper-counting")
    await ada.button("Help with sums: on").click()
    await ada.page.get_by_label("Light up the tiles").check()
    await ada.button("OK").click()
    await ada.button("3").click()
    await look("helper-fits")

    stage.say(type="outage")
    await expect(ada.reconnecting).to_be_visible()
    await look("offline")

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
    await expect(ada.result).to_contain_text("wins")
    await look("shut-and-loading")


async def afterwards(server, visitors, ada, look):
    await ada.remember(secret=visitors.host_secret)
    for _ in range(3):
        code = await visitors.create(server, title="Friday night")
        await ada.page.goto(f"{at_home(server)}/t/{code}")
        await ada.sit("Ada")
        first = await visitors.watch(server, code, visitors.host_secret)
        second = await visitors.watch(server, code, new_secret())
        await second.do("sit", name="Ben", entropy="b2")
        await first.do("start")
        await asyncio.gather(first.play_out(badly=True), second.play_out())
        await ada.page.reload()
        await expect(ada.page.get_by_text("This browser checked all")).to_be_visible()
        await expect(ada.page.get_by_text("Best match", exact=True)).to_be_visible()
    await ada.page.get_by_text("What this proves").click()
    await look("review")
    await ada.page.get_by_role("link", name="See it in round").first.click()
    await expect(ada.page.get_by_role("slider")).to_be_visible()
    await look("replay")
    await ada.page.get_by_role("link", name="Shutbox").click()
    await ada.page.get_by_text("Your records").click()
    await expect(ada.page.get_by_text("Best round", exact=True)).to_be_visible()
    await look("records")

    await ada.page.route("**/history?*", lambda route: route.fulfill(body="Bad gateway"))
    await ada.page.goto(f"{at_home(server)}/t/{code}/replay")
    await expect(ada.button("Try again")).to_be_visible()
    await look("error")


TOURS = [arriving, lobbies, playing, afterwards]
