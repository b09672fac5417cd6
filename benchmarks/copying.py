"""The time and memory that `shutbox copy`, `backup` and `restore` take for a large store."""

import asyncio
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from msgspec.structs import replace

from benchmarks.one_redis import writes_of_a_match
from shutbox.settings import Settings
from shutbox.store import store_at
from shutbox.store.packed import history_of, pack
from shutbox.store.records import RoomSnapshot
from tests.rig.processes import Redis
from tests.rig.redis_sets import Cluster

SHARE_IN_PLAY = 0.01  # The rest are finished, and packed.
_AT_ONCE = 100


async def fill(url: str, tables: int) -> None:
    store = store_at(url, Settings().keep_ms)
    await store.open()
    token = b""
    for write in writes_of_a_match():
        (result,) = await store.rooms.commit([replace(write, code="0", expected=token)])
        assert isinstance(result, bytes)
        token = result
    (loose,) = await store.archive.read(["0"])
    assert isinstance(loose, RoomSnapshot)
    packed = replace(loose, entries=loose.entries[-1:], packed=pack(history_of(loose)[:-1]))
    for first in range(0, tables, _AT_ONCE):
        room = loose if first < tables * SHARE_IN_PLAY else packed
        codes = range(first, first + _AT_ONCE)
        await store.archive.write([(b"", replace(room, code=str(code))) for code in codes])
    await store.close()


def measure(name: str, *args: str) -> None:
    began, command = time.monotonic(), [sys.executable, "-m", "shutbox", *args]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    seconds, cpu = time.monotonic() - began, usage.ru_utime + usage.ru_stime
    print(f"| {name} | {seconds:.0f} | {cpu:.0f} | {usage.ru_maxrss / 1024:.0f} |", flush=True)


@click.command(help=__doc__)
@click.option("--tables", type=click.IntRange(_AT_ONCE), default=100_000, show_default=True)
def main(tables: int) -> None:
    print("| Command | Seconds | Its CPU seconds | Its MB at most |")
    with TemporaryDirectory() as folder, Cluster(Path(folder), down_after_ms=60_000) as cluster:
        asyncio.run(fill(sqlite := f"sqlite:///{folder}/large.db", tables))
        redis, file = Redis(folder, "--appendfsync", "no").start(), f"{folder}/backup"
        try:
            measure("Copy from SQLite to Redis", "copy", sqlite, redis.url)
            measure("Back up Redis", "backup", file, "--store", redis.url)
            measure("Restore to a Cluster", "restore", file, "--store", cluster.url)
            measure("Back up SQLite", "backup", file, "--store", sqlite)
            measure("Restore to SQLite", "restore", file, "--store", f"sqlite:///{folder}/new.db")
            print(f"The backup has {Path(file).stat().st_size / 1e6:.0f} MB.")
        finally:
            redis.kill()


if __name__ == "__main__":
    main()
