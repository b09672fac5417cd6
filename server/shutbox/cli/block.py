"""`shutbox block`, `unblock` and `blocks`."""

import ipaddress
import json
import re
from contextlib import suppress

import click

from shutbox.admin.kinds import readers
from shutbox.cli.options import replicas_option, store_option
from shutbox.cli.stores import beside_server
from shutbox.engine.committer import write_of
from shutbox.engine.engine import Engine
from shutbox.engine.refusals import RoomLost
from shutbox.engine.values import state_of
from shutbox.lobbies.blocks import Among, Blocked, Blocks, Draft
from shutbox.room_codes import BLOCKS_CODE, PERSON_KIND, person_code
from shutbox.store.contracts import CannotOpen, Damaged, Store
from shutbox.store.records import Write
from shutbox.web.callers import HOME_PREFIX_BITS, home_of
from shutbox_protocol.complaints import quoted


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
    blocked, _, _ = await _load(store)
    return blocked


async def set_block(store: Store, typed: str, *, is_blocked: bool) -> tuple[str, bool]:
    """Returns who was understood, in words, and whether anything changed."""
    among, who, named = await _meant_by(typed, store)
    while True:
        before, seq, token = await _load(store)
        draft = Draft(before)
        (draft.block if is_blocked else draft.unblock)(among, who)
        if draft.state == before:
            return named, False
        read = Write(BLOCKS_CODE, token)
        write = write_of(Blocks(), read, seq, before, draft.state, [], store.now())
        (stored,) = await store.rooms.commit([write])
        if isinstance(stored, Exception):
            raise stored
        if stored:
            return named, True


async def _load(store: Store) -> tuple[Blocked, int, bytes]:
    if not store.address_key:
        raise CannotOpen("No server has used that store. Name the server's with --store.")
    try:
        if record := await store.rooms.load(BLOCKS_CODE):
            return state_of(Blocks(), record.value), record.seq, record.token
    except Damaged as error:
        raise CannotOpen(f"The list of blocks is damaged: {error}. Restore a backup.") from None
    return Blocked(), 0, b""


async def _meant_by(typed: str, store: Store) -> tuple[Among, str, str]:
    """For a typed player, maker or address: its set of blocks, its entry there, and its name."""
    text = typed.encode(errors="replace").decode().strip().lower()
    if re.fullmatch("[0-9a-f]{32}", text):
        player = await _after_joins(text, store)
        return "players", player, f"player {player}" + ("" if player == text else f" (once {text})")
    if re.fullmatch("[0-9a-f]{16}", text):
        return "makers", text, f"maker {text}"
    try:
        given = ipaddress.ip_interface(text.removeprefix("[").removesuffix("]"))
    except ValueError:
        raise click.UsageError(
            f"{quoted(text)} is not an IP address, nor a host or maker as `shutbox list` has them."
        ) from None
    if given.network.prefixlen < min(given.max_prefixlen, HOME_PREFIX_BITS):
        raise click.UsageError("A block is for one IPv4 address, or one IPv6 /64, not a network.")
    address = home_of(str(given.ip))
    maker = Engine(store, []).maker_of(address)
    shown = f"{address}/{HOME_PREFIX_BITS}" if ":" in address else address
    return "makers", maker, f"{shown} (maker {maker})"


async def _after_joins(player: str, store: Store) -> str:
    """A game goes on naming a player who was joined to another, but only the other is checked."""
    with suppress(Damaged, RoomLost):
        while record := await store.rooms.load(person_code(player)):
            if not (heir := state_of(readers()[PERSON_KIND], record.value).joined_to):
                break
            player = heir
    return player
