"""Instances die under a challenge, and race each other."""

import asyncio

from shutbox_protocol import new_secret
from tests.rig.challenges import Challenge, match_alone, new_challenge
from tests.rig.club import Club
from tests.rig.people import kept
from tests.rig.processes import eventually
from tests.rig.proxy import Proxy

FINISHED = b"\xa8finished"  # in MessagePack, the phase of a go that has ended


async def test_a_go_counts_once_though_its_instance_dies_as_it_ends_even_across_the_closing(
    redis, serve, visitors
):
    async def die_as_it_ends(person):
        go = await challenge.begin(person.secret)
        link.reply_lost.clear()
        link.lose_reply_to(FINISHED)
        playing = asyncio.create_task(go.play_out())
        await asyncio.wait_for(link.reply_lost.wait(), 20)
        doomed.kill()
        await asyncio.gather(playing, return_exceptions=True)
        assert FINISHED in redis.call("HGET", f"shutbox:t:{go.party['code']}", "value")
        stored = redis.call("HVALS", f"shutbox:t:{challenge.code}")
        assert go.party["code"].encode() not in b"".join(stored)
        return go.party["code"]

    async with Proxy(redis.port) as link:
        url = f"redis://127.0.0.1:{link.port}"
        doomed = await asyncio.to_thread(serve, "--bot-pause", 0, store=url)
        club = await Club(visitors, doomed).set(public=True)
        ada, bo = await kept(visitors, doomed), await kept(visitors, doomed, "Bo")
        challenge = await new_challenge(visitors, doomed, lobby=club.name, rules={"rounds": 1})
        await die_as_it_ends(ada)
        await asyncio.to_thread(doomed.start)
        await challenge.counted(ada.secret)
        await ada.has_played(1)
        held_up = await die_as_it_ends(bo)

    # Its timer is put off, as if a long outage had left many others before it.
    assert redis.call("ZREM", "shutbox:due", held_up)
    doomed.store = redis.url
    doomed.start()
    assert (await challenge.own(bo.secret))["state"] == "begun"
    await challenge.close()
    await club.counted(challenge.code)
    redis.call("ZADD", "shutbox:due", 1, held_up)
    await bo.has_played(1)
    await challenge.go(bo.secret, name="Bob")  # Any change has it send its result again.
    await eventually(lambda: not redis.call("ZSCORE", "shutbox:due", challenge.code))
    shown = await challenge.read()
    assert (shown["finished"], [row["name"] for row in shown["players"]]) == (2, ["Ada", "Bob"])
    rows = (await club.standings())["players"]
    assert {row["player"]: row["played"] for row in rows} == {ada.id: 1, bo.id: 1}


async def test_two_instances_make_one_shared_challenge_one_go_and_one_next(redis, serve, visitors):
    servers = [serve("--bot-pause", 0, store=redis.url) for _ in range(2)]
    ada, bo = new_secret(), new_secret()

    async def the_one(ask):
        (code,) = set(await asyncio.gather(*map(ask, servers * 4)))
        return code

    async def share(server):
        return (await new_challenge(visitors, server, ada, table=table["code"])).code

    async def again(server):
        return (await challenge.again(by=ada if server is servers[0] else bo, at=server)).code

    table = await match_alone(visitors, servers[0], ada)
    code = await the_one(share)
    challenge = Challenge(visitors, servers[0], code)
    await the_one(lambda server: challenge.go(bo, server))
    tabs = [await challenge.begin(bo, server) for server in servers]
    answers = await asyncio.gather(*(tab.ask(**tab.next_answer()) for tab in tabs))
    assert sorted(answers) == ["ok", "stale"]
    await challenge.play(bo, servers[1])
    following = Challenge(visitors, servers[1], await the_one(again))
    shown = await challenge.read()
    assert (shown["begun"], shown["finished"], shown["next"]) == (2, 2, following.code)
    assert [row["wins"] for row in (await following.read())["series"]] == [1, 1]
    assert len(redis.call("KEYS", "shutbox:t:????????")) == 5  # a table, two goes, two challenges


async def test_a_damaged_challenge_hides_no_other_from_a_lobby_or_a_person(redis, serve, visitors):
    server = serve(store=redis.url)
    club = await Club(visitors, server).set()
    owner = await kept(visitors, server, secret=club.owner)
    damaged, whole = [await new_challenge(visitors, server, lobby=club.name) for _ in range(2)]
    redis.call("HSET", f"shutbox:t:{damaged.code}", "value", "rubbish", "token", "another")
    for lister in (club, owner):
        listed = (await lister.do("GET", "/challenges"))["challenges"]
        assert [each["code"] for each in listed] == [whole.code]
