"""`shutbox copy`."""

import asyncio
from contextlib import AsyncExitStack
from time import monotonic

import click

from shutbox.cli.options import setting
from shutbox.settings import Settings
from shutbox.store import store_at
from shutbox.store.contracts import CannotOpen, Store, Unavailable
from shutbox.store.copying import Copying, Outcome

_PROGRESS_SECONDS = 1
_MOST_NAMED = 20
_COUNTS = {
    Outcome.COPIED: "copied and checked",
    Outcome.ALREADY_THERE: "already there",
    Outcome.EXPIRED: "left, because they have expired (on SQLite, by --keep-days)",
}
_FAULTS = {
    Outcome.DAMAGED: "not copied: damaged in FROM",
    Outcome.DIFFERENT: "not copied: TO has a different room with that code",
    Outcome.CHANGED: "not as written when read back. Is a server running on TO?",
}


@click.command()
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
@setting(
    "--keep-days",
    type=float,
    default=Settings.keep_days,
    help="The server's own. A SQLite file doesn't say when its tables expire.",
)
def copy(source: str, target: str, keep_days: float) -> None:
    """Copy everything from one store's URL to another's. Stop the server first.

    It never changes FROM, and overwrites no other room in TO. After a break, run it again.
    """
    try:
        keep_ms = Settings(keep_days=keep_days).keep_ms
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    if source.strip() == target.strip():
        raise click.UsageError("FROM and TO are the same store.")
    try:
        copying = asyncio.run(_copy(source, target, keep_ms))
    except Unavailable as error:
        advice = "Run it again to go on."
        raise click.ClickException(f"A store is unavailable: {error}. {advice}") from None
    for outcome, words in (_COUNTS | _FAULTS).items():
        if copying.outcomes[outcome] or outcome is Outcome.COPIED:
            click.echo(f"{copying.outcomes[outcome]:,} {words}")
    if any(copying.outcomes[fault] for fault in _FAULTS):
        raise SystemExit(1)


class _Progress:
    def __init__(self, total: int) -> None:
        self._total, self._done, self._faults = total, 0, 0
        self._next_at = 0.0

    def note(self, code: str, outcome: Outcome) -> None:
        self._done += 1
        if outcome in _FAULTS and self._faults < _MOST_NAMED:
            self._faults += 1
            click.echo(f"{code!r} was {_FAULTS[outcome]}", err=True)
        if monotonic() >= self._next_at:
            self._next_at = monotonic() + _PROGRESS_SECONDS
            click.echo(f"{self._done:,} of {max(self._done, self._total):,} rooms", err=True)


async def _copy(source_url: str, target_url: str, keep_ms: int) -> Copying:
    async with AsyncExitStack() as stack:

        async def opened(name: str, url: str) -> Store:
            try:
                store, is_target = store_at(url, keep_ms), name == "TO"
                # A file that one process serves is also made, and claimed, as a server would.
                await store.open(serving=is_target and not store.is_shared, read_only=not is_target)
            except CannotOpen as error:
                raise click.ClickException(f"{name}: {error}".replace("--store", name)) from None
            stack.push_async_callback(store.close)
            return store

        source = await opened("FROM", source_url)
        if not (count := await source.archive.count()) and not source.address_key:
            raise click.ClickException(
                "FROM holds nothing of Shutbox's. Check its database number."
            )
        copying = Copying(source, await opened("TO", target_url), _Progress(count).note)
        if not await copying.copy_address_key():
            click.echo("TO has rooms, so it keeps its own key. Block addresses again.", err=True)
        await copying.copy_rooms()
        return copying
