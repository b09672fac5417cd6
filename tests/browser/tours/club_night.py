from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.rig.challenges import new_challenge
from tests.rig.club import Club

NAMES = ["Meg", "Dave", "Bartholomew Higgins", "Olga", "Cy"]


async def club_night(server, visitors, ada, look):
    club = await Club(visitors, server, "the-swan").set(title="The Swan", about="Tuesdays at 8.")
    page = ada.page
    added = await club.do("POST", "/roster", {"labels": [""] * len(NAMES), "names": NAMES})
    players = [each["player"] for each in added["members"]]
    totals = [{"player": player, "total": total} for total, player in enumerate(players)]
    await club.do("POST", "/results", {"id": "first", "players": totals})
    lines = [{"player": player, "scores": [7]} for player in players[:3]]
    await club.do("PUT", "/pads/one", {"rounds": 3, "players": lines})
    await new_challenge(visitors, server, lobby=club.name, title="Sunday’s dice")
    await ada.remember(secret=club.owner, name="Ada")

    async def follow(link, landmark, stop):
        await page.get_by_role("link", name=link).first.click()
        await expect(page.get_by_text(landmark).first).to_be_visible()
        await look(stop)

    await page.goto(f"{at_home(server)}/l/the-swan/daily")
    await expect(page.get_by_text("Nobody here has played it yet")).to_be_visible()
    await look("daily-board")
    await follow("League", "Recent results", "league")
    await follow("Score pad", "Start scoring", "new-pad")
    await follow("Keep score", "Save score", "pad")
    await follow("Lobby", "Season 1", "clubhouse")
    await ada.button("Play").click()
    await look("lobbys-menu")
    await follow("Challenges", "Share its link", "lobbys-challenges")
