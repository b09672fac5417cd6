"""What a challenge's page shows after a go."""

import pytest
from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.chromium import at_home
from tests.rig.challenges import new_challenge
from tests.rig.people import kept
from tests.rig.processes import eventually

# Every round begins with a 9, which a full box can close in many ways.
WITH_A_CHOICE = {"practise": [9], "rules": {"rounds": 2}}


async def play_differently(challenge, name):
    """The first move is the last on offer, where `Challenge.play` takes the first. Gives it."""
    guest = await challenge.begin(secret := new_secret(), name=name)
    await guest.until(lambda: guest.is_asked() and guest.turn["moves"])
    tiles = guest.turn["moves"][-1]
    await guest.do("close", step=guest.turn["step"], tiles=tiles)
    await guest.play_out()
    await challenge.counted(secret)
    return tiles


@pytest.mark.slow
async def test_results_come_in_and_lead_to_a_replay_and_the_next_challenge(serve, visitors, person):
    server, secret = serve("--bot-pause", "0"), new_secret()
    device = await kept(visitors, server, secret=secret)
    challenge = await new_challenge(visitors, server, secret, **WITH_A_CHOICE)
    await challenge.play(secret, name="Player")
    ada = await person(size=(390, 800))
    page, link = ada.page, f"{at_home(server)}/c/{challenge.code}"
    await ada.remember(secret=secret)
    await page.goto(link)
    await expect(page.get_by_text("You are the first to finish")).to_be_visible()
    await ada.button("Review").click()
    await expect(page.locator(".dice-check")).to_contain_text("match the server’s commitment")
    await expect(page.locator(".dice-check")).to_contain_text("These dice are picked")
    await page.get_by_text("What this proves").click()
    go_link = f"{at_home(server)}/p/{(await challenge.own(secret))['code']}"
    await expect(page.locator(".dice-check code")).to_have_text(f"shutbox verify {go_link}")
    await page.get_by_label("Your name").fill("Ada")
    await page.get_by_label("Your name").press("Enter")
    standings = page.get_by_role("region", name="Standings")
    await expect(standings.locator("[aria-current=true]")).to_contain_text("Ada")
    await expect(page.get_by_label("Your name")).to_have_count(0)

    tiles = await play_differently(challenge, "Ben")
    await expect(standings).to_contain_text("Ben")
    partings = (await challenge.own(secret))["partings"]
    widest = max(partings, key=lambda each: abs(each["own_score"] - each["their_score"]))
    await expect(page.locator(".parting")).to_contain_text(f"Box {widest['round']}, roll")
    if len(partings) > 1:
        await ada.button("Box 1").click()
    his_move = page.locator(".parting-move", has_text="Ben")
    await expect(his_move).to_contain_text(" + ".join(map(str, tiles)))

    await his_move.get_by_role("button").click()
    replay = page.get_by_role("dialog")
    await expect(replay.get_by_role("status")).to_contain_text(f"Closes {tiles[0]}")
    await ada.button("Forward").click()
    await expect(replay.get_by_role("slider")).to_have_value("1")
    assert await ada.flaws() == []
    assert page.url == link
    await page.go_back()
    await expect(replay).to_have_count(0)
    await expect(his_move.get_by_role("button")).to_be_focused()

    async def is_seen():
        [listed] = (await device.do("GET", "/challenges"))["challenges"]
        return listed["unseen"] == 0

    await eventually(is_seen)

    await ada.button("Close the challenge now").click()
    await ada.button("Yes, do it").click()
    await expect(page.locator(".go-hero")).to_contain_text("Closed ")
    await ada.button("Again, with new dice").click()
    await expect(page.locator(".go-round")).to_contain_text("No. 2")
    await expect(page.get_by_role("region", name="The series so far")).to_contain_text("Ben")
    assert page.url.endswith((await challenge.read())["next"])
    await page.go_back()
    await expect(page.get_by_role("link", name="Go to the next challenge")).to_be_visible()
    await expect(page.get_by_role("region", name="The series so far")).to_contain_text("Ben")


async def test_a_childs_go_ends_with_no_review(server, visitors, person):
    ada, secret = await person(), new_secret()
    rules = {"rounds": 1, "start": "low", "split": "single", "scoring": "count"}
    challenge = await new_challenge(visitors, server, rules=rules)
    await challenge.play(secret)
    await ada.remember(secret=secret)
    await ada.page.goto(f"{at_home(server)}/c/{challenge.code}")
    await expect(ada.page.get_by_role("region", name="Standings")).to_be_visible()
    await expect(ada.button("Review")).to_have_count(0)
