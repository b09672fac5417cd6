"""A school's day: 20 classes on one address have a lesson at once, and then all do homework."""

import asyncio
import os
import re
from collections import defaultdict
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any, NamedTuple

import click

from benchmarks.systems import cores_kept_awake, cpu_seconds, on_core
from shutbox.cli.open_files import allow_many_sockets
from tests.rig.checkouts import ROOT, executable_in
from tests.rig.processes import DEFAULT_BACKUPS, Server
from tests.rig.school import CLASSES, FLAGS, School
from tests.rig.school_day import Class
from tests.rig.wire import Visitors

BUSIEST_SECONDS = 10
KINDS = {"move": "Moves", "request": "Requests", "file": "Static files"}


class Sample(NamedTuple):
    """The server at one moment. One is taken each second."""

    at: float
    cpu: float
    megabytes: float


class Timing(NamedTuple):
    kind: str
    seconds: float
    is_refused: bool


@dataclass
class Period:
    samples: list[Sample] = field(default_factory=list)
    timings: list[Timing] = field(default_factory=list)
    held_seconds: float = 0

    def __add__(self, next: "Period") -> "Period":
        held = self.held_seconds + next.held_seconds
        return Period(self.samples + next.samples, self.timings + next.timings, held)

    def figures(self) -> dict[str, str]:
        first, last = self.samples[0], self.samples[-1]
        stretches = zip(self.samples, self.samples[BUSIEST_SECONDS:], strict=False)
        busiest = max((_share(*each) for each in stretches), default=_share(first, last))
        figures = {
            "Seconds": f"{last.at - first.at:.0f}",
            "Share of a core": f"{_share(first, last):.1%}",
            f"In the busiest {BUSIEST_SECONDS} seconds": f"{busiest:.1%}",
            "Peak RSS in MB": f"{max(it.megabytes for it in self.samples):.0f}",
        }
        times = defaultdict[str, list[float]](list)
        for timing in sorted(self.timings):
            times[timing.kind].append(1000 * timing.seconds)
        for kind, name in KINDS.items():
            ms = times[kind]
            marks = (ms[int(share * (len(ms) - 1))] for share in (0.5, 0.99, 1))
            figures[name] = f"{len(ms):,}"
            figures[f"{name}: p50, p99 and slowest, in ms"] = ", ".join(f"{it:.0f}" for it in marks)
        figures["Refused"] = str(sum(it.is_refused for it in self.timings))
        figures["Seconds with a request waiting for its share"] = f"{self.held_seconds:.1f}"
        return figures


def _share(earlier: Sample, later: Sample) -> float:
    return (later.cpu - earlier.cpu) / (later.at - earlier.at)


class Meter:
    def __init__(self, server: Any) -> None:
        self._server, self._period = server, Period()

    def record(self, kind: str, seconds: float, is_refused: bool) -> None:
        self._period.timings.append(Timing(kind, seconds, is_refused))

    async def measure(self, works: Iterable[Awaitable[None]]) -> Period:
        period = self._period = Period([self._sample()])
        held_before, all_done = self._held_seconds(), asyncio.gather(*works)
        while not all_done.done():
            await asyncio.wait([all_done], timeout=1)
            period.samples.append(self._sample())
        all_done.result()
        period.held_seconds = self._held_seconds() - held_before
        return period

    def _sample(self) -> Sample:
        pid = self._server.process.pid
        [kibibytes] = re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
        return Sample(monotonic(), cpu_seconds([pid]), int(kibibytes) * 1024 / 1e6)

    def _held_seconds(self) -> float:
        return float(self._server.metric("shutbox_held_seconds_total"))


async def _day(
    server: Any, classes: int, rounds: int, at_school: bool, **pace: float
) -> list[Period]:
    meter = Meter(server)
    async with School(server) as school, Visitors() as visitors:
        enrolled = [
            await Class.enrolled(school, visitors, meter.record, f"class-{number}", **pace)
            for number in range(classes)
        ]
        lesson = await meter.measure(each.lesson(rounds) for each in enrolled)
        homework = await meter.measure(each.homework(at_school) for each in enrolled)
        await school.stop()
    assert "Traceback" not in server.log(), server.log()
    return [lesson, homework, lesson + homework]


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--classes", type=click.IntRange(1), default=CLASSES, help="Each has 30 pupils.")
@click.option("--rounds", type=click.IntRange(1), default=1, help="Of the lesson's party.")
@click.option("--arrivals", default=120.0, help="Seconds within which everyone begins each part.")
@click.option("--thought", default=6.0, help="The mean of the seconds that a choice takes.")
@click.option("--at-school", is_flag=True, help="Do the homework on the school's address too.")
def main(**shape: Any) -> None:
    allow_many_sockets()
    with TemporaryDirectory() as folder, cores_kept_awake():
        executable = [*on_core(0), *executable_in(ROOT)]
        server = Server(folder, *FLAGS, executable=executable, environment=DEFAULT_BACKUPS).start()
        try:
            os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
            columns = [it.figures() for it in asyncio.run(_day(server, **shape))]
        finally:
            server.kill()
    click.echo("| | The lesson | Homework | The whole |\n| --- | --- | --- | --- |")
    for name in columns[0]:
        click.echo(f"| {name} | {' | '.join(column[name] for column in columns)} |")


if __name__ == "__main__":
    main()
