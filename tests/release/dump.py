"""Saving a whole store, and putting it back. `dumps/COMMIT/` holds what `record.py` saved."""

import gzip
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

DUMPS = Path(__file__).with_name("dumps")
# The dumps grow older, and their tables must not expire.
KEEP_FOR_EVER = ("--keep-days", 36500)


# A transfer lasts for minutes and a day for a week, so dumps are made and opened at a fixed time.
RECORDED_AT = datetime(2026, 3, 4, 12, tzinfo=UTC)
_WITH_A_SET_CLOCK = """
import runpy, time
time_ns = time.time_ns
shift = {seconds} * 10**9 - time_ns()
time.time_ns = lambda: time_ns() + shift
time.time = lambda: time.time_ns() / 1e9
from shutbox.store.redis.shared_time import SharedTime
SharedTime.correct = lambda *_: None
runpy.run_module("shutbox", run_name="__main__")
"""


def starting_at(moment):
    """Python's arguments for a `shutbox` whose clock starts then, whatever Redis's clock says."""
    return "-c", _WITH_A_SET_CLOCK.format(seconds=int(moment.timestamp()))


def secret_of(name):
    return f"{name}-played-at-the-release".ljust(32, "-")


def save(commit, name, **contents):
    packed = gzip.compress(json.dumps(contents, indent=1).encode(), mtime=0)
    (DUMPS / commit).mkdir(exist_ok=True)
    (DUMPS / commit / f"{name}.json.gz").write_bytes(packed)


def load(commit, name):
    return json.loads(gzip.decompress((DUMPS / commit / f"{name}.json.gz").read_bytes()))


def dump_sqlite(url):
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as db:
        marks = [
            f"PRAGMA {name} = {db.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("auto_vacuum", "application_id", "user_version")
        ]
        return [*marks, *db.iterdump()]


def restore_sqlite(url, statements):
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as db:
        db.executescript("\n".join(statements))


def dump_redis(redis):
    """As commands in hex, since Redis's own format is refused by its older versions."""
    commands = []
    for key in sorted(redis.call("KEYS", "*")):
        match redis.call("TYPE", key):
            case b"hash":
                commands += [(b"HSET", key, *item) for item in redis.call("HGETALL", key).items()]
            case b"zset":
                for member in redis.call("ZRANGE", key, 0, -1):
                    commands.append(
                        (b"ZADD", key, b"%d" % redis.call("ZSCORE", key, member), member)
                    )
            case _:
                commands.append((b"SET", key, redis.call("GET", key)))
        if (ms_left := redis.call("PTTL", key)) > 0:
            commands.append((b"PEXPIRE", key, b"%d" % ms_left))
    return [[word.hex() for word in command] for command in commands]


def restore_redis(redis, commands):
    with redis.client() as client, client.pipeline(transaction=False) as pipeline:
        for name, *words in commands:
            pipeline.execute_command(bytes.fromhex(name).decode(), *map(bytes.fromhex, words))
        pipeline.execute()
