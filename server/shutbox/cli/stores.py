"""How a command opens a store, and reports that it can't."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress
from time import monotonic
from typing import TypeVar

import click

from shutbox.admin.record import Entry, RecordKind, with_entry
from shutbox.engine.committer import write_of
from shutbox.engine.lone_rooms import LoneKind
from shutbox.engine.values import state_of
from shutbox.settings import Settings
from shutbox.store import require_finished, store_at
from shutbox.store.contracts import CannotOpen, Damaged, Store, Unavailable
from shutbox.store.records import Write
from shutbox_protocol.admin import DeedKind
from shutbox_protocol.errors import Refusal

T = TypeVar("T")

MOST_NAMED = 20
"""How many faulty rooms a command names."""

PROGRESS_LINE_SECONDS = 5

_USUAL_KEEP_MS = Settings().keep_ms


@contextmanager
def reporting_failures(advice: str = "Try again.") -> Iterator[None]:
    """Ends the command with a message. `advice` is for a store that stops answering."""
    try:
        yield
    except (CannotOpen, Refusal) as error:
        raise click.ClickException(str(error)) from None
    except Unavailable as error:
        raise click.ClickException(f"The store is unavailable: {error}. {advice}") from None


def beside_server(url: str, job: Callable[[Store], Awaitable[T]], replicas: int | None = None) -> T:
    """Run a job on a store, whether or not a server is running on it."""

    async def run() -> T:
        async with _kept_open(store_at(url, _USUAL_KEEP_MS, replicas)) as store:
            await require_finished(store)
            return await job(store)

    with reporting_failures():
        return asyncio.run(run())


async def commit(store: Store, write: Write) -> bool:
    if isinstance(stored := (await store.rooms.commit([write]))[0], Exception):
        raise stored
    return bool(stored)


async def read_lone_room(store: Store, kind: LoneKind[T]) -> tuple[T, int, bytes]:
    """Its state, `seq` and token."""
    if not store.address_key:
        raise CannotOpen("No server has used that store. Name the server's with --store.")
    try:
        if record := await store.rooms.load(kind.code):
            return state_of(kind, record.value), record.seq, record.token
    except Damaged:
        raise CannotOpen(kind.damage) from None
    return kind.state_type(), 0, b""


async def change_lone_room(store: Store, kind: LoneKind[T], edit: Callable[[T], T]) -> bool:
    """Whether anything changed."""
    while True:
        before, seq, token = await read_lone_room(store, kind)
        if (after := edit(before)) == before:
            return False
        write = write_of(kind, Write(kind.code, token), seq, before, after, [], store.now())
        if await commit(store, write):
            return True


async def record_deed(store: Store, deed: DeedKind, target: str) -> None:
    """The deed is done, so a record that can't be read must not make its command fail."""
    entry = Entry(store.now(), "", deed, target)
    with suppress(CannotOpen, Refusal):
        await change_lone_room(store, RecordKind(), lambda record: with_entry(record, entry))


def opened_to_read(url: str, keep_ms: int = _USUAL_KEEP_MS) -> AbstractAsyncContextManager[Store]:
    return _kept_open(store_at(url, keep_ms), read_only=True)


def opened_to_fill(
    url: str, replicas: int | None, is_disposable: bool, keep_ms: int = _USUAL_KEEP_MS
) -> AbstractAsyncContextManager[Store]:
    return _kept_open(store_at(url, keep_ms, replicas, is_disposable), to_fill=True)


@asynccontextmanager
async def opened_source(url: str, keep_ms: int = _USUAL_KEEP_MS) -> AsyncIterator[Store]:
    """A store to back up or copy. One that is half filled, or was never used, is refused."""
    async with opened_to_read(url, keep_ms) as store:
        await require_finished(store)
        if not store.address_key and not await store.archive.count():
            raise CannotOpen("That store holds nothing of Shutbox's. Check its database number.")
        yield store


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how many are done and their total, which may grow.

    Without a terminal it writes a line now and then, so a short command still says nothing.
    """
    is_hidden, line_at = not sys.stderr.isatty(), monotonic() + PROGRESS_LINE_SECONDS
    with click.progressbar(length=1, label=label, file=sys.stderr, hidden=is_hidden) as bar:

        def report(done: int, total: int) -> None:
            nonlocal line_at
            bar.length, bar.finished = total, False
            bar.update(done - bar.pos)
            if is_hidden and monotonic() >= line_at:
                line_at = monotonic() + PROGRESS_LINE_SECONDS
                click.echo(f"{label}: {done:,} of {total:,}", err=True)

        yield report


def rooms_in_words(count: int, adjective: str = "") -> str:
    return " ".join(filter(None, (f"{count:,}", adjective, "room" if count == 1 else "rooms")))


@asynccontextmanager
async def _kept_open(
    store: Store, *, read_only: bool = False, to_fill: bool = False
) -> AsyncIterator[Store]:
    await store.open(serving=False, read_only=read_only, to_fill=to_fill)
    try:
        yield store
    finally:
        await store.close()
