"""The steps of docs/operating.md, as written. Only hosts, ports and codes are filled in."""

import asyncio
import re
import sqlite3
import stat
import sys
import time
from contextlib import asynccontextmanager, closing
from functools import partial

import pytest

from shutbox.cli.serve import serve as serve_command
from tests.cli import manual
from tests.cli.manual import ROOT, run, serving, shell
from tests.rig.processes import Redis, Server, eventually
from tests.rig.rulebook import check_match

DAY_MS = 86_400_000
EIGHT_DAYS_AGO = f"""
import time
from shutbox.cli import main
real = time.time_ns
time.time_ns = lambda: real() - {8 * DAY_MS * 1_000_000}
main()
"""

section = partial(manual.section, "operating.md")
block = partial(manual.block, "operating.md")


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


async def test_a_busy_sqlite_store_is_backed_up_and_restored_eight_days_later(tmp_path, visitors):
    store = tmp_path / "shutbox.db"
    then = (sys.executable, "-c", EIGHT_DAYS_AGO)
    server = Server(tmp_path, "--no-rate-limits", store=f"sqlite:///{store}", executable=then)
    server.start()
    try:
        histories = await tables_in_every_phase(server, visitors)
        with closing(sqlite3.connect(store)) as db:  # So large that no copy fits between two moves.
            db.execute("CREATE TABLE ballast AS SELECT zeroblob(100000000)")
        async with busy(server, visitors), asyncio.timeout(60):
            await run(block("Back up SQLite"), tmp_path)
        made_later = await visitors.create(server)
    finally:
        server.kill()
    assert is_private(tmp_path / "copy.db")

    async with serving(block("Restore SQLite"), tmp_path) as restored:
        await check_restored(restored, visitors, histories, made_later)
    assert is_private(store)

    # The backup really is that old: without the manual's --keep-days, its tables go.
    careless = re.sub(r"--keep-days \d+", "", block("Restore SQLite"))
    async with serving(careless, tmp_path) as restored:
        paths = [f"/api/tables/{code}" for code in histories]

        async def are_gone():
            return {(await visitors.get(restored, path)).status_code for path in paths} == {404}

        await eventually(are_gone)


def age(backup, days):
    """Move each key's expiry back, as time would. Redis takes a checksum of 0 on trust."""
    now = time.time() * 1000

    def earlier(found):
        expiry = int.from_bytes(found[1], "little")
        is_expiry = now - DAY_MS < expiry < now + 8 * DAY_MS
        return (expiry - is_expiry * days * DAY_MS).to_bytes(8, "little")

    data = backup.read_bytes()[:-8]
    aged = re.sub(rb"(?<=\xfc)(.{5}[\x01-\x03]\0\0)", earlier, data, flags=re.DOTALL)
    assert aged != data
    backup.write_bytes(aged + bytes(8))


async def test_a_busy_redis_is_backed_up_and_restored_eight_days_later(
    tmp_path, redis, serve, visitors
):
    def here(steps):
        return steps.replace("host:", "127.0.0.1:").replace("6379", str(redis.port))

    async def is_ready():
        return redis.is_ready() and (await visitors.get(server, "/readyz")).status_code == 200

    server = serve("--no-rate-limits", store=redis.url.removesuffix("0") + "3")
    histories = await tables_in_every_phase(server, visitors)
    async with busy(server, visitors):
        await run(here(block("Back up Redis")), tmp_path)
    made_later = await visitors.create(server)
    assert is_private(tmp_path / "copy.rdb")
    age(tmp_path / "copy.rdb", days=8)
    redis.kill()
    # The backup really is that old: loaded as it is, it holds nothing.
    careless = Redis(tmp_path, "--dbfilename", "copy.rdb").start()
    keyspace = careless.call("INFO", "keyspace")
    careless.kill()
    assert not keyspace

    (tmp_path / "deploy").symlink_to(ROOT / "deploy")
    steps = here(block("Restore Redis")).strip() + " --bind 127.0.0.1"
    async with shell(steps, tmp_path):
        await eventually(is_ready)
        await check_restored(server, visitors, histories, made_later)
    await eventually(lambda: not redis.is_listening())
    async with shell(steps.splitlines()[-1], tmp_path):  # It survives Redis's next restart too.
        await eventually(is_ready)
        waiting, playing, _ = histories
        assert await visitors.history(server, waiting)
        check_match(await visitors.history(server, playing))
    assert is_private(tmp_path / "restored")


async def test_a_restored_redis_does_not_shorten_what_is_kept_for_longer(tmp_path, redis, serve):
    server = serve(store=redis.url)
    await run(f"shutbox block 192.0.2.7 --store {redis.url}", tmp_path)
    server.kill()
    await run(f"redis-cli -u {redis.url} --rdb copy.rdb", tmp_path)
    await run(f"sh '{ROOT}/deploy/restore-redis.sh' copy.rdb restored 7", tmp_path)
    restored = Redis(tmp_path / "restored").start()
    try:
        for key in ("shutbox:t:O:blocks", "shutbox:notes"):
            assert restored.call("PTTL", key) > 400 * DAY_MS
    finally:
        restored.kill()


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("copy.rdb new", "Use: sh restore-redis.sh"),
        ("copy.rdb new 1.5", "DAYS must be a whole number"),
        ("used/data new 7", "not a Redis backup"),
        ("copy.rdb used 7", "used is not empty"),
    ],
)
async def test_a_restore_that_cannot_work_says_why_and_writes_nothing(tmp_path, arguments, advice):
    (tmp_path / "copy.rdb").write_text("REDIS0010")
    (tmp_path / "used").mkdir()
    (tmp_path / "used" / "data").write_text("precious")
    async with shell(f"sh '{ROOT}/deploy/restore-redis.sh' {arguments}", tmp_path) as script:
        assert await script.wait() and advice in script.log()
    assert not (tmp_path / "new").exists() and len(list((tmp_path / "used").iterdir())) == 1


@pytest.mark.parametrize("command", re.findall(r"\| `(shutbox .*?)`", section("Ways to run it")))
async def test_each_way_to_run_it_plays_a_match(tmp_path, redis, visitors, command):
    async with serving(command.replace("host:6379", f"127.0.0.1:{redis.port}"), tmp_path) as server:
        code, ada = await visitors.match(server, rules={"rounds": 1})
        await ada.play_out()
        check_match(await visitors.history(server, code))


async def test_the_app_that_mounts_ours_plays_a_match(tmp_path, visitors):
    (tmp_path / "mine.py").write_text(block("Inside another Starlette app", "python"))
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
    (command,) = re.findall(r"`(shutbox remove CODE)`", section("Looking after a server"))
    async with busy(server, visitors):
        await run(f"{command.replace('CODE', code)} --store {store_url}", tmp_path)
    assert await ada.closed() == 4404


def test_the_settings_listed_are_the_flags_that_there_are():
    rows = re.findall(r"^\| (`--.*?) \|", section("Settings"), re.MULTILINE)
    listed = re.findall(r"--[a-z-]+", " ".join(rows))
    assert sorted(listed) == sorted(option.opts[0] for option in serve_command.params)


def test_every_metric_listed_is_served(server):
    names = re.findall(r"`(shutbox_\w+)", section("Metrics"))
    served = server.metrics_text()
    assert names and [name for name in names if name not in served] == []
