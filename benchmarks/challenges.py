"""What a go costs the server: at the daily box, and as a challenge fills."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import Any

from benchmarks.figures import Figures, command
from benchmarks.systems import cpu_seconds
from shutbox.engine.packer import PACK_AFTER_MS
from tests.rig.bare import Device
from tests.rig.processes import eventually

DAILY_GOES = 10_000
PLAYERS = 1000
COMPARED = 100  # the first and the last goes
AT_ONCE = 10
DAILY_AT_ONCE = 100
PACKED_SECONDS = PACK_AFTER_MS / 1000 + 1

Go = Callable[[Any], Awaitable[None]]


async def _ms_a_go(server: Any, go: Go, count: int, at_once: int = AT_ONCE) -> float:
    """Each is a new player's. It includes storing the result, and packing the go."""
    before, left = cpu_seconds([server.process.pid]), iter(range(count))

    async def play() -> None:
        for _ in left:
            async with Device(server.port) as device:
                await go(device)

    await asyncio.gather(*(play() for _ in range(at_once)))
    await asyncio.sleep(PACKED_SECONDS)
    return 1000 * (cpu_seconds([server.process.pid]) - before) / count


async def _play(device: Any, path: str, body: object) -> None:
    code = (await device.json("POST", path, body))["code"]
    await (await device.enter(f"/ws/parties/{code}")).play_out()


async def daily(server: Any) -> Figures:
    path = f"/api/daily/{datetime.now(UTC).date()}"
    ms = await _ms_a_go(server, lambda device: _play(device, path, {}), DAILY_GOES, DAILY_AT_ONCE)
    async with Device(server.port) as reader:

        async def are_all_counted() -> bool:
            return bool((await reader.json("GET", path))["players"] == DAILY_GOES)

        await eventually(are_all_counted)
        sample = await reader.json("POST", path, {})
        await (await reader.enter(f"/ws/parties/{sample['code']}")).play_out()
        steps = (await reader.json("GET", f"/api/parties/{sample['code']}"))["party"]["step"]
    return {f"ms for each of {DAILY_GOES:,} daily goes": ms, "Steps in a go": steps}


async def _filling(server: Any, is_in_lobby: bool) -> Figures:
    """Everyone makes the same moves, so every go is as long as the first, and all of them tie."""
    async with Device(server.port) as maker:

        async def new_challenge(lobby: str) -> tuple[str, Go]:
            if is_in_lobby:
                await maker.json("PUT", f"/api/lobbies/{lobby}", {"public": True})
            made = await maker.json(
                "POST", "/api/challenges", {"lobby": lobby} if is_in_lobby else {}
            )
            path = f"/api/challenges/{made['code']}"
            return path, lambda device: _play(device, f"{path}/goes", {"name": device.secret[:12]})

        await _ms_a_go(
            server, (await new_challenge("warm-up"))[1], COMPARED
        )  # A new process is slower.
        path, go = await new_challenge("club")
        first = await _ms_a_go(server, go, COMPARED)
        await _ms_a_go(server, go, PLAYERS - 2 * COMPARED)
        last = await _ms_a_go(server, go, COMPARED)
        before = cpu_seconds([server.process.pid])
        assert len((await maker.json("GET", path))["players"]) == PLAYERS
        standings = 1000 * (cpu_seconds([server.process.pid]) - before)
    where = " in a lobby" if is_in_lobby else ""
    return {
        f"ms for each of the first {COMPARED} goes{where}": first,
        f"ms for each of the last {COMPARED} goes{where}": last,
        f"ms for the standings of {PLAYERS:,}{where}": standings,
    }


Work = Callable[[Any], Awaitable[Figures]]

WORKS: dict[str, Work] = {
    "daily": daily,
    "challenge": lambda server: _filling(server, is_in_lobby=False),
    "lobby": lambda server: _filling(server, is_in_lobby=True),
}

if __name__ == "__main__":
    command(__doc__, WORKS, lambda work, server, redis: work(server), usual_repeats=1)()
