import asyncio
from contextlib import suppress

import msgpack

from shutbox.parties.audience import GAP_SECONDS, SOCKETS_IN_A_BATCH


async def test_a_trickle_of_latecomers_does_not_take_a_roll_past_3000_bytes(server, parties):
    code, _, ada = await parties.start(server)
    before = len(ada.heard)
    async with asyncio.timeout(100):
        # The next comes once Ada has heard of the last, or would have at the first pace.
        for size in range(2, 16):
            await parties.sit(server, code)
            with suppress(TimeoutError):
                await ada.until(lambda size=size: ada.party["size"] == size, seconds=GAP_SECONDS)
        await ada.until(lambda: ada.party["size"] == size, seconds=60)
    assert sum(len(msgpack.packb(message)) for message in ada.heard[before:]) <= 3000


async def test_at_a_big_party_everyone_hears_of_their_own_answer_before_its_ok(server, parties):
    code, host, first = await parties.gather(server)
    guests = await asyncio.gather(
        *(parties.sit(server, code) for _ in range(3 * SOCKETS_IN_A_BATCH))
    )
    guests.append(first)
    await host.do("start")
    await asyncio.gather(*(guest.until(guest.is_asked) for guest in guests))
    server.pause()  # so that their answers share a commit
    try:
        ids = [await guest.send(**guest.next_answer()) for guest in guests]
    finally:
        server.resume()
    for guest, id in zip(guests, ids, strict=True):
        ok = await guest.answer(id)
        turn = [each for each in guest.heard[: guest.heard.index(ok)] if each["type"] == "turn"][-1]
        assert not (turn["turn"]["step"] == 2 and turn["turn"]["moves"])


async def test_every_phone_of_a_big_party_hears_of_each_step(server, parties):
    code, host, _ = await parties.gather(server)
    guests = await asyncio.gather(
        *(parties.sit(server, code) for _ in range(2 * SOCKETS_IN_A_BATCH))
    )
    await host.do("start")
    await asyncio.gather(*(guest.until(guest.is_asked) for guest in guests))
    await host.do("go_on", step=2)
    for guest in guests:
        await guest.until(lambda guest=guest: guest.party["step"] > 2)
