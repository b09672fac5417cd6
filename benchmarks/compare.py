"""Shutbox beside boardgame.io and Colyseus: interleaved, repeated, and under one load."""

import json
import subprocess
from collections import defaultdict
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

import click

from benchmarks.plot import plot
from benchmarks.report import print_figures, print_stores, print_targets
from benchmarks.systems import (
    NAMES,
    NODE,
    OURS,
    RIVALS,
    THEIRS,
    Routing,
    Running,
    cores_kept_awake,
    on_core,
    running,
)
from shutbox.cli.open_files import allow_many_sockets

EVERYONE = (*OURS, *THEIRS)
OTHER_REDISES = ("redis-always", "redis-replica", "cluster")


class Work(NamedTuple):
    """`warm_up` moves are played first, and then `moves` are measured."""

    systems: tuple[str, ...]
    warm_up: int
    moves: int
    tables: int = 200
    idle_tables: int = 0
    spectators: int = 0
    rate: int = 0
    instances: int = 1
    proxy: Routing | None = None  # `deploy/nginx.conf`
    endless: bool = False
    extras: bool = False  # a turn clock, and an `ok` for each move
    staggered: bool = False  # Each table's first match is cut short, so that they end in turn.
    kept: bool = False  # Each player is a kept person, on their second device.
    awake: bool = False
    after: str = ""  # a work that the same processes do first


WORKS = {
    "flat": Work((*EVERYONE, *OTHER_REDISES), 15_000, 45_000),
    "paced": Work((*EVERYONE, *OTHER_REDISES), 7_000, 5_000, rate=1000),
    "crowd": Work(EVERYONE, 250, 250, tables=1, spectators=1000),
    "idle": Work(EVERYONE, 1, 1, tables=1, idle_tables=2499),
    "paced-awake": Work(EVERYONE, 7_000, 5_000, rate=1000, awake=True),
    "with-extras": Work(OURS, 15_000, 45_000, extras=True),
    "more-tables": Work(OURS, 15_000, 45_000, tables=2000),
    "more-sockets": Work(OURS, 15_000, 45_000, idle_tables=1800),
    "short-match": Work(OURS, 2_000, 14_000, tables=100, endless=True),
    "long-match": Work(OURS, 146_000, 14_000, tables=100, endless=True),
    # New processes cost more for a move, which would flatter `long-match`.
    "short-match-warm": Work(OURS, 2_000, 14_000, tables=100, endless=True, after="flat"),
    "one-proxied": Work(("redis",), 15_000, 45_000, proxy="by room"),
    "four-proxied": Work(("redis",), 15_000, 45_000, instances=4, proxy="by room"),
    "four-spread": Work(("redis",), 15_000, 45_000, instances=4, proxy="round-robin"),
    # A site that adds instances as it grows: each of these has 150 tables and 600 moves a second.
    "one-paced": Work(("redis",), 3_000, 4_000, tables=150, rate=600, proxy="by room"),
    "four-paced": Work(
        ("redis",), 12_000, 16_000, tables=600, rate=2400, instances=4, proxy="by room"
    ),
}


def measure(system: str, work: Work) -> dict[str, float]:
    cores = cores_kept_awake() if work.awake else nullcontext()
    with running(system, work.instances, proxy=work.proxy) as servers, cores:
        if work.after:
            drive(system, servers, WORKS[work.after])
        return drive(system, servers, work)


def driver(system: str, servers: Running, work: Work) -> list[str]:
    protocol = THEIRS.get(system, "shutbox")
    plan = {**work._asdict(), "urls": servers.urls, "pids": servers.pids, "system": protocol}
    trusting = ["env", f"NODE_EXTRA_CA_CERTS={servers.certificate}"]
    return [*on_core(-1), *trusting, NODE, str(RIVALS / "drive.js"), json.dumps(plan)]


def drive(system: str, servers: Running, work: Work) -> dict[str, float]:
    report = subprocess.check_output(driver(system, servers, work), input=b"", timeout=300)
    figures: dict[str, float] = json.loads(report)
    return figures


@click.command(help=__doc__)
@click.option("--repeats", type=click.IntRange(1), default=5, show_default=True)
@click.option("--work", "works", multiple=True, type=click.Choice(list(WORKS)))
@click.option("--system", "systems", multiple=True, type=click.Choice(list(NAMES)))
@click.option("--plot", "picture", type=Path, help="Draw the first three works as an SVG file.")
def main(repeats: int, works: list[str], systems: list[str], picture: Path | None) -> None:
    runs = [
        (name, system)
        for name in works or WORKS
        for system in WORKS[name].systems
        if not systems or system in systems
    ]
    if not runs:
        offered = "; ".join(f"{name} runs on {', '.join(WORKS[name].systems)}" for name in works)
        raise click.UsageError(f"That leaves nothing to measure: {offered}.")

    allow_many_sockets()
    results: dict[tuple[str, str], dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for repeat in range(repeats):
        for name, system in runs:
            click.echo(f"{repeat + 1}/{repeats} {name} {system}", err=True)
            for figure, value in measure(system, WORKS[name]).items():
                results[name, system][figure].append(value)

    print_figures(results)
    print_targets(results)
    print_stores(results)
    if picture:
        picture.write_text(plot({key: found["cpu_us"] for key, found in results.items()}), "utf-8")


if __name__ == "__main__":
    main()
