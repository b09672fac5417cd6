"""The backup that a server makes of itself each day."""

import os
import secrets
import shutil
import signal
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from time import time_ns

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from shutbox import Settings, create_app
from shutbox.admin.backups import attempt, daily
from shutbox.admin.backups.folder import Folder, Saved, disk_with, in_order, surplus
from shutbox.lobbies.codes import CodeAlias
from shutbox.store import store_at
from tests.rig.admins import admin_of
from tests.rig.processes import DEFAULT_BACKUPS, SHUTBOX, eventually, shutbox
from tests.store.writes import commit_all, write

GB = 10**9
DAY_NS = 86_400 * 10**9


@pytest.fixture(autouse=True)
async def clear_of_midnight():
    await eventually(lambda: -time_ns() % DAY_NS > 60 * 10**9, 70)


async def fill(url, kilobytes):
    """With rooms that a backup can't make much smaller."""
    await (store := store_at(url, 600_000)).open()
    values = (
        msgpack.encode(CodeAlias(secrets.token_hex(10_000), 1)) for _ in range(kilobytes // 10)
    )
    await commit_all(store, (replace(write(secrets.token_hex(4)), value=it) for it in values))
    await store.close()


def dated(backup, day):
    return backup.with_name(f"{backup.stem[:-10]}{day}.backup")


def children_of(server):
    found = []
    for thread in Path(f"/proc/{server.process.pid}/task").iterdir():
        with suppress(OSError):
            found += (thread / "children").read_text().split()
    return [int(pid) for pid in found if b"daily_backup" in command_line(pid)]


def command_line(pid):
    """Empty once the process has ended."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    return b""


@pytest.mark.parametrize(
    ("days", "damaged", "today", "gone"),
    [
        ("1234567", "", "7", ""),
        ("123456789", "", "9", "12"),
        ("12345679", "", "9", "1"),  # The clock has jumped ahead.
        ("12345679", "", "7", "9"),  # It is right again.
        ("02345678", "", "0", "2"),  # It has fallen back.
        ("12345678", "2345678", "8", "2"),
        ("12345678", "234567", "8", "1"),
    ],
)
def test_seven_are_kept_whatever_the_clock_says_and_one_of_them_is_whole(
    days, damaged, today, gone
):
    backups = [Saved(day, is_whole=day not in damaged) for day in reversed(days)]
    assert "".join(it.day for it in surplus(in_order(backups, today))) == gone


def test_a_disk_is_nearly_full_by_its_share_its_bytes_and_the_next_backup():
    assert not disk_with(20 * GB, 4000 * GB).is_nearly_full
    assert not disk_with(GB, 5 * GB).is_nearly_full
    assert disk_with(GB, 20 * GB).is_nearly_full
    assert disk_with(20 * GB, 4000 * GB, next_backup=20 * GB).is_nearly_full


async def test_by_default_it_keeps_seven_private_backups_that_restore(tmp_path, serve, visitors):
    server, folder = serve(environment=DEFAULT_BACKUPS), tmp_path / "backups"
    await eventually(lambda: server.metric("shutbox_backups_kept") == 1, 60)
    (today,) = folder.iterdir()
    assert (folder.stat().st_mode & 0o777, today.stat().st_mode & 0o777) == (0o700, 0o600)
    code, _ = await visitors.match(server)
    admin = await admin_of(visitors, server)
    server.kill()

    earlier = [shutil.copy(today, dated(today, f"2001-01-0{day}")) for day in range(1, 9)]
    others = [folder / name for name in ("mine.backup", "other-01234567-2001-01-01.backup")]
    for file in (*others, Path(f"{earlier[0]}.left.part")):
        file.touch()
    today.unlink()
    server.start()
    await eventually(lambda: server.metric("shutbox_backups_kept") == 7, 60)
    assert set(folder.iterdir()) == {*earlier[2:], today, *others}
    status = await admin.do("GET", "/backups")
    assert (status["kept"], status["latest_bytes"]) == (7, today.stat().st_size)
    assert status["failure"] is None and str(folder) in server.log()
    assert not shutbox("restore", today, "--store", new := f"sqlite:///{tmp_path}/new.db").stderr
    assert code in shutbox("list", "--store", new).stdout


async def test_a_backup_ends_with_its_server_and_the_next_start_makes_it(tmp_path, serve):
    server = serve("--backups", folder := tmp_path / "kept")
    (child,) = await eventually(lambda: children_of(server))
    os.kill(child, signal.SIGSTOP)
    assert server.store.encode() not in command_line(child)
    assert server.stop() == 0 and not Path(f"/proc/{child}").exists()

    server.start()
    (child,) = await eventually(lambda: children_of(server))
    server.kill()
    await eventually(lambda: not command_line(child))
    assert not list(folder.glob("*.backup"))
    server.start()
    await eventually(lambda: server.metric("shutbox_backups_kept") == 1, 60)
    assert len(list(folder.iterdir())) == 1 and "will be tried again" not in server.log()


async def test_any_instance_tells_of_a_failure_and_those_on_one_folder_write_once(
    tmp_path, redis, serve, visitors
):
    await fill(redis.url, 200)
    plain = serve(store=redis.url, environment=DEFAULT_BACKUPS)
    admin, flags = await admin_of(visitors, plain), ("--backups", folder := tmp_path / "kept")
    assert "No backup is made" in plain.log()
    assert (await admin.do("GET", "/backups"))["folder"] is None

    cramped = serve(*flags, store=redis.url, executable=("prlimit", "--fsize=50000", *SHUTBOX))

    async def failure():
        return (await admin.do("GET", "/backups"))["failure"]

    assert await eventually(failure, 60) == "no_room"
    assert cramped.metric("shutbox_backup_failed") and not list(folder.iterdir())
    assert cramped.log().count("no room") == 1 and not cramped.metric("shutbox_moves_total")
    cramped.kill()

    both = [serve(*flags, store=redis.url) for _ in range(2)]
    await eventually(lambda: all(it.metric("shutbox_backups_kept") for it in both), 60)
    await eventually(lambda: any("Wrote today's backup" in it.log() for it in both))
    assert sum(it.log().count("Wrote today's backup") for it in both) == 1


async def test_inside_another_app_it_tries_again_and_warns_once_of_each_trouble(
    tmp_path, monkeypatch, caplog
):
    for name in ("LOOK_SECONDS", "FIRST_PAUSE_SECONDS", "LONGEST_PAUSE_SECONDS"):
        monkeypatch.setattr(daily, name, 0.02)
    await fill(url := f"sqlite:///{tmp_path}/box.db", 20)
    with closing(sqlite3.connect(tmp_path / "box.db")) as db, db:
        db.execute("UPDATE table_values SET value = x'c1' WHERE table_id = 1")
    (in_the_way := tmp_path / "backups").touch()
    app = create_app(Settings(store=url))
    metric = app.engine.metrics.registry.get_sample_value
    async with app.lifespan():
        await eventually(lambda: metric("shutbox_backup_failed"))
        in_the_way.unlink()
        await eventually(lambda: "damaged rooms" in caplog.text, 60)
        assert metric("shutbox_backup_failed") and metric("shutbox_backups_kept") == 1

        monkeypatch.setattr(app.engine, "now", lambda: (time_ns() + DAY_NS) // 10**6)
        await eventually(lambda: metric("shutbox_backups_kept") == 2, 60)
    assert caplog.text.count("will be tried again") == 1
    assert caplog.text.count("damaged rooms") == 2


async def test_a_backup_that_would_take_a_small_disks_reserve_gives_up(tmp_path, serve, visitors):
    """Of 10,240 KiB, 512 are the reserve and 640 are free. The backup needs over 200."""
    (folder := tmp_path / "small").mkdir()
    mount = f"mount -t tmpfs -o size=10m tmpfs {folder} && fallocate -l 9600K {folder}/other"
    own_mounts = ("unshare", "--mount", *(["--map-root-user"] if os.getuid() else ()))
    with_small_disk = (*own_mounts, "sh", "-c", f'{mount} && exec "$@"', "sh")
    await fill(url := f"sqlite:///{tmp_path}/box.db", 200)
    server = serve("--backups", folder, store=url, executable=(*with_small_disk, *SHUTBOX))
    admin = await admin_of(visitors, server)
    await eventually(lambda: server.metric("shutbox_backup_failed"), 60)
    assert os.listdir(f"/proc/{server.process.pid}/root{folder}") == ["other"]
    status = await admin.do("GET", "/backups")
    assert status["failure"] == "no_room" and status["disks"]["backups"]["is_nearly_full"]
    assert server.metric('shutbox_disk_nearly_full{disk="backups"}')
    assert server.log().count(f"{folder} is nearly full") == server.log().count("no room") == 1


def test_only_the_oldest_backup_makes_way_on_a_full_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(attempt, "disk_of", lambda _: disk_with(free=0, total=GB))
    folder = Folder(tmp_path, "box")
    files = [folder.file_of(f"2001-01-0{day}") for day in range(1, 8)]
    for file in files:
        file.touch()
    for today in ("2001-01-08", "2001-01-09"):
        with pytest.raises(attempt.Failed):
            attempt.Attempt(folder, "sqlite:///never-opened.db", today).run()
    assert sorted(tmp_path.iterdir()) == files[1:]
