"""After a fault an instance is as good as before, and until then it says that it is not."""

import asyncio
import sys
import time

import pytest

from tests.rig.crossing import all_hear_each_other, attempt
from tests.rig.processes import Redis, Server, eventually
from tests.rig.proxy import Proxy


async def readiness(visitors, server):
    return (await visitors.get(server, "/readyz")).status_code


async def test_instances_follow_a_failover_though_their_old_connections_live(
    redis, tmp_path, serve, visitors
):
    redis.call("CONFIG SET", "repl-diskless-sync-delay", 0)
    replica = Redis(tmp_path / "replica", "--replicaof", "127.0.0.1", redis.port).start()
    try:
        async with Proxy(redis.port) as name:
            url = f"redis://127.0.0.1:{name.port}"
            one, two = [await asyncio.to_thread(serve, store=url) for _ in range(2)]
            _, ada, bo = await visitors.match(one, two)
            await eventually(lambda: "online" in str(redis.call("INFO", "replication")))
            redis.call("FAILOVER")
            await eventually(lambda: replica.call("ROLE")[0] == b"master")
            name.target_port = replica.port
            channel = f"shutbox:0:t:{ada.table['code']}"
            await eventually(lambda: replica.call("PUBSUB NUMSUB", channel)[0][1] == 2)
            await all_hear_each_other(one, two)
            await ada.move()
            await bo.reaches(ada.seq)
    finally:
        replica.kill()


async def test_an_instance_that_cannot_hear_the_others_is_not_ready_and_says_so(
    redis, serve, visitors
):
    redis.call("ACL SETUSER", "far", "on", ">pw", "~shutbox:*", "&shutbox:*", "+@all")
    deaf, other = serve(store=redis.url.replace("//", "//far:pw@")), serve(store=redis.url)
    assert deaf.metric("shutbox_subscribed") == 1
    redis.call("ACL SETUSER", "far", "-subscribe")
    redis.call("CLIENT KILL", "TYPE", "pubsub")
    await eventually(lambda: "can't hear the others" in deaf.log())
    assert (deaf.metric("shutbox_subscribed"), deaf.metric("shutbox_store_up")) == (0, 1)
    assert (await readiness(visitors, deaf), await readiness(visitors, other)) == (503, 200)
    assert await attempt(other, [deaf]) == float("inf")
    redis.call("ACL SETUSER", "far", "+subscribe")
    await eventually(lambda: "hears the others again" in deaf.log())
    assert (await readiness(visitors, deaf), deaf.metric("shutbox_subscribed")) == (200, 1)
    await all_hear_each_other(deaf, other)


AHEAD = """
import time
from shutbox.cli import main
true_ns = time.time_ns
time.time_ns = lambda: true_ns() + 10 * 10**9
time.time = lambda: time.time_ns() / 1e9
main()
"""


@pytest.mark.slow
async def test_an_instance_whose_clock_is_ahead_says_so_and_fires_nothing_early(
    redis, tmp_path, serve, visitors
):
    right = serve(store=redis.url)
    ahead = Server(tmp_path, store=redis.url, executable=(sys.executable, "-c", AHEAD)).start()
    try:
        assert "clock is 10 s ahead of Redis's" in ahead.log()
        for server in (right, ahead):
            before = time.time() * 1000
            _, ada, _ = await visitors.match(server, ahead, turn_seconds=3)
            deadline = ada.table["turn"]["deadline"]
            assert before + 2900 < deadline < time.time() * 1000 + 3100
            await ada.until(lambda ada=ada: ada.events("rolled"))
            assert time.time() * 1000 > deadline - 100
        await all_hear_each_other(right, ahead)
    finally:
        ahead.kill()


async def test_a_redis_that_hovers_at_its_memory_limit_is_one_outage(redis, serve, visitors):
    server, other = (serve("--no-rate-limits", store=redis.url) for _ in range(2))
    _, ada = await visitors.table(server)
    redis.call("SET", "filler", "x" * 50_000)
    redis.call("CONFIG SET", "maxmemory", redis.call("INFO", "memory")["used_memory"] + 200_000)
    while (await visitors.post(server, "/api/tables")).status_code == 201:
        pass
    redis.call("DEL", "filler")  # Room for a few writes, and no more.
    for _ in range(100):
        assert await readiness(visitors, server) == 503
        assert (await visitors.post(server, "/api/tables")).status_code == 503
    assert len(ada.all("outage")) == server.log().count("unavailable") == 1
    redis.call("CONFIG SET", "maxmemory", 0)
    await ada.until(lambda: len(ada.all("snapshot")) == 2)
    await all_hear_each_other(server, other)


async def test_one_tables_damaged_attendance_leaves_the_others_their_presence(
    redis, serve, visitors
):
    server = serve(store=redis.url)
    code = await visitors.create(server)
    redis.call("SET", f"shutbox:here:{code}", "rubbish")
    for wire in (await visitors.watch(server, code), (await visitors.table(server))[1]):
        await wire.until(lambda wire=wire: wire.last("presence"))
    assert f"attendance at {code} is damaged" in server.log()
