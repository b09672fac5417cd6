"""`shutbox backup`."""

import asyncio
from contextlib import suppress
from pathlib import Path

import click
from msgspec import msgpack

from shutbox.admin.kinds import RETIRED_KIND, readers, state_in
from shutbox.challenges.rules.state import Challenge, Setup
from shutbox.cli.options import store_option
from shutbox.cli.stores import (
    MOST_NAMED,
    opened_source,
    progress_bar,
    reporting_failures,
    rooms_in_words,
)
from shutbox.engine.refusals import RoomLost
from shutbox.engine.values import label_of
from shutbox.lobbies.rules.state import State as Lobby
from shutbox.parties.rules.state import State as Party
from shutbox.people.pointers import Pointer, device_code, key_code
from shutbox.people.rules.devices import lasting_keys
from shutbox.people.rules.state import Person
from shutbox.room_codes import TERM_PREFIX, day_code, lobby_code, person_code
from shutbox.store.atomic_file import atomic_write
from shutbox.store.backups.backup import Backup, Stage
from shutbox.store.backups.file import SIGNATURE, BackupWriter
from shutbox.store.contracts import Damaged
from shutbox.store.packed import complete_history_of, unpack
from shutbox.store.records import RoomSnapshot


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@store_option
def backup(file: Path, store: str) -> None:
    """Write everything in a store to one file that only you can read. People can go on playing.

    An earlier backup with that name is replaced, once the new one is whole. If the store has
    damaged rooms, it is kept, and the new one is FILE.damaged.
    """
    try:
        _refuse_to_overwrite(file)
        path, spare = file.resolve(), None
        if path.exists() and path.stat().st_size:
            _refuse_to_overwrite(spare := path.with_name(f"{path.name}.damaged"))
        with reporting_failures("No backup was written. Try again."):
            rooms, damaged = asyncio.run(_back_up(store, path, spare))
    except OSError as error:
        raise click.ClickException(f"Can't write {file}: {error.strerror}.") from None
    written = spare if damaged and spare else file
    click.echo(f"Backed up {rooms_in_words(rooms)} to {written}.")
    if damaged:
        kept = f" So {file} is as it was, and this backup is {spare}." if spare else ""
        raise click.ClickException(
            f"The store has {rooms_in_words(len(damaged), 'damaged')}: "
            f"{', '.join(map(repr, damaged[:MOST_NAMED]))}.{kept} "
            "Restore an earlier backup, or delete what is damaged with `shutbox remove`."
        )


def _refuse_to_overwrite(file: Path) -> None:
    """Only an earlier backup may be replaced. A typing mistake could name the store's own file."""
    if str(file) == "-" or (file.exists() and not file.is_file()):
        raise click.UsageError("FILE must be an ordinary file, so that it can be written whole.")
    if file.name.endswith(("-wal", "-shm", "-lock")):  # These may be empty, and yet in use.
        raise click.UsageError(f"{file} is named like a part of a store. Choose another name.")
    if file.exists():
        with file.open("rb") as earlier:
            if earlier.read(len(SIGNATURE)) not in (SIGNATURE, b""):
                raise click.UsageError(f"{file} exists, and is not a backup. Choose another name.")


async def _back_up(url: str, path: Path, spare: Path | None) -> tuple[int, list[str]]:
    """Returns how many rooms were saved, and the damaged ones' codes.

    If any is damaged and there is a `spare`, the backup is written there and not to `path`.
    """
    async with opened_source(url) as store:
        with progress_bar("Backing up") as report:
            job = Backup(store, stage_of, tied_to, is_readable, report)
            with (
                atomic_write(path, lambda: spare if job.damaged else None) as draft,
                draft.open("wb") as file,
            ):
                await job.write_to(writer := BackupWriter(file))
    return writer.rooms, job.damaged


def stage_of(code: str) -> Stage:
    if code.startswith(person_code("")):  # So does the pointer of a device.
        return Stage.PEOPLE
    if code.startswith((lobby_code(""), day_code(""))):
        return Stage.RECEIVERS
    return Stage.TERMS if code.startswith(TERM_PREFIX) else Stage.REST


def tied_to(room: RoomSnapshot) -> list[str]:
    """A sign-in, a join or a new card changes several rooms. Half of one locks out a device.

    A challenge needs the goes that it has counted and its successor, and a go needs its term.
    """
    with suppress(Damaged, RoomLost):
        kind = readers().get(label_of(room.value).kind)
        match kind and state_in(kind, room):
            case Pointer(player=str(player)) | Person(joined_to=str(player)):
                return [person_code(player)]
            case Person() as person:
                return [
                    *map(person_code, person.former),
                    *map(device_code, {*person.devices, *person.players}),
                    *map(key_code, lasting_keys(person)),
                    *([lobby_code(person.roster)] if person.roster else []),
                ]
            case Lobby(roster=roster):
                return list(map(person_code, roster))
            case Challenge(setup=Setup() as setup) as challenge:
                goes = [entry.code for entry in challenge.entries.values() if entry.code]
                return [*goes, setup.next_code] if challenge.next_closes_at else goes
            case Party(party=party, hidden=hidden) if party.challenge and hidden.term:
                return [hidden.term]
    return []


def is_readable(room: RoomSnapshot) -> bool:
    try:
        if kind := readers().get(name := label_of(room.value).kind):
            state_in(kind, room)
            if kind.keeps_history:
                _check_history(room)
            else:
                unpack(room.packed)
    except (Damaged, RoomLost):
        return False
    return kind is not None or name == RETIRED_KIND


def _check_history(room: RoomSnapshot) -> None:
    """A replay or a report reads updates that the room's state no longer needs."""
    updates = complete_history_of(room)
    try:
        for update in updates:
            msgpack.decode(update)
    except (ValueError, RecursionError):
        raise Damaged("its history can't be read") from None
