"""An instance dies under a party."""

import asyncio
from contextlib import AsyncExitStack
from random import Random

import pytest

from shutbox_protocol import create_party, fetch_history, new_secret
from tests.rig.classroom import Classroom
from tests.rig.party_crowd import Partygoer, check_choices, party_at
from tests.rig.party_rulebook import check_party
from tests.rig.people import kept
from tests.rig.processes import eventually
from tests.rig.proxy import Proxy


@pytest.mark.slow
async def test_an_instance_killed_in_mid_step_loses_no_choice_and_the_clock_goes_on(redis, serve):
    doomed, *_ = servers = [serve("--bot-pause", 0, store=redis.url) for _ in range(3)]
    secret, luck = new_secret(), Random(1)
    link = await create_party(doomed.url, secret, turn_seconds=10, rules={"rounds": 1})
    links = [link.replace(doomed.url, server.url) for server in servers]
    async with AsyncExitStack() as stack:
        players = [Partygoer(links[n % 3], None if n else secret) for n in range(12)]
        for player in players:
            await stack.enter_async_context(player)
            await player.sit("Player")
        await players[0].start()  # So the deadline is the doomed instance's own.
        # A full box has a move for every roll, so this step waits for all.
        step, *_ = [(await player.until(lambda t: t.turn)).turn.step for player in players]
        early, racing, silent = players[:4], players[4:-1], players[-1]
        await asyncio.gather(*(player.choose(luck) for player in early))
        in_flight = asyncio.gather(*(player.choose(luck) for player in racing))
        await asyncio.sleep(0)
        doomed.kill()

        async with asyncio.timeout(40):
            await silent.until(lambda table: not table.turn or table.turn.step > step)
        await asyncio.to_thread(doomed.start)
        await in_flight
        await asyncio.gather(*(player.play_out(luck) for player in players))

    history = await fetch_history(links[1])
    check_party(history, await party_at(link))
    assert check_choices(history, players) >= len(early)
    first = next(e for update in history for e in update["events"] if e["type"] == "closed")
    assert [move["by"] for move in first["moves"][:4] + first["moves"][-1:]] == [
        *["player"] * 4,
        "clock",
    ]


async def test_each_person_gets_their_result_once_though_the_instance_dies_in_delivering_them(
    redis, serve, visitors, parties
):
    async with Proxy(redis.port) as link:
        url = f"redis://127.0.0.1:{link.port}"
        doomed = await asyncio.to_thread(serve, "--bot-pause", 0, store=url)
        people = [await kept(visitors, doomed) for _ in range(12)]
        code = await parties.create(doomed, rules={"rounds": 1})
        host = await parties.watch(doomed, code, visitors.host_secret, "?screen")
        players = [await parties.sit(doomed, code, each.secret) for each in people]
        has_a_result = b"rivals"  # Only a person who has played is stored with any.
        link.lose_reply_to(has_a_result)
        await host.do("start")
        await asyncio.gather(*(player.play_out() for player in players))
        await asyncio.wait_for(link.reply_lost.wait(), 20)
        doomed.kill()
    values = [redis.call("HGET", f"shutbox:t:P:{each.id}", "value") for each in people]
    assert {has_a_result in value for value in values} == {True, False}

    doomed.store = redis.url
    doomed.start()
    for person in reversed(people):  # Once the last has theirs, the first has had a repeat.
        assert [game["code"] for game in (await person.has_played(1))["recent"]] == [code]


async def test_each_answer_counts_once_though_instances_die_before_the_term_and_the_report_answer(
    redis, serve, visitors
):
    def stored(prefix):
        return [key.removeprefix(b"shutbox:t:") for key in redis.call("KEYS", f"*:t:{prefix}*")]

    async with Proxy(redis.port) as link:
        url = f"redis://127.0.0.1:{link.port}"
        doomed = await asyncio.to_thread(serve, "--bot-pause", 0, store=url)
        room = Classroom(visitors, doomed)
        tablets = [await room.scan(card) for card in await room.enrol("Ann", "Bob")]
        link.lose_reply_to(b"lessons_ever")  # Only a term's value has that.
        code, totals = await room.lesson(*tablets, wrong=tablets[1:])
        await asyncio.wait_for(link.reply_lost.wait(), 20)
        doomed.kill()
        assert stored("G:") and not stored("R:")

        link.reply_lost.clear()
        link.lose_reply_to(b"lesson_report")
        await asyncio.to_thread(doomed.start)
        await asyncio.wait_for(link.reply_lost.wait(), 20)
        doomed.kill()
        assert stored("R:")

    doomed.store = redis.url
    doomed.start()
    await eventually(lambda: not redis.call("ZSCORE", "shutbox:due", stored("G:")[0]))
    for path in ("/progress", f"/lessons/{code}"):
        rows = (await room.do("GET", path))["members"]
        counts = [(row["asked"], row["right_first"]) for row in rows]
        assert counts == [(len(totals[0]), len(totals[0])), (len(totals[1]), 0)]
