"""How late a turn clock's move reaches a socket, when the instance that set it has been killed."""

import asyncio
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.systems import running_redis
from tests.rig.processes import Server
from tests.rig.wire import Visitors

TABLES = 200


async def lateness_ms(spectator: Any) -> float:
    turn = spectator.table["turn"]
    await spectator.until(lambda: spectator.table["turn"]["step"] > turn["step"])
    return float(time.time() * 1000 - turn["deadline"])


async def measure(doomed: Any, *others: Any) -> list[float]:
    async with Visitors() as visitors:
        spectators = []
        for number in range(TABLES):
            code, _ = await visitors.match(doomed, turn_seconds=15)
            spectators.append(await visitors.watch(others[number % len(others)], code))
        doomed.kill()
        return await asyncio.gather(*map(lateness_ms, spectators))


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        redis = stack.enter_context(running_redis(folder, "always"))
        servers = [Server(folder, store=redis.url).start() for _ in range(3)]
        for server in servers:
            stack.callback(server.kill)
        late = asyncio.run(measure(*servers))
    print(f"{len(late)} deadlines: median {median(late):.0f} ms late, worst {max(late):.0f} ms")


if __name__ == "__main__":
    main()
