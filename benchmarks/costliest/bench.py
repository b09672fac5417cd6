"""A server with its default limits, and the measuring of one request or command at a time."""

import asyncio
import json
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from ipaddress import IPv4Address
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.parse import quote

from websockets.exceptions import ConnectionClosed

from benchmarks.costliest.inputs import REFUSED_TEXTS, REFUSED_VALUE
from benchmarks.costliest.probe import PATH_VARIABLE
from tests.rig.bare import Answer, Device, Line
from tests.rig.checkouts import ROOT
from tests.rig.processes import Server

# Long enough for the presence and the views that follow a change.
AFTERMATH_SECONDS = 0.1
_FIRST_ADDRESS = IPv4Address("198.18.0.1")  # a range that is kept for benchmarks


class Size(NamedTuple):
    players: int  # at a party
    rounds: int
    spectators: int
    parties: int  # in a league, each with players of its own
    tables: int  # in a lobby's list
    roster: int
    lessons: int  # in a term, each a full party
    entrants: int  # at a challenge


LARGEST = Size(
    players=200,
    rounds=20,
    spectators=1000,
    parties=5,
    tables=100,
    roster=400,
    lessons=4,
    entrants=1000,
)
SMALLEST = Size(
    players=6, rounds=2, spectators=2, parties=1, tables=2, roster=8, lessons=1, entrants=9
)


class Cost(NamedTuple):
    """In seconds of CPU."""

    used: float
    charged: float
    longest_hold: float

    def __or__(self, other: "Cost") -> "Cost":
        """The costlier of the two, with the longer hold of either."""
        return max(self, other)._replace(longest_hold=max(self.longest_hold, other.longest_hold))


class Bench:
    def __init__(self, server: Server, probe: Any, size: Size) -> None:
        self.server, self.size = server, size
        self.legal: dict[str, Cost] = {}
        self.refused: dict[str, Cost] = {}
        self.finished: dict[str, Any] = {}  # what the scenes leave for the flood
        self.devices = AsyncExitStack()
        self._reader, self._writer = probe
        self._numbers = count()

    def device(self, **options: Any) -> Device:
        """Each has an address of its own, so that setting a scene meets no limit."""
        options = options or {"address": str(_FIRST_ADDRESS + next(self._numbers))}
        self.devices.push_async_exit(device := Device(self.server.port, **options))
        return device

    async def cost_of(self, work: Callable[[], Awaitable[Any]], then: float) -> tuple[Any, Cost]:
        before = await self._figures()
        result = await work()
        await asyncio.sleep(then)
        used, charged, longest_hold = await self._figures()
        return result, Cost(used - before.used, charged - before.charged, longest_hold)

    async def request(
        self, entry: str, by: Device, body: Any = b"", query: str = "", **path: str
    ) -> Answer:
        """Measure a legal request, and then each way in which it can be spoilt."""
        method, route = entry.split()

        def asking(by: Device = by, body: Any = body, query: str = query, **other: str) -> Any:
            target = route.format(**{name: quote(it) for name, it in (path | other).items()})
            return partial(by.request, method, target + query, body)

        answer: Answer = await self._note(self.legal, entry, asking())
        assert answer.status < 400, (entry, answer)
        spoilt = [
            asking(by=self.device()),
            asking(query="?" + "a&" * 700),
            asking(query="?" + "%CC%81" * 5000),
            *(asking(**{name: text}) for name in path for text in REFUSED_TEXTS),
            *(asking(body=each) for each in _spoilt(body) if body),
        ]
        for work in spoilt:
            await self._note_if(entry, work, lambda answer: answer.status >= 400)
        return answer

    async def opening(self, entry: str, by: Device, greeting: str, **path: str) -> Line:
        """Measure a socket up to its first answer, and one whose path is spoilt."""
        route = entry.split()[1]

        async def open_at(**path: str) -> Line:
            line = await by.open(route.format(**{name: quote(it) for name, it in path.items()}))
            with suppress(ConnectionError, ConnectionClosed):
                await line.ask(greeting, secret=by.secret)
            return line

        line: Line = await self._note(self.legal, entry, partial(open_at, **path))
        assert not line.errors, (entry, line.errors)
        for text in REFUSED_TEXTS:
            spoilt = partial(open_at, **dict.fromkeys(path, text))
            await self._note_if(entry, spoilt, lambda line: line.errors or line.reader.done())
        return line

    async def command(self, entry: str, by: Line, stranger: Line, **fields: Any) -> None:
        """Measure a legal command, and then the same when it is spoilt or a stranger's."""
        name = fields.pop("type", entry.split()[1])
        assert entry.endswith(f" {name}")

        def is_refused(answer: dict[str, Any]) -> bool:
            return bool(answer["type"] == "error")

        answer = await self._note(self.legal, entry, partial(by.ask, name, **fields))
        assert not is_refused(answer), (entry, answer)
        for each in _spoilt(fields):
            await self._note_if(entry, partial(by.ask, name, **each), is_refused)
        await self._note_if(entry, partial(stranger.ask, name, **fields), is_refused)

    async def _note(self, costs: dict[str, Cost], entry: str, work: Any) -> Any:
        await asyncio.sleep(AFTERMATH_SECONDS)  # of whatever set the scene
        result, cost = await self.cost_of(work, AFTERMATH_SECONDS)
        costs[entry] = cost | costs.get(entry, cost)
        return result

    async def _note_if(self, entry: str, work: Any, is_refused: Callable[[Any], Any]) -> None:
        result, cost = await self.cost_of(work, 0)
        if is_refused(result):
            self.refused[entry] = cost | self.refused.get(entry, cost)

    async def _figures(self) -> Cost:
        self._writer.write(b"\n")
        return Cost(*json.loads(await self._reader.readline()))


def _spoilt(fields: Any) -> Iterator[dict[str, Any]]:
    yield {"unknown": REFUSED_VALUE}
    if isinstance(fields, dict):
        for name in (name for name, value in fields.items() if isinstance(value, str)):
            for text in REFUSED_TEXTS:
                if (
                    len(json.dumps(spoilt := fields | {name: text}, ensure_ascii=False).encode())
                    < 4000
                ):
                    yield spoilt


@asynccontextmanager
async def running(size: Size, store: str | None) -> AsyncIterator[Bench]:
    with TemporaryDirectory() as folder:
        probe = (sys.executable, "-m", "benchmarks.costliest.probe")
        flags = ("--bot-pause", 0, "--trusted-proxies", "127.0.0.1")
        server, path = Server(folder, *flags, store=store, executable=probe), Path(folder, "probe")
        server.environment = {PATH_VARIABLE: str(path), "PYTHONPATH": str(ROOT)}
        server.start()
        try:
            reader, writer = await asyncio.open_unix_connection(path)
            bench = Bench(server, (reader, writer), size)
            async with bench.devices:
                yield bench
            writer.close()
        finally:
            server.kill()
        assert "Traceback" not in server.log(), server.log()
