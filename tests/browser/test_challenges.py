"""A challenge's page, up to the end of a go: the way in, the race, and coming back to it."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.chromium import at_home
from tests.browser.party_player import play_until
from tests.rig.challenges import new_challenge
from tests.rig.people import Device, kept
from tests.rig.processes import eventually

# They are 25 hours apart, so they never have the same date.
EAST, WEST = "Pacific/Kiritimati", "Pacific/Pago_Pago"


def heading(player):
    return player.page.locator(".go-round")


async def expect_closing(player, closes_at, zone):
    local = datetime.fromtimestamp(closes_at / 1000, ZoneInfo(zone))
    when = re.compile(rf"Closes {local:%a},? {local.day} .* 0?{local.hour}:{local:%M}")
    await expect(player.page.locator(".challenge-facts")).to_contain_text(when)


@pytest.mark.slow
async def test_two_play_in_other_time_zones_on_other_days(serve, visitors, person):
    server = serve("--bot-pause", "0")
    maker = await kept(visitors, server)
    challenge = await new_challenge(visitors, server, maker.secret, rules={"rounds": 1})
    link, closes_at = f"{at_home(server)}/c/{challenge.code}", (await challenge.read())["closes_at"]

    ada = await person(timezone_id=EAST)
    await ada.remember(secret=maker.secret, name="Ada", help_step="pips")
    await ada.page.goto(link)
    await expect(ada.button("Help with sums: on")).to_be_visible()
    await expect_closing(ada, closes_at, EAST)
    first_dice, adas_move = await ada.roll(), await ada.pick_a_move()
    await ada.main_button.click()
    await expect(ada.button("Close tiles")).to_be_hidden()
    await expect(ada.page.locator(".race")).to_have_count(0)
    await play_until(ada, ".go-outcome")
    await challenge.counted(maker.secret)
    [adas] = (await challenge.read())["players"]

    ben = await person(timezone_id=WEST, size=(390, 800))
    await ben.page.clock.install(time=datetime.now(UTC) + timedelta(days=2))
    await ben.page.goto(at_home(server))
    await ben.page.get_by_label("Got a code?").fill(f"Beat this! {link}")
    await ben.button("Join").click()
    await expect(heading(ben)).to_contain_text(re.compile("Ada.? challenges you"))
    await expect(heading(ben)).to_contain_text(f"The total to beat is {adas['total']}.")
    await expect_closing(ben, closes_at, WEST)
    assert (await challenge.read())["begun"] == 1

    await ben.page.get_by_label("Your name").fill("Ben")
    await ben.page.locator(".felt").click()
    await expect(ben.button("Close tiles")).to_be_visible()
    assert await ben.faces() == first_dice
    race = ben.page.get_by_role("region", name="The race")
    adas_box = race.get_by_role("listitem").filter(has_text="Ada").locator(".race-box")
    await ben.pick_a_move()
    await expect(adas_box.locator("[data-state=open]")).to_have_count(9)
    before = await race.bounding_box()
    await ben.main_button.click()
    await expect(adas_box.locator("[data-state=just_closed]")).to_have_text([*map(str, adas_move)])
    assert await race.bounding_box() == before
    assert await ben.flaws() == []

    # He leaves before his second roll, and goes on from a laptop on the day after.
    still_open, phone = await ben.open_tiles(), Device(visitors, server, await ben.secret())
    await ben.page.close()
    laptop = await person(timezone_id=WEST)
    await laptop.page.clock.install(time=datetime.now(UTC) + timedelta(days=3))
    await laptop.page.goto(link)
    await laptop.page.get_by_role("link", name="Already begun on another device?").click()
    await laptop.page.get_by_role("textbox").fill(await phone.key())
    await laptop.button("Sign in").click()
    await expect(laptop.page).to_have_url(link)
    await laptop.page.get_by_role("link", name="get a key").click()
    await expect(laptop.page.get_by_role("heading", name="Devices and keys")).to_be_focused()
    await laptop.page.get_by_role("link", name="Your games").click()
    await expect(laptop.listed("Waiting for you", "Carry on")).to_have_attribute("href", link)
    await laptop.page.goto(f"{at_home(server)}/p/{(await challenge.own(phone.secret))['code']}")
    await expect(laptop.page).to_have_url(link)
    await expect(laptop.page.locator(".race [data-state=just_closed]").first).to_be_visible()
    assert await laptop.open_tiles() == still_open
    await play_until(laptop, ".go-outcome")
    await challenge.counted(phone.secret)
    assert {row["name"] for row in (await challenge.read())["players"]} == {"Ada", "Ben"}
    await expect(laptop.page.locator(".go-outcome")).to_contain_text("Ada")


async def test_a_private_lobbys_link_lets_in_and_a_go_outlasts_the_closing(serve, visitors, person):
    server, owner = serve("--bot-pause", "0"), {"Shutbox-Secret": visitors.host_secret}
    claimed = await visitors.http.put(
        f"{server.url}/api/lobbies/foxes", json={"public": False}, headers=owner
    )
    challenge = await new_challenge(visitors, server, lobby="foxes", practise=[7], helper="total")
    link, secret = f"{at_home(server)}/c/{challenge.code}", new_secret()
    ada = await person(network_fails=True)
    await ada.remember(secret=secret)

    for code in ("BCDF2345", "xx"):
        await ada.page.goto(f"{at_home(server)}/c/{code}")
        await expect(ada.page.get_by_role("heading", name="There is no challenge")).to_be_visible()
    await ada.page.goto(link)
    await expect(ada.page.get_by_role("heading", name="This lobby is private")).to_be_visible()
    await ada.page.goto(f"{link}#code={claimed.json()['code']}")
    await expect(ada.prompt).to_have_text("Picked dice, to practise 7.")
    await expect(ada.page).to_have_url(link)

    async def listed():
        return (await Device(visitors, server, secret).do("GET", "/challenges"))["challenges"]

    [waiting] = await eventually(listed)
    assert (waiting["waits"], waiting["begun"]) == (True, 0)

    await ada.button("Roll").click()
    await expect(ada.page.locator(".felt")).to_contain_text("7")
    await challenge.close()
    await ada.page.reload()
    await expect(heading(ada)).to_contain_text("You can finish, but you get no place.")
    await expect(ada.button("Close tiles")).to_be_visible()


async def test_someone_who_finishes_during_a_go_joins_its_race(serve, visitors, person):
    server = serve("--bot-pause", "0")
    challenge = await new_challenge(visitors, server, rules={"rounds": 1})
    ada = await person(size=(390, 800), locale="nl")
    await ada.page.goto(f"{at_home(server)}/c/{challenge.code}")
    await ada.main_button.click()
    await expect(ada.page.locator(".tile[aria-disabled=false]").first).to_be_visible()
    before = await ada.page.locator(".controls").bounding_box()

    await challenge.play(new_secret())
    await ada.pick_a_move()
    await ada.main_button.click()
    await expect(ada.page.locator(".race-who").last).to_contain_text("Speler")
    assert await ada.page.locator(".controls").bounding_box() == before
