"""`shutbox restore`."""

import asyncio
import sys
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from shutbox.cli.kinds import (
    ONE_TIME,
    readers,
    state_in,
    with_newcomers,
    without_invitations,
)
from shutbox.cli.options import disposable_target_option, replicas_option, store_option
from shutbox.cli.stores import opened, opened_to_fill
from shutbox.engine.kind import FollowUp, Kind
from shutbox.engine.refusals import RoomLost
from shutbox.engine.values import label_of, state_of
from shutbox.settings import Settings
from shutbox.store.backups.file import BackupReader, BadBackup
from shutbox.store.backups.restore import Restore, require_empty
from shutbox.store.contracts import CannotOpen, Damaged, Store, Unavailable
from shutbox.store.records import RoomSnapshot
from shutbox_protocol.errors import Refusal

_UNDONE = """\
Whatever happened after the backup is undone, sign-outs and erasures too: whoever was removed, \
banned or blocked since then is back, and a lobby's replaced code works again.
One-time keys are not restored. Make new invitations and transfers."""
_MOST_RECEIVERS_CACHED = 100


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

    await _look_first(url)
    async with opened_to_fill(url, Settings().keep_ms, replicas, is_disposable) as store:
        with click.progressbar(
            length=backup.rooms, label="Restoring", file=sys.stderr, hidden=not sys.stderr.isatty()
        ) as bar:
            restoring = Restore(store, RestoredRooms(store), bar.update)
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


class RestoredRooms:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._receivers: dict[str, Any] = {}

    async def prepare(self, room: RoomSnapshot) -> RoomSnapshot | None:
        """One that can't be read is restored as it is, for whoever opens it to report."""
        with suppress(Damaged, RoomLost):
            if (name := label_of(room.value).kind) in ONE_TIME:
                return None
            if kind := readers().get(name):
                room = _without_keys(kind, room)
                return await self._due_if_owing(kind, room)
        return room

    def catch_up(self, stored: RoomSnapshot, later: RoomSnapshot) -> RoomSnapshot:
        with suppress(Damaged, RoomLost):
            if kind := readers().get(label_of(stored.value).kind):
                state = with_newcomers(state_in(kind, stored), state_in(kind, later))
                return replace(stored, value=kind.value(state), value_seq=stored.seq)
        return stored

    async def _due_if_owing(self, kind: Kind[Any, Any], room: RoomSnapshot) -> RoomSnapshot:
        """Its result may have arrived after the receiver was read, and before it was itself."""
        if room.due is None:
            state = state_in(kind, room)
            for follow_up in kind.follow_ups(state):
                if await self._is_news(room.code, follow_up):
                    return replace(room, due=kind.ended_at(state) or self._store.now())
        return room

    async def _is_news(self, sender: str, follow_up: FollowUp) -> bool:
        """A repeat would do no harm, but a week's worth would hold up the games in play."""
        kind = readers()[follow_up.kind]
        with suppress(Damaged, Refusal):
            if state := await self._receiver(kind, follow_up.code):
                draft = kind.draft(state, 0, self._store.now())
                kind.receive(draft, sender, follow_up.message)
                return bool(draft.events)
        return True

    async def _receiver(self, kind: Kind[Any, Any], code: str) -> Any:
        """None if it has gone, or comes later in the backup."""
        if code not in self._receivers and (record := await self._store.rooms.load(code)):
            if len(self._receivers) == _MOST_RECEIVERS_CACHED:
                del self._receivers[next(iter(self._receivers))]
            self._receivers[code] = state_of(kind, record.value, record.later)
        return self._receivers.get(code)


def _without_keys(kind: Kind[Any, Any], room: RoomSnapshot) -> RoomSnapshot:
    """A key that works once may have been used or revoked since the backup."""
    state = state_of(kind, room.value)
    cleared = without_invitations(state)
    return room if cleared is state else replace(room, value=kind.value(cleared))
