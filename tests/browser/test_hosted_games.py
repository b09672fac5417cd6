"""A table's and a party's page in a lobby that someone owns."""

import pytest
from playwright.async_api import expect

from shutbox_protocol import new_secret
from shutbox_protocol.verify import CannotCheck, verify
from tests.browser.chromium import at_home
from tests.rig.club import Club
from tests.rig.people import kept

PHONE = (360, 640)


@pytest.fixture
async def club(server, visitors):
    return await Club(visitors, server).set(title="Room 4B", turn_seconds=0)


async def call_to_a_party(club, parties):
    code, *_ = await parties.gather(club.server, lobby=club.name)
    await club.do("POST", "/calls", {"code": code})
    return code


@pytest.mark.slow
async def test_a_child_types_no_name_is_seen_and_helped_and_is_asked_to_a_party_in_mid_match(
    club, parties, person
):
    await club.set(names="made_up", helper="total")
    ada, owner = await person(size=PHONE), await club.attend(club.owner)
    code, (host,) = await club.table(club.owner, seats=2)
    await ada.page.goto(f"{at_home(club.server)}/t/{code}")
    await expect(ada.button("Take a seat")).to_be_visible()
    await expect(ada.page.get_by_label("Your name")).to_have_count(0)
    await ada.button("Take a seat").click()
    seat = await host.until(lambda: host.table["seats"][1])
    await owner.until(lambda: seat["name"] in [p["name"] for p in owner.last("here")["people"]])
    await host.do("start")
    await expect(ada.button("Help with sums: on")).to_be_visible()

    party = await call_to_a_party(club, parties)
    await expect(ada.button("Let’s go")).to_be_visible()
    assert ada.code == code
    assert await ada.flaws() == []
    await ada.button("Let’s go").click()
    await expect(ada.page.locator(".party-waiting .party-name bdi")).to_have_text(seat["name"])
    assert ada.code == party

    following = await call_to_a_party(club, parties)
    await ada.page.wait_for_url(f"**/p/{following}")
    await ada.page.get_by_role("link", name="Back to Room 4B").click()
    await ada.page.wait_for_url(f"**/l/{club.name}")


async def test_a_call_empties_a_waiting_room_but_only_once(club, parties, person):
    ada = await person()
    code, _ = await club.table(club.owner)
    await ada.join(at_home(club.server), code, "Ada")
    party = await call_to_a_party(club, parties)
    await ada.page.wait_for_url(f"**/p/{party}")
    await ada.page.go_back()
    await expect(ada.page.get_by_role("link", name="Back to Room 4B")).to_be_visible()
    await ada.sit("Ada")
    assert ada.code == code


async def test_a_lock_and_a_ban_are_told_apart_in_the_readers_language(club, parties, person):
    ada, secret = await person(locale="de", size=PHONE), new_secret()
    await ada.remember(secret=secret, name="Ada")
    code, _ = await club.table(club.owner)
    party = await parties.create(club.server, lobby=club.name)
    player = (await club.visitors.watch(club.server, code, secret)).you
    await club.set(locked=True)
    for words in ("Lobby ist abgeschlossen", "hat dich gesperrt"):
        await ada.page.goto(f"{at_home(club.server)}/t/{code}")
        await expect(ada.page.get_by_role("alert")).to_contain_text(words)
        await ada.page.goto(f"{at_home(club.server)}/p/{party}")
        await expect(ada.page.get_by_role("heading", name=words)).to_be_visible()
        await club.do("POST", "/bans", {"player": player})
    assert await ada.flaws() == []


async def test_someone_locked_out_of_a_table_sits_down_once_they_are_admitted(club, person):
    code, (host,) = await club.table(club.owner)
    await club.set(locked=True)
    ada, owner = await person(), await club.attend(club.owner)
    await ada.page.goto(f"{at_home(club.server)}/t/{code}")
    await ada.page.get_by_label("Your name").fill("Ada")
    await ada.button("Take a seat").click()
    await expect(ada.page.get_by_text("as soon as you are let in")).to_be_visible()
    (waiting,) = await owner.until(
        lambda: [p for p in owner.last("here")["people"] if p.get("standing") == "waiting"]
    )
    await club.do("POST", "/admissions", {"player": waiting["player"]})
    assert (await host.until(lambda: host.table["seats"][1]))["name"] == "Ada"


@pytest.mark.parametrize("turns", [None, 0, 1])
async def test_a_table_that_an_owner_ended_says_so_and_is_in_no_record(
    club, visitors, person, turns
):
    ada, secret = await person(size=PHONE), new_secret()
    await ada.remember(secret=secret)
    device = await kept(visitors, club.server, secret=secret)
    code, wires = await club.table(secret, new_secret(), rules={"rounds": 5})
    await ada.page.goto(f"{at_home(club.server)}/t/{code}")
    await expect(ada.seat(2)).to_be_visible()
    if turns is not None:
        await wires[0].do("start")
    # The records would take a whole turn.
    while turns and not wires[0].table["last_turn"]:
        await wires[wires[0].table["turn"]["seat"]].move()
        for wire in wires:
            await wire.reaches(max(each.seq for each in wires))
    await club.do("DELETE", f"/games/{code}")
    ended = ada.page.get_by_role("heading", name="The lobby’s host ended this match")
    await expect(ended).to_be_visible(timeout=60_000)
    history = await visitors.history(club.server, code)
    if turns is not None:
        await ada.review()
    if turns:
        await expect(ada.page.get_by_text(f"all {verify(history).rolls} rolls")).to_be_visible()
    else:
        with pytest.raises(CannotCheck, match="no rolls"):
            verify(history)
        words = "had not begun" if turns is None else "No dice were rolled"
        await expect(ada.page.get_by_text(words)).to_be_visible()
    if turns is not None:
        await expect(ada.page.get_by_text("It counts in no standings or records.")).to_be_visible()
        await expect(ada.page.get_by_text("Accuracy")).to_be_visible()
    await expect(ada.page.get_by_role("alert")).to_have_count(0)
    assert "NaN" not in await ada.page.inner_text("main")
    assert await ada.flaws() == []
    assert (await device.me())["played"] == 0

    await ada.page.goto(f"{at_home(club.server)}/t/{code}/replay")
    if turns is None:
        await expect(ada.page.get_by_text("had not begun")).to_be_visible()
    else:
        await ada.page.get_by_role("slider").press("End")
        await expect(ended).to_be_visible()
