"""An instance is paused or stopped."""

import asyncio

import msgpack
import pytest

from tests.rig.crossing import all_hear_each_other
from tests.rig.processes import eventually
from tests.rig.proxy import Proxy
from tests.rig.rulebook import check_match


@pytest.mark.slow
async def test_after_a_minute_a_paused_instance_overwrites_nothing_and_an_idle_table_delivers(
    redis, serve, visitors
):
    paused, one, two = (serve(store=redis.url) for _ in range(3))
    _, idle_ada, idle_bo = await visitors.match(one, two)
    code, ada, bo = await visitors.match(one, one, rules={"rounds": 2})
    old_tab = await visitors.watch(paused, code, ada.secret)
    paused.pause()
    id = await old_tab.send(**old_tab.next_move())
    await asyncio.gather(ada.play_out(), bo.play_out())

    # The minute is a table's clock, which runs out while the instance is paused.
    _, timer = await visitors.match(one, turn_seconds=60)
    await timer.until(lambda: timer.events("rolled"), seconds=80)
    paused.resume()

    async def caught_up():
        # Its keep-alive may have run out too, and then a client reconnects.
        if old_tab.reader.done():
            return (await visitors.watch(paused, code)).table == ada.table
        return old_tab.table == ada.table and (await old_tab.answer(id))["type"] == "error"

    await eventually(caught_up)
    history = await visitors.history(paused, code)
    check_match(history)
    assert history[1:] == ada.all("update")
    await idle_ada.do("react", emote="wow")  # Only a subscription can deliver this.
    await idle_bo.until(lambda: idle_bo.all("reaction"))
    assert len(idle_bo.all("snapshot")) == 1
    await all_hear_each_other(paused, one)


async def test_on_sigterm_a_commit_in_flight_finishes_and_sockets_close_with_1012(
    redis, serve, visitors
):
    async with Proxy(redis.port) as proxy:
        server = await asyncio.to_thread(serve, store=f"redis://127.0.0.1:{proxy.port}")
        code, ada = await visitors.match(server)
        lobby = await visitors.connect(server, "/ws/lobbies/main")
        proxy.silence()  # So the commit gets through only on its second try, after the signal.
        await ada.send(**ada.next_move())
        await lobby.ask("ping")
        assert await asyncio.to_thread(server.stop) == 0
    assert (await ada.closed(), await lobby.closed()) == (1012, 1012)
    assert msgpack.packb("rolled") in redis.call("HGET", f"shutbox:t:{code}", 4)
    server.store = redis.url
    await all_hear_each_other(server.start(), serve(store=redis.url))
