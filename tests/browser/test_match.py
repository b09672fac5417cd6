import asyncio

import httpx
import pytest
from playwright.async_api import expect

from tests.browser.chromium import HOME_HOST


async def stored_table(url, code):
    async with httpx.AsyncClient(trust_env=False) as http:
        return (await http.get(f"{url}/api/tables/{code}")).json()["table"]


async def test_two_players_and_a_spectator_finish_a_match_on_two_instances(serve, redis, person):
    one, two = serve(store=redis.url), serve(store=redis.url)
    ada, ben, spectator = await person(), await person(size=(360, 640)), await person()
    code = await ada.create_table(one.url, choices={"Length": "2 rounds"})
    await ada.sit("Ada")
    await ben.join(two.url, code, "Ben")
    await spectator.page.goto(f"{two.url}/t/{code}")
    await ada.button("Start the match").click()

    dice = await ada.roll()
    await expect(spectator.headline).to_contain_text("Ada is playing")
    assert await spectator.faces() == await ben.faces() == dice
    await expect(spectator.main_button).to_have_count(0)

    await ada.page.reload()
    await expect(ada.headline).to_have_text("Your turn")
    assert await ada.faces() == dice

    await asyncio.gather(ada.play_to_the_end(), ben.play_to_the_end())

    table = await stored_table(one.url, code)
    for own, viewer in enumerate((ada, ben, spectator)):
        if table["winners"] == [own]:
            await expect(viewer.result).to_have_text("You win!")
        else:
            await expect(viewer.result.locator("bdi")).to_have_text(
                [table["seats"][seat]["name"] for seat in table["winners"]]
            )
        sheet = await viewer.sheet()
        assert [sheet["1"], sheet["2"]] == [[str(n) for n in row[:2]] for row in table["scores"]]
        assert sheet["Total"] == [str(seat["total"]) for seat in table["standings"][:2]]

    draws = "JSON.parse(localStorage['shutbox.entropy']).value"
    [[first], [second]] = [await player.page.evaluate(draws) for player in (ada, ben)]
    assert table["salt"] == f"{first['entropy']},{second['entropy']}"
    assert first["commitment"] == second["commitment"] == table["commitment"]


async def test_playing_alone_is_one_click_even_on_plain_http_with_storage_blocked(serve, person):
    ada = await person(size=(320, 568))
    await ada.page.add_init_script(
        """for (const area of ["localStorage", "sessionStorage"]) {
            Object.defineProperty(window, area, { get() { throw new Error("blocked"); } });
        }"""
    )
    await ada.page.goto(f"http://{HOME_HOST}:{serve().port}")
    assert not await ada.page.evaluate("isSecureContext")
    assert await ada.flaws() == []
    await ada.choose("Play", "Play alone")
    await ada.roll()
    move = await ada.pick_a_move()
    await ada.button("Close tiles").click()
    await expect(ada.button("Roll")).to_be_enabled()
    assert await ada.open_tiles() == [tile for tile in range(1, 10) if tile not in move]


@pytest.mark.slow
async def test_a_wrong_pick_is_explained_and_can_be_undone(serve, person):
    ada = await person()
    await ada.create_table(serve().url, choices={"Seats": "1", "Length": "1 round"})
    dice = await ada.roll()
    await ada.button("8").click()
    await ada.button("9").click()
    await ada.button("Close tiles").click()
    await expect(ada.prompt).to_contain_text("8 + 9 makes 17, and the dice show less")
    assert (await ada.faces(), len(await ada.open_tiles())) == (dice, 9)

    picked = ada.page.get_by_role("button", pressed=True)
    await expect(picked).to_have_count(0)
    await ada.button("8").click()
    await ada.button("9").click()
    await ada.button("Undo").click()
    await expect(picked).to_have_text(["8"])
    await ada.button("8").click()
    await expect(picked).to_have_count(0)

    await ada.play_to_the_end()
    [total] = (await ada.sheet())["Total"]
    await expect(ada.result).to_have_text(f"Your total {total}")


async def test_house_rules_chosen_in_plain_words_reach_the_table(serve, person):
    url, ada = serve().url, await person()
    choices = {
        "Tiles": "Tiles 1 to 12",
        "In the box": "Only odd tiles",
        "What a roll closes": "The total, or both dice\u2019s numbers",
        "Rolling one die": "Never: always two dice",
        "A turn\u2019s score": "Count the open tiles: 1, 2, 5 is 3",
        "Who wins": "Most rounds won",
        "Length": "7 rounds",
        "Shutting the box first": "Others can still draw level",
        "Turn clock": "60 seconds a move",
    }
    table = await stored_table(url, await ada.create_table(url, choices=choices))
    assert table["rules"] == {
        "tiles": 12,
        "split": "faces",
        "one_die": "never",
        "scoring": "count",
        "goal": "most_rounds",
        "rounds": 7,
        "shut_wins_round": False,
        "start": "odd",
        "two_at_most": False,
    }
    assert (table["title"], table["turn_seconds"]) == ("Shut the Box", 60)
    await expect(ada.page.locator(".house-rules dd")).to_have_text(
        [*choices.values(), "No hints", "Only people with the link"]
    )
