"""`shutbox list`."""

import json
import unicodedata
from collections.abc import Sequence

import click
import regex
from msgspec import Struct
from msgspec.structs import asdict

from shutbox.admin.finding.catalogue import item_of
from shutbox.admin.kinds import listed_state
from shutbox.cli.options import store_option
from shutbox.cli.stores import beside_server, progress_bar
from shutbox.engine.refusals import RoomLost
from shutbox.parties.rules.state import State as Party
from shutbox.room_codes import LOBBY_KIND, PERSON_KIND
from shutbox.store.contracts import Damaged, Store
from shutbox.store.packed import updates_after_value
from shutbox.store.records import RoomSnapshot

_HEADINGS = ("KIND", "TITLE", "LOBBY", "STATE", "CODE", "AGE", "BYTES", "HOST", "MAKER")
_NUMBERS = ("AGE", "BYTES")
_UNITS = (("d", 86_400), ("h", 3600), ("m", 60))
# Some of these would command a terminal or turn a line round. Terminals differ on the rest's width.
_NOT_PRINTED = regex.compile(r"[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]")


class Row(Struct):
    """What `--json` prints of a room."""

    kind: str
    code: str | None
    bytes: int
    age_seconds: int | None = None
    lobby: str | None = None
    host: str | None = None
    maker: str | None = None
    title: str | None = None
    state: str | None = None
    go_at: str | None = None  # A go's `kind` is "party", as it was when that was released.


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@store_option
def list_rooms(as_json: bool, store: str) -> None:
    """List games, challenges and hosted lobbies, and count people. The server may be running."""
    everything = beside_server(store, _rows_in)
    people = [row for row in everything if row.kind == PERSON_KIND]
    rows = sorted((row for row in everything if row.kind != PERSON_KIND), key=_in_order)
    if as_json:
        objects = ",\n".join(json.dumps(asdict(row)) for row in rows)
        click.echo(f"[\n{objects}\n]" if rows else "[]")
        return
    if rows:
        _print_columns([_HEADINGS, *map(_cells, rows)])
        click.echo(f"{len(rows):,} in all, {sum(row.bytes for row in rows):,} bytes.", err=True)
    if people:
        who = "1 person is" if len(people) == 1 else f"{len(people):,} people are"
        click.echo(f"{who} kept, in {sum(row.bytes for row in people):,} bytes.", err=True)
    if not everything:
        click.echo("Nothing is stored.", err=True)


async def _rows_in(store: Store) -> list[Row]:
    rows: dict[str, Row | None] = {}  # by code, since a busy Redis may give a room twice
    with progress_bar("Reading") as report:
        total = await store.archive.count()
        async for codes in store.archive.codes():
            for code, room in zip(codes, await store.archive.read(codes), strict=True):
                rows[code] = _row_of(code, room, store.now())
            report(len(rows), max(total, len(rows)))
    return [row for row in rows.values() if row]


def _row_of(code: str, room: RoomSnapshot | Damaged | None, now: int) -> Row | None:
    if isinstance(room, Damaged):
        return Row("unreadable", code, 0)
    if not room or room.kept_until <= now:
        return None
    try:
        return _row(listed_state(room.value, updates_after_value(room)), room.size, now)
    except (Damaged, RoomLost):
        return Row("unreadable", code, room.size)


def _row(state: object, size: int, now: int) -> Row | None:
    """A person's row has only their size."""
    if not (item := item_of(state, now, with_goes=True)):
        return None
    if item.kind == PERSON_KIND:
        return Row(item.kind, None, size)
    is_lobby = item.kind == LOBBY_KIND
    held = "removed" if item.is_removed else "held" if item.held_until else None
    return Row(
        kind=item.kind,
        code=None if is_lobby else item.id,
        bytes=size,
        age_seconds=max(0, now - item.made_at) // 1000,
        lobby=item.id if is_lobby else item.lobby,
        host=item.host,
        maker=item.maker,
        title=item.title or None,
        state=item.phase or held or ("public" if item.is_public else "private"),
        go_at=state.party.challenge or state.party.daily if isinstance(state, Party) else None,
    )


def _in_order(row: Row) -> tuple[bool, int]:
    """The lobbies, and then the games, each with the newest first."""
    return row.kind != LOBBY_KIND, row.age_seconds or 0


def _cells(row: Row) -> list[str]:
    kind, title = ("go", f"at {row.go_at}") if row.go_at else (row.kind, row.title)
    age = None if row.age_seconds is None else _in_short(row.age_seconds)
    cells = (kind, title, row.lobby, row.state, row.code, age, row.bytes, row.host, row.maker)
    return [_NOT_PRINTED.sub("", str(cell or "")) or "-" for cell in cells]


def _in_short(seconds: int) -> str:
    return next((f"{seconds // n}{unit}" for unit, n in _UNITS if seconds >= n), f"{seconds}s")


def _print_columns(lines: Sequence[Sequence[str]]) -> None:
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = []
        for heading, width, cell in zip(_HEADINGS, widths, line, strict=True):
            gap = " " * (width - _width(cell))
            cells.append(gap + cell if heading in _NUMBERS else cell + gap)
        click.echo("  ".join(cells).rstrip())


def _width(text: str) -> int:
    """In a terminal an accent takes no column, and an emoji or a Chinese character takes two."""
    if text.isascii():
        return len(text)
    spacing = (each for each in text if unicodedata.category(each) not in ("Mn", "Me"))
    return sum(2 if unicodedata.east_asian_width(each) in "WF" else 1 for each in spacing)
