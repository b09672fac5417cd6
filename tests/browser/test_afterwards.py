"""What a finished match shows: its review, the player's records and the dice check."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.staged import RULES
from tests.rig.people import kept
from tests.rig.processes import shutbox


async def test_a_costly_choice_links_to_its_moment_in_the_replay(server, person, visitors):
    ada = await person()
    code, player = await visitors.match(server)
    await player.play_out(badly=True)
    [review, *_] = (await visitors.get(server, f"/api/tables/{code}/review")).json()["seats"]
    await ada.remember(secret=visitors.host_secret)
    await ada.page.goto(f"{server.url}/t/{code}")

    await ada.button("Review").press("m")
    await expect(ada.button("Turn sound on")).to_be_visible()
    await ada.button("Review").press("Enter")
    await expect(ada.page.get_by_role("heading", name="Review")).to_be_focused()
    best = round(review["accuracy"] * review["choices"])
    await expect(
        ada.page.locator(".figures").get_by_text(f"best move in {best} of {review['choices']}")
    ).to_be_visible()
    await expect(ada.page.get_by_role("img", name="Luck and skill")).to_be_visible()
    place, worst = next((n, m) for n, m in enumerate(review["mistakes"]) if m["dice"])
    played, better = (" + ".join(map(str, worst[which])) for which in ("chosen", "best"))
    row = ada.page.locator(".mistake").nth(place)
    await expect(row).to_contain_text(f"Played: {played}. Better: {better}.")
    await row.get_by_role("link").click()
    await expect(ada.page.get_by_role("slider")).to_be_visible()
    await expect(ada.picked).to_have_text(list(map(str, worst["chosen"])))
    assert (await ada.faces(), await ada.open_tiles()) == (worst["dice"], worst["open"])
    await expect(ada.prompt).to_contain_text(f"Better: {better}.")
    await expect(ada.page.locator(".tile[data-fits]")).to_have_text(list(map(str, worst["best"])))


async def test_back_from_a_replay_returns_to_the_same_mistake_and_player(server, person, visitors):
    cy = await person(size=(360, 640))
    code, *players = await visitors.match(server, server, rules={"rounds": 8})
    await asyncio.gather(*(player.play_out(badly=True) for player in players))
    await cy.page.goto(f"{server.url}/t/{code}")
    await cy.review()
    second = cy.page.locator(".review-seats button").nth(1)
    await second.click()
    link = cy.page.get_by_role("link", name="See it in round").first
    # Playwright may scroll as it clicks, so the place is read at the click itself.
    await link.evaluate("""link => {
        link.scrollIntoView({block: 'center'});
        link.addEventListener('pointerdown', () => { window.was = link.getBoundingClientRect(); });
    }""")
    await link.click()
    before = await cy.page.evaluate("({x: was.x, y: was.y, width: was.width, height: was.height})")
    await expect(cy.prompt).to_contain_text("Better:")
    await cy.page.go_back()
    await expect(second).to_have_attribute("aria-pressed", "true")
    await expect(link).to_be_focused()
    assert await link.bounding_box() == pytest.approx(before, abs=2)


async def test_the_review_shows_a_stand_ins_part_and_adds_up(server, person, visitors):
    ada = await person()
    code, first, second = await visitors.match(server, server, rules={"rounds": 5})
    await first.do("leave")
    await second.play_out()
    await ada.page.goto(f"{server.url}/t/{code}")
    await ada.review()
    figures = ada.page.get_by_role("region", name="Review").locator(".figures")
    names = ["Accuracy", "Luck", "Skill", "Stand-in", "In all"]
    await expect(figures.locator("dt")).to_have_text(names)
    _, *shown = await figures.locator("b").all_text_contents()
    *parts, in_all = map(float, shown)
    total, par = re.findall(r"[\d.]+", await figures.locator("small").last.text_content())
    assert total == (await ada.sheet())["Total"][0]
    assert sum(parts) == pytest.approx(in_all) == float(par) - int(total)
    await expect(ada.page.get_by_text("Perfect play:")).to_have_count(0)


async def test_a_match_is_recorded_though_its_review_fails_once(server, person, visitors):
    ada = await person(network_fails=True)
    await ada.page.route("**/review", lambda route: route.abort(), times=1)
    await finish_a_match(server, visitors, ada)
    records = ada.page.get_by_role("region", name="Your records")
    await expect(records).to_contain_text("in 1 turn", timeout=40_000)


async def test_a_match_that_ends_after_its_player_left_is_recorded(server, person, visitors):
    ada = await person()
    rules = {"rounds": 1, "shut_wins_round": False}
    device = await kept(visitors, server, secret=visitors.host_secret)
    code, first, second = await visitors.match(server, server, rules=rules)
    await ada.remember(secret=visitors.host_secret)
    await ada.page.goto(f"{server.url}/t/{code}")
    await expect(ada.headline).to_have_text("Your turn")
    await ada.page.get_by_role("link", name="Shutbox").click()
    await expect(ada.button("Tap to roll")).to_be_visible()
    await asyncio.gather(first.play_out(), second.play_out())
    await device.has_played(1)
    await ada.page.get_by_role("link", name="My page").click()
    total = second.table["standings"][0]["total"]
    await expect(ada.page.locator(".figures")).to_contain_text(f"Best match{total} ")


@pytest.mark.slow
async def test_a_new_record_is_celebrated_and_another_go_is_one_click(server, person, visitors):
    ada = await person(size=(320, 568))
    worst = {"turns": 1, "points": 45, "shuts": 0, "best_round": 45, "best_match": 45}
    old = {"rules": RULES | {"rounds": 1}, "matches": 1, "recent": [45], **worst}
    device = await kept(visitors, server)
    await device.do("POST", "/imports", {"records": [old]})
    await ada.remember(secret=device.secret)
    code = await ada.create_table(server.url, choices={"Seats": "1", "Length": "1 round"})
    await ada.play_to_the_end()
    [total] = (await ada.sheet())["Total"]
    await expect(ada.page.get_by_role("alert")).to_contain_text("New record: your best match!")
    records = ada.page.get_by_role("region", name="Your records")
    await expect(records).to_contain_text(f"Best match{total} Best round{total}")
    await expect(records.get_by_role("img", name="Your progress")).to_be_visible()
    assert await ada.flaws() == []
    await ada.button("Another go").click()
    await expect(ada.button("Roll")).to_be_enabled()
    assert ada.code != code


async def finish_a_match(server, visitors, ada):
    """The page sees the commitment and brings entropy. A second tab of its own plays for it."""
    await ada.remember(secret=visitors.host_secret)
    code = await visitors.create(server, rules={"rounds": 1})
    await ada.join(at_home(server), code, "Ada")
    player = await visitors.watch(server, code, visitors.host_secret)
    await player.do("start")
    await player.play_out()
    await ada.review()
    return code, len(player.events("rolled"))


@pytest.mark.slow
async def test_the_page_checks_the_dice_on_plain_http(server, person, visitors):
    ada, late = await person(), await person(network_fails=True)
    code, rolls = await finish_a_match(server, visitors, ada)
    check = ada.page.get_by_role("region", name="Dice check")
    await expect(check).to_contain_text(f"checked all {rolls} rolls", timeout=40_000)
    await expect(check).to_contain_text("no roll changed afterwards. Your own random number")
    await check.get_by_text("What this proves").click()
    async with ada.page.expect_download() as download:
        await ada.button("Download the history").click()
    assert f"All {rolls} rolls" in shutbox("verify", await (await download.value).path()).stdout

    await late.page.goto(f"{at_home(server)}/t/{code}")
    await expect(late.page.locator(".merit")).to_be_visible()
    await late.page.context.set_offline(True)
    await late.review()
    await expect(late.button("Try again")).to_be_visible()
    await late.page.context.set_offline(False)
    await expect(late.page.get_by_text("only that the history agrees with itself")).to_be_visible()


@pytest.mark.slow
async def test_the_page_catches_an_altered_roll_seed_or_salt(server, person, visitors):
    ada = await person()
    code, _ = await finish_a_match(server, visitors, ada)
    history = await visitors.history(server, code)
    table = (await visitors.state(server, code))["table"]
    text = json.dumps({"updates": history, "more": False})
    dice = next(e["dice"] for update in history for e in update["events"] if "dice" in e)
    for old, new, fault in [
        (f'"dice": {dice}', f'"dice": {[dice[0] % 6 + 1, dice[1]]}', "A roll is not the one"),
        (table["seed"], "00" * 32, "The seed does not match"),
        (table["salt"], "a1", "your random number is missing"),
        (table["commitment"], "00" * 32, "not the one that was shown before the start"),
    ]:
        altered = text.replace(old, new)
        await ada.page.route("**/history?*", lambda route, _, b=altered: route.fulfill(body=b))
        await ada.page.reload()
        await expect(ada.page.get_by_role("alert")).to_contain_text(fault)
