from contextlib import AsyncExitStack

import pytest

from shutbox.cli.stores import opened_to_read
from shutbox.store import store_at
from shutbox.store.backups import backup
from tests.rig.redis_sets import Cluster, SentinelSet
from tests.store.test_backup import DAY, backup_of, succeed


@pytest.fixture
async def open_store():
    async with AsyncExitStack() as stack:

        async def open_one(url, keep_ms=600_000, replicas=None):
            store = store_at(url, keep_ms, replicas)
            await store.open()
            stack.push_async_callback(store.close)
            await store.presence.renew()
            return store

        yield open_one


@pytest.fixture(scope="session")
def steady_sentinel(tmp_path_factory):
    with SentinelSet(
        tmp_path_factory.mktemp("sentinel"), replicas=0, sentinels=1, down_after_ms=600_000
    ) as made:
        yield made


@pytest.fixture(scope="session")
def steady_cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster"), down_after_ms=600_000) as made:
        yield made


@pytest.fixture(params=["sqlite", "redis", "sentinel", "cluster"])
def any_store_url(request, tmp_path):
    """An empty store of each kind. Those that are slow to start are shared."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'store.db'}"
    if request.param == "redis":
        return request.getfixturevalue("redis").url
    shared = request.getfixturevalue(f"steady_{request.param}")
    for node in shared.nodes:
        node.call("FLUSHALL")
    return shared.url


@pytest.fixture
async def store(any_store_url, open_store):
    return await open_store(any_store_url)


@pytest.fixture
def restored_after(tmp_path, redis, serve, monkeypatch):
    """Backs up one room at a time, with `first` in their order, and serves the restored store."""

    async def back_up_and_restore(after_reading, first=()):
        monkeypatch.setattr(backup, "_PAGE_ROOMS", 1)
        async with opened_to_read(redis.url, DAY) as store:
            scan = store.archive.codes

            async def in_order():
                yield list(first)
                async for codes in scan():
                    yield codes

            store.archive.codes = in_order
            (tmp_path / "backup").write_bytes(await backup_of(store, after_reading))
        succeed("restore", tmp_path / "backup", url := f"sqlite:///{tmp_path}/restored.db")
        return serve(store=url)

    return back_up_and_restore
