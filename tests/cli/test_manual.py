"""The manual's steps for operators, as written. Only places are filled in."""

import asyncio
import re
import shlex
import stat
import sys
from contextlib import asynccontextmanager

import pytest

from shutbox.cli.serve.command import serve as serve_command
from tests.cli.manual import block, run, section, serving
from tests.rig.processes import Server
from tests.rig.rulebook import check_match
from tests.rig.wrong_clock import Clock

WAYS_TO_RUN = section("operating.md", "Without a domain") + section(
    "stores.md", "Several instances"
)


@asynccontextmanager
async def busy(server, visitors):
    """Commits follow each other without a pause, from before the block until after it."""
    _, writer = await visitors.table(server)
    is_wanted = True

    async def write():
        while is_wanted:
            await writer.do("sit", name=f"Ada {writer.seq}")

    writing = asyncio.create_task(write())
    try:
        await writer.reaches(20)
        yield
        await writer.reaches(writer.seq + 20)
    finally:
        is_wanted = False
        await writing


async def tables_in_every_phase(server, visitors):
    waiting, _ = await visitors.table(server)
    playing, ada = await visitors.match(server, rules={"rounds": 2})
    await ada.move()
    finished, bo = await visitors.match(server, rules={"rounds": 1})
    await bo.play_out()
    return {code: await visitors.history(server, code) for code in (waiting, playing, finished)}


async def check_restored(server, visitors, histories, made_later):
    for code, history in histories.items():
        assert (await visitors.history(server, code))[: len(history)] == history
    assert (await visitors.get(server, f"/api/tables/{made_later}")).status_code == 404
    _, playing, _ = histories
    await (await visitors.watch(server, playing, visitors.host_secret)).play_out()
    check_match(await visitors.history(server, playing))


def is_private(path):
    return not stat.S_IMODE(path.stat().st_mode) & 0o077


async def test_a_busy_store_is_backed_up_and_restored_eight_days_later(
    tmp_path, store_url, serve, visitors
):
    server = serve("--no-rate-limits", store=store_url)
    histories = await tables_in_every_phase(server, visitors)
    async with busy(server, visitors):
        steps = block("backups.md", "Back up now")
        await run(steps.replace("sqlite:///shutbox.db", store_url), tmp_path)
    made_later = await visitors.create(server)
    assert is_private(tmp_path / "shutbox.backup")

    (tmp_path / "shutbox.db").write_text("what went wrong")
    (tmp_path / "backups").mkdir()
    (tmp_path / "shutbox.backup").rename(tmp_path / "backups/shutbox-3fa94c1e-2027-01-31.backup")
    (clock := Clock(tmp_path)).set(days=8)
    steps = re.sub("(?m)^shutbox", shlex.join(clock.shutbox), block("backups.md", "Restore"))
    async with serving(steps, tmp_path) as restored:
        await check_restored(restored, visitors, histories, made_later)
    assert is_private(tmp_path / "shutbox.db")


async def test_a_site_moves_from_sqlite_to_redis(tmp_path, redis, serve, visitors):
    server = serve(store=f"sqlite:///{tmp_path}/shutbox.db")
    histories = await tables_in_every_phase(server, visitors)
    server.stop()
    steps = block("backups.md", "Moving between stores")
    async with serving(steps.replace("host:6379", f"127.0.0.1:{redis.port}"), tmp_path) as moved:
        await check_restored(moved, visitors, histories, made_later="BCDF2345")
        assert (await visitors.get(moved, "/api/site")).json()["backups_kept"] == 7


@pytest.mark.parametrize("command", re.findall(r"\| `(shutbox .*?)`", WAYS_TO_RUN))
async def test_each_way_to_run_it_plays_a_match(tmp_path, redis, visitors, command):
    async with serving(command.replace("host:6379", f"127.0.0.1:{redis.port}"), tmp_path) as server:
        code, ada = await visitors.match(server, rules={"rounds": 1})
        await ada.play_out()
        check_match(await visitors.history(server, code))


async def test_the_app_that_mounts_ours_plays_a_match(tmp_path, visitors):
    (tmp_path / "mine.py").write_text(
        block("reference.md", "Inside another Starlette app", "python")
    )
    host = Server(tmp_path)
    host.command = lambda: [sys.executable, "-m", "uvicorn", "mine:app", "--port", host.port]
    host.url += "/games/box"
    host.start()
    try:
        code, ada = await visitors.match(host, rules={"rounds": 1})
        await ada.play_out()
        check_match(await visitors.history(host, code))
    finally:
        host.stop()
    assert "shutdown complete" in host.log() and "Traceback" not in host.log()


async def test_a_table_is_removed_from_a_busy_server(tmp_path, store_url, serve, visitors):
    server = serve("--no-rate-limits", store=store_url)
    code, ada = await visitors.match(server)
    (command,) = re.findall(
        r"`(shutbox remove CODE)`", section("operating.md", "Looking after a server")
    )
    async with busy(server, visitors):
        await run(f"{command.replace('CODE', code)} --store {store_url}", tmp_path)
    assert await ada.closed() == 4404


def test_the_settings_listed_are_the_flags_that_there_are():
    rows = re.findall(r"^\| (`--.*?) \|", section("reference.md", "Settings"), re.MULTILINE)
    listed = re.findall(r"--[a-z-]+", " ".join(rows))
    assert sorted(listed) == sorted(option.opts[0] for option in serve_command.params)


def test_every_metric_listed_is_served(server):
    names = re.findall(r"`(shutbox_\w+)", section("reference.md", "Metrics"))
    served = server.metrics_text()
    assert names and [name for name in names if name not in served] == []
