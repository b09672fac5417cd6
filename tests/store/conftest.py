from contextlib import AsyncExitStack

import pytest

from shutbox.store import store_at
from shutbox.store.redis import RedisStore


@pytest.fixture
async def open_store():
    async with AsyncExitStack() as stack:

        async def open_one(url, keep_ms=600_000, groups=1):
            store = store_at(url, keep_ms) if groups == 1 else RedisStore(url, keep_ms, groups)
            await store.open()
            stack.push_async_callback(store.close)
            await store.presence.renew()
            return store

        yield open_one


@pytest.fixture(params=["sqlite", "redis", "redis in groups"])
def place(request, tmp_path):
    """A store's URL, and its number of groups."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'store.db'}", 1
    return request.getfixturevalue("redis").url, 4 if "groups" in request.param else 1


@pytest.fixture
async def store(place, open_store):
    return await open_store(place[0], groups=place[1])
