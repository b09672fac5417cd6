"""A family's own daily board, and the challenges in its lobby."""

import asyncio
from datetime import time

import pytest
from playwright.async_api import expect

from tests.browser.daily_go import Go, arrive_on, last_days
from tests.browser.test_hosted_lobbies import confirm, follow, more
from tests.rig.challenges import Challenge
from tests.rig.classroom import Classroom
from tests.rig.club import Club
from tests.rig.people import kept


async def test_a_lobbys_daily_board_goes_by_the_readers_own_date(server, visitors, person):
    family = await Club(visitors, server).set(purpose="family", title="The Lees")
    ada, bo = await kept(visitors, server, ""), await kept(visitors, server, "Bo")
    _, day, before = last_days(3)
    for each in (ada, bo):
        await family.join(each.secret)
    goes = [(ada, day), (bo, day), (bo, before)]
    best, *others = [await Go.open(server, visitors, date, who.secret) for who, date in goes]
    await asyncio.gather(best.play_perfectly(), *(go.play_by_habit() for go in others))
    await bo.has_played(2)

    reader, _ = await arrive_on(person, day, time(12), ada.secret, size=(390, 844))
    page = reader.page
    await page.goto(f"{server.url}/daily")
    await follow(reader, "The board of")
    await page.get_by_label("Add your name").fill("Ada <b>")
    await reader.button("OK").click()
    rows = page.get_by_role("region", name="today").locator("tbody tr")
    await expect(rows).to_have_text(
        ["Ada <b>you30", f"Bo{others[0].me['shuts']}{others[0].me['total']}"]
    )
    for row, place in zip(await rows.all(), ("#1", "#2"), strict=True):
        await expect(row.get_by_role("img")).to_have_accessible_name(place)
    await more(reader)
    await page.get_by_role("img", name="Winner").click()
    catch_up = page.get_by_role("link", name="Play this day’s box")
    await expect(catch_up).to_have_attribute("href", f"{server.url}/daily/{before}")
    month = page.get_by_role("region", name=f"Who leads {day:%B}")
    await expect(month.get_by_role("row", name="Ada").get_by_role("cell")).to_have_text(
        ["", "1", "2"]
    )


@pytest.mark.slow
async def test_a_challenge_is_shared_with_the_lobbys_code_and_struck_by_name(
    server, visitors, person
):
    family = await Classroom(visitors, server).set(purpose="family")
    owner = await person()
    page = owner.page
    await owner.remember(secret=family.owner)
    await page.goto(f"{server.url}/l/{family.name}/challenges")
    await follow(owner, "Make a challenge")
    await page.get_by_text("Change the details").click()
    await page.get_by_label("Title").fill("Sunday")
    await owner.button("Make the challenge").click()
    link = page.get_by_label("Invite link")
    await expect(link).to_be_visible()
    [listed] = (await family.do("GET", "/challenges"))["challenges"]
    plain = f"{server.url}/c/{listed['code']}"
    await expect(link).to_have_value(f"{plain}#code={await family.code()}")

    # The challenge's own page has the same rule, and tells a member that theirs admits nobody.
    challenge = Challenge(visitors, server, listed["code"])
    await page.goto(plain)
    await expect(link).to_have_value(f"{plain}#code={await family.code()}")
    await challenge.play(secret := await family.join())
    member = await person()
    await member.remember(secret=secret)
    await member.page.goto(plain)
    await member.page.get_by_text("Invite friends").click()
    await expect(member.page.get_by_label("Invite link")).to_have_value(plain)
    await expect(member.page.get_by_text("This link works only for the lobby’s")).to_be_visible()
    await page.go_back()

    await family.set(locked=True)
    newcomer = await person(network_fails=True)
    await newcomer.page.goto(f"{plain}#code={await family.code()}")
    await newcomer.page.get_by_label("Your name, for the host").fill("Ned")
    await newcomer.button("Send").click()
    await expect(newcomer.page.get_by_role("status").filter(has_text="Ned")).to_be_visible()
    await newcomer.page.close()
    await family.set(locked=False)

    # A lobby with pupils is a class, whatever it is said to be for.
    await family.enrol("Ann")
    await family.set(purpose="family")
    await page.reload()
    await expect(page.get_by_role("link", name="Set homework")).to_be_visible()
    await expect(link).to_have_value(plain)

    await challenge.play(await family.join())
    await challenge.close()
    await follow(owner, "League")
    await expect(owner.listed("Recent results", "Standings")).to_have_attribute("href", plain)
    await confirm(owner, "Strike out")
    await follow(owner, "Host’s desk")
    await page.get_by_text("1 change that you can undo").click()
    struck = page.get_by_role("listitem").filter(has_text="Struck out")
    await expect(struck).to_contain_text("Challenge: \u2068Sunday")
    await expect(struck.get_by_role("link")).to_have_attribute("href", plain)
    await struck.get_by_role("button", name="Undo").click()
    await follow(owner, "Wall view")
    await expect(page.get_by_role("link", name="Sunday")).to_have_attribute("href", plain)
