"""Each `ok` is held until the replicas have the change, so any of them may be promoted."""

import asyncio
from contextlib import asynccontextmanager, suppress
from uuid import uuid4

import pytest

from shutbox.store import store_at
from shutbox.store.contracts import Unavailable
from shutbox.store.records import Write
from tests.rig.processes import Redis, eventually
from tests.rig.proxy import Proxy
from tests.rig.redis_sets import Cluster, SentinelSet, cut_off_replicas, is_primary, replicas_online
from tests.rig.rulebook import check_match
from tests.store.writes import commit, write


@pytest.fixture
async def replica(redis, tmp_path):
    redis.call("CONFIG SET", "repl-diskless-sync-delay", 0)
    process = Redis(tmp_path / "replica", "--replicaof", "127.0.0.1", redis.port).start()
    try:
        await eventually(lambda: replicas_online(redis))
        yield process
    finally:
        process.kill()


async def is_ready(visitors, server):
    return (await visitors.get(server, "/readyz")).status_code == 200


async def test_with_too_few_replicas_commands_are_unavailable_until_one_is_back(
    redis, replica, serve, visitors
):
    server = serve("--replicas", 1, store=redis.url)
    await eventually(lambda: is_ready(visitors, server))
    code, ada = await visitors.match(server, rules={"rounds": 1})
    assert int(replica.call("HGET", f"shutbox:t:{code}", "seq")) == ada.seq
    replica.pause()
    move, seq = ada.next_move(), ada.seq
    assert [await ada.ask(**move) for _ in range(2)] == ["unavailable"] * 2
    assert ada.seq == seq and not await is_ready(visitors, server)
    assert "0 of its replicas confirmed a write, and --replicas is 1" in server.log()
    replica.resume()
    await ada.reaches(seq + 1)
    await ada.play_out()
    check_match(await visitors.history(server, code))


async def test_an_answer_that_rests_on_an_earlier_write_waits_for_the_replica_too(redis, replica):
    async with Proxy(redis.port) as proxy:
        plain = store_at(redis.url, 600_000, replicas=0)
        careful = store_at(f"redis://127.0.0.1:{proxy.port}", 600_000, replicas=1)
        for store in (plain, careful):
            await store.open()
        try:
            replica.pause()
            token = await commit(plain, write())
            with pytest.raises(Unavailable, match="replicas"):
                await commit(careful, Write("A", token))
            proxy.lose_reply_to(b"update 2")
            sent_twice = asyncio.create_task(commit(careful, write("A", token, 2)))
            await proxy.reply_lost.wait()
            with pytest.raises(Unavailable):
                await sent_twice
        finally:
            for store in (plain, careful):
                await store.close()


async def confirmed_room(store):
    """The code of a new room, or None if it was not confirmed."""
    with suppress(Unavailable):
        return await commit(store, write(code := uuid4().hex)) and code


@asynccontextmanager
async def writing(store, confirmed):
    async def keep_writing():
        while True:
            confirmed.extend(filter(None, [await confirmed_room(store)]))
            await asyncio.sleep(0.01)

    tasks = [asyncio.create_task(keep_writing()) for _ in range(3)]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def test_a_replica_is_waited_for_from_when_it_comes_until_soon_after_it_hangs(
    redis, open_store, request, caplog
):
    caplog.set_level("INFO", "shutbox")
    redis.call("ACL SETUSER", "u", "on", ">pw", "~shutbox:*", "&shutbox:*", "+@all", "-@dangerous")
    store = await open_store(redis.url.replace("//", "//u:pw@"))
    careless = await open_store(redis.url, replicas=0)
    assert await confirmed_room(store)
    redis.call("CONFIG SET", "repl-diskless-sync-delay", 0)
    replica = Redis(redis.folder / "replica", "--replicaof", "127.0.0.1", redis.port).start()
    request.addfinalizer(replica.kill)
    for times in (1, 2):
        await eventually(lambda n=times: caplog.text.count("must have each change: 1") == n)
        code = await eventually(lambda: confirmed_room(store))
        assert replica.call("EXISTS", f"shutbox:t:{code}")
        replica.pause()
        assert await confirmed_room(careless) and not await confirmed_room(store)
        await eventually(lambda: confirmed_room(store), seconds=10)
        assert caplog.text.count("Only 0 of a primary's 1 replicas keep up") == times
        replica.resume()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("make", "fault", "replicas"),
    [
        (SentinelSet, "cut off", None),
        (SentinelSet, "planned", None),
        (SentinelSet, "planned", 1),
        (lambda folder: Cluster(folder, replicas=1), "cut off", None),
    ],
    ids=["cut off", "SENTINEL FAILOVER", "the same with --replicas 1", "cut off in a Cluster"],
)
async def test_nothing_that_was_confirmed_is_lost_in_a_failover(
    make, fault, replicas, tmp_path, open_store
):
    with make(tmp_path) as redises:
        store, confirmed = await open_store(redises.url, replicas=replicas), []
        old = next(filter(is_primary, redises.nodes))
        spares = [node for node in redises.nodes if not is_primary(node)]
        async with writing(store, confirmed):
            await eventually(lambda: len(confirmed) > 30)
            if fault == "planned":
                await asyncio.to_thread(redises.fail_over, redises.sentinels[-1])
            else:
                cut_off_replicas(old)
            # This instance has never seen the replicas that the old primary has just lost.
            async with writing(await open_store(redises.url, replicas=replicas), confirmed):
                if fault == "cut off":
                    await asyncio.sleep(0.5)
                    old.kill()
                new = (await eventually(lambda: list(filter(is_primary, spares)), 90))[0]
                had = new.call("DBSIZE")
                await eventually(lambda: new.call("DBSIZE") > had + 30, 60)
        await eventually(lambda: confirmed_room(store))
        assert [code for code in confirmed if not await store.rooms.load(code)] == []


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["sentinel", "cluster"])
async def test_a_primary_on_the_small_side_of_a_split_network_never_goes_on_alone(
    kind, tmp_path, open_store, caplog
):
    patient = {"replicas": 1, "down_after_ms": 600_000}
    with (SentinelSet if kind == "sentinel" else Cluster)(tmp_path, **patient) as redises:
        store = await open_store(redises.url)
        primary = redises.primary() if kind == "sentinel" else redises.node_of("A")
        voters = redises.sentinels[1:] if kind == "sentinel" else redises.primaries()
        beyond = [voter for voter in voters if voter is not primary]
        cut_off_replicas(primary)
        for voter in beyond:
            voter.pause()

        async def is_confirmed():
            with suppress(Unavailable):
                await store.probe(store.part_of("A"))
                return True

        assert not any([await is_confirmed() for _ in range(6)])  # Each takes a second.
        await eventually(lambda: "may have been replaced" in caplog.text)
        for voter in beyond:
            voter.resume()
        await eventually(is_confirmed)
