"""Opening a store to read all of it, or to fill it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from shutbox.store import store_at
from shutbox.store.contracts import CannotOpen, Store
from shutbox.store.unfinished import require_finished

MOST_NAMED = 20
"""How many faulty rooms a command names."""


@asynccontextmanager
async def opened(url: str, keep_ms: int, *, to_fill: bool = False) -> AsyncIterator[Store]:
    store = store_at(url, keep_ms)
    # A file that one process serves is also made, and claimed, as a server would.
    await store.open(serving=to_fill and not store.is_shared, read_only=not to_fill)
    try:
        yield store
    finally:
        await store.close()


@asynccontextmanager
async def opened_source(url: str, keep_ms: int) -> AsyncIterator[Store]:
    async with opened(url, keep_ms) as store:
        await require_finished(store)
        if not store.address_key and not await store.archive.count():
            raise CannotOpen("That store holds nothing of Shutbox's. Check its database number.")
        yield store
