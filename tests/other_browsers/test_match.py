import pytest

from tests.other_browsers.firefox import firefox
from tests.other_browsers.player import Player
from tests.other_browsers.webkit import webkit
from tests.rig.processes import eventually
from tests.rig.rulebook import check_match


@pytest.mark.timeout(300)
@pytest.mark.parametrize("launch", [firefox, webkit])
async def test_a_whole_match_is_played_and_its_dice_are_checked(launch, tmp_path, server, visitors):
    async with launch(tmp_path) as browser:
        ada = Player(browser)
        await ada.open(server.url)
        await ada.click("Host")
        await ada.click("Play with friends")
        await ada.click("One turn each", "label")
        await ada.click("Create table")
        await ada.click("Your name", "label")
        await ada.type("Ada")
        await ada.click("Take a seat")
        await eventually(lambda: ada.each(".seats li:not(.free)"))
        await ada.click("Free seat")
        await ada.click("Pip Easy")
        await eventually(lambda: ada.each(".seats li .cross"))
        await ada.click("Start the match")

        task = await ada.next_task()
        assert min(await ada.each(".tile, .felt .die", "one.getBoundingClientRect().height")) >= 40
        while task != "over":
            await (ada.click("Roll") if task == "roll" else ada.close_tiles())
            task = await ada.next_task(other_than=task)

        code = (await ada.call("() => location.pathname")).removeprefix("/t/")
        table = (await visitors.state(server, code))["table"]
        check_match(await visitors.history(server, code))
        assert table["seats"][0]["name"] == "Ada"
        winners = [("Ada", "Pip")[seat] for seat in table["winners"]]
        if winners == ["Ada"]:
            assert await ada.each(".result h2") == ["You win!"]
        else:
            assert await ada.each(".result h2 bdi") == winners
        await ada.click("Review")
        totals = [str(seat["total"]) for seat in table["standings"][:2]]
        assert await ada.each(".sheet tfoot tr:first-child td") == totals

        async def dice_are_checked():
            return "This browser checked" in "".join(await ada.each(".finding"))

        await eventually(dice_are_checked)
        assert await ada.errors() == []
