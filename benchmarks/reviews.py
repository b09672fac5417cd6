"""The CPU of 500 pages' requests at the end of a long match, beside as many for /healthz."""

import asyncio
from statistics import median
from types import SimpleNamespace
from urllib.parse import urlsplit

from benchmarks.systems import OURS, Running, cpu_seconds, running
from shutbox.cli.open_files import allow_many_sockets
from shutbox.engine.engine import HISTORY_PAGE
from tests.rig.wire import Visitors

PAGES = 500
REPEATS = 3


async def load_page(url: str, paths: list[str]) -> None:
    """As a browser asks: on one connection, and accepting gzip."""
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(url).port)
    for path in paths:
        writer.write(f"GET {path} HTTP/1.1\r\nHost: box\r\nAccept-Encoding: gzip\r\n\r\n".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        assert head.split()[1] == b"200", head
        await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
    writer.close()


async def cost_of(system: Running, paths: list[str]) -> float:
    before = cpu_seconds(system.pids)
    await asyncio.gather(*(load_page(system.urls[0], paths) for _ in range(PAGES)))
    return cpu_seconds(system.pids) - before


async def ratio(system: Running) -> float:
    async with Visitors() as visitors:
        server = SimpleNamespace(url=system.urls[0])
        code, *wires = await visitors.match(*[server] * 4, rules={"rounds": 20})
        await asyncio.gather(*(wire.play_out() for wire in wires))
        pages = (f"history?after={after}" for after in range(0, wires[0].seq, HISTORY_PAGE))
        paths = [f"/api/tables/{code}/{path}" for path in ("review", *pages)]
        checks = ["/healthz"] * len(paths)
        before, crowd, after = [await cost_of(system, each) for each in (checks, paths, checks)]
    return 2 * crowd / (before + after)


def main() -> None:
    allow_many_sockets()
    for store in OURS:
        ratios = []
        for _ in range(REPEATS):
            with running(store) as system:
                ratios.append(asyncio.run(ratio(system)))
        print(f"{store}: {median(ratios):.1f} times ({min(ratios):.1f} to {max(ratios):.1f})")


if __name__ == "__main__":
    main()
