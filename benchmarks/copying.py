"""The time and memory that `shutbox copy` takes for a large store, to Redis and to a Cluster."""

import asyncio
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from benchmarks.one_redis import writes_of_a_match
from shutbox.settings import Settings
from shutbox.store import store_at
from shutbox.store.packed import history_of, pack
from shutbox.store.records import Whole
from tests.rig.processes import Redis
from tests.rig.redis_sets import Cluster

TABLES = 100_000
IN_PLAY = 1000  # The rest are finished, and packed.
_AT_ONCE = 100


async def fill(url: str) -> None:
    store = store_at(url, Settings().keep_ms)
    await store.open()
    token = b""
    for write in writes_of_a_match():
        (result,) = await store.rooms.commit([replace(write, code="0", expected=token)])
        assert isinstance(result, bytes)
        token = result
    (loose,) = await store.archive.read(["0"])
    assert isinstance(loose, Whole)
    packed = replace(loose, entries=loose.entries[-1:], packed=pack(history_of(loose)[:-1]))
    for first in range(0, TABLES, _AT_ONCE):
        room, codes = loose if first < IN_PLAY else packed, range(first, first + _AT_ONCE)
        await store.archive.write([(b"", replace(room, code=str(code))) for code in codes])
    await store.close()


def copy(source: str, target: str) -> None:
    began, command = time.monotonic(), [sys.executable, "-m", "shutbox", "copy", source, target]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    figures = f"{time.monotonic() - began:.0f} s, at most {usage.ru_maxrss / 1024:.0f} MB"
    print(f"To {target.partition(':')[0]}: {figures}", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Cluster(Path(folder), down_after_ms=60_000) as cluster:
        asyncio.run(fill(sqlite := f"sqlite:///{folder}/large.db"))
        redis = Redis(folder, "--appendfsync", "no").start()
        try:
            copy(sqlite, redis.url)
            copy(redis.url, cluster.url)
        finally:
            redis.kill()
