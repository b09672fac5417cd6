"""What a kind can ask of the engine, on the real stores."""

import asyncio

import pytest

from shutbox.store import store_at
from shutbox.store.records import Write
from shutbox_protocol import Refusal
from tests.engine.jar import add
from tests.rig.processes import eventually


@pytest.mark.parametrize(
    ("shares_commits", "updates"),
    [(True, [(2, [1, 2, -3])]), (False, [(2, [1]), (3, [2]), (4, [-3])])],
)
async def test_commands_that_wait_together_share_a_commit_if_their_kind_says_so(
    start, store_url, shares_commits, updates
):
    one = await start(store_at(store_url, 600_000), shares_commits=shares_commits)
    await one.make()
    room, ear = await one.enter()
    commands = [room.submit(add(count)) for count in (1, -9, 2, -3)]
    answers = await asyncio.gather(*commands, return_exceptions=True)
    assert [isinstance(answer, Refusal) for answer in answers] == [False, True, False, False]
    assert ear.heard[1:] == [("update", *update) for update in updates]


async def test_a_kind_says_how_long_each_of_its_rooms_is_kept(start, store_url):
    one = await start(store_at(store_url, 3000))
    await one.make("LONG", keep_ms=600_000, spills_at=one.store.now() + 4000)
    await one.make("USUAL", spills_at=one.store.now() + 500_000)
    await one.make("SHORT", keep_ms=1)

    async def kept():
        tokens = await one.store.rooms.tokens(["LONG", "USUAL", "SHORT"])
        seen.append(list(map(bool, tokens)))
        return seen[-1] == [True, False, False] and (await one.read("LONG")).marbles == -1

    seen = []
    await eventually(kept)
    assert [True, True, False] in seen


async def test_follow_ups_from_many_rooms_each_arrive_once(start, store_url):
    instances = [
        await start(store_at(store_url, 600_000)) for _ in range(1 + ("redis:" in store_url))
    ]
    one = instances[0]
    await one.make("POT")
    codes = [f"J{number}" for number in range(20)]
    for code, instance in zip(codes, instances * 20, strict=False):
        await instance.make(code, marbles=2, pours_into=("POT",))
    await one.make("LOST", pours_into=("NOWHERE",))

    async def nothing_is_due():
        return not await one.store.timers.due(2**52, 99)

    await eventually(nothing_is_due)
    pot = await one.read("POT")
    assert (pot.marbles, sorted(pot.poured_in)) == (40, sorted(codes))
    await one.do(add(1), "J0")  # It is due again, and its receiver has heard of it.
    await eventually(nothing_is_due)
    assert (await one.read("POT")).marbles == 40


async def test_a_room_that_owes_many_pays_each_once_though_one_is_gone_and_one_is_damaged(
    start, store_url
):
    one = await start(store_at(store_url, 600_000))
    pots = [f"P{number}" for number in range(30)]
    for code in pots:
        await one.make(code)
    await one.store.rooms.commit([Write("BROKEN", b"", 1, b"no value", b"no update")])
    await one.make("JUG", marbles=2, pours_into=("NOWHERE", "BROKEN", *pots))

    async def every_pot_has_its_marbles():
        return [(await one.read(code)).marbles for code in pots] == [2] * len(pots)

    await eventually(every_pot_has_its_marbles)
    assert [code for code, _ in await one.store.timers.due(2**52, 99)] == ["JUG"]
    await one.engine.remove("BROKEN")
    await one.do(lambda draft: draft.set(secret="changed"), "JUG")

    async def nothing_is_due():
        return not await one.store.timers.due(2**52, 99)

    await eventually(nothing_is_due)
    assert await every_pot_has_its_marbles()


async def test_a_kind_that_keeps_no_history_keeps_only_its_latest_updates(start, store_url):
    one = await start(store_at(store_url, 600_000))
    one.kind.keeps_history = False
    await one.make()
    room, _ = await one.enter()
    for _ in range(330):
        await room.submit(add(1))
    assert len(await one.store.rooms.history("A", 0, 999)) == 331 - 192
    assert (await one.read()).marbles == 330 and await one.engine.remove("A")


async def test_a_room_that_changes_while_it_is_being_removed_is_judged_again(start, store_url):
    one, seen = await start(store_at(store_url, 600_000)), []
    await one.make()

    async def is_empty():
        seen.append((await one.read()).marbles)
        await one.do(add(1))  # This comes between the decision and the deletion.
        return seen[-1] == 0

    assert not await one.engine.remove("A", is_empty)
    assert seen == [0, 1] and (await one.read()).marbles == 2
