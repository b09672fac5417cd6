"""`--replicas` holds each `ok` until a replica has the change."""

import asyncio

import pytest

from shutbox.store import store_at
from shutbox.store.contracts import Unavailable
from shutbox.store.records import Write
from tests.rig.processes import Redis, eventually
from tests.rig.proxy import Proxy
from tests.rig.redis_sets import replicas_online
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
