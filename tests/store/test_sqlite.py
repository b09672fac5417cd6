import asyncio
import os
import sqlite3
import subprocess
from contextlib import closing

import pytest
from msgspec.structs import replace

from shutbox.store import store_at
from shutbox.store.contracts import CannotOpen
from tests.release import dump
from tests.rig.checkouts import FIRST_RELEASE
from tests.rig.processes import SHUTBOX, eventually, free_port, program
from tests.store.writes import commit, commit_all, listed, remove, write


def rows(path):
    with closing(sqlite3.connect(path)) as db:
        tables = ("tables", "table_values", "history", "listings")
        return [db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in tables]


async def test_commits_that_wait_together_share_a_transaction(tmp_path, open_store):
    store = await open_store(f"sqlite:///{tmp_path}/a.db")
    log = tmp_path / "a.db-wal"
    before = log.stat().st_size
    assert all(await commit_all(store, (write(f"T{n}") for n in range(100))))
    # Each transaction adds at least one page to the write-ahead log.
    assert 0 < (log.stat().st_size - before) / 4096 < 50


async def test_a_command_beside_the_server_leaves_every_checkpoint_to_it(tmp_path, open_store):
    await open_store(url := f"sqlite:///{tmp_path}/a.db")
    before = (tmp_path / "a.db").stat().st_size
    beside = store_at(url, 600_000)
    await beside.open(serving=False)
    try:
        assert await commit(beside, replace(write("BIG"), value=bytes(16 * 2**20)))
        assert (tmp_path / "a.db-wal").stat().st_size > 16 * 2**20
        assert (tmp_path / "a.db").stat().st_size == before
    finally:
        await beside.close()


async def test_old_tables_leave_no_rows(tmp_path, open_store):
    store = await open_store(f"sqlite:///{tmp_path}/a.db", keep_ms=500)
    await commit(store, listed("A"))
    assert rows(tmp_path / "a.db") == [1, 1, 1, 1]

    async def swept():
        await store.presence.renew()
        return rows(tmp_path / "a.db") == [0, 0, 0, 0]

    await eventually(swept)


async def test_a_sqlite_that_is_too_old_is_refused_before_a_file_is_made(
    tmp_path, open_store, monkeypatch
):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(CannotOpen, match=r"needs 3\.35"):
        await open_store(f"sqlite:///{tmp_path}/a.db")
    assert not (tmp_path / "a.db").exists()


async def test_only_its_owner_can_read_a_new_file(tmp_path, open_store):
    await open_store(f"sqlite:///{tmp_path}/new folder/é.db")
    assert (tmp_path / "new folder/é.db").stat().st_mode & 0o777 == 0o600


async def test_every_commit_waits_for_the_disk(tmp_path, open_store):
    db = (await open_store(f"sqlite:///{tmp_path}/a.db"))._db
    assert await db.run(lambda: db.first("PRAGMA synchronous")) == (2,)  # FULL


@pytest.mark.parametrize("name", ["data/a.db", "data"])
async def test_a_server_exits_with_the_cause_if_its_file_or_folder_is_read_only(tmp_path, name):
    store = store_at(url := f"sqlite:///{tmp_path}/data/a.db", 600_000)
    await store.open()
    await store.close()
    (tmp_path / name).chmod(0o500)
    # Root may write anywhere, until it gives up that right.
    as_a_user = [] if os.geteuid() else [program("setpriv"), "--bounding-set=-dac_override"]
    command = [*as_a_user, *SHUTBOX, "serve", "--port", str(free_port()), "--store", url]
    result = await asyncio.to_thread(
        subprocess.run, command, capture_output=True, text=True, timeout=60
    )
    assert (result.returncode, result.stdout) == (1, "")
    assert f"{tmp_path / name} is read-only" in result.stderr


async def test_any_page_of_interleaved_histories_is_whole_and_removing_one_leaves_the_other(
    tmp_path, open_store
):
    store, tokens = await open_store(f"sqlite:///{tmp_path}/box.db"), [b"", b""]
    for seq in range(1, 131):
        writes = (write(code, token, seq) for code, token in zip("AB", tokens, strict=True))
        tokens = await commit_all(store, (each for each in writes))
    assert await remove(store, "B")
    updates = [f"update {seq}".encode() for seq in range(1, 131)]
    for after in (0, 1, 62, 63, 64, 127, 128, 129, 130, 500):
        for limit in (1, 2, 64, 200):
            assert await store.rooms.history("A", after, limit) == updates[after : after + limit]
    with closing(sqlite3.connect(tmp_path / "box.db")) as db:
        assert db.execute("SELECT count(*) FROM history").fetchone() == (130,)


@pytest.mark.slow
async def test_a_huge_table_expires_in_slices_while_others_play(tmp_path, open_store):
    path = tmp_path / "box.db"
    store = await open_store(f"sqlite:///{path}")
    await commit(store, write("HUGE"))
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany(
            "INSERT INTO history VALUES (?, ?, 1, ?, x'00', zeroblob(400))",
            ((seq, seq - 1, seq) for seq in range(2, 100_001)),
        )
        db.execute("UPDATE tables SET latest = 100000, kept_until = 1")
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    seq, token, largest_log = 0, b"", 0

    def is_there():
        with closing(sqlite3.connect(path)) as db:
            return db.execute("SELECT 1 FROM tables WHERE code = 'HUGE'").fetchone()

    while not seq or is_there():
        await store.presence.renew()
        seq += 1
        token = await commit(store, write("A", token, seq))
        largest_log = max(largest_log, (tmp_path / "box.db-wal").stat().st_size)
    assert seq > 20 and largest_log < 16 * 2**20
    assert rows(path)[2] == seq


@pytest.mark.parametrize("maker", ["today", "the release"])
async def test_a_file_gives_its_space_back_after_its_tables_expire(maker, tmp_path, open_store):
    url = f"sqlite:///{tmp_path}/a.db"
    if maker == "the release":
        dump.restore_sqlite(url, dump.load(FIRST_RELEASE, "sqlite")["store"])
    store = await open_store(url)
    large = (replace(write(f"T{n}"), update=b"x" * 20_000) for n in range(400))
    await commit_all(store, [*large, write("KEPT")])

    def size():
        return sum(file.stat().st_size for file in tmp_path.glob("a.db*"))

    assert size() > 8_000_000
    with closing(sqlite3.connect(tmp_path / "a.db")) as db, db:
        db.execute("UPDATE tables SET kept_until = 1 WHERE code != 'KEPT'")

    async def has_shrunk():
        await store.presence.renew()
        return size() < 400_000

    await eventually(has_shrunk)
    assert await store.rooms.history("KEPT", 0, 9) == [b"update 1"]


async def test_a_token_is_read_at_once_whoever_wrote_it_and_whoever_is_writing(
    open_store, tmp_path
):
    store = await open_store(f"sqlite:///{(path := tmp_path / 'store.db')}")
    assert store.token_now("A") == b""
    token = await commit(store, write("A"))
    with closing(sqlite3.connect(path, isolation_level=None)) as command:
        command.execute("BEGIN IMMEDIATE")
        command.execute("UPDATE tables SET token = x'01'")
        assert store.token_now("A") == token
        command.execute("COMMIT")
        assert store.token_now("A") == b"\x01"
        command.execute("UPDATE tables SET kept_until = 0")
        assert store.token_now("A") == b""
