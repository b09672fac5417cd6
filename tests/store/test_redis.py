import asyncio
import re
from contextlib import suppress

import pytest
from msgspec.structs import replace
from redis.asyncio import Redis as AsyncRedis

from shutbox.store import store_at
from shutbox.store.contracts import CannotOpen, Damaged, Unavailable
from shutbox.store.packed import pack
from shutbox.store.records import Attendance, Relisting
from shutbox.store.redis import scripts as lua
from shutbox.store.redis.keys import CLUSTER_GROUPS
from shutbox.store.redis.scripts import scripts as all_scripts
from tests.rig.processes import Redis, eventually
from tests.rig.proxy import Proxy
from tests.rig.redis_sets import Cluster
from tests.store.writes import beside, commit, commit_all, listed, remove, write


class Ear:
    def __init__(self):
        self.heard = []

    def __getattr__(self, name):
        return lambda *args: self.heard.append((name, *args))


async def watching(store, code):
    store.messages.watch_room(code, ear := Ear())
    await eventually(lambda: ear.heard == [("may_be_behind",)])
    ear.heard.clear()
    return ear


async def test_commits_that_wait_together_share_one_script_call(redis, open_store):
    store = await open_store(redis.url)
    redis.call("CONFIG RESETSTAT")
    assert all(await commit_all(store, (write(f"T{n}") for n in range(100))))
    assert redis.call("INFO", "commandstats")["cmdstat_evalsha"]["calls"] == 1


async def test_a_redis_with_no_replicas_is_sent_no_wait_for_each_commit(redis, open_store):
    store = await open_store(redis.url)
    for number in range(50):
        assert await commit(store, write(f"T{number}"))
    assert redis.call("INFO", "commandstats")["cmdstat_wait"]["calls"] < 10


async def test_another_instance_hears_commits_relays_and_attendance(redis, open_store):
    one, other = await open_store(redis.url), await open_store(redis.url)
    first = await commit(one, write())
    ear = await watching(other, "A")
    second = await commit(one, write("A", first, 2))
    one.messages.relay("A", b"frame")
    await one.presence.attend("A", here := Attendance(frozenset({"ada", "bo"}), 2))
    await eventually(lambda: len(ear.heard) == 3)
    assert ear.heard == [
        ("committed", first, second, 2, b"value 2", b"update 2"),
        ("relayed", b"frame"),
        ("attendance_changed",),
    ]
    assert await other.presence.attend("A", Attendance()) == here


async def test_a_commit_is_published_only_when_another_instance_listens(redis, open_store):
    one, other = await open_store(redis.url), await open_store(redis.url)
    tokens = {code: await commit(one, write(code)) for code in "ABC"}
    await watching(one, "A")
    await watching(one, "B")
    ears = [await watching(other, code) for code in "BC"]
    redis.call("CONFIG RESETSTAT")
    assert all(await commit_all(one, (write(*item, 2) for item in tokens.items())))
    await eventually(lambda: all(ear.heard for ear in ears))
    assert redis.call("INFO", "commandstats")["cmdstat_publish"]["calls"] == 2


async def test_a_commit_whose_reply_is_lost_is_stored_though_another_is_on_top(redis, open_store):
    other = await open_store(redis.url)
    async with Proxy(redis.port) as proxy:
        store = await open_store(f"redis://127.0.0.1:{proxy.port}")
        first = await commit(store, write())
        proxy.lose_reply_to(b"update 2")
        committing = asyncio.create_task(commit(store, write("A", first, 2)))
        await proxy.reply_lost.wait()
        landed = (await other.rooms.load("A")).token
        assert await commit(other, write("A", landed, 3))
        assert await committing == landed
    assert await other.rooms.history("A", 0, 9) == [b"update 1", b"update 2", b"update 3"]


async def test_a_damaged_key_fails_only_its_own_commit(redis, open_store):
    store = await open_store(redis.url)
    redis.call("SET", "shutbox:t:A", "rubbish")
    bad, good = await commit_all(store, [write("A"), write("B")])
    assert isinstance(bad, Damaged) and await store.rooms.tokens(["A", "B"]) == [b"", good]


async def test_out_of_memory_is_unavailable_and_stores_no_part_of_a_write(redis, open_store):
    store = await open_store(redis.url)
    token = await commit(store, write(due=5))
    redis.call("CONFIG SET", "maxmemory", 1)
    for attempt in (store.probe(), commit(store, write("A", token, 2))):
        with pytest.raises(Unavailable):
            await attempt
    assert (await store.rooms.load("A")).token == token and await store.timers.due(9, 9) == [
        ("A", 5)
    ]


async def test_forgotten_scripts_are_loaded_again(redis, open_store):
    store = await open_store(redis.url)
    redis.call("SCRIPT FLUSH")
    assert await commit(store, write())


async def test_every_key_has_the_prefix_and_expires(redis, open_store):
    store = await open_store(redis.url)
    entry = listed("A", quick=1)
    entry.due = 5
    await commit(store, entry)
    await store.presence.attend("A", Attendance(frozenset({"ada"}), 1), "main")
    await store.probe()
    keys = redis.call("KEYS", "*")
    assert len(keys) == 9
    assert all(key.startswith(b"shutbox:") and redis.call("PTTL", key) > 0 for key in keys)


