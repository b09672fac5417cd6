"""A big party's history."""

import asyncio

from shutbox.parties.history import PAGE_BYTES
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
    assert first.json()["more"] and len(first.content) < 1.1 * PAGE_BYTES
    history = await parties.history(server, code)
    assert history[: len(so_far)] == so_far
    check_party(history, await parties.state(server, code))
