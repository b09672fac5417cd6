"""Whether what happens on one instance reaches the others by their subscriptions.

The audit and a lobby's rereading deliver in the end too, so arriving proves nothing.
"""

import asyncio
import secrets
import statistics
import time
from contextlib import suppress

from websockets.exceptions import WebSocketException

from tests.rig.processes import eventually
from tests.rig.wire import Visitors

NOTICES = "shutbox_lobby_notices_total"


async def crossing(visitors, source, others):
    """The seconds that the slowest of a lobby change, a move, a pick and a reaction took."""
    lobby = secrets.token_hex(4)
    code, ada = await visitors.table(source, lobby=lobby, turn_seconds=600)
    watchers = [await visitors.watch(server, code) for server in others]
    lists = [await visitors.connect(server, f"/ws/lobbies/{lobby}") for server in others]
    for wire in (*watchers, *lists):
        await wire.until(lambda wire=wire: wire.last("presence") or wire.last("lobby"))
    times = []

    async def timed(doing, wires, has_arrived):
        began = time.monotonic()
        await doing
        for wire in wires:
            await wire.until(lambda wire=wire: has_arrived(wire), seconds=2)
        times.append(time.monotonic() - began)

    notices = [await asyncio.to_thread(server.metric, NOTICES) for server in others]
    await timed(ada.do("start"), lists, lambda wire: "playing" in str(wire.last("lobby")))
    await timed(ada.move(), watchers, lambda wire: wire.seq == ada.seq)
    await timed(ada.do("pick", step=2, tiles=[1]), watchers, lambda wire: wire.all("picks"))
    await timed(ada.do("react", emote="wow"), watchers, lambda wire: wire.all("reaction"))
    for server, before in zip(others, notices, strict=True):
        assert await asyncio.to_thread(server.metric, NOTICES) > before
    return max(times)


async def attempt(source, others):
    """As `crossing`, but one that fails takes for ever."""
    with suppress(AssertionError, OSError, WebSocketException):
        async with Visitors() as visitors:
            return await crossing(visitors, source, others)
    return float("inf")


async def all_hear_each_other(*servers):
    """Only a subscription carries a reaction, and it is the one that carries the table's moves."""
    for source in servers:
        others = [server for server in servers if server is not source] or [source]

        async def crosses(source=source, others=others):
            return await attempt(source, others) < float("inf")

        await eventually(crosses, seconds=30)


async def median_of_ten(servers):
    """It is infinite if any fails, since one node of a Cluster carries only a few of them."""
    sources = [servers[number % len(servers)] for number in range(10)]
    times = await asyncio.gather(
        *(attempt(source, [s for s in servers if s is not source]) for source in sources)
    )
    return statistics.median(times) if max(times) < float("inf") else float("inf")
