"""What players and hosts are told when someone is kept out, renamed, late or played for."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from tests.browser.chromium import at_home
from tests.browser.crowd import host_with_crowd
from tests.browser.party_player import join, name_shown, sign
from tests.rig.club import Club

PHONE = (360, 640)
RUDE = "Shit"


@pytest.fixture
async def club(server, visitors):
    return await Club(visitors, server).set(title="Room 4B", turn_seconds=0)


@pytest.mark.slow
async def test_someone_banned_in_mid_match_is_told_and_is_in_no_result_or_replay(club, person):
    mal, watcher = await person(size=PHONE), await person(size=PHONE, network_fails=True)
    url = at_home(club.server)
    code, (host, rival) = await club.table(club.owner, new_secret(), seats=3)
    await mal.join(url, code, "Mallory")
    await watcher.page.goto(f"{url}/t/{code}")
    await host.do("start")
    await expect(watcher.seat(3)).to_contain_text("Mallory")

    await club.do("POST", "/bans", {"player": host.table["seats"][2]["player"]})
    await expect(mal.page.get_by_role("alert")).to_contain_text("host has banned you")
    await expect(mal.main_button).to_have_count(0)
    await expect(mal.button("Wow")).to_have_count(0)
    assert await mal.flaws() == []

    await asyncio.gather(host.play_out(), rival.play_out())
    await expect(watcher.page.locator(".standings tbody tr")).to_have_count(2, timeout=60_000)
    await expect(watcher.page.get_by_text("Mallory")).to_have_count(0)
    assert await watcher.flaws() == []
    await watcher.page.goto(f"{url}/t/{code}/replay")
    await expect(watcher.page.locator(".sheet")).to_be_visible()
    await expect(watcher.page.get_by_text("Mallory")).to_have_count(0)


async def test_someone_at_a_locked_door_is_told_so_and_gets_in_when_it_opens(club, parties, person):
    ada, ben = [await person(size=PHONE, network_fails=True) for _ in range(2)]
    url = at_home(club.server)
    table, _ = await club.table(club.owner)
    party = await parties.create(club.server, lobby=club.name, names="made_up")
    await club.set(locked=True)
    await ada.page.goto(f"{url}/t/{table}")
    await ada.page.get_by_label("Your name").fill("Ada")
    await ada.button("Take a seat").click()
    await expect(ada.page.get_by_text("as soon as you are let in")).to_be_visible()
    await expect(ada.page.get_by_role("alert")).to_contain_text("lobby is locked")
    await ben.page.goto(f"{url}/p/{party}")
    await expect(sign(ben)).to_have_text("This lobby is locked")
    assert (await ada.flaws(), await ben.flaws()) == ([], [])

    await club.set(locked=False)
    await expect(ada.seat(2)).to_contain_text("Ada")
    await expect(sign(ben)).to_have_text("You’re in!")
    await expect(ada.page.get_by_text("is locked")).to_have_count(0)

    # Lifting a ban makes nobody a member, so this host can't open another party here.
    secret = await ben.secret()
    made = await club.visitors.post(club.server, "/api/parties", secret, json={"lobby": club.name})
    await ben.page.goto(f"{url}/p/{made.json()['code']}/screen")
    await club.do("POST", "/bans", {"player": player_of(secret)})
    await club.do("DELETE", f"/bans/{player_of(secret)}")
    await ben.button("Again").click()
    await expect(ben.page.get_by_role("alert")).to_contain_text("This lobby is private")


@pytest.mark.slow
async def test_the_second_child_at_a_tablet_is_let_in_and_banned_as_themselves(
    club, parties, person
):
    tablet, owner = await person(size=PHONE), await club.attend(club.owner)
    party = await parties.create(club.server, lobby=club.name, names="made_up")
    await join(tablet, club.server, party)
    await club.set(locked=True)
    await tablet.button("Not you?").click()
    await tablet.button("Someone new").click()
    await expect(sign(tablet)).to_have_text("This lobby is locked")
    (second,) = await owner.until(
        lambda: [p["player"] for p in owner.last("here")["people"] if p.get("standing")]
    )
    await club.do("POST", "/admissions", {"player": second})
    await expect(sign(tablet)).to_have_text("You’re in!")
    await club.do("POST", "/bans", {"player": second})
    await expect(sign(tablet)).to_have_text("The lobby’s host has banned you")


async def test_a_partys_code_alone_gives_a_seat_and_a_made_up_name_in_a_private_lobby(
    club, parties, person
):
    await club.set(names="made_up")
    ada = await person(size=PHONE)
    await join(ada, club.server, await parties.create(club.server, lobby=club.name))
    await expect(ada.page.locator("main .person-picture")).to_be_visible()


async def test_a_child_who_was_removed_by_mistake_is_let_back_after_again(
    server, visitors, parties, person
):
    host, child = await person(size=PHONE), await person(size=PHONE)
    crowd = await host_with_crowd(server, visitors, parties, host, "host", "Sam")
    assert await join(child, server, crowd.code, "Sam") == "Sam 2"
    await host.button("Start the party").click()
    await host.page.get_by_role("button", name="Sam 2").click()
    await host.button("Remove").click()
    await expect(host.page.get_by_role("alert")).to_contain_text("unless you let them back")
    await host.button("Remove Sam 2").click()
    await expect(sign(child)).to_have_text("The host removed you")
    await host.button("End the party").click()
    await expect(host.page.get_by_role("alert")).to_contain_text("there will be no places")
    await host.button("End it now").click()
    await host.button("Again").click()
    await expect(child.page).not_to_have_url(re.compile(crowd.code))
    await expect(sign(child)).to_have_text("The host removed you")

    await host.page.get_by_text("Removed players: 1").click()
    assert (await host.flaws(), await child.flaws()) == ([], [])
    await host.button("Let back: Sam 2").click()
    await expect(sign(child)).to_have_text("You’re in!")
    await expect(name_shown(child)).to_have_text("Sam 2")


@pytest.mark.slow
async def test_a_host_sees_and_allows_a_masked_name_and_replaces_it_after_the_end(
    server, visitors, parties, person
):
    host, screen = await person(size=PHONE), await person()
    crowd = await host_with_crowd(
        server, visitors, parties, host, "host", RUDE, rules={"rounds": 1}
    )
    await screen.page.goto(f"{server.url}/p/{crowd.code}/screen")
    await host.page.get_by_role("button", name="name masked").click()
    await expect(host.page.get_by_text(RUDE)).to_have_count(0)
    await host.button("See what was typed").click()
    await expect(host.page.get_by_text(f"Typed as “{RUDE}”")).to_be_visible()
    await expect(screen.page.locator(".crowd bdi")).to_contain_text("*")
    assert await host.flaws() == []
    await host.button("Show it to everyone").click()
    await expect(screen.page.locator(".crowd bdi")).to_have_text(RUDE)

    await host.button("Start the party").click()
    await crowd.play_out()
    await expect(screen.page.locator(".podium bdi")).to_have_text(RUDE)
    await host.button("Replace the name").click()
    await expect(screen.page.locator(".podium .person-picture")).to_be_visible()
    await expect(screen.page.get_by_text(RUDE)).to_have_count(0)


async def test_a_move_that_arrives_after_its_step_is_said_not_to_count(serve, parties, person):
    server, ada = serve("--bot-pause", "60"), await person(size=PHONE)
    holding = []

    def relay(socket):
        real = socket.connect_to_server()
        socket.on_message(
            lambda frame: holding.append((real, frame)) if b"close" in frame else real.send(frame)
        )

    await ada.page.route_web_socket("**/ws/parties/*", relay)
    code = await parties.create(server)
    host = await parties.watch(server, code, parties.visitors.host_secret)
    await join(ada, server, code, "Ada")
    await host.do("start")
    await expect(sign(ada)).to_have_text("Your turn")
    await ada.pick_a_move()
    await ada.main_button.click()
    await expect(ada.prompt).to_have_text("Sending your move…")
    await host.until(lambda: host.party["stage"] == "close")
    await host.do("go_on", step=host.party["step"])
    await expect(ada.prompt).to_contain_text("your last move was made for you")
    [(real, frame)] = holding
    real.send(frame)
    await expect(ada.page.get_by_text("Your move came too late")).to_be_visible()
    assert await ada.flaws() == []


@pytest.mark.slow
async def test_a_party_that_ends_early_counts_and_its_report_marks_a_stand_ins_round(
    server, visitors, parties, person
):
    host, ada = await person(), await person(size=PHONE)
    crowd = await host_with_crowd(
        server, visitors, parties, host, "host", "Zoë", rules={"rounds": 3}
    )
    await join(ada, server, crowd.code, "Ada")
    await host.button("Start the party").click()
    await expect(sign(ada)).to_have_text("Your turn")
    await ada.button("Leave my seat").click()
    await crowd.play_until(lambda party: party["round"] == 2)
    await crowd.join("Late")
    await host.button("End the party").click()
    await host.button("End it now").click()
    await expect(ada.page.locator(".party-status")).to_contain_text(re.compile(r"Place \d of 3"))
    await expect(ada.page.get_by_text("Ended early, after 1 of 3 rounds.")).to_be_visible()
    assert await ada.flaws() == []
    await ada.button("Review").click()
    await expect(ada.page.get_by_text("a stand-in made every choice")).to_be_visible()
    assert await ada.flaws() == []

    await host.page.get_by_role("link", name="Report").click()
    await expect(host.page.get_by_text("Rounds finished: 1 of 3.")).to_be_visible()
    row = host.page.get_by_role("row", name="Ada")
    await expect(row).to_contain_text("A stand-in played round 1. Away.")
    bracketed = re.compile(r"^\(\d+\)$")
    await expect(row.locator("[data-heading]")).to_have_text(
        ["–", re.compile(r"\d"), bracketed, "–", "–", "–", "–", "0"]
    )
    await expect(host.page.get_by_role("row", name="Late")).to_contain_text("Missed round 1.")
    assert await host.flaws() == []
    await host.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    assert await host.flaws() == []
