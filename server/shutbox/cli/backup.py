"""`shutbox backup`."""

import asyncio
import sys
from pathlib import Path

import click

from shutbox.cli.kinds import is_readable, receives_results
from shutbox.cli.options import store_option
from shutbox.cli.stores import MOST_NAMED, opened_source
from shutbox.settings import Settings
from shutbox.store.atomic_file import atomic_write
from shutbox.store.backups.backup import Backup
from shutbox.store.backups.file import SIGNATURE, BackupWriter
from shutbox.store.contracts import CannotOpen, Unavailable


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
        rooms, damaged = asyncio.run(_back_up(store, path, spare))
    except CannotOpen as error:
        raise click.ClickException(str(error)) from None
    except Unavailable as error:
        message = f"The store is unavailable: {error}. No backup was written. Try again."
        raise click.ClickException(message) from None
    except OSError as error:
        raise click.ClickException(f"Can't write {file}: {error.strerror}.") from None
    written = spare if damaged and spare else file
    click.echo(f"Backed up {rooms:,} {'room' if rooms == 1 else 'rooms'} to {written}.")
    if damaged:
        kept = f" So {file} is as it was, and this backup is {spare}." if spare else ""
        raise click.ClickException(
            f"The store has {len(damaged):,} damaged {'room' if len(damaged) == 1 else 'rooms'}: "
            f"{', '.join(map(repr, damaged[:MOST_NAMED]))}.{kept} "
            "Restore an earlier backup, or delete what is damaged with `shutbox remove`."
        )


def _refuse_to_overwrite(file: Path) -> None:
    """A slip could name the store's own file."""
    if str(file) == "-" or (file.exists() and not file.is_file()):
        raise click.UsageError("FILE must be an ordinary file, so that it can be written whole.")
    if file.name.endswith(("-wal", "-shm", "-lock")):  # These may be empty, and yet in use.
        raise click.UsageError(f"{file} is named like a part of a store. Choose another name.")
    if file.exists():
        with file.open("rb") as earlier:
            if earlier.read(len(SIGNATURE)) not in (SIGNATURE, b""):
                raise click.UsageError(f"{file} exists, and is not a backup. Choose another name.")


async def _back_up(url: str, path: Path, spare: Path | None) -> tuple[int, list[str]]:
    """The backup goes to `spare`, if there is one and any room is damaged."""
    async with opened_source(url, Settings().keep_ms) as store:
        with (
            atomic_write(path, lambda: spare if backing_up.damaged else None) as draft,
            draft.open("wb") as file,
            click.progressbar(
                length=1, label="Backing up", file=sys.stderr, hidden=not sys.stderr.isatty()
            ) as bar,
        ):

            def report(done: int, total: int) -> None:
                bar.length, bar.finished = total, False
                bar.update(done - bar.pos)

            backing_up = Backup(store, receives_results, is_readable, report)
            await backing_up.write_to(writer := BackupWriter(file))
    return writer.rooms, backing_up.damaged
