import asyncio
import os
import signal
from pathlib import Path

import pytest

from tests.rig.processes import Server, eventually, free_port, shutbox


def workers_of(server):
    pid = server.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return {int(c) for c in children if b"spawn_main" in Path(f"/proc/{c}/cmdline").read_bytes()}


@pytest.fixture
async def pair(tmp_path, redis):
    server = Server(tmp_path, "--workers", 2, store=redis.url)
    server.metrics_port = free_port(run_of=2)
    server.start()
    try:
        await eventually(lambda: "is ready" in server.log())
        yield server
    finally:
        server.kill()
    assert "Traceback" not in server.log(), server.log()


@pytest.mark.slow
async def test_players_on_different_workers_share_a_match_and_stop_together(pair, visitors):
    def sockets():
        return [pair.metric("shutbox_sockets", worker) for worker in (0, 1)]

    code, ada = await visitors.table(pair, rules={"rounds": 1})
    crowd = []
    while not all(sockets()):
        assert len(crowd) < 500
        crowd += await asyncio.gather(*(visitors.watch(pair, code) for _ in range(10)))
    await ada.do("start")
    await ada.play_out()
    await asyncio.gather(*(wire.reaches(ada.seq) for wire in crowd))

    assert await asyncio.to_thread(pair.stop) == 0
    assert {await wire.closed() for wire in (ada, *crowd)} == {1012}
    assert pair.log().count("is ready") == 1 and not pair.is_listening()


@pytest.mark.slow
async def test_a_worker_that_dies_is_replaced_and_none_outlives_its_parent(pair, visitors):
    first, second = workers_of(pair)
    os.kill(first, signal.SIGKILL)
    await eventually(lambda: "Starting another" in pair.log())
    await eventually(lambda: len(workers_of(pair) - {first, second}) == 1)
    _, ada = await visitors.match(pair)
    pair.kill()
    assert await ada.closed() == 1012
    await eventually(lambda: not pair.is_listening())


def test_sqlite_is_refused_with_the_reason(tmp_path):
    store = f"sqlite:///{tmp_path}/box.db"
    result = shutbox("serve", "--port", 0, "--store", store, SHUTBOX_WORKERS="2")
    assert result.returncode == 2 and "--workers needs Redis: SQLite can't" in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_redis_that_is_down_is_named_once():
    store = f"redis://127.0.0.1:{free_port()}"
    result = shutbox("serve", "--port", 0, "--workers", 3, "--store", store)
    assert result.returncode == 1 and result.stderr.count("Can't use Redis") == 1
    assert "Traceback" not in result.stderr
