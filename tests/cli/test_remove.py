"""`shutbox remove`, for lobbies, and what it must leave alone."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.rig.classroom import Classroom, is_forgotten, rooms_with
from tests.rig.club import Club
from tests.rig.people import Device, kept
from tests.rig.processes import eventually, shutbox


async def test_a_removed_lobby_leaves_the_directory_and_its_games_go_on(store_url, serve, visitors):
    server = serve(store=store_url)
    club = await Club(visitors, server, "room-4b").set(public=True)
    _, (ada,) = await club.table(club.owner)
    guest = await club.attend()
    await guest.until(lambda: guest.last("lobby").get("owners"))

    async def is_unlisted():
        return (await visitors.get(server, "/api/lobbies")).json()["lobbies"] == []

    assert not await is_unlisted()
    removal = shutbox("remove", "--lobby", "Room 4B", "--store", store_url)
    assert removal.stdout == "Removed lobby room-4b.\n"
    assert (await club.ask("GET", "/standings")).status_code == 404
    await eventually(is_unlisted)
    await guest.until(lambda: not guest.last("lobby").get("owners"))
    await ada.do("start")
    await ada.play_out()
    again = shutbox("remove", "--lobby", "room-4b", "--store", store_url)
    assert again.returncode == 1 and 'No hosted lobby has the name "room-4b"' in again.stderr


@pytest.mark.parametrize("is_served", [True, False])
async def test_a_removed_lobby_takes_its_pupils_and_their_progress_with_it(
    is_served, serve, visitors
):
    room = Classroom(visitors, server := serve("--bot-pause", 0))
    cards = await room.enrol("Ann Quill", "Bob Quill")
    tablet = await room.scan(cards[0])
    await room.lesson(tablet)
    await eventually(lambda: rooms_with(server.store, cards[0]["player"], "R:"))
    if not is_served:
        server.stop()
    assert shutbox("remove", "--lobby", room.name, "--store", server.store).returncode == 0
    for card in cards:
        await eventually(lambda card=card: is_forgotten(server.store, card))
    if not is_served:
        server.start()
    assert await tablet.refusal("GET") == ("not_found", "signed_out")
    assert await Device(visitors, server).refusal("POST", "/devices", {"key": cards[1]["key"]})


@pytest.mark.parametrize("args", [(), ("BCDF2345", "--lobby", "club"), ("--lobby", " ")])
def test_it_takes_one_code_or_one_lobby(tmp_path, args):
    result = shutbox("remove", *args, "--store", f"sqlite:///{tmp_path / 'none.db'}")
    assert result.returncode == 2 and "Traceback" not in result.stderr


async def test_removing_one_table_keeps_those_that_are_older_than_a_week(tmp_path, serve, visitors):
    url = f"sqlite:///{tmp_path / 'store.db'}"
    server = serve("--keep-days", "30", store=url)
    old, unwanted = await visitors.create(server), await visitors.create(server)
    with closing(sqlite3.connect(tmp_path / "store.db")) as db, db:
        ago = "UPDATE tables SET changed_at = changed_at - :ms, kept_until = kept_until - :ms"
        db.execute(ago, {"ms": 8 * 86_400_000})
    assert shutbox("remove", unwanted, "--store", url).returncode == 0
    assert (await visitors.get(server, f"/api/tables/{old}")).status_code == 200


async def test_a_lobbys_code_is_not_listed_and_goes_only_with_its_lobby(serve, visitors):
    server = serve()
    club = await Club(visitors, server).set()
    code, store = await club.code(), ("--store", server.store)
    assert [row["kind"] for row in json.loads(shutbox("list", "--json", *store).stdout)] == [
        "lobby"
    ]
    assert "That is a lobby's code" in shutbox("remove", code, *store).stderr
    assert (await visitors.get(server, f"/api/codes/{code}")).json()["name"] == club.name
    assert shutbox("remove", "--lobby", club.name, *store).returncode == 0
    said = shutbox("remove", code, *store).stderr
    assert "No table has the code" in said and "use --lobby NAME" in said


async def test_a_persons_rooms_go_only_if_damaged_and_a_signed_out_device_stays_out(
    tmp_path, redis, serve, visitors
):
    server, store = serve(store=redis.url), ("--store", redis.url)
    phone, bo = await kept(visitors, server), await kept(visitors, server, "Bo")
    laptop = await phone.another()
    await laptop.do("DELETE", f"/devices/{phone.id}")
    codes = f"P:{phone.id}", f"P:{phone.id}#device"
    for code in codes:
        assert "is not damaged" in shutbox("remove", code, *store).stderr
    assert "No table has the code" in shutbox("remove", phone.id, *store).stderr
    assert (await laptop.me())["name"] == "Ada"

    for code in codes:
        redis.call("HSET", f"shutbox:t:{code}", "value", b"\xc1")
        assert code in shutbox("backup", tmp_path / "backup", *store).stderr
        assert shutbox("remove", code, *store).stdout == f"Removed {code}, which was damaged.\n"
    assert shutbox("backup", tmp_path / "backup", *store).returncode == 0
    for device in (phone, laptop):
        assert await device.refusal("PUT") == ("not_allowed", "signed_out")
    assert (await bo.me())["name"] == "Bo"


def test_the_servers_own_room_goes_only_if_damaged(redis, serve):
    def run(*args):
        result = shutbox(*args, "--store", redis.url)
        return result.stdout + result.stderr

    serve(store=redis.url)
    run("block", "192.0.2.7")
    assert "is not damaged" in run("remove", "O:blocks")
    redis.call("HSET", "shutbox:t:O:blocks", "value", b"\xc1")
    assert "`shutbox remove O:blocks`" in run("blocks")
    assert run("remove", "O:blocks") == "Removed O:blocks, which was damaged.\n"
    assert run("blocks") == "Nobody is blocked.\n"
