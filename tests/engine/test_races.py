"""Each race is made to happen, by a scripted store."""

import asyncio

import pytest
from msgspec.structs import replace

from shutbox.engine.committer import MAX_TRIES
from shutbox.engine.health import OUTAGE
from shutbox.engine.kind import Labelled
from shutbox.store.contracts import Unavailable
from shutbox_protocol import Refusal
from shutbox_protocol.codec import encode
from tests.engine.jar import Jars, add
from tests.rig.processes import eventually


@pytest.fixture
async def two(start, world):
    """Two instances that hear nothing of each other, and a jar with a socket on the first."""
    world.loses_messages = True
    one, other = await start(), await start()
    await one.make(marbles=1)
    return one, other, *await one.enter()


async def lose_the_reply():
    raise Unavailable("the reply was lost")


async def test_a_command_that_loses_a_race_is_decided_again_after_the_winners_update(two):
    one, other, room, ear = two
    one.store.before_commits.append(lambda: other.do(add(10)))
    await room.submit(add(100))
    assert ear.heard == [("whole", 1, 1), ("update", 2, [10]), ("update", 3, [100])]
    assert (await other.read()).marbles == 111


async def test_a_command_that_the_winner_made_wrong_is_refused(two):
    one, other, room, _ = two
    one.store.before_commits.append(lambda: other.do(add(-1)))
    with pytest.raises(Refusal, match="not that many"):
        await room.submit(add(-1))
    assert (await other.read()).marbles == 0


async def test_a_refusal_from_a_cache_that_is_behind_is_not_believed(two):
    _, other, room, _ = two
    await other.do(add(10))
    await room.submit(add(-5))
    assert (await other.read()).marbles == 6


async def test_refusals_load_nothing_and_share_the_round_trip_of_the_move_behind_them(two):
    one, _, room, _ = two
    loads, trips = one.store.loads, len(one.store.commits)
    commands = [*(room.submit(add(-9)) for _ in range(40)), room.submit(add(1))]
    *refusals, stored = await asyncio.gather(*commands, return_exceptions=True)
    assert {refusal.code for refusal in refusals} == {"not_allowed"} and stored > 0
    assert (one.store.loads, len(one.store.commits)) == (loads, trips + 1)


async def test_a_room_that_loses_every_race_gives_up_and_greets_its_sockets_again(two):
    one, other, room, ear = two
    one.store.before_commits += [lambda: other.do(add(1))] * (MAX_TRIES + 1)
    with pytest.raises(Refusal, match="very busy"):
        await room.submit(add(100))
    await eventually(lambda: ear.heard[-1] == ("whole", MAX_TRIES + 2, MAX_TRIES + 2))


async def test_a_lost_reply_leaves_the_outcome_open_and_sockets_then_learn_it(two):
    one, _, room, ear = two
    one.store.after_commits.append(lose_the_reply)
    with pytest.raises(Refusal, match="can't reach its store"):
        await room.submit(add(5))
    await eventually(lambda: len(ear.heard) == 4)
    assert ear.heard[1:] == [OUTAGE, ("update", 2, [5]), ("whole", 2, 6)]
    await room.submit(add(1))


async def test_a_write_on_top_that_is_heard_before_ones_own_reply_keeps_the_order(two, world):
    one, other, room, ear = two
    world.loses_messages = False
    one.store.after_commits.append(lambda: other.do(add(10)))
    await room.submit(add(5))
    await eventually(lambda: len(ear.heard) == 3)
    assert ear.heard[1:] == [("update", 2, [5]), ("update", 3, [10])]


async def test_a_reload_that_is_overtaken_by_a_message_does_not_go_backwards(two, world):
    one, other, room, ear = two
    world.loses_messages = False
    one.store.after_loads.append(lambda: other.do(add(10)))
    room.may_be_behind()
    await eventually(lambda: room.seq == 2)
    await room.submit(add(5))
    assert ear.heard[1:] == [("update", 2, [10]), ("update", 3, [5])]


@pytest.mark.parametrize("writes_since", [0, 1, 2])
async def test_a_store_that_went_back_in_time_gives_the_whole_room_at_any_seq(
    two, world, writes_since, caplog
):
    _, other, room, ear = two
    await room.submit(add(100))
    world.go_back("A", 1)
    for _ in range(writes_since):
        await other.do(add(1))
    await room.submit(add(10))
    seq = 1 + writes_since
    assert ear.heard[2:] == [("whole", seq, seq), ("update", seq + 1, [10])]
    assert caplog.messages == ["The store has gone back in time: jar A has lost update 2."]


