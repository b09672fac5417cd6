"""What a move costs in checkout A, as a share of what it costs in B. Each is a folder or a git ref.

Both run at once on one core, and are read over the same seconds, so that the machine's drift
falls on both alike. Give the same one twice to learn the noise.
"""

import subprocess
import time
from contextlib import ExitStack
from math import isclose
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.compare import WORKS, driver
from benchmarks.systems import OURS, Running, cpu_seconds, running
from shutbox.cli.open_files import allow_many_sockets
from tests.rig.checkouts import export

PACES = ("flat", "paced", "crowd")
SEATING_CHANGES = 6  # A table is made, four sit, and it starts.
WARM_UP_MOVES = 1000
TRIES = 5
ENDLESS = 10**9


def micros_a_move(systems: list[Running], store: str, pace: str, seconds: float) -> list[float]:
    def readings() -> list[tuple[float, float]]:
        return [(cpu_seconds(system.pids), system.moves_stored()) for system in systems]

    work = WORKS[pace]._replace(warm_up=ENDLESS)
    warm_up = work.tables * SEATING_CHANGES + min(WARM_UP_MOVES, WORKS[pace].warm_up)
    warm_at = [system.moves_stored() + warm_up for system in systems]
    with ExitStack() as stack:
        drivers = []
        for system in systems:
            drivers.append(stack.enter_context(subprocess.Popen(driver(store, system, work))))
            stack.callback(drivers[-1].kill)

        def play_for(seconds: float) -> None:
            time.sleep(seconds)
            if any(process.poll() is not None for process in drivers):
                raise click.ClickException("The load has stopped.")

        while any(s.moves_stored() < at for s, at in zip(systems, warm_at, strict=True)):
            play_for(0.2)
        for _ in range(TRIES):
            before = readings()
            play_for(seconds)
            spans = zip(before, readings(), strict=True)
            used = [(cpu - cpu_0, moves - moves_0) for (cpu_0, moves_0), (cpu, moves) in spans]
            # A load that has fallen behind catches up flat out, where a move costs half as much.
            wanted = work.rate * seconds
            if not wanted or all(isclose(moves, wanted, rel_tol=0.1) for _, moves in used):
                return [1e6 * cpu / moves for cpu, moves in used]
    raise click.ClickException("The machine is too busy to keep the pace.")


def compare(
    checkouts: list[Path], store: str, paces: list[str], repeats: int, seconds: float
) -> None:
    costs: dict[str, list[list[float]]] = {pace: [] for pace in paces}
    for repeat in range(repeats):
        order = -1 if repeat % 2 else 1  # Neither is always the first to start.
        with ExitStack() as stack:
            systems = [stack.enter_context(running(store, checkout=c)) for c in checkouts[::order]]
            for pace in paces:
                costs[pace].append(micros_a_move(systems, store, pace, seconds)[::order])
    for pace, pairs in costs.items():
        ratios = [a / b for a, b in pairs]
        a, b = map(median, zip(*pairs, strict=True))
        spread = f"{median(ratios):.3f} ({min(ratios):.3f} to {max(ratios):.3f})"
        click.echo(f"{store} {pace}: A/B {spread}, A {a:.0f} µs, B {b:.0f} µs")


@click.command(help=__doc__)
@click.argument("a")
@click.argument("b")
@click.option("--store", "stores", multiple=True, type=click.Choice(OURS), default=OURS)
@click.option("--work", "paces", multiple=True, type=click.Choice(PACES), default=PACES[:2])
@click.option("--repeats", type=click.IntRange(1), default=5, show_default=True)
@click.option("--seconds", type=click.FloatRange(1), default=5, show_default=True)
def main(a: str, b: str, stores: list[str], paces: list[str], repeats: int, seconds: float) -> None:
    allow_many_sockets()
    with TemporaryDirectory() as scratch:
        checkouts = [
            Path(name)
            if Path(name, "server/shutbox").is_dir()
            else export(name, Path(scratch, side))
            for side, name in (("a", a), ("b", b))
        ]
        for store in stores:
            compare(checkouts, store, paces, repeats, seconds)


if __name__ == "__main__":
    main()
