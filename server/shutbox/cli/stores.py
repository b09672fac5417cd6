"""Using a store from a command, whether or not a server is running on it."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import TypeVar

import click

from shutbox.settings import Settings
from shutbox.store import require_finished, store_at
from shutbox.store.contracts import CannotOpen, Store, Unavailable
from shutbox_protocol.errors import Refusal

T = TypeVar("T")
MOST_NAMED = 20
"""How many faulty rooms a command names."""


def beside_server(url: str, job: Callable[[Store], Awaitable[T]], replicas: int | None = None) -> T:
    async def run() -> T:
        store = store_at(url, Settings().keep_ms, replicas)
        await store.open(serving=False)
        try:
            await require_finished(store)
            return await job(store)
        finally:
            await store.close()

    try:
        return asyncio.run(run())
    except (CannotOpen, Refusal) as error:
        raise click.ClickException(str(error)) from None
    except Unavailable as error:
        raise click.ClickException(f"The store is unavailable: {error}. Try again.") from None


def opened(url: str, keep_ms: int) -> AbstractAsyncContextManager[Store]:
    """Only to be read."""
    return _kept_open(store_at(url, keep_ms), to_fill=False)


def opened_to_fill(
    url: str, keep_ms: int, replicas: int | None, is_disposable: bool
) -> AbstractAsyncContextManager[Store]:
    return _kept_open(store_at(url, keep_ms, replicas, is_disposable), to_fill=True)


@asynccontextmanager
async def opened_source(url: str, keep_ms: int) -> AsyncIterator[Store]:
    async with opened(url, keep_ms) as store:
        await require_finished(store)
        if not store.address_key and not await store.archive.count():
            raise CannotOpen("That store holds nothing of Shutbox's. Check its database number.")
        yield store


@asynccontextmanager
async def _kept_open(store: Store, *, to_fill: bool) -> AsyncIterator[Store]:
    await store.open(serving=False, read_only=not to_fill, to_fill=to_fill)
    try:
        yield store
    finally:
        await store.close()
