"""One address that asks for all that it can, while someone else plays."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count, cycle, product
from time import monotonic
from typing import Any, NamedTuple, get_args

from websockets.exceptions import WebSocketException

from benchmarks.costliest import inputs
from benchmarks.costliest.bench import Bench, Cost
from benchmarks.costliest.scenes.site import largest_asset
from shutbox.web.limits import COMMANDS_A_SECOND
from shutbox_protocol.rules import OneDie, Scoring, Split
from tests.rig.bare import Device

SOURCE = "127.0.0.2"  # It is no trusted proxy, so its connections are its own.
AT_ONCE = 8  # of each kind of work

Work = Callable[[Device], Awaitable[Any]]


class Flood(NamedTuple):
    cost: Cost
    waits: list[float]  # for each of the bystander's moves


def _requests(bench: Bench) -> list[Work]:
    party, numbers = f"/api/parties/{bench.finished['party']}", count()
    rules = cycle(product(get_args(OneDie), get_args(Split), get_args(Scoring), ("true", "false")))
    odds, asset = (
        "/api/odds?tiles=12&one_die={}&split={}&scoring={}&two_at_most={}",
        largest_asset(),
    )
    return [
        lambda it: it.request("GET", f"/p/{bench.finished['party']}"),
        lambda it: it.request("GET", f"/assets/{asset}"),
        lambda it: it.request("GET", odds.format(*next(rules))),
        lambda it: it.request("GET", "/nowhere", Connection="close"),
        lambda it: it.request("GET", f"/api/lobbies/guess-{next(numbers)}"),
        lambda it: it.request("GET", f"{party}/history?after={next(numbers) % 500}"),
        lambda it: it.request("GET", f"{party}/report?format=xlsx"),
        lambda it: it.request("POST", "/api/tables", {"unknown": inputs.REFUSED_VALUE}),
    ]


def _sockets(bench: Bench) -> list[Work]:
    party = f"/ws/parties/{bench.finished['party']}?screen"

    def repeating(name: str, **fields: Any) -> Work:
        async def work(device: Device) -> None:
            line = await device.enter(party)
            while True:
                await line.ask(name, **fields)
                await line.socket.ping()
                await asyncio.sleep(1 / COMMANDS_A_SECOND)

        return work

    async def come_and_go(device: Device) -> None:
        await (await device.enter(party)).socket.close()

    async def play_to_a_crowd(device: Device) -> None:
        await _play(device, spectators=bench.size.spectators // AT_ONCE)

    spoilt = repeating("sit", unknown=inputs.REFUSED_VALUE)
    return [repeating("ping"), repeating("hello"), spoilt, come_and_go, play_to_a_crowd]


async def _play(device: Device, spectators: int = 0, waits: list[float] | None = None) -> None:
    options = {"rules": {"rounds": 20}}
    made = await device.request("POST", "/api/tables", options)
    if made.status != 201:
        return
    line = await device.enter(path := f"/ws/tables/{made.json()['code']}", "Ada")
    await asyncio.gather(*(device.enter(path) for _ in range(spectators)))
    if spectators:
        for _ in range(3):
            await line.do("add_bot", level="expert")
    await line.do("start")
    while (move := await line.until(lambda: line.is_over() or line.move())) is not True:
        began = monotonic()
        await line.ask(**move)
        if waits is not None:
            waits.append(monotonic() - began)
        await asyncio.sleep(1 / COMMANDS_A_SECOND if spectators else 0.5)


async def _for_ever(work: Work, device: Device) -> None:
    while True:
        # A refusal, which `Line.do` asserts against, or a close only makes it begin again.
        with suppress(OSError, EOFError, WebSocketException, AssertionError):
            await work(device)


async def flood(bench: Bench, seconds: float) -> Flood:
    waits: list[float] = []

    async def all_at_once() -> None:
        tasks = [
            asyncio.create_task(
                _for_ever(work, bench.device(source=SOURCE, secret=bench.finished["host"]))
            )
            for work in (*_requests(bench), *_sockets(bench)) * AT_ONCE
        ]
        tasks.append(asyncio.create_task(_for_ever(lambda it: _play(it, 0, waits), bench.device())))
        failed, _ = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        for task in failed:
            task.result()

    return Flood((await bench.cost_of(all_at_once, 0))[1], sorted(waits))
