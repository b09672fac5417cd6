"""`shutbox backup`."""

import asyncio
import sys
from pathlib import Path

import click

from shutbox.cli.options import store_option
from shutbox.cli.whole_stores import opened_source
from shutbox.settings import Settings
from shutbox.store.backing_up import BackingUp
from shutbox.store.backup_file import SIGNATURE, BackupWriter
from shutbox.store.contracts import CannotOpen, Unavailable
from shutbox.store.private_file import written_whole

_MOST_NAMED = 20


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, path_type=Path))
@store_option
def backup(file: Path, store: str) -> None:
    """Write everything in a store to one file that only you can read. People can go on playing.

    An earlier backup with that name is replaced, once the new one is whole.
    """
    try:
        _refuse_to_overwrite(file)
        rooms, damaged = asyncio.run(_back_up(store, file.resolve()))
    except CannotOpen as error:
        raise click.ClickException(str(error)) from None
    except Unavailable as error:
        message = f"The store is unavailable: {error}. No backup was written. Try again."
        raise click.ClickException(message) from None
    except OSError as error:
        raise click.ClickException(f"Can't write {file}: {error.strerror}.") from None
    click.echo(f"Backed up {rooms:,} {'room' if rooms == 1 else 'rooms'} to {file}.")
    if damaged:
        named = ", ".join(map(repr, damaged[:_MOST_NAMED]))
        raise click.ClickException(
            f"It lacks {len(damaged):,} that the store has damaged: {named}."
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


async def _back_up(url: str, path: Path) -> tuple[int, list[str]]:
    # Imported here, so that the other commands start quickly.
    from shutbox.cli.stored_kinds import receives_results

    async with opened_source(url, Settings().keep_ms) as store:
        with (
            written_whole(path) as draft,
            draft.open("wb") as file,
            click.progressbar(length=1, label="Backing up", file=sys.stderr) as bar,
        ):

            def report(done: int, total: int) -> None:
                bar.length, bar.finished = total, False
                bar.update(done - bar.pos)

            writer, backing_up = BackupWriter(file), BackingUp(store, receives_results, report)
            await backing_up.write_to(writer)
    return writer.rooms, backing_up.damaged
