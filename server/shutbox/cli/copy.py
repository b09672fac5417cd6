"""`shutbox copy`."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager

import click

from shutbox.admin.kinds import STATUS_ROOMS
from shutbox.cli.options import disposable_target_option, replicas_option, setting
from shutbox.cli.stores import (
    MOST_NAMED,
    opened_source,
    opened_to_fill,
    progress_bar,
    reporting_failures,
)
from shutbox.settings import Settings
from shutbox.store import file_of, require_finished
from shutbox.store.backups.copy import Copy, Outcome
from shutbox.store.contracts import CannotOpen, Store

_COMMAND = "copy"


@click.command()
@click.argument("source", metavar="FROM")
@click.argument("target", metavar="TO")
@setting(
    "--keep-days",
    type=float,
    default=Settings.keep_days,
    show_default=False,
    help="Only for an earlier release's SQLite file, which doesn't say when its games expire.",
)
@replicas_option
@disposable_target_option
def copy(
    source: str, target: str, keep_days: float, replicas: int | None, disposable_store: bool
) -> None:
    """Copy everything from one store's URL to another's. Stop the server first.

    It never changes FROM, and overwrites no other room in TO. After a break, run it again.
    """
    try:
        keep_ms = Settings(keep_days=keep_days).keep_ms
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    if _place_of(source) == _place_of(target):
        raise click.UsageError("FROM and TO are the same store.")
    with reporting_failures("Run it again to go on."):
        copying = asyncio.run(_copy(source, target, keep_ms, replicas, disposable_store))
    for outcome in Outcome:
        if copying.outcomes[outcome] or outcome is Outcome.COPIED:
            click.echo(f"{copying.outcomes[outcome]:,} {outcome.value}")
    for code, fault in copying.faults[:MOST_NAMED]:
        click.echo(f"{code!r} was {fault.value}", err=True)
    if copying.faults:
        raise SystemExit(1)


def _place_of(url: str) -> str:
    return os.path.realpath(file) if (file := file_of(url)) else url.strip()


async def _copy(
    source_url: str, target_url: str, keep_ms: int, replicas: int | None, is_disposable: bool
) -> Copy:
    async with AsyncExitStack() as stack:
        with _about("FROM"):
            source = await stack.enter_async_context(opened_source(source_url, keep_ms))
        await _refuse_if_served(source)
        with _about("TO"):
            opening = opened_to_fill(target_url, replicas, is_disposable, keep_ms)
            target = await stack.enter_async_context(opening)
            if await target.archive.unfinished() != _COMMAND:
                await require_finished(target)
        copying = Copy(source, target, may_differ=STATUS_ROOMS)
        if not await copying.copy_address_key():
            click.echo("TO has rooms, so it keeps its own key. Block addresses again.", err=True)
        if not await target.archive.count():
            await target.archive.set_unfinished(_COMMAND)
        with progress_bar("Copying") as report:
            await copying.copy_rooms(report)
        await _refuse_if_served(source)  # A server may have started meanwhile.
        await target.archive.set_unfinished("")
        return copying


async def _refuse_if_served(source: Store) -> None:
    if await source.archive.is_served():
        raise click.ClickException(
            "FROM is being served, so a copy would leave its later moves behind. Stop every "
            "instance and run this again, or use `shutbox backup`, which works while people play."
        )


@contextmanager
def _about(name: str) -> Iterator[None]:
    """Say which of the two stores could not be opened."""
    try:
        yield
    except CannotOpen as error:
        raise click.ClickException(f"{name}: {error}".replace("--store", name)) from None
