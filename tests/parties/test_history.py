"""A big party's history."""

import asyncio

import msgspec

from shutbox.parties.history import PAGE_BYTES
from shutbox_protocol import new_secret
from tests.challenges.test_goes import begin, day
from tests.rig.party_rulebook import check_party


async def test_a_big_history_comes_in_small_pages_that_add_up_to_the_whole(
    server, visitors, parties
):
    rules = {"rounds": 20, "split": "single", "one_die": "never"}
    code, host, ada = await parties.gather(server, rules=rules, dice="own")
    guests = await asyncio.gather(*(parties.sit(server, code) for _ in range(40)))
    await host.do("start")
    for guest in guests:
        await guest.do("leave")
        await guest.close()
    await ada.play_until(lambda party: party["round"] == 20)
    so_far = await parties.history(server, code)
    await ada.play_out()
    first = await visitors.get(server, f"/api/parties/{code}/history")
    sizes = [len(msgspec.json.encode(update)) for update in first.json()["updates"]]
    assert first.json()["more"] and sum(sizes[:-1]) < PAGE_BYTES
    history = await parties.history(server, code)
    assert history[: len(so_far)] == so_far
    check_party(history, await parties.state(server, code))


async def test_two_goes_with_the_same_dice_each_have_their_own_history(server, visitors, parties):
    async def history_of_a_go():
        code = await begin(visitors, server, day(), secret := new_secret())
        await (guest := await parties.watch(server, code, secret)).play_out()
        return guest.view["you"], await parties.history(server, code)

    for player, history in [await history_of_a_go(), await history_of_a_go()]:
        assert {"type": "sat", "seat": 0, "player": player} in history[0]["events"]
