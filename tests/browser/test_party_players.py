"""A party as its players see it, among a crowd of protocol clients."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.party_player import ASKED, expect_place, join, move, name_shown, play_until, sign
from tests.browser.pictures import animal, picture

PHONE, TABLET = (320, 568), (1024, 690)


def names(host):
    return [each["name"] for each in host.party["players"] if each and not each["away"]]


async def look(player, *in_view):
    """The screen has no flaw in either theme, and shows all these without scrolling."""
    await player.page.evaluate("scrollTo(0, 0)")
    for selector in in_view:
        await expect(player.page.locator(selector)).to_be_in_viewport(ratio=0.99)
    for theme in ("dark", "light"):
        await player.page.emulate_media(color_scheme=theme)
        assert await player.flaws() == []


@pytest.mark.slow
async def test_players_play_a_party_out_and_are_taken_to_the_next(server, parties, person):
    code, host, *crowd = await parties.gather(*[server] * 20, dice="own", rules={"rounds": 2})
    ada, ben = await person(size=PHONE), await person(size=TABLET)
    await join(ada, server, code, "Ada")
    await join(ben, server, code, "Ben")
    await look(ada, ".party-waiting")
    await host.do("start")
    await asyncio.gather(
        *(play_until(player, ".party-result") for player in (ada, ben)),
        *(guest.play_out() for guest in crowd),
    )
    ended = await parties.state(server, code)
    for player, result in zip((ada, ben), ended["players"][20:], strict=True):
        await expect_place(player, result, ended["players"])
        best = "You shut the box" if result["shuts"] else f"you scored {min(result['scores'])}"
        await expect(player.page.locator(".party-highlight")).to_contain_text(best)
        await look(player, ".party-result")
        await player.button("Leaders").click()
        own_total = player.page.locator(".phone-leaders [aria-current=true] td").last
        await expect(own_total).to_have_text(str(result["total"]))
        await player.button("OK").click()
        await player.button("Review").click()
        await expect(player.page.get_by_text("Accuracy", exact=True)).to_be_visible()
        await expect(player.page.locator(".finding")).to_contain_text("saw that commitment")
        await expect(player.page.locator(".finding")).to_contain_text("Your own random number")
    await look(ada)

    await ben.page.goto("about:blank")
    await host.do("rematch")
    await expect(sign(ada)).to_have_text("You’re in!")
    await ben.page.goto(f"{at_home(server)}/p/{code}")
    await expect(sign(ben)).to_have_text("You’re in!")
    assert ada.code == ben.code != code
    again = await parties.watch(server, ada.code)
    await again.until(lambda: names(again) == ["Ada", "Ben"])

    await ada.page.go_back()
    await expect_place(ada, ended["players"][20], ended["players"])
    await ada.button("Go to the next party").click()
    await expect(name_shown(ada)).to_have_text("Ada")


@pytest.mark.parametrize("size", [PHONE, (568, 320), TABLET], ids=str)
async def test_the_box_the_place_and_the_count_need_no_scrolling(server, parties, person, size):
    options = {"names": "made_up", "turn_seconds": 600, "rules": {"tiles": 12}}
    code, host, *crowd = await parties.gather(*[server] * 3, **options)
    ada = await person(size=size)
    await join(ada, server, code)
    await host.until(lambda: len(names(host)) == 4)
    await expect(ada.page.locator(f"main {animal(host.party['players'][3])}")).to_be_visible()
    await expect(ada.page.locator(".party-waiting")).to_contain_text("rounds · 600 seconds a move")
    await host.do("start")
    await asyncio.gather(
        play_until(ada, ".party-status:has-text('Round 2 of')"),
        *(guest.play_until(lambda party: party["round"] == 2) for guest in crowd),
    )
    await host.until(lambda: host.party["round"] == 2)
    place = host.party["players"][3]["place"]
    await expect(ada.page.locator(".own-standing")).to_contain_text(f"Place {place} of 4")
    await expect(ada.page.get_by_text("4 still choosing")).to_be_visible()
    await look(ada, ".box", ".controls", ".party-top", ".clock")


async def test_a_choice_outlasts_a_pause_a_lost_network_and_a_reload(serve, parties, person):
    server = serve("--bot-pause", "60")
    code, host, slow = await parties.gather(server)
    ada = await person(size=PHONE, network_fails=True)
    await join(ada, server, code, "Ada")
    await host.do("start")
    await expect(sign(ada)).to_have_text("Your turn")
    tiles = await ada.pick_a_move()
    await host.do("pause")
    await expect(sign(ada)).to_have_text("Paused")
    await expect(ada.page.locator(ASKED)).to_have_count(0)
    await look(ada, ".pause-mark")
    await host.do("resume")
    await expect(ada.picked).to_have_count(len(tiles))

    server.kill()
    await expect(ada.reconnecting).to_be_visible()
    await ada.main_button.click()
    await expect(ada.prompt).to_have_text("Sending your move…")
    server.start()
    await expect(sign(ada)).to_have_text("Done!")
    await ada.page.reload()
    await expect(sign(ada)).to_have_text("Done!")
    await expect(ada.page.get_by_text("1 still choosing")).to_be_visible()
    assert await ada.open_tiles() == [tile for tile in range(1, 10) if tile not in tiles]
    slow = await parties.watch(server, code, slow.secret)
    await slow.do("leave")
    await expect(ada.page.get_by_role("list", name="What everyone closed")).to_be_visible()


async def test_the_hosts_helper_is_lent_and_wrong_tries_are_told(server, visitors, parties, person):
    code, host, _ = await parties.gather(server, helper="fits")
    ada = await person()
    await ada.remember(help_step="pips")
    await join(ada, server, code, "Ada")
    await host.do("start")
    await expect(ada.page.locator(".tile[data-fits]").first).to_be_visible()
    await ada.page.keyboard.press("1")
    await ada.main_button.press("Enter")
    await expect(ada.prompt).to_contain_text("Not quite")
    await ada.button("Help with sums: on").click()
    await ada.page.get_by_label("No help").check()
    await ada.button("OK").click()
    await move(ada)
    await expect(sign(ada)).to_have_text("Done!")
    await ada.page.reload()
    await expect(ada.button("Help with sums")).to_be_visible()

    await host.do("end")
    as_host = {"Authorization": f"Bearer {visitors.host_secret}"}
    report = await visitors.http.get(f"{server.url}/api/parties/{code}/report", headers=as_host)
    tries = {row["name"]: row["wrong_tries"] for row in report.json()["players"]}
    assert tries == {"Player": 0, "Ada": 1}
    await expect(sign(ada)).to_have_text("The party is over")
    await ada.page.get_by_role("link", name="Shutbox").click()
    await ada.choose("Play", "Play alone")
    await ada.roll()
    await expect(ada.button("Tap to count")).to_be_visible()


@pytest.mark.slow
async def test_whoever_cannot_play_sees_why_and_can_watch(server, parties, person):
    code, host, other = await parties.start(server, names="made_up", rules={"rounds": 2})
    ada, ben = await person(size=PHONE), await person(size=PHONE)
    await host.do("configure", locked=True)
    await ada.page.goto(f"{at_home(server)}/p/{code}")
    await expect(sign(ada)).to_have_text("This party is locked")
    await look(ada, ".other-players .dice")
    await host.do("configure", locked=False)
    await expect(sign(ada)).to_have_text("You’re up next")
    await look(ada, ".box", ".other-players")

    await other.play_until(lambda party: party["round"] == 2)
    await expect(sign(ada)).to_have_text("Your turn")
    await ben.page.goto(f"{at_home(server)}/p/{code}")
    await expect(sign(ben)).to_have_text("The last round has begun")
    await expect(ben.page.get_by_role("table", name="Leaders").locator("tbody tr")).to_have_count(2)

    await expect(ada.button("Leave my seat")).to_be_hidden()
    await ada.page.get_by_text("More…").click()
    await ada.button("Leave my seat").click()
    await expect(sign(ada)).to_have_text("You are away")
    await ada.page.reload()
    await expect(sign(ada)).to_have_text("You are away")
    await look(ada, ".controls")
    await ada.button("I’m back").click()
    await expect(sign(ada)).to_have_text("Your turn")
    await host.do("kick", seat=1)
    await expect(sign(ada)).to_have_text("The host removed you")
    await expect(ada.button("Not you?")).to_have_count(0)
    await look(ada, ".other-players")
    await host.do("end")
    await expect(sign(ben)).to_have_text("The party is over")
    await expect(ben.button("Dice check")).to_have_count(0)


async def test_someone_who_is_out_sees_the_roll_that_did_it(serve, parties, person):
    server = serve("--bot-pause", "60")
    # With only even tiles, any odd total puts a player out at once.
    options = {"dice": "own", "names": "made_up", "rules": {"start": "even", "one_die": "never"}}
    ada = await person(size=PHONE)
    for _ in range(30):
        code, host, other = await parties.gather(server, **options)
        await join(ada, server, code)
        await host.do("start")
        await host.until(lambda host=host: host.party["stage"] in ("close", "shown"))
        if sum(dice := host.party["players"][1]["dice"]) % 2:
            break
    await expect(ada.page.get_by_text(f"No open tiles make {sum(dice)}.")).to_be_visible()
    await other.do("leave")
    await expect(sign(ada)).to_have_text("Out for this round")
    await expect(ada.page.locator(".verdict")).to_contain_text("Score: 20")
    await look(ada, ".box", ".split", f".party-status {picture('🛑')}", picture("⏳"))


async def test_children_who_share_a_tablet_each_play_as_themselves(server, parties, person):
    code, host, _ = await parties.gather(server)
    tablet = await person(size=TABLET)
    await tablet.remember(name="Ada")
    await tablet.page.goto(f"{at_home(server)}/p/{code}")
    await expect(sign(tablet)).to_have_text("Who is playing?")
    await tablet.button("Join").click()
    await expect(name_shown(tablet)).to_have_text("Ada")
    await host.do("start")
    await expect(sign(tablet)).to_have_text("Your turn")

    await tablet.button("Not you?").click()
    await look(tablet)
    await tablet.button("Someone new").click()
    await expect(tablet.page.get_by_label("Your name")).to_have_value(re.compile(r"^\w+ \w+$"))
    await tablet.page.get_by_label("Your name").fill("Ben")
    await tablet.button("Join").click()
    await host.until(lambda: names(host) == ["Player", "Ben"])
    await tablet.page.reload()
    await expect(name_shown(tablet)).to_have_text("Ben")
    await expect(tablet.page.get_by_role("dialog")).to_have_count(0)

    await tablet.page.goto("about:blank")
    await tablet.page.goto(f"{at_home(server)}/p/{code}")
    await tablet.button("Ada").click()
    await expect(sign(tablet)).to_have_text("Your turn")
    await host.until(lambda: names(host) == ["Player", "Ada"])
    assert host.party["size"] == 3


@pytest.mark.timeout(240)  # The server waits a whole minute for a host.
@pytest.mark.slow
async def test_players_carry_on_when_the_host_has_gone(server, parties, person):
    code, host, slow = await parties.gather(server, rules={"tiles": 12})
    ada = await person(size=PHONE)
    await join(ada, server, code, "Ada")
    await host.do("start")
    await expect(sign(ada)).to_have_text("Your turn")
    await move(ada)
    await expect(sign(ada)).to_have_text("Done!")
    await host.do("pause")
    await expect(sign(ada)).to_have_text("Paused")
    await expect(ada.button("Carry on")).to_have_count(0)
    await host.close()
    await expect(ada.button("Carry on")).to_be_visible(timeout=120_000)
    await look(ada, ".controls")
    step = slow.party["step"]
    await ada.button("Carry on").click()
    await ada.button("Go on without them").click()
    await slow.until(lambda: slow.party["step"] > step)


async def test_a_code_leads_to_its_party_or_its_table(server, visitors, parties, person):
    url, ada = at_home(server), await person()
    party, table = await parties.create(server), await visitors.create(server)
    for typed in (party.lower(), f"Come to {url}/p/{party}!"):
        await ada.page.goto(url)
        await ada.page.get_by_label("Got a code?").fill(typed)
        await ada.button("Join").click()
        await expect(ada.page).to_have_url(f"{url}/p/{party}")
    await ada.page.goto(f"{url}/t/{party}")
    await expect(sign(ada)).to_have_text("Who is playing?")
    await look(ada)
    await ada.page.goto(f"{url}/p/{table}")
    await expect(ada.button("Take a seat")).to_be_visible()
    await ada.page.goto(f"{url}/p/BCDF2345")
    await expect(ada.page.get_by_role("heading")).to_have_text("There is no party here")


async def test_the_front_page_leads_back_to_a_party_until_it_is_over(server, parties, person):
    code, host, _ = await parties.gather(server, title="Quiz night", names="made_up")
    ada = await person()
    name = await join(ada, server, code)
    await ada.page.get_by_role("link", name="Shutbox").click()
    await ada.listed("Waiting for you", "Quiz night").click()
    await expect(name_shown(ada)).to_have_text(name)
    await host.do("end")
    await expect(sign(ada)).to_have_text("The party is over")
    await ada.page.get_by_role("link", name="Shutbox").click()
    await expect(ada.listed("Waiting for you", "The daily box")).to_be_visible()
    await expect(ada.listed("Waiting for you", "Quiz night")).to_have_count(0)


async def test_a_partys_page_changes_its_language(server, parties, person):
    ada = await person(locale="de-DE")
    await join(ada, server, await parties.create(server, names="made_up", language="de"))
    await expect(sign(ada)).to_have_text("Du bist dabei!")
    await ada.page.get_by_label("Sprache").select_option(label="Français")
    await expect(sign(ada)).to_have_text(re.compile("Tu es de la partie"))
