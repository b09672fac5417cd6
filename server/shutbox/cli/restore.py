"""`shutbox restore`."""

import asyncio
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import click

from shutbox.cli.options import disposable_target_option, replicas_option, store_option
from shutbox.cli.whole_stores import opened, opened_to_fill
from shutbox.settings import Settings
from shutbox.store.backup_file import BackupReader, BadBackup
from shutbox.store.contracts import CannotOpen, Unavailable
from shutbox.store.restoring import Restoring, require_empty

_UNDONE = """\
Whatever happened after the backup is undone, sign-outs and erasures too: whoever was removed, \
banned or blocked since then is back, and a lobby's replaced code works again.
One-time keys are not restored. Make new invitations and transfers."""


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@store_option
@replicas_option
@disposable_target_option
def restore(file: Path, store: str, replicas: int | None, disposable_store: bool) -> None:
    """Fill an empty store from a backup. Each room gets the time that it had left then.

    After a break, run it again. Until it has finished, no server starts on that store.
    """
    if not file.is_file():
        raise click.UsageError("FILE must be an ordinary file, so that it can be checked first.")
    try:
        with file.open("rb") as opened_file:
            backup = BackupReader(opened_file)
            rooms = asyncio.run(_restore(backup, store, replicas, disposable_store))
    except BadBackup as error:
        raise click.ClickException(f"{file} {error}.") from None
    except CannotOpen as error:
        raise click.ClickException(str(error)) from None
    except Unavailable as error:
        message = f"The store is unavailable: {error}. The restore is not finished. Run it again."
        raise click.ClickException(message) from None
    except OSError as error:
        raise click.ClickException(f"Can't read {file}: {error.strerror}.") from None
    click.echo(f"Restored {rooms:,} {'room' if rooms == 1 else 'rooms'} from {file}.")
    if backup.damaged:
        click.echo(f"Its store had {backup.damaged:,} damaged, which are missing or still damaged.")
    click.echo(_UNDONE)


async def _restore(
    backup: BackupReader, url: str, replicas: int | None, is_disposable: bool
) -> int:
    # Imported here, so that the other commands start quickly.
    from shutbox.cli.restored_rooms import RestoredRooms

    await _look_first(url)
    async with opened_to_fill(url, Settings().keep_ms, replicas, is_disposable) as store:
        with click.progressbar(
            length=backup.rooms, label="Restoring", file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as bar:
            restoring = Restoring(store, RestoredRooms(store), bar.update)
            await restoring.read_from(backup)
    return restoring.restored


async def _look_first(url: str) -> None:
    """Opening an earlier release's file to fill it would upgrade it, only to refuse it."""
    async with AsyncExitStack() as stack:
        try:
            store = await stack.enter_async_context(opened(url, Settings().keep_ms))
        except CannotOpen:  # It may not exist yet. Any other cause will come up again.
            return
        await require_empty(store)
