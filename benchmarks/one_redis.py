"""How many moves one Redis can take, with no sockets in the way.

The writes are those of a real match of four with a turn clock, and each is published to a listener.
"""

import asyncio
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import replace

from benchmarks.systems import running_redis
from shutbox.game import referee, setup
from shutbox.game.state import Draft
from shutbox.live.stored import write_of
from shutbox.live.tables import new_origin
from shutbox.settings import Settings
from shutbox.store import store_at
from shutbox.store.contract import Store, Write
from shutbox.store.outcomes import awaited
from shutbox.wall_time import now_ms
from shutbox_protocol.commands import Close, Roll, Sit, Start
from shutbox_protocol.options import NewTable
from tests.rig.processes import eventually

TABLES = 2000
REPEATS = 3


def writes_of_a_match() -> list[Write]:
    players = [str(seat) * 32 for seat in range(4)]
    draft = setup.new_table(new_origin("0", now_ms() * 16), players[0], NewTable(turn_seconds=30))
    for player in players:
        referee.decide(draft, player, Sit("Player", player))
    referee.decide(draft, players[0], Start())
    writes = [write_of(draft, draft.state, b"", 0, None)]
    while turn := draft.table.turn:
        move = Close(turn.step, turn.moves[0]) if turn.moves else Roll(turn.step, 2)
        draft = Draft(draft.state, now_ms())
        referee.decide(draft, players[turn.seat], move)
        writes.append(write_of(draft, draft.state, b"read", len(writes), turn.deadline))
    return writes


async def play(store: Store, code: str, writes: list[Write]) -> None:
    token: bytes | None = b""
    for write in writes:
        assert token is not None
        token = await awaited(store.commit, replace(write, code=code, expected=token))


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
            await asyncio.gather(*(play(store, code, writes) for code in codes))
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