async def test_the_audit_finds_a_last_update_that_no_message_brought(two):
    _, other, _, ear = two
    await other.do(add(10))
    await eventually(lambda: ear.heard[-1] == ("update", 2, [10]))


async def test_in_an_outage_commands_are_refused_and_an_arrival_is_greeted_after_it(two):
    one, other, room, _ = two
    await other.make("B", marbles=7)
    one.store.is_down = True
    with pytest.raises(Refusal, match="can't reach"):
        await room.submit(add(1))
    _, late = await one.enter("B")
    one.store.is_down = False
    await eventually(lambda: late.heard == [("whole", 1, 7)])


async def test_a_caller_that_gives_up_does_not_stop_its_command_or_those_behind_it(two):
    _, other, room, _ = two
    room.submit(add(10)).cancel()
    await room.submit(add(100))
    assert (await other.read()).marbles == 111


async def test_an_edit_of_hidden_state_alone_is_stored(two):
    _, other, room, _ = two
    assert await room.submit(lambda draft: draft.set(secret="kept"))
    assert (await other.read()).secret == "kept"
    assert await room.submit(lambda draft: draft.set(secret="kept")) == 0


async def test_a_state_that_could_not_be_read_back_is_not_stored(two, caplog):
    _, other, room, _ = two
    with pytest.raises(Refusal, match="Nothing has changed"):
        await room.submit(lambda draft: draft.set(marbles=None))
    assert (await other.read()).marbles == 1 and "Jar A could not decide" in caplog.text


async def test_taking_a_code_for_another_kind_is_not_found_and_disturbs_nobody(two, world):
    one, other, _, ear = two
    world.loses_messages, pots = False, Jars()
    pots.name = "pot"
    with pytest.raises(Refusal, match="No pot has that code"):
        await one.enter(kind=pots)
    await other.do(add(10))
    assert ear.heard[1:] == [("update", 2, [10])]


async def test_a_room_in_a_newer_format_closes_its_sockets_and_is_left_alone(two, world):
    one, _, room, ear = two
    newer = encode(Labelled(one.kind.format + 1, "jar", room.state))
    world.writes["A"][-1] = (b"newer", replace(world.writes["A"][-1][1], value=newer))
    with pytest.raises(Refusal, match="upgraded"):
        await room.submit(add(1))
    assert (ear.close_code, world.token("A")) == (1012, b"newer")


async def test_a_due_time_is_left_to_the_instance_that_stored_it_until_that_is_late(start, world):
    one, other = await start(), await start()
    await one.make(marbles=5)
    await one.enter()
    await other.enter()
    for firing, late_ms, marbles in ((one, 0, 4), (other, 400, 3)):
        await one.do(lambda draft: draft.set(spills_at=world.time + 1))
        one.store.is_down = firing is other
        trips = {instance: len(instance.store.commits) for instance in (one, other)}
        world.time += 1 + late_ms
        await eventually(lambda: world.dues["A"] is None)
        assert [i for i in trips if len(i.store.commits) > trips[i]] == [firing]
        assert (await other.read()).marbles == marbles


@pytest.mark.parametrize("fails", ["before", "after"])
async def test_a_follow_up_arrives_once_wherever_its_instance_dies(start, world, fails):
    async def survive():
        pass

    async def die():
        doomed.store.is_down = True

    doomed = await start()
    await doomed.make("B")
    await doomed.make("A", marbles=3)
    getattr(doomed.store, f"{fails}_commits").extend([survive, die])
    await doomed.do(lambda draft: draft.set(pours_into=("B",)))
    await eventually(lambda: doomed.store.is_down)
    heir = await start()
    world.time += 1000
    await eventually(lambda: world.dues["A"] is None)
    assert (await heir.read("B")).marbles == 3


async def test_a_room_that_is_slow_to_load_holds_up_no_other_rooms_move(two):
    one, other, room, _ = two
    await other.make("B")
    one.store.after_loads.append(lambda: room.submit(add(5)))
    await one.do(add(1), "B")
    assert ((await other.read()).marbles, (await other.read("B")).marbles) == (6, 1)


@pytest.mark.parametrize("method", ["show", "refresh"])
async def test_an_audience_that_fails_closes_its_own_sockets_and_is_no_outage(two, caplog, method):
    one, _, room, ear = two
    await one.make("B")
    healthy, bystander = await one.enter("B")
    setattr(room.audience, method, lambda *_: 1 / 0)
    room.remind_soon()
    await asyncio.gather(room.submit(add(1)), healthy.submit(add(2)))
    await eventually(lambda: ear.close_code == 1011)
    assert bystander.heard[1:] == [("update", 2, [2])] and "Jar A could not be shown" in caplog.text
