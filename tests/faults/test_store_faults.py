"""The store fails, in each of the ways that it can."""

import asyncio
import resource
import shutil

import msgpack
import pytest

from tests.rig.crossing import all_hear_each_other
from tests.rig.processes import eventually
from tests.rig.proxy import Proxy
from tests.rig.rulebook import check_match


async def plays_through(visitors, server, fail, mend, other=None):
    code, ada = await visitors.match(server, rules={"rounds": 2})
    eve = await visitors.watch(server, code)
    far = await visitors.watch(other or server, code)
    fail()
    move = ada.next_move()
    assert await ada.ask(**move) == "unavailable"
    assert [(await visitors.get(server, p)).status_code for p in ("/readyz", "/healthz")] == [
        503,
        200,
    ]
    assert (await visitors.post(server, "/api/tables")).json()["code"] == "unavailable"
    assert await ada.ask("ping") == "pong"
    await eve.until(lambda: eve.all("outage"))
    mend()
    for wire in (ada, eve):
        await wire.until(lambda wire=wire: len(wire.all("snapshot")) > 1)
    assert (await visitors.get(server, "/readyz")).status_code == 200
    assert await ada.ask(**move) in ("ok", "stale")
    await all_hear_each_other(*{server, other or server})
    await ada.do("react", emote="wow")
    await far.until(lambda: far.all("reaction"))
    await ada.play_out()
    check_match(await visitors.history(server, code))


@pytest.mark.parametrize("fault", ["killed", "paused", "out of memory", "read-only"])
async def test_play_resumes_by_itself_after_redis_was(fault, redis, serve, visitors):
    def setting(name, value):
        return lambda: redis.call("CONFIG SET", name, value)

    fail, mend = {
        "killed": (redis.kill, redis.start),
        "paused": (redis.pause, redis.resume),
        "out of memory": (setting("maxmemory", 1), setting("maxmemory", 0)),
        "read-only": (setting("min-replicas-to-write", 1), setting("min-replicas-to-write", 0)),
    }[fault]
    await plays_through(visitors, serve(store=redis.url), fail, mend, serve(store=redis.url))


async def test_play_resumes_by_itself_after_sqlites_files_could_not_grow(serve, visitors):
    server = serve()

    def limit(size):
        limits = (size, resource.RLIM_INFINITY)
        return lambda: resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)

    await plays_through(visitors, server, limit(20_000), limit(resource.RLIM_INFINITY))


async def test_someone_who_arrives_during_an_outage_gets_the_table_after_it(redis, serve, visitors):
    server, other = serve(store=redis.url), serve(store=redis.url)
    code = await visitors.create(server)
    redis.kill()
    wire = await visitors.connect(server, f"/ws/tables/{code}")
    assert await wire.ask("hello") == "unavailable"
    redis.start()
    await wire.until(lambda: wire.table and wire.all("presence"))
    await all_hear_each_other(server, other)


async def test_sockets_follow_a_redis_that_comes_back_from_an_older_copy(redis, serve, visitors):
    one, two = serve(store=redis.url), serve(store=redis.url)
    code, ada, bo = await visitors.match(one, two, rules={"rounds": 1})
    shutil.copytree(redis.folder, copy := redis.folder.with_name("copy"))
    seq, table = ada.seq, ada.table
    await ada.move()
    await ada.move()
    _, too_new = await visitors.table(one)
    redis.kill()
    shutil.copytree(copy, redis.folder, dirs_exist_ok=True)
    redis.start()
    for wire in (ada, bo):
        await wire.until(lambda wire=wire: (wire.seq, wire.table) == (seq, table), seconds=10)
    assert await too_new.closed() == 4404
    for server in (one, two):
        assert (await visitors.get(server, "/readyz")).status_code == 200
    await asyncio.gather(ada.play_out(), bo.play_out())
    check_match(await visitors.history(one, code))
    await all_hear_each_other(one, two)


async def test_a_table_that_changes_with_no_message_is_noticed_even_at_the_same_seq(
    redis, serve, visitors
):
    one, two = serve(store=redis.url), serve(store=redis.url)
    code, ada = await visitors.table(one)
    key = f"shutbox:t:{code}"
    before = redis.call("DUMP", key)
    await ada.do("sit", name="Kept")
    kept = redis.call("DUMP", key)
    redis.call("RESTORE", key, 600_000, before, "REPLACE")
    await (await visitors.watch(two, code, ada.secret)).do("sit", name="Lost")
    await ada.until(lambda: ada.table["seats"][0]["name"] == "Lost")
    redis.call("RESTORE", key, 600_000, kept, "REPLACE")
    await ada.until(lambda: (ada.seq, ada.table["seats"][0]["name"]) == (3, "Kept"), seconds=10)
    await all_hear_each_other(one, two)


async def test_a_link_that_goes_silent_is_replaced(redis, serve, visitors):
    async with Proxy(redis.port) as proxy:
        far = await asyncio.to_thread(serve, store=f"redis://127.0.0.1:{proxy.port}")
        near = await asyncio.to_thread(serve, store=redis.url)
        _, ada, bo = await visitors.match(near, far)
        await eventually(lambda: redis.call("PUBSUB NUMSUB", channel_of(ada))[0][1] == 2)
        proxy.silence()
        await ada.move()
        await bo.reaches(ada.seq)
        # The silent subscription is still open as far as Redis knows, so the new one makes three.
        await eventually(lambda: redis.call("PUBSUB NUMSUB", channel_of(ada))[0][1] == 3)
        await ada.do("react", emote="wow")
        await bo.until(lambda: bo.all("reaction"))
        await bo.do("leave")
        await all_hear_each_other(near, far)


def channel_of(wire):
    return f"shutbox:0:t:{wire.table['code']}"


async def test_a_move_whose_reply_is_lost_under_anothers_counts_once(redis, serve, visitors):
    async with Proxy(redis.port) as proxy:
        far = await asyncio.to_thread(serve, store=f"redis://127.0.0.1:{proxy.port}")
        near = await asyncio.to_thread(serve, store=redis.url)
        code, ada, bo = await visitors.match(far, near)
        proxy.lose_reply_to(msgpack.packb("rolled"))
        id = await ada.send(**ada.next_move())
        await bo.until(lambda: bo.events("rolled"))
        await bo.do("leave")
        assert await ada.answer(id) == {"type": "ok", "id": id}
        await ada.reaches(bo.seq)
        await all_hear_each_other(near, far)
    assert (ada.table, len(ada.events("rolled"))) == (bo.table, 1)
    assert (await visitors.history(near, code))[-2:] == ada.all("update")[-2:]
