"""What a lobby's results and its grid cost, with 300 members, as 200 lessons go by."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from itertools import cycle, islice
from statistics import median
from typing import Any

from benchmarks.figures import Figures, command
from benchmarks.systems import cpu_seconds
from shutbox.engine.packer import PACK_AFTER_MS
from tests.rig.bare import Device, Line
from tests.rig.processes import eventually

MEMBERS = 300
LESSONS = 200
CLASS_SIZE = 30
COMPARED = 7  # the first and the last results, whose medians are given
AFTERMATH_SECONDS = 0.3
LOBBY = "/api/lobbies/school"


class School:
    def __init__(self, server: Any, stack: AsyncExitStack) -> None:
        self._server, self._stack = server, stack
        self.teacher = self.device()

    def device(self) -> Any:
        self._stack.push_async_exit(device := Device(self._server.port))
        return device

    def cpu_ms(self) -> float:
        return 1000 * cpu_seconds([self._server.process.pid])

    async def enrol(self, lobby: str) -> list[dict[str, Any]]:
        await self.teacher.json("PUT", lobby, {"purpose": "class"})
        labels = [f"Alexandra Number {number}" for number in range(MEMBERS)]
        made = await self.teacher.json("POST", f"{lobby}/roster", {"labels": labels})
        return list(made["members"])

    async def tablets(self, lobby: str) -> list[Any]:
        tablets = []
        for card in await self.enrol(lobby):
            tablets.append(tablet := self.device())
            await tablet.json("POST", "/api/me/devices", {"key": card["key"]})
        return tablets

    async def lesson(self, lobby: str, tablets: Sequence[Any], *, is_timed: bool) -> float:
        """The server's CPU from the last answers until the league and the report have them."""
        options = {"lobby": lobby.rpartition("/")[2], "rules": {"rounds": 1}}
        code = (await self.teacher.json("POST", "/api/parties", options))["code"]
        path = f"/ws/parties/{code}"
        lines = await asyncio.gather(*(tablet.enter(path, "Ada") for tablet in tablets))
        await (screen := await self.teacher.enter(path + "?screen")).do("start")
        # All have the same dice and make the same choice, so all are asked together.
        while (moves := await asyncio.gather(*map(_next_move, lines)))[0] is not True:
            before = self.cpu_ms()
            await asyncio.gather(*(_answer(*pair) for pair in zip(lines, moves, strict=True)))
        await asyncio.sleep(AFTERMATH_SECONDS if is_timed else 0)
        cost = self.cpu_ms() - before

        async def has_report() -> bool:
            return bool(
                (await self.teacher.request("GET", f"{lobby}/lessons/{code}")).status == 200
            )

        await eventually(has_report)
        await asyncio.gather(*(line.socket.close() for line in (screen, *lines)))
        return cost

    async def cost_of(self, method: str, path: str, body: object = b"") -> float:
        before = self.cpu_ms()
        assert (await self.teacher.request(method, path, body)).status < 300
        return self.cpu_ms() - before


async def _next_move(line: Line) -> Any:
    """True once the party is over."""
    return await line.until(lambda: line.is_over() or line.move())


async def _answer(line: Line, move: dict[str, Any]) -> None:
    if "tiles" in move and len(open_tiles := line.last["turn"]["turn"]["open"]) % 3 == 0:
        await line.do("tried", step=move["step"], tiles=open_tiles[:2])
    await line.do(**move)
    await line.until(lambda: line.is_over() or line.table["step"] > move["step"])


def _first_and_last(what: str, costs: Sequence[float]) -> Figures:
    return {
        f"{what}: ms for the first": median(costs[:COMPARED]),
        f"{what}: ms for the {LESSONS}th": median(costs[-COMPARED:]),
    }


async def _term(school: School, what: str, taking_part: int) -> Figures:
    others = (await school.tablets("/api/lobbies/warm"))[:CLASS_SIZE]
    for _ in range(3):  # A new process is slower.
        await school.lesson("/api/lobbies/warm", others, is_timed=True)
    tablets, costs = cycle((await school.tablets(LOBBY))[:taking_part]), []
    for number in range(LESSONS):
        if number in (0, LESSONS - COMPARED):  # Packing earlier parties would count too.
            await asyncio.sleep(PACK_AFTER_MS / 1000 + 1)
        is_timed = not COMPARED - 1 < number < LESSONS - COMPARED
        costs.append(
            await school.lesson(LOBBY, list(islice(tablets, CLASS_SIZE)), is_timed=is_timed)
        )
    first = (await school.teacher.json("GET", f"{LOBBY}/members"))["members"][0]["player"]
    figures = _first_and_last(what, costs)
    for page, path in (("the grid", "progress"), ("a child's page", f"progress/{first}")):
        reads = [await school.cost_of("GET", f"{LOBBY}/{path}") for _ in range(COMPARED)]
        figures[f"{what}: ms for {page}"] = median(reads)
    return figures


async def in_turns(school: School) -> Figures:
    return await _term(school, f"Lessons of {CLASS_SIZE}, in turns", MEMBERS)


async def one_class(school: School) -> Figures:
    return await _term(school, f"Lessons of the same {CLASS_SIZE}", CLASS_SIZE)


async def real_boxes(school: School) -> Figures:
    players, costs = cycle(card["player"] for card in await school.enrol(LOBBY)), []
    for number in range(LESSONS):
        scores = [{"player": it, "total": total} for total, it in enumerate(islice(players, 4))]
        result = {"id": str(number), "players": scores}
        costs.append(await school.cost_of("POST", f"{LOBBY}/results", result))
    return _first_and_last("A real box of 4", costs)


Work = Callable[[School], Awaitable[Figures]]

WORKS: dict[str, Work] = {"turns": in_turns, "class": one_class, "real": real_boxes}


async def measure(work: Work, server: Any, redis: Any) -> Figures:
    async with AsyncExitStack() as stack:
        return await work(School(server, stack))


if __name__ == "__main__":
    command(__doc__, WORKS, measure, usual_repeats=1)()
