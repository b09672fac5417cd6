"""A finished game takes far less space, and nothing that is read of it changes."""

import asyncio

import pytest
from msgspec.structs import replace

from shutbox.store import store_at
from shutbox.store.packed import history_of, pack
from shutbox.store.sqlite.rooms import SqliteRooms
from tests.rig.processes import eventually, shutbox
from tests.store.writes import commit, write

FLAGS = ("--no-rate-limits", "--bot-pause", 0)


@pytest.fixture
async def beside(store_url):
    """Reads a room, or waits until it is packed, beside the server that has the store."""

    async def read(code, until=lambda room: True):
        store = store_at(store_url, 10**13)
        await store.open(serving=False)

        async def found():
            (room,) = await store.archive.read([code])
            return until(room) and room

        try:
            return await eventually(found, 40)
        finally:
            await store.close()

    return read


def is_packed(room):
    return len(room.entries) == 1 and room.due is None


async def test_a_match_and_a_party_are_packed_though_their_instance_is_killed(
    store_url, serve, visitors, parties, beside
):
    server = serve(*FLAGS, store=store_url)
    code, *wires = await visitors.match(*[server] * 4)
    party, _, *guests = await parties.start(*[server] * 6, rules={"rounds": 2})
    playing, _ = await visitors.match(server)
    await asyncio.gather(*(each.play_out() for each in (*wires, *guests)))
    rooms = (f"/api/tables/{code}", f"/api/parties/{party}")
    paths = [
        room + page for room in rooms for page in ("", "/history", "/history?after=9", "/review")
    ]

    async def answers():
        return [
            (await visitors.http.get(server.url + path)).raise_for_status().json() for path in paths
        ]

    before = await answers()
    server.kill()
    server.start()
    for packed in (await beside(code, is_packed), await beside(party, is_packed)):
        assert len(packed.packed) < sum(map(len, history_of(packed))) / 3
    assert await answers() == before and not (await beside(playing)).packed
    assert shutbox("verify", f"{server.url}/t/{code}").returncode == 0

    ada = await visitors.watch(server, code, wires[0].secret)
    await ada.do("rematch")
    await visitors.sit(server, ada.table["next"], ada.secret)
    history = await visitors.history(server, code)
    assert (len(history), history[-1]) == (ada.seq, ada.last("update"))


async def test_a_sqlite_room_is_whole_when_its_packing_stops_halfway(tmp_path, open_store):
    store, token = await open_store(f"sqlite:///{tmp_path}/a.db"), b""
    for seq in range(1, 601):
        token = await commit(store, write("A", token, seq))
    updates = await store.rooms.history("A", 0, 999)
    (whole,) = await store.archive.read(["A"])

    async def forget_and_stop(code, seqs):
        await SqliteRooms.forget(store.rooms, code, seqs)
        raise KeyError

    store.rooms.forget = forget_and_stop
    with pytest.raises(KeyError):
        await store.rooms.pack(replace(whole, packed=pack(updates[:-1])))
    (half,) = await store.archive.read(["A"])
    assert 1 < len(half.entries) < 600
    assert await store.rooms.history("A", 0, 999) == history_of(half) == updates
