from contextlib import AsyncExitStack

import pytest

from shutbox.store import store_at


@pytest.fixture
async def open_store():
    async with AsyncExitStack() as stack:

        async def open_one(url, keep_ms=600_000):
            store = store_at(url, keep_ms)
            await store.open()
            stack.push_async_callback(store.close)
            await store.renew()
            return store

        yield open_one


@pytest.fixture
async def store(store_url, open_store):
    return await open_store(store_url)
