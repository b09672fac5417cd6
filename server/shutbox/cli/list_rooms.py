"""`shutbox list`."""

import json
from collections.abc import AsyncIterator
from typing import NamedTuple

import click
from msgspec import Struct
from msgspec.structs import asdict

from shutbox.admin.kinds import NOT_LISTED, readers
from shutbox.challenges.rules.state import Challenge, setup_of
from shutbox.cli.options import store_option
from shutbox.cli.stores import beside_server
from shutbox.engine.refusals import RoomLost
from shutbox.engine.values import label_of, state_of
from shutbox.lobbies.rules import state as lobbies
from shutbox.parties.rules import state as parties
from shutbox.people.rules.state import Person
from shutbox.room_codes import PERSON_KIND
from shutbox.store.contracts import Damaged, Store
from shutbox.tables.rules import state as tables

_ROW = "{:<10} {:<8} {:>9} {:>5}  {:<32} {:<16} {}"
_UNITS = (("d", 86_400), ("h", 3600), ("m", 60))


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@store_option
def list_rooms(as_json: bool, store: str) -> None:
    """List games, challenges and hosted lobbies, and count people. The server may be running."""
    beside_server(store, _print_json if as_json else _print_rows)


async def _print_json(store: Store) -> None:
    is_empty = True
    async for item in _items_in(store):
        if item.kind != PERSON_KIND:
            click.echo(("[\n" if is_empty else ",\n") + json.dumps(asdict(item)), nl=False)
            is_empty = False
    click.echo("[]" if is_empty else "\n]")


async def _print_rows(store: Store) -> None:
    count = size = people = their_size = 0
    async for item in _items_in(store):
        if item.kind == PERSON_KIND:
            people, their_size = people + 1, their_size + item.bytes
            continue
        if not count:
            click.echo(_ROW.format("KIND", "CODE", "BYTES", "AGE", "HOST", "MAKER", "LOBBY"))
        age = None if item.age_seconds is None else _in_short(item.age_seconds)
        cells = (item.kind, item.code, item.bytes, age, item.host, item.maker, item.lobby)
        click.echo(_ROW.format(*(cell or "-" for cell in cells)))
        count, size = count + 1, size + item.bytes
    if count or not people:
        click.echo(
            f"{count:,} in all, {size:,} bytes." if count else "Nothing is stored.", err=True
        )
    if people:
        who = "1 person is" if people == 1 else f"{people:,} people are"
        click.echo(f"{who} kept, in {their_size:,} bytes.", err=True)


def _in_short(seconds: int) -> str:
    return next((f"{seconds // n}{unit}" for unit, n in _UNITS if seconds >= n), f"{seconds}s")


class Item(Struct):
    """A row of `shutbox list`."""

    kind: str
    code: str | None
    bytes: int
    age_seconds: int | None = None
    lobby: str | None = None
    host: str | None = None
    maker: str | None = None


class _Facts(NamedTuple):
    code: str | None
    made_at: int
    lobby: str | None
    host: str | None
    maker: str


async def _items_in(store: Store) -> AsyncIterator[Item]:
    """A person's item has only their size."""
    async for code, size in store.rooms.scan():
        try:
            record = await store.rooms.load(code)
            if not record or (name := label_of(record.value).kind) in NOT_LISTED:
                continue
            if not (kind := readers().get(name)):
                raise Damaged("its kind is unknown")
            state = state_of(kind, record.value, record.later)
        except (Damaged, RoomLost):
            yield Item("unreadable", code, size)
            continue
        if not isinstance(state, Person):
            facts = _facts_of(state)
            age = max(0, store.now() - facts.made_at) // 1000
            yield Item(kind.name, facts.code, size, age, facts.lobby, facts.host, facts.maker)
        elif not state.is_gone:
            yield Item(kind.name, None, size)


def _facts_of(state: tables.State | parties.State | lobbies.State | Challenge) -> _Facts:
    if isinstance(state, Challenge):
        setup = setup_of(state)
        return _Facts(setup.code, setup.made_at, setup.lobby, setup.maker, setup.made_from)
    if isinstance(state, lobbies.State):
        owner = next(iter(state.owners), None)
        return _Facts(None, state.claimed_at, state.name, owner, state.maker)
    game = state.table if isinstance(state, tables.State) else state.party
    return _Facts(game.code, state.hidden.made_at, game.lobby, game.host, state.hidden.maker)
