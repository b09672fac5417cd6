"""What the operator's commands need of both stores."""

from shutbox.store import store_at
from shutbox.store.records import Write
from tests.rig.processes import eventually
from tests.store.writes import commit, commit_all, listed, remove, sizes_in, write

YEAR_MS = 365 * 86_400_000


async def test_a_scan_finds_every_room_once_and_nothing_else(store):
    assert await sizes_in(store) == {}
    codes = [*(f"R{n}" for n in range(700)), "L:café *"]
    await commit_all(store, map(write, codes))
    await commit_all(store, [listed("LISTED"), write("REMOVED"), write("EXPIRED", keep_ms=1)])
    await remove(store, "REMOVED")

    async def has_expired():
        return await store.rooms.load("EXPIRED") is None

    await eventually(has_expired)
    assert sorted(await sizes_in(store)) == sorted([*codes, "LISTED"])


async def test_a_code_is_free_as_soon_as_its_room_has_expired(store):
    token = await commit(store, listed("A"))
    assert not await commit(store, write("A"))
    await commit(store, write("A", token, 2, keep_ms=1))

    async def has_expired():
        return await store.rooms.load("A") is None

    await eventually(has_expired)
    assert await commit(store, Write("A", b"", 1, b"new", b"afresh"))
    await commit(store, write("B"))
    await remove(store, "B")  # In SQLite, this also sweeps the old room away.
    assert (await store.rooms.load("A")).value == b"new"
    assert await store.rooms.history("A", 0, 10) == [b"afresh"]
    assert [code async for page in store.archive.codes() for code in page] == ["A"]


async def test_a_rooms_size_counts_its_value_and_all_of_its_history(store):
    await commit(store, write("SMALL"))
    token = await commit(store, Write("LARGE", b"", 1, bytes(50_000), b"first"))
    for seq in range(2, 102):
        token = await commit(store, Write("LARGE", token, seq, b"", bytes(1000)))
    sizes = await sizes_in(store)
    assert 0 < sizes["SMALL"] < 1000 and 150_000 < sizes["LARGE"] < 200_000


async def test_a_command_beside_a_server_has_its_address_key(store_url, open_store):
    server, command = await open_store(store_url), store_at(store_url, 1)
    await command.open(serving=False)
    await command.close()
    assert command.address_key == server.address_key


async def test_redis_keeps_the_address_key_as_long_as_its_longest_kept_room(redis, open_store):
    store = await open_store(redis.url)
    assert redis.call("PTTL", "shutbox:notes") <= 600_000
    await commit(store, write("LONG", keep_ms=100 * YEAR_MS))
    await commit(store, write("SHORTER", keep_ms=YEAR_MS))
    assert redis.call("PTTL", "shutbox:notes") > 99 * YEAR_MS
    redis.call("PEXPIRE", "shutbox:notes", 600_000)  # As an older instance does.
    await store.presence.renew()
    assert redis.call("PTTL", "shutbox:notes") > 99 * YEAR_MS
