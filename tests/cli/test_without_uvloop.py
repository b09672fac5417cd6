"""Windows has no uvloop. These run on asyncio's own loop here, and not on Windows itself."""

import sys
import time

import click
import pytest

from shutbox import Settings
from shutbox.cli.serve.process import Process
from shutbox.cli.serve.workers import Workers
from tests.rig.processes import Server, free_port

NAGLES_DELAY = 0.04


@pytest.mark.parametrize("workers", [1, 2])
async def test_an_ok_does_not_wait_behind_its_update(tmp_path, redis, visitors, workers):
    (tmp_path / "uvloop.py").write_text("open('asked-for', 'w').close()\nraise ImportError")
    server = Server(tmp_path, "--workers", workers, "--no-rate-limits", store=redis.url)
    server.metrics_port = free_port(run_of=2)
    server.environment = {"PYTHONPATH": str(tmp_path)}
    server.start()
    try:
        _, ada = await visitors.table(server)
        waits = []
        for number in range(60):
            began = time.monotonic()
            await ada.do("sit", name=f"Ada {number}")
            waits.append(time.monotonic() - began)
    finally:
        assert server.stop() == 0
    # A connection's first packets are acknowledged at once, and a busy machine slows some others.
    assert sorted(waits[20:])[5] < NAGLES_DELAY * 0.9
    assert (tmp_path / "asked-for").exists() and "Traceback" not in server.log()


def test_workers_are_refused_on_windows_with_what_to_do_instead(monkeypatch):
    process = Process(Settings(store="redis://127.0.0.1:1"), "text", "127.0.0.1", None)
    with monkeypatch.context() as patched:
        patched.setattr(sys, "platform", "win32")
        with pytest.raises(click.UsageError, match=r"not work on Windows.*several instances"):
            Workers(process, 2)
