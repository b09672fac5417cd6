"""Follow-ups that are final, that make their receiver, or that their sender crosses off."""

import asyncio

from shutbox.engine.committer import write_of
from shutbox.engine.kind import FollowUp
from shutbox.store.contracts import Unavailable
from shutbox.store.records import Write
from tests.engine.jar import Jar, JarDraft, Jars, add
from tests.rig.processes import eventually


class LastPourers(Jars):
    def follow_ups(self, state):
        return [each._replace(is_final=True) for each in super().follow_ups(state)]


class Appearing(Jars):
    def first_draft(self):
        return JarDraft(Jar())


class Debtors(Jars):
    lists_debts = True

    def settle(self, draft, delivered):
        paid = {each.code for each in delivered}
        draft.set(pours_into=tuple(code for code in draft.state.pours_into if code not in paid))


async def nothing():
    pass


def nothing_is_due(world):
    return eventually(lambda: not any(world.dues.values()))


def asked_about(store):
    """The codes of the rooms that the store is asked to load from now on."""
    load, codes = store.load, []

    def loading(code, since=0):
        codes.append(code)
        return load(code, since)

    store.load = loading
    return codes


async def test_a_final_follow_up_loads_no_missing_room_and_is_not_sent_twice_from_one_instance(
    start, world
):
    one = await start(kind=LastPourers)
    await one.make("POT")
    loaded = asked_about(one.store)
    await one.make("JUG", marbles=2, pours_into=("NOWHERE", "POT"))
    await nothing_is_due(world)
    assert "NOWHERE" not in loaded and (await one.read("POT")).marbles == 2
    loaded.clear()
    await one.do(add(1), "JUG")
    await nothing_is_due(world)
    assert set(loaded) == {"JUG"}


async def test_a_final_follow_up_that_failed_is_sent_again(start, world):
    one = await start(kind=LastPourers)
    await one.make("POT")

    async def fail():
        raise Unavailable("it is scripted to fail")

    one.store.before_commits += [nothing, fail]  # The jug is made, and the pot's change is lost.
    await one.make("JUG", marbles=2, pours_into=("POT",))

    def has_been_paid():
        world.time += 100
        return not any(world.dues.values())

    await eventually(has_been_paid)
    assert not one.store.before_commits and (await one.read("POT")).marbles == 2


async def test_a_follow_up_makes_its_receiver_once_though_another_instance_races_it(start):
    one, other = await start(kind=Appearing), await start(kind=Appearing)
    one.store.before_commits.append(lambda: other.engine.send("B", FollowUp("jar", "POT", b"2")))
    for _ in range(2):
        await one.engine.send("A", FollowUp("jar", "POT", b"1"))
    assert await one.read("POT") == Jar(marbles=3, poured_in=("B", "A"))


async def test_a_sender_crosses_off_what_was_delivered_but_not_what_it_came_to_owe_meanwhile(
    start, world
):
    one = await start(kind=Debtors)
    for code in ("POT", "LATE"):
        await one.make(code)

    async def owe_more():
        """As another instance would. A real one would also deliver, and so hide a fault."""
        (token, last), more = world.writes["JUG"][-1], Jar(marbles=2, pours_into=("POT", "LATE"))
        world.commit(
            write_of(one.kind, Write("JUG", token), last.seq, None, more, [], world.time), None
        )

    one.store.after_commits += [nothing, owe_more]  # once the pot has its marbles
    await one.make("JUG", marbles=2, pours_into=("POT", "NOWHERE"))
    await nothing_is_due(world)
    assert [(await one.read(code)).marbles for code in ("POT", "LATE")] == [2, 2]
    assert (await one.read("JUG")).pours_into == ()


async def test_two_who_deliver_a_rooms_debts_at_once_send_them_once(start):
    one, received = await start(kind=Debtors), []
    one.kind.receive = lambda draft, sender, message: received.append(sender)
    await one.make("POT")
    await one.make("JUG", marbles=2, pours_into=("POT",))
    await asyncio.gather(*(one.engine.deliver(one.kind, "JUG") for _ in range(2)))
    assert received == ["JUG"]
