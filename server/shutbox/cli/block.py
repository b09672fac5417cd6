"""`shutbox block`, `unblock` and `blocks`."""

import json
from functools import partial

import click

from shutbox.admin.moderation.blocks import meant_by
from shutbox.cli.options import replicas_option, store_option
from shutbox.cli.stores import beside_server, change_lone_room, read_lone_room, record_deed
from shutbox.engine.engine import Engine
from shutbox.lobbies.blocks import Blocked, Blocks, with_block
from shutbox.store.contracts import Store
from shutbox_protocol.errors import Refusal


@click.command()
@click.argument("who")
@store_option
@replicas_option
def block(who: str, store: str, replicas: int | None) -> None:
    """Keep someone out of the main lobby and the directory. The server may be running.

    WHO is an IP address, or a host or a maker as `shutbox list` shows them.
    """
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
    blocked = beside_server(store, read_blocks)
    players, makers = sorted(blocked.players), sorted(blocked.makers)
    if as_json:
        click.echo(json.dumps({"players": players, "makers": makers}))
    else:
        lines = [*(f"player {each}" for each in players), *(f"maker  {each}" for each in makers)]
        click.echo("\n".join(lines) or "Nobody is blocked.")


async def read_blocks(store: Store) -> Blocked:
    blocked, _, _ = await read_lone_room(store, Blocks())
    return blocked


async def set_block(store: Store, typed: str, *, is_blocked: bool) -> tuple[str, bool]:
    """Returns who was understood, in words, and whether anything changed."""
    try:
        among, who, named = await meant_by(Engine(store, []), typed)
    except Refusal as refusal:
        raise click.UsageError(refusal.message) from None
    edit = partial(with_block, among=among, who=who, is_blocked=is_blocked)
    if is_changed := await change_lone_room(store, Blocks(), edit):
        await record_deed(store, "blocked" if is_blocked else "unblocked", who)
    return named, is_changed
