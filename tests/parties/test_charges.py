"""An address is charged for the bytes that its parties really take in the store."""

from tests.store.writes import sizes_in

LONG_RUDE_NAME = "👨‍👩‍👧‍👦" * 9 + " Shit"


async def test_seats_and_a_rematch_are_charged_at_least_what_they_store(in_process, parties):
    charged, instance = [], in_process.instance
    instance.limits.stored_bytes.count = lambda address, amount: charged.append(amount)
    store = instance.engine._store
    code, host, _ = await parties.gather(in_process)
    for _ in range(40):
        await parties.sit(in_process, code, name=LONG_RUDE_NAME)
    await host.do("end")
    assert sum(charged) >= sum((await sizes_in(store)).values()) > 30_000
    charged.clear()
    await host.do("rematch")
    await host.until(lambda: host.party["next"])
    sizes = await sizes_in(store)
    assert sum(charged) >= sizes[host.party["next"]] > 30_000
