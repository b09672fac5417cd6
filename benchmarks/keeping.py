"""What a server costs between moves: finished games, sockets that come and go, and idling."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

from websockets.asyncio.client import connect

from benchmarks.figures import Figures, command
from shutbox.store import store_at
from shutbox_protocol.codec import encode
from tests.rig.party_wire import Partygoers
from tests.rig.processes import eventually
from tests.rig.wire import Visitors
from tests.store.writes import sizes_in

SOCKETS = 900
ARRIVALS = 18_000
PARTY_SIZE = 28
IDLE_SECONDS = 40


async def _bytes_kept(url: str, code: str) -> int:
    store = store_at(url, 10**13)
    await store.open(serving=False)
    try:
        return int((await sizes_in(store))[code])
    finally:
        await store.close()


async def finished_games(server: Any, visitors: Any, redis: Any) -> Figures:
    """The bytes that `shutbox list` gives, at a game's end and once it is packed."""
    figures: Figures = {}

    async def weigh(name: str, code: str, players: list[Any]) -> None:
        await asyncio.gather(*(player.play_out() for player in players))
        ended, whole = time.monotonic(), await _bytes_kept(server.store, code)

        async def has_shrunk() -> bool:
            return await _bytes_kept(server.store, code) < whole / 3

        await eventually(has_shrunk)
        figures[f"{name}: seconds until packed"] = time.monotonic() - ended
        await asyncio.sleep(0.2)  # SQLite deletes its rows in slices.
        packed = await _bytes_kept(server.store, code)
        figures.update({f"{name}: bytes at its end": whole, f"{name}: bytes packed": packed})
        figures[f"{name}: times smaller"] = whole / packed

    code, *wires = await visitors.match(*[server] * 4)
    await weigh("A match of four", code, wires)
    code, _, *guests = await Partygoers(visitors).start(*[server] * PARTY_SIZE)
    await weigh(f"A party of {PARTY_SIZE}", code, guests)
    return figures


async def coming_and_going(server: Any, visitors: Any, redis: Any) -> Figures:
    def megabytes() -> float:
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024

    async def arrive(stack: AsyncExitStack, code: str) -> None:
        url = f"ws://127.0.0.1:{server.port}/ws/tables/{code}"
        socket = await stack.enter_async_context(connect(url, proxy=None, ping_interval=None))
        await socket.send(encode({"type": "hello"}))
        await socket.recv()

    codes, peaks = [await visitors.create(server) for _ in range(SOCKETS // 4)], []
    for _ in range(ARRIVALS // SOCKETS):
        async with AsyncExitStack() as stack:
            for code in codes:
                await asyncio.gather(*(arrive(stack, code) for _ in range(4)))
            peaks.append(megabytes())
    return {
        f"MB with {SOCKETS} sockets that stay": peaks[0],
        f"MB at most, after {ARRIVALS // 2} have come and gone": peaks[len(peaks) // 2],
        f"MB at most, after {ARRIVALS}": peaks[-1],
    }


async def standing_idle(server: Any, visitors: Any, redis: Any) -> Figures:
    """Redis's own count, which includes the commands within scripts."""
    if not redis:
        return {}
    await asyncio.sleep(3)
    with redis.client() as client:
        before = client.info("stats")["total_commands_processed"]
        await asyncio.sleep(IDLE_SECONDS)
        commands = client.info("stats")["total_commands_processed"] - before - 1
    return {"Commands a second from an idle server": commands / IDLE_SECONDS}


Work = Callable[[Any, Any, Any], Awaitable[Figures]]

WORKS: dict[str, Work] = {
    "finished": finished_games,
    "churn": coming_and_going,
    "idle": standing_idle,
}


async def measure(work: Work, server: Any, redis: Any) -> Figures:
    async with Visitors() as visitors:
        return await work(server, visitors, redis)


if __name__ == "__main__":
    command(__doc__, WORKS, measure, usual_repeats=3)()
