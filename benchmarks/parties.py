"""What a party costs over three instances on Redis, with 200 players and with 20."""

import argparse
import asyncio
import os
from contextlib import ExitStack
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.systems import cpu_seconds, running_redis
from shutbox.cli.load.party import LoadedParty, Tally
from shutbox.cli.load.run import percentiles_ms
from tests.rig.processes import Server

SIZES = (200, 20)
SPREADS = (0, 2)


async def measure(
    urls: list[str], pids: list[int], players: int, spread: int, seconds: float
) -> dict[str, float]:
    """A refusal or a lost socket is raised. CPU is counted only while a party is in play."""
    tally = Tally()
    party = LoadedParty(tally, spread)
    try:
        await party.open(urls, players)
        cpu = cpu_seconds(pids)
        await party.play(perf_counter() + seconds)
        cpu = cpu_seconds(pids) - cpu
    finally:
        await party.close()
    latency = percentiles_ms(tally.latencies)
    return {
        "decisions": len(tally.latencies),
        "p50 ms": latency["p50"],
        "p99 ms": latency["p99"],
        "most bytes a roll": max(tally.bytes.values()),
        "µs a decision": 1e6 * cpu / len(tally.latencies),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--repeats", type=int, default=3)
    asked = parser.parse_args()
    runs: dict[tuple[int, int], list[dict[str, float]]] = {}
    cores = sorted(os.sched_getaffinity(0))
    with ExitStack() as stack:
        os.sched_setaffinity(0, cores[:1])  # Redis and the servers inherit it.
        folder = Path(stack.enter_context(TemporaryDirectory()))
        redis = stack.enter_context(running_redis(folder, "everysec"))
        flags = ("--no-rate-limits", "--bot-pause", 0)
        servers = [Server(folder, *flags, store=redis.url).start() for _ in range(3)]
        for server in servers:
            stack.callback(server.kill)
        os.sched_setaffinity(0, cores[-1:])
        urls, pids = (
            [each.url for each in servers],
            [each.process.pid for each in (*servers, redis)],
        )
        for _ in range(asked.repeats):
            for spread, players in product(SPREADS, SIZES):
                run = measure(urls, pids, players, spread, asked.seconds)
                runs.setdefault((spread, players), []).append(asyncio.run(run))
    for (spread, players), found in runs.items():
        print(f"{players} players, with answers over {spread} s")
        for name in found[0]:
            values = [run[name] for run in found]
            print(f"  {name}: {median(values):.0f} ({min(values):.0f} to {max(values):.0f})")


if __name__ == "__main__":
    main()
