"""Opening a store to read all of it, or to fill it."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from shutbox.store import store_at
from shutbox.store.contracts import CannotOpen, Store
from shutbox.store.unfinished import require_finished

MOST_NAMED = 20
"""How many faulty rooms a command names."""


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
