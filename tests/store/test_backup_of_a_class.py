"""A class is a lobby, people, cards, a term and reports, which a backup reads one after another."""

import asyncio
from collections import Counter

import pytest

from shutbox.room_codes import lobby_code, person_code
from tests.rig.classroom import Classroom, is_forgotten, rooms_with, stored_rooms
from tests.rig.party_wire import Partygoers
from tests.rig.people import Device
from tests.rig.processes import eventually, shutbox
from tests.store.test_backup import succeed

FLAGS = ("--no-rate-limits", "--bot-pause", 0)


async def taught(visitors, server):
    """A class of two that has had one lesson, in which the second was never right first time."""
    room = Classroom(visitors, server)
    room.cards = await room.enrol(f"Ann of {room.name}", f"Bob of {room.name}")
    room.tablets = [await room.scan(card) for card in room.cards]
    room.first, totals = await room.lesson(*room.tablets, wrong=room.tablets[1:])
    room.asked = sum(map(len, totals))
    await eventually(lambda: rooms_with(server.store, room.cards[0]["player"], "R:"))
    return room


async def all_paid(url):
    async def is_done():
        rooms = await stored_rooms(url)
        return not any(room.due for room in rooms if room.code.startswith(("P:", "G:")))

    await eventually(is_done)


@pytest.mark.parametrize("command", ["restore", "copy"])
async def test_a_class_moves_whole_to_another_store(command, tmp_path, redis, serve, visitors):
    room = await taught(visitors, server := serve(*FLAGS))
    bob = room.cards[1]["player"]
    paths = ("/members", "/progress", f"/progress/{bob}", "/lessons", f"/lessons/{room.first}")
    await room.do("PUT", "/lesson", {})
    before = [await room.do("GET", path) for path in paths]
    server.stop()
    if command == "copy":
        assert shutbox("copy", server.store, redis.url).returncode == 0
    else:
        succeed("backup", tmp_path / "backup", server.store)
        succeed("restore", tmp_path / "backup", redis.url)

    room.server = moved = serve(store=redis.url)
    assert [await room.do("GET", path) for path in paths] == before
    assert (await (await room.scan(room.cards[1])).me())["player"] == bob
    await room.do("DELETE", "/lesson")
    assert await room.tablets[0].refusal("GET", at=moved) == ("not_allowed", "signed_out")


# Each of these makes a change during the backup, and yields. It then checks the restored server.


async def erasing(room):
    await room.do("DELETE", f"/members/{room.cards[1]['player']}")
    yield
    await eventually(lambda: is_forgotten(room.server.store, room.cards[1]))
    assert await room.tablets[1].refusal("GET", at=room.server) == ("not_found", "signed_out")
    assert len((await room.do("GET", f"/lessons/{room.first}"))["members"]) == 1


async def clearing(room):
    await room.do("DELETE", "/members")
    (card,) = await room.enrol("Cy")
    yield
    for old in room.cards:
        await eventually(lambda old=old: is_forgotten(room.server.store, old))
    _, (totals,) = await room.lesson(await room.scan(card))
    assert list(await room.progress_with(len(totals))) == [card["player"]]


async def making_cards(room):
    cards = [
        await room.do("POST", f"/roster/{room.cards[0]['player']}/key"),
        *await room.enrol("Cy"),
    ]
    yield
    old = Device(room.visitors, room.server)
    assert await old.refusal("POST", "/devices", {"key": room.cards[0]["key"]})
    for card in cards:
        await room.scan(card)
    assert [it["label"] for it in (await room.do("GET", "/roster"))["members"]][2:] == ["Cy"]


async def beginning_a_lesson(room):
    await room.do("PUT", "/lesson", {"door": True})
    await room.do("DELETE", f"/roster/{room.cards[0]['player']}/devices")  # They came by card.
    tablet, tapped = await room.tap(room.cards[0])
    assert tapped.is_success, tapped.text
    yield
    assert (await tablet.me(at=room.server))["player"] == room.cards[0]["player"]
    assert (await room.do("GET", "/roster"))["members"][0]["has_tapped"]


async def ending_a_lesson(room):
    await room.do("DELETE", "/lesson")
    yield
    assert await room.tablets[0].refusal("GET", at=room.server) == ("not_allowed", "signed_out")


async def playing(room):
    code, (totals,) = await room.lesson(room.tablets[0])
    await room.progress_with(room.asked + len(totals))
    yield
    rows = await room.progress_with(room.asked + len(totals))
    assert sum(row["asked"] for row in rows.values()) == room.asked + len(totals)
    assert (await room.do("GET", f"/lessons/{code}"))["lesson"]["asked"] == len(totals)


CHANGES = (erasing, clearing, making_cards, beginning_a_lesson, ending_a_lesson, playing)


@pytest.mark.slow
async def test_a_change_to_a_class_is_whole_wherever_in_a_backup_it_comes(
    redis, serve, visitors, restored_after
):
    server, reads, changes, rooms = serve(*FLAGS, store=redis.url), Counter(), {}, []
    for change in CHANGES:
        for moment in range(3):
            rooms.append(room := await taught(visitors, server))
            (term,) = await rooms_with(redis.url, room.cards[0]["player"], "G:")
            after = (person_code(room.cards[1]["player"]), lobby_code(room.name), term)[moment]
            changes[after] = change(room)

    async def change_after(codes):
        reads.update(codes)
        for code in codes:
            if code in changes and reads[code] == 1:
                await anext(changes[code])
                await all_paid(redis.url)

    terms = [room.code for room in await stored_rooms(redis.url) if room.code.startswith("G:")]
    restored = await restored_after(change_after, first=terms)
    for room in rooms:
        room.server = restored
    await asyncio.gather(*(anext(change, None) for change in changes.values()))


async def test_a_party_that_is_saved_unfinished_makes_its_report_afresh(
    redis, serve, visitors, restored_after
):
    room = await taught(visitors, serve(*FLAGS, store=redis.url))
    code, host, (ann, _) = await room.party(*room.tablets)

    async def end_it(codes):
        if codes == [code]:
            await ann.choose()
            await host.do("end")
            await eventually(lambda: rooms_with(redis.url, "rows", f"R:{code}"))

    room.server = await restored_after(end_it)
    goers = Partygoers(visitors)
    await (await goers.watch(room.server, code, room.tablets[1].secret)).choose()
    await (await goers.watch(room.server, code, room.owner)).do("end")
    await room.progress_with(room.asked + 1)
    await all_paid(room.server.store)
    rows = (await room.do("GET", f"/lessons/{code}"))["members"]
    assert [row["player"] for row in rows] == [room.cards[1]["player"]]
