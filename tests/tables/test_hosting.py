import asyncio

import msgpack
import pytest

from shutbox_protocol import new_secret
from tests.rig.proxy import Proxy


@pytest.mark.slow
async def test_a_host_who_stays_offline_is_replaced_and_one_who_is_here_is_not(serve_two, visitors):
    one, two = serve_two()
    _, here, guest = await visitors.table(one, two)
    _, ada, bo = await visitors.table(one, two)
    await ada.close()
    await bo.until(lambda: bo.table["host"] == bo.you, seconds=40)
    await bo.do("start")
    assert guest.table["host"] == here.you


async def test_two_rematch_clicks_make_one_table_that_everyone_is_offered(serve_two, visitors):
    one, two = serve_two()
    code, ada, bo = await visitors.match(one, two, rules={"rounds": 1})
    eve = await visitors.watch(two, code, new_secret())
    assert await ada.ask("rematch") == "wrong_phase"
    await asyncio.gather(ada.play_out(), bo.play_out())
    assert await eve.ask("rematch") == "not_allowed"
    await asyncio.gather(ada.do("rematch"), bo.do("rematch"))
    new_code = await eve.until(lambda: eve.table["next"])
    assert ada.table["next"] == bo.table["next"] == new_code
    assert len(ada.events("rematch_opened")) == 1
    again = await visitors.sit(one, new_code, bo.secret)
    assert [seat and seat["away"] for seat in again.table["seats"]] == [True, False, None, None]
    assert again.seq == 2


async def test_a_crash_halfway_through_a_rematch_leaves_next_empty_and_it_can_be_finished(
    redis, serve, visitors
):
    async with Proxy(redis.port) as proxy:
        doomed = await asyncio.to_thread(serve, store=f"redis://127.0.0.1:{proxy.port}")
        code, ada = await visitors.match(doomed, rules={"rounds": 1})
        await ada.play_out()
        proxy.lose_reply_to(msgpack.packb("created"))
        await ada.send("rematch")
        await proxy.reply_lost.wait()
        doomed.kill()
    back = await visitors.watch(server := serve(store=redis.url), code, ada.secret)
    assert back.table["next"] is None and len(redis.call("KEYS", "shutbox:t:????????")) == 2
    await back.do("rematch")
    assert (await visitors.state(server, back.table["next"]))["table"]["host"] == ada.you
    assert len(redis.call("KEYS", "shutbox:t:????????")) == 2


@pytest.mark.slow
async def test_those_who_step_away_hold_up_no_table(serve_two, visitors):
    """Together, because each must wait out a real grace or countdown."""
    one, two = serve_two("--bot-pause", "0")

    async def a_host_comes_back():
        code, ada, bo = await visitors.table(one, two)
        await ada.close()
        await bo.until(lambda: bo.table["absent_host"] == ada.you, seconds=60)
        back = await visitors.watch(one, code, ada.secret)
        await back.until(lambda: back.table["host"] == ada.you)
        await back.do("start")

    async def strangers_leave_a_listed_table():
        _, ada, *others = await visitors.table(one, two, two, one, lobby="club")
        for wire in others:
            await wire.close()
        await ada.until(lambda: ada.table["seats"][1:] == [None] * 3, seconds=60)
        assert ada.table["removed"] == []

    async def an_idle_host_is_hurried():
        _, ada, bo = await visitors.match(one, two)
        await bo.until(lambda: ada.you in bo.last("presence").get("online", []))
        await bo.do("hurry", step=1)
        await bo.until(bo.is_in_turn, seconds=60)
        await ada.do("sit", name="Back")
        assert ada.events("went_away") and not ada.table["seats"][0]["away"]

    async def a_host_leaves():
        _, ada, bo, cy = await visitors.table(one, two, two)
        await bo.close()
        await ada.until(lambda: ada.last("presence").get("online") == [ada.you, cy.you])
        await ada.do("leave")
        assert ada.table["host"] == cy.you

    await asyncio.gather(
        a_host_comes_back(),
        strangers_leave_a_listed_table(),
        an_idle_host_is_hurried(),
        a_host_leaves(),
    )
