"""How many moves one Redis can take, with no sockets in the way.

The writes are those of a real match of four with a turn clock, and each is published to a listener.
"""

import asyncio
import os
import subprocess
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import replace

from benchmarks.systems import running_redis
from shutbox.engine.committer import ROOMS_AT_ONCE, write_of
from shutbox.games.rules import Origin
from shutbox.settings import Settings
from shutbox.solutions import Solutions
from shutbox.store import store_at
from shutbox.store.contracts import Store
from shutbox.store.records import Write
from shutbox.tables.kind import Tables
from shutbox.tables.rules import referee, setup
from shutbox.tables.rules.state import Draft
from shutbox.wall_time import now_ms
from shutbox_protocol.commands import Close, Roll, Sit, Start
from shutbox_protocol.options import NewTable
from tests.rig.processes import eventually

TABLES = 2000
REPEATS = 3


def writes_of_a_match() -> list[Write]:
    players = [str(seat) * 32 for seat in range(4)]
    origin = Origin("BCDF2345", "BCDF2346", os.urandom(32), "0" * 16, now_ms())
    draft = setup.new_table(origin, players[0], NewTable(turn_seconds=30))
    for player in players:
        referee.decide(draft, player, Sit("Player", player))
    referee.decide(draft, players[0], Start())
    tables, read = Tables(Solutions(), 0, limits_history=False), Write("", b"")
    writes = [write_of(tables, read, 0, None, draft.state, draft.events, now_ms())]
    while turn := draft.table.turn:
        move = Close(turn.step, turn.moves[0]) if turn.moves else Roll(turn.step, 2)
        draft = Draft(draft.state, now_ms())
        referee.decide(draft, players[turn.seat], move)
        change = (draft.before, draft.state, draft.events, now_ms())
        writes.append(write_of(tables, read, len(writes), *change))
    return writes


async def play(store: Store, codes: list[str], writes: list[Write]) -> None:
    for first in range(0, len(codes), ROOMS_AT_ONCE):
        some = codes[first : first + ROOMS_AT_ONCE]
        tokens: Sequence[Any] = [b""] * len(some)
        for write in writes:
            heads = zip(some, tokens, strict=True)
            tokens = await store.rooms.commit(
                [replace(write, code=c, expected=t) for c, t in heads]
            )
            assert all(isinstance(token, bytes) for token in tokens)


async def measure(redis: Any) -> tuple[float, float, float]:
    """Moves a second, and Redis's microseconds and bytes for each."""

    def used() -> tuple[float, float, float]:
        info = redis.call("INFO")
        return time.monotonic(), info["used_cpu_sys"] + info["used_cpu_user"], info["used_memory"]

    codes, writes = [f"T{number}" for number in range(TABLES)], writes_of_a_match()
    channels = [f"shutbox:0:t:{code}" for code in codes]
    command = ["redis-cli", "-p", str(redis.port), "subscribe", *channels]
    store = store_at(redis.url, Settings().keep_ms)
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as listener:  # noqa: ASYNC220
        try:
            await eventually(lambda: len(redis.call("PUBSUB CHANNELS")) == TABLES)
            await store.open()
            before = used()
            await play(store, codes, writes)
            seconds, cpu, grown = (now - then for then, now in zip(before, used(), strict=True))
            assert listener.poll() is None, "The listener fell behind."
            await store.close()
        finally:
            listener.kill()
    moves = TABLES * len(writes)
    return moves / seconds, 1e6 * cpu / moves, grown / moves


def main() -> None:
    for sync in ("everysec", "always"):
        runs = []
        for _ in range(REPEATS):
            with TemporaryDirectory() as folder, running_redis(Path(folder), sync) as redis:
                runs.append(asyncio.run(measure(redis)))
        rate, micros, size = map(median, zip(*runs, strict=True))
        print(f"appendfsync {sync}: {rate:.0f} moves/s, {micros:.1f} µs and {size:.0f} bytes each")


if __name__ == "__main__":
    main()
