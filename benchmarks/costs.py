"""Where a move's CPU goes, in µs, as Linux's `perf` samples it. It needs the right to do so."""

import signal
import subprocess
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.compare import WORKS, drive
from benchmarks.systems import NAMES, OURS, running
from shutbox.cli.open_files import allow_many_sockets

# Each part, with signs of it in a sample's program and library. The first that fits takes it.
PARTS = {
    "Redis, with its system calls": ("redis",),
    "Kernel": ("kernel",),
    "SQLite": ("sqlite3",),
    "Python or JavaScript": ("libpython", "python3", "node", "JIT"),
    "Other libraries": ("",),
}
AFTER_WARM_UP = "70%-100%"


def costs(system: str, work: str, samples: Path) -> Counter[str]:
    with running(system) as servers:
        pids = ",".join(map(str, servers.pids))
        record = ["perf", "record", "-q", "-e", "cpu-clock", "-o", str(samples), "-p", pids]
        with subprocess.Popen(record) as perf:
            try:
                micros = drive(system, servers, WORKS[work])["cpu_us"]
            finally:
                perf.send_signal(signal.SIGINT)
    report = ["perf", "report", "-q", "-n", "--sort", "comm,dso", "--time", AFTER_WARM_UP]
    counts: Counter[str] = Counter()
    for line in subprocess.check_output([*report, "-i", samples], text=True).splitlines():
        if line.strip():
            _, count, place = line.split(maxsplit=2)
            part = next(part for part, signs in PARTS.items() if any(s in place for s in signs))
            counts[part] += int(count)
    return Counter({part: round(micros * n / counts.total()) for part, n in counts.items()})


@click.command(help=__doc__)
@click.argument("works", nargs=-1, type=click.Choice(("flat", "paced", "crowd")), required=True)
def main(works: list[str]) -> None:
    allow_many_sockets()
    click.echo(f"| Work | System | {' | '.join(PARTS)} | All |\n{'| --- ' * (len(PARTS) + 3)}|")
    for work in works:
        for system in (*OURS, "colyseus", "colyseus-redis"):
            with TemporaryDirectory() as folder:
                found = costs(system, work, Path(folder, "perf.data"))
            cells = [work, NAMES[system], *(found[part] or "" for part in PARTS), found.total()]
            click.echo(f"| {' | '.join(map(str, cells))} |")


if __name__ == "__main__":
    main()
