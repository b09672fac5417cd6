"""Sends every route and command its costliest legal and refused inputs, and then floods them."""

import asyncio

import click

from benchmarks.costliest.bench import AFTERMATH_SECONDS, LARGEST, SMALLEST, Bench, Cost, running
from benchmarks.costliest.coverage import everything, without_an_entry
from benchmarks.costliest.flood import flood
from benchmarks.costliest.scenes import (
    admin,
    challenges,
    lobbies,
    parties,
    people,
    rosters,
    site,
    tables,
)
from shutbox.cli.open_files import allow_many_sockets

SCENES = {
    "site": site.play,
    "tables": tables.play,
    "parties": parties.play,
    "lobbies": lobbies.play,
    "people": people.play,
    "rosters": rosters.play,
    "challenges": challenges.play,
    "admin": admin.play,
}


def _require(missing: list[str]) -> None:
    if missing:
        raise click.ClickException(f"benchmarks/costliest/scenes/ leaves out {', '.join(missing)}.")


def _cells(cost: Cost | None) -> str:
    return " | ".join(f"{1000 * seconds:.1f}" for seconds in cost) if cost else " | | "


def _print_entries(bench: Bench) -> None:
    figures = "CPU | Charged | Hold"
    click.echo(f"| In ms | Legal: {figures} | Refused: {figures} |\n{'| --- ' * 7}|")
    for entry, cost in sorted(bench.legal.items(), key=lambda pair: -pair[1].used):
        click.echo(f"| `{entry}` | {_cells(cost)} | {_cells(bench.refused.get(entry))} |")
    click.echo(f"\nA legal one includes all that the server did in the next {AFTERMATH_SECONDS} s.")


async def _run(scenes: tuple[str, ...], is_small: bool, seconds: float, store: str | None) -> None:
    async with running(SMALLEST if is_small else LARGEST, store) as bench:
        for scene in scenes or SCENES:
            await SCENES[scene](bench)
            await bench.devices.aclose()
        _print_entries(bench)
        if not scenes:
            _require(sorted(everything() - (bench.legal.keys() & bench.refused.keys())))
        if seconds and bench.finished:
            await asyncio.sleep(1)  # while the server sees the scenes' sockets out
            cost, waits = await flood(bench, seconds)
            click.echo(
                f"\nOne address took {cost.used:.1f} s of CPU in {seconds:g} s, or "
                f"{cost.used / seconds:.0%} of a core, and was charged {cost.charged:.1f} s. "
                f"The loop's longest turn was {1000 * cost.longest_hold:.0f} ms. Another's "
                f"{len(waits)} moves took a median of {1000 * waits[len(waits) // 2]:.0f} ms, "
                f"and at most {1000 * waits[-1]:.0f}."
            )


@click.command(help=__doc__)
@click.argument("scenes", nargs=-1, type=click.Choice(tuple(SCENES)))
@click.option("--small", is_flag=True, help="Use tiny rooms, to try the scenes out.")
@click.option("--flood-seconds", default=60.0, help="0 for no flood. It needs the parties scene.")
@click.option("--store", help="An empty store's URL. The default is a new SQLite file.")
def main(scenes: tuple[str, ...], small: bool, flood_seconds: float, store: str | None) -> None:
    allow_many_sockets()
    _require(without_an_entry())
    asyncio.run(_run(scenes, small, flood_seconds, store))


if __name__ == "__main__":
    main()
