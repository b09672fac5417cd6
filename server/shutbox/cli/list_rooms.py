"""`shutbox list`."""

import json

import click
from msgspec.structs import asdict

from shutbox.cli.beside import beside_server
from shutbox.cli.options import store_option
from shutbox.store.contracts import Store

_ROW = "{:<10} {:<8} {:>9} {:>5}  {:<32} {:<16} {}"
_UNITS = (("d", 86_400), ("h", 3600), ("m", 60))


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@store_option
def list_rooms(as_json: bool, store: str) -> None:
    """List the tables, parties and hosted lobbies. The server may be running."""
    beside_server(store, _print_json if as_json else _print_rows)


async def _print_json(store: Store) -> None:
    # Imported here, so that the other commands start quickly.
    from shutbox.cli.inventory import items_in

    is_empty = True
    async for item in items_in(store):
        click.echo(("[\n" if is_empty else ",\n") + json.dumps(asdict(item)), nl=False)
        is_empty = False
    click.echo("[]" if is_empty else "\n]")


async def _print_rows(store: Store) -> None:
    from shutbox.cli.inventory import items_in

    count = size = 0
    async for item in items_in(store):
        if not count:
            click.echo(_ROW.format("KIND", "CODE", "BYTES", "AGE", "HOST", "MAKER", "LOBBY"))
        age = None if item.age_seconds is None else _in_short(item.age_seconds)
        cells = (item.kind, item.code, item.bytes, age, item.host, item.maker, item.lobby)
        click.echo(_ROW.format(*(cell or "-" for cell in cells)))
        count, size = count + 1, size + item.bytes
    click.echo(f"{count:,} in all, {size:,} bytes." if count else "Nothing is stored.", err=True)


def _in_short(seconds: int) -> str:
    return next((f"{seconds // n}{unit}" for unit, n in _UNITS if seconds >= n), f"{seconds}s")
