"""`shutbox block`, `unblock` and `blocks`."""

import json

import click

from shutbox.cli.beside import beside_server
from shutbox.cli.options import replicas_option, store_option

# Each command imports what it needs of the server, so that the others start quickly.


@click.command()
@click.argument("who")
@store_option
@replicas_option
def block(who: str, store: str, replicas: int | None) -> None:
    """Keep someone out of the main lobby and the directory. The server may be running.

    WHO is an IP address, or a host or a maker as `shutbox list` shows them.
    """
    from shutbox.cli.stored_blocks import set_block

    named, is_new = beside_server(
        store, lambda opened: set_block(opened, who, is_blocked=True), replicas
    )
    click.echo(f"Blocked {named}." if is_new else f"Already blocked: {named}.")


@click.command()
@click.argument("who")
@store_option
@replicas_option
def unblock(who: str, store: str, replicas: int | None) -> None:
    """Lift a block. WHO is as for `shutbox block`."""
    from shutbox.cli.stored_blocks import set_block

    named, was_there = beside_server(
        store, lambda opened: set_block(opened, who, is_blocked=False), replicas
    )
    if not was_there:
        raise click.ClickException(f"There is no block on {named}. See `shutbox blocks`.")
    click.echo(f"Unblocked {named}.")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@store_option
def blocks(as_json: bool, store: str) -> None:
    """Show who is blocked. An address is shown as its maker."""
    from shutbox.cli.stored_blocks import read_blocks

    blocked = beside_server(store, read_blocks)
    players, makers = sorted(blocked.players), sorted(blocked.makers)
    if as_json:
        click.echo(json.dumps({"players": players, "makers": makers}))
    else:
        lines = [*(f"player {each}" for each in players), *(f"maker  {each}" for each in makers)]
        click.echo("\n".join(lines) or "Nobody is blocked.")
