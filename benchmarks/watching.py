"""What a crowd on `/watch` does to other tables, as it is moved from game to game."""

import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack
from statistics import quantiles
from time import monotonic
from typing import Any

from benchmarks.figures import Figures, command
from benchmarks.systems import cpu_seconds
from tests.rig.bare import Device

WATCHERS = 1000
SECONDS = 90
ARRIVAL_SECONDS = 10
OTHER_TABLES = 20
MOVE_SECONDS = 0.25


async def _watch(port: int) -> float:
    """They all come at once, from one address. Gives the fewest games that any was shown."""
    async with AsyncExitStack() as devices:

        async def watcher() -> set[str]:
            device, shown = await devices.enter_async_context(Device(port)), set[str]()
            line = await device.open("/ws/lobbies/main/watch")
            line.on_message = lambda _: shown.add(line.last.get("showing", {}).get("code"))
            await asyncio.sleep(SECONDS)
            assert not line.reader.done()
            return shown - {None}

        return min(map(len, await asyncio.gather(*(watcher() for _ in range(WATCHERS)))))


def _crowd(port: int) -> float:
    return asyncio.run(_watch(port))


async def _play(port: int, address: str, options: object, waits: list[float]) -> None:
    while True:
        async with Device(port, address=address) as device:
            code = (await device.json("POST", "/api/tables", options))["code"]
            line = await device.enter(f"/ws/tables/{code}", "Ada")
            await line.do("start")
            while move := line.move():
                began = monotonic()
                await line.do(**move)
                waits.append(1000 * (monotonic() - began))
                await asyncio.sleep(MOVE_SECONDS)


async def watching(server: Any) -> Figures:
    """The crowd is another process, so that reading its frames delays no timed move."""
    waits: list[float] = []
    listed = {"lobby": "main", "rules": {"rounds": 3}}
    games = [_play(server.port, "10.0.0.1", listed, []) for _ in range(3)]
    games += [_play(server.port, f"10.0.1.{n}", {}, waits) for n in range(OTHER_TABLES)]
    tasks, before = list(map(asyncio.create_task, games)), cpu_seconds([server.process.pid])
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        crowd = asyncio.get_running_loop().run_in_executor(pool, _crowd, server.port)
        await asyncio.sleep(ARRIVAL_SECONDS)
        arriving, waits[:] = waits[:], []
        changes = await crowd
    assert not any(task.done() for task in tasks)
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    percentiles = quantiles(waits, n=100)
    return {
        f"Games shown to each of {WATCHERS:,} watchers": changes,
        "Other tables' slowest as the crowd arrives, ms": max(arriving),
        "Other tables' median, ms": percentiles[49],
        "Other tables' p99, ms": percentiles[98],
        "Other tables' slowest, ms": max(waits),
        "Server's CPU, %": 100 * (cpu_seconds([server.process.pid]) - before) / SECONDS,
    }


if __name__ == "__main__":
    command(__doc__, {"watch": watching}, lambda work, server, _: work(server), usual_repeats=1)()
