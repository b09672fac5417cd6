"""Several children use one tablet, and each stays themselves."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.party_player import join, name_shown, play_until, sign
from tests.browser.person import Person
from tests.rig.club import Club
from tests.rig.people import Device

PHONE = (390, 760)
SHORT = {"rounds": 1, "start": "low"}


async def new_tab(tablet, url):
    """It has only what the browser keeps for good, as on another day."""
    tab = Person(await tablet.page.context.new_page())
    await tab.page.goto(url)
    return tab


async def hand_to(tablet, name):
    await tablet.button("Not you?").click()
    await tablet.button(name).click()


async def people_on(tablet):
    kept = await tablet.page.evaluate("JSON.parse(localStorage['shutbox.people']).value")
    return {one["name"]: one for one in kept}


async def play_a_party(tablet, club, parties):
    code, host, rival = await parties.gather(club.server, lobby=club.name, rules=SHORT)
    await club.do("POST", "/calls", {"code": code})
    await expect(sign(tablet)).to_have_text("You’re in!")
    name = await name_shown(tablet).text_content()
    await host.do("start")
    await rival.choose()
    await rival.do("leave")
    await play_until(tablet, ".party-result")
    await tablet.page.close()
    return name


@pytest.mark.slow
async def test_two_children_share_a_tablet_over_two_days(serve, visitors, parties, person):
    server = serve("--bot-pause", "0")
    club = await Club(visitors, server).set(names="made_up", turn_seconds=0)
    link = f"{at_home(server)}/l/{club.name}#code={await club.code()}"
    tablet = await person(size=PHONE)
    await tablet.page.goto(link)
    await expect(tablet.button("Quick play")).to_be_visible()
    first = await play_a_party(tablet, club, parties)

    tablet = await new_tab(tablet, link)
    await expect(tablet.page.get_by_text(f"Playing as {first}")).to_be_visible()
    await hand_to(tablet, "Someone new")
    await expect(tablet.page.get_by_text(re.compile(f"Playing as (?!{first})"))).to_be_visible()
    second = await play_a_party(tablet, club, parties)

    await club.set(locked=True)
    code = await visitors.create(server, lobby=club.name, rules=SHORT)
    host = await visitors.watch(server, code, club.owner)
    tablet = await new_tab(tablet, f"{at_home(server)}/t/{code}")
    await expect(tablet.button(second)).to_be_visible()
    assert await tablet.flaws() == []
    await tablet.button(first).click()
    await tablet.button("Take a seat").click()
    await tablet.tap_free_seat()
    await tablet.button("Add a player on this device").click()
    await tablet.button(second).click()
    await expect(tablet.button(f"{second} leaves")).to_be_visible()
    await host.do("start")
    await tablet.page.reload()
    await tablet.play_to_the_end()

    rows = {row["player"]: row for row in (await club.counted(code))["players"]}
    children = await people_on(tablet)
    assert set(children) == {first, second}
    for name, child in children.items():
        me = await Device(visitors, server, child["secret"]).has_played(2)
        row = rows[me["player"]]
        assert (row["name"], row["picture"], row["played"]) == (name, me["picture"], 2)
        assert sum(records["matches"] for records in me["records"]) == 2


@pytest.mark.slow
async def test_another_name_is_another_person_and_a_ban_stops_only_newcomers(
    serve, visitors, parties, person
):
    server = serve()
    club = await Club(visitors, server).set(turn_seconds=0)
    tablet = await person(size=PHONE)
    await join(tablet, server, await parties.create(server, lobby=club.name), "Ada")
    code = await parties.create(server, lobby=club.name)
    await tablet.page.goto(f"{at_home(server)}/p/{code}")
    await tablet.page.get_by_label("Your name").fill("Mal")
    await tablet.button("Join").click()
    await tablet.button("Mal: Someone new").click()
    await expect(name_shown(tablet)).to_have_text("Mal")
    children = await people_on(tablet)
    assert children["Ada"]["player"] != children["Mal"]["player"]

    await club.do("POST", "/bans", {"player": children["Mal"]["player"]})
    await expect(sign(tablet)).to_have_text("The lobby’s host has banned you")
    await hand_to(tablet, "Someone new")
    await tablet.page.get_by_label("Your name").fill("Not Mal")
    await tablet.button("Join").click()
    await expect(tablet.page.get_by_text("nobody new can join")).to_be_visible()
    await tablet.page.goto(f"{at_home(server)}/l/{club.name}#code={await club.code()}")
    await tablet.button("Someone new").click()
    await expect(tablet.page.get_by_text("nobody new can join")).to_be_visible()
    await hand_to(tablet, "Ada")
    await tablet.choose("Play", "Quick play")
    await expect(tablet.searching).to_contain_text("Ada")

    tab = await new_tab(tablet, at_home(server))
    await tab.choose("Play", "Quick play")
    await tab.button("Mal").click()
    await expect(tab.searching).to_contain_text("Mal")

    tab = await new_tab(tablet, at_home(server))
    await tab.button("Tap to roll").click()
    await tab.button("Ada").click()
    await expect(tab.seat(1)).to_contain_text("Ada")


@pytest.mark.slow
async def test_two_children_stay_the_same_animals_over_again_back_and_a_second_tab(
    server, parties, person
):
    code, host, other = await parties.gather(server, names="made_up")
    tablet = await person(size=PHONE)

    def playing(screen):
        present = (one for one in screen.party["players"] if one and not one["away"])
        return [one["name"] for one in present if one["player"] != other.view["you"]]

    first = await join(tablet, server, code)
    await host.do("start")
    await hand_to(tablet, "Someone new")
    await host.until(lambda: playing(host) not in ([], [first]) and len(playing(host)) == 1)
    (second,) = playing(host)
    await expect(name_shown(tablet)).to_have_text(second)
    await host.do("end")
    await host.do("rematch")
    await host.until(lambda: host.party["next"])
    host = await parties.watch(server, host.party["next"], host.secret, "?screen")
    await host.until(lambda: playing(host) == [second])
    await host.do("start")  # This frees the seat that was held for the first.

    await tablet.page.go_back()
    await expect(sign(tablet)).to_have_text("The party is over")
    await hand_to(tablet, first)
    await host.until(lambda: playing(host) == [first])
    tab = await new_tab(tablet, tablet.page.url)
    await tab.button(second).click()
    await host.until(lambda: playing(host) == [second])

    seat = next(n for n, one in enumerate(host.party["players"]) if one and one["name"] == second)
    await host.do("kick", seat=seat)
    await expect(sign(tab)).to_have_text("The host removed you")
    await hand_to(tab, "Someone new")
    await expect(tab.page.get_by_text("nobody new can join")).to_be_visible()
    await hand_to(tab, first)
    await host.until(lambda: playing(host) == [first])
