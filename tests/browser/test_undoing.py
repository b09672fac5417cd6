"""An owner chooses what counts, and takes back what they did at the desk."""

import pytest
from playwright.async_api import expect

from shutbox.web.callers import player_of
from tests.browser.test_hosted_lobbies import PHONE, confirm, follow, league, more, points_shown
from tests.rig.club import Club


@pytest.mark.slow
async def test_an_owner_chooses_what_counts_undoes_a_strike_and_brings_the_lobby_back(
    server, visitors, person
):
    club = await Club(visitors, server).set(title="The Crown")
    players = [player_of(await club.join()) for _ in range(2)]
    # It may ask for the standings before its socket says that the lobby is given up.
    owner = await person(size=PHONE, network_fails=True)
    page = owner.page
    await owner.remember(secret=club.owner)
    await page.goto(f"{server.url}/l/{club.name}/host")
    await more(owner, "What counts in the league")
    await page.get_by_label("Only the hosts’ games").check()
    await page.get_by_label("The same for any win").check()
    await owner.button("Save").click()
    await expect(owner.button("Saved")).to_be_visible()
    scores = [
        {"player": player, "total": total, "name": name}
        for player, total, name in zip(players, (4, 9), ("Ada", "Ben"), strict=True)
    ]
    await club.do("POST", "/results", {"id": "first", "players": scores})
    await expect(page.get_by_text("a change applies from the next season")).to_be_visible()

    await follow(owner, "League")
    await expect(page.get_by_text("A game counts only if")).to_be_visible()
    results = page.get_by_role("region", name="Recent results")
    await expect(results).to_contain_text("Real box")
    await expect(results.get_by_role("link")).to_have_count(0)
    await confirm(owner, "Strike out")
    await expect(league(owner)).to_have_count(0)
    await expect(owner.button("Undo")).to_be_focused()
    await owner.button("Undo").press("Enter")
    await expect(league(owner)).to_have_count(2)
    assert await points_shown(owner) == {"Ada": 3, "Ben": 1}

    await confirm(owner, "Strike out")
    await expect(league(owner)).to_have_count(0)
    await more(owner)
    await confirm(owner, "Begin a new season")
    await expect(page.get_by_role("alert")).to_contain_text("Began season 2")
    await owner.button("OK").click()
    await follow(owner, "Host’s desk")
    await page.get_by_text("2 changes that you can undo").click()
    struck = page.get_by_role("listitem").filter(has_text="Struck out")
    await expect(struck).to_contain_text("7 days left")
    await struck.get_by_role("button").click()
    await expect(page.get_by_role("alert")).to_contain_text("Undo that first")
    await club.do("POST", "/allowed", {"player": players[0], "name": "Ada"})
    await expect(owner.button("Mask it again")).to_be_visible()
    assert await owner.flaws() == []
    await owner.button("Mask it again").click()
    await expect(owner.button("Mask it again")).to_have_count(0)

    await more(owner, "Give the lobby up")
    await confirm(owner, "Give it up")
    await expect(owner.button("Undo, and bring it back")).to_be_visible()
    await page.goto(server.url)
    await follow(owner, "The Crown")
    await owner.button("Undo, and bring it back").click()
    await follow(owner, "League")
    await expect(page.get_by_role("region", name="Season 2")).to_be_visible()