async def test_two_databases_on_one_server_do_not_hear_each_other(redis, open_store):
    zero, one = await open_store(redis.url), await open_store(redis.url[:-1] + "1")
    ear = await watching(await open_store(redis.url), "A")
    one.messages.relay("A", b"wrong")
    zero.messages.relay("A", b"right")
    assert await eventually(lambda: ear.heard) == [("relayed", b"right")]


async def test_a_store_closes_while_its_redis_is_dying(redis):
    before = asyncio.all_tasks()
    store = store_at(redis.url, 600_000)
    await store.open()
    await watching(store, "A")
    assert asyncio.all_tasks() - before
    redis.kill()
    await asyncio.wait_for(store.close(), 20)
    assert not asyncio.all_tasks() - before


async def test_a_unix_socket_with_a_password_works(tmp_path_factory, open_store):
    folder = tmp_path_factory.mktemp("unix")
    redis = Redis(folder, "--unixsocket", folder / "s", "--requirepass", "p w").start()
    try:
        store = await open_store(f"unix://:p%20w@{folder}/s?db=2")
        assert await commit(store, write())
    finally:
        redis.kill()


async def test_a_cluster_with_no_slots_is_named_at_the_start_and_waited_for_later(
    tmp_path, open_store, caplog
):
    async def is_stored():
        with suppress(Unavailable):
            return await commit(store, write())

    with Cluster(tmp_path, primaries=1) as cluster:
        store, node = await open_store(cluster.url), cluster.nodes[0]
        node.call("FLUSHALL")
        node.call("CLUSTER", "DELSLOTSRANGE", 0, 16383)
        with pytest.raises(CannotOpen, match="slots belong to no node"):
            await store_at(cluster.url, 1000).open()
        assert not await is_stored()
        await eventually(lambda: "slots belong to no node" in caplog.text)
        with Cluster(tmp_path / "heir", primaries=1) as heir:
            node.call("CLUSTER", "MEET", "127.0.0.1", heir.nodes[0].port, heir.bus_ports[0])
            await eventually(is_stored)
            assert heir.nodes[0].call("KEYS", "*:t:A")


@pytest.fixture(params=["alone", "cluster"])
def one_node(request, tmp_path):
    """A Redis that is sent every command, its store's URL, and how many hash tags that uses."""
    if request.param == "alone":
        yield (redis := request.getfixturevalue("redis")), redis.url, 0
    else:
        with Cluster(tmp_path, primaries=1) as cluster:
            yield cluster.nodes[0], cluster.url, CLUSTER_GROUPS


# Redis 7.2.4 writes a number that ends in eight zeros with an exponent.
REFUSING_LARGE_NUMBERS = """local function call(...)
  for _, each in ipairs({ ... }) do
    assert(type(each) ~= 'number' or math.abs(each) < 1e8, 'A large number needs digits().')
  end
  return redis.call(...)
end"""


@pytest.fixture
def strict_scripts(monkeypatch):
    for name, script in all_scripts().items():
        text = script.text.replace("local call = redis.call", REFUSING_LARGE_NUMBERS)
        assert text != script.text
        monkeypatch.setitem(all_scripts(), name, lua._script(text))


async def test_every_script_declares_its_keys_from_one_group_and_passes_no_large_number(
    one_node, open_store, strict_scripts
):
    redis, url, tags = one_node
    store = await open_store(url, keep_ms=1000 * 86_400_000)
    async with AsyncRedis(port=redis.port, protocol=2) as client, client.monitor() as monitor:
        await store.presence.renew()
        for code in "ABCDEF":
            token = await commit(store, listed(code))
            entry = listed(code, token, 2, lobby="club", quick=1)
            entry.due = 5
            token = await commit(store, entry)
            await store.presence.attend(code, Attendance(frozenset({"ada"}), 1), "club")
            await store.timers.postpone(code, token, 9)
            await store.rooms.load(code, 1)
        assert len(await store.listings.rows("club", 9)) == 6
        await store.listings.fullest_gathering("club")
        await store.listings.keep_waiting("club", "A")
        await store.directory.put("club", 1, 9000)
        await commit(store, write("F", token, 3, relisting=Relisting("club", None)))
        await store.rooms.tokens(["A", beside(store, "A")])
        await remove(store, "A")
        await commit(store, write("KEPT", keep_ms=2000 * 86_400_000))
        (whole,) = await store.archive.read(["B"])
        await store.archive.write([(whole.token, whole)])
        await store.archive.set_address_key(b"key")
        await store.archive.set_unfinished("restore")
        await store.rooms.pack(replace(whole, packed=pack([b"update 1"])))
        redis.call("ECHO", "done")
        scripts, declared = set(), set()
        while "ECHO" not in (line := await monitor.connection.read_response()).decode()[:60]:
            name, *args = re.findall(r'"((?:[^"\\]|\\.)*)"', line.decode())
            if name == "EVALSHA":
                scripts.add(args[0])
                declared = set(args[2 : 2 + int(args[1])])
                assert len({re.match(r"shutbox:(\{\d+\})?", key)[0] for key in declared}) == 1
            elif b" lua] " in line and name not in ("PUBLISH", "SPUBLISH", "PUBSUB", "TIME"):
                assert args[0] in declared, line
    assert len(scripts) == len(all_scripts())
    assert len({key.split(b":")[1] for key in redis.call("KEYS", "shutbox:{*")}) == tags
