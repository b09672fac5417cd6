"""`shutbox backup` and `shutbox restore`."""

import asyncio
import io
import os
import pty
import sqlite3
import subprocess
from contextlib import closing, suppress

import pytest
from msgspec.structs import replace

from shutbox.cli.backup import is_readable, stage_of, tied_to
from shutbox.cli.stores import opened_to_read
from shutbox.store.backups.backup import Backup
from shutbox.store.backups.file import BackupReader, BackupWriter, BadBackup
from shutbox_protocol import new_secret
from tests.rig.club import Club
from tests.rig.people import Device, kept
from tests.rig.processes import SHUTBOX, eventually, shutbox
from tests.store.writes import commit, commit_all, listed, readable, remove, write

DAY = 86_400_000


def succeed(command, file, url):
    result = shutbox(command, file, "--store", url)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def refusal(command, file, url):
    result = shutbox(command, file, "--store", url)
    assert result.returncode and "Traceback" not in result.stderr, result.stderr
    return result.stderr


async def everything(url):
    async with opened_to_read(url, DAY) as store:
        codes = sorted({code async for page in store.archive.codes() for code in page})
        rooms = await store.archive.read(codes)
        days = [replace(r, kept_until=round((r.kept_until - store.now()) / DAY)) for r in rooms]
        ranks = [rank async for page in store.archive.ranks() for rank in page]
        return days, ranks, store.address_key


async def backup_of(store, after_reading=None):
    """`after_reading` is awaited with each page's codes."""
    read, file = store.archive.read, io.BytesIO()

    async def reading(codes):
        rooms = await read(codes)
        if after_reading:
            await after_reading(codes)
        return rooms

    store.archive.read = reading
    await Backup(store, stage_of, tied_to, is_readable, lambda *_: None).write_to(
        BackupWriter(file)
    )
    return file.getvalue()


def codes_in(backup):
    return [room.code for page in BackupReader(io.BytesIO(backup)).pages() for room in page.rooms]


@pytest.fixture
async def source(tmp_path, open_store):
    store = await open_store(url := f"sqlite:///{tmp_path}/source.db", 3 * DAY)
    await commit_all(store, (readable(f"T{n}", due=n + 1) for n in range(120)))
    await commit_all(store, [readable("LISTED", like=listed, quick=1)])
    await commit(store, readable("L:club", keep_ms=400 * DAY))
    await store.directory.put("club", 3, 400 * DAY)
    return url


async def test_everything_goes_into_any_store_and_out_again(tmp_path, source, any_store_url):
    file, last = tmp_path / "backup", f"sqlite:///{tmp_path}/new/last.db"
    for url, empty in ((source, any_store_url), (any_store_url, last)):
        assert succeed("backup", file, url) == f"Backed up 122 rooms to {file}.\n"
        said = succeed("restore", file, empty)
        assert "Restored 122 rooms" in said and "sign-outs and erasures" in said
        assert await everything(empty) == await everything(source)
    assert file.stat().st_mode & 0o777 == 0o600 and not list(tmp_path.glob("*.part"))


async def test_a_backup_with_any_byte_changed_or_missing_is_refused(tmp_path, open_store):
    store = await open_store(f"sqlite:///{tmp_path}/a.db")
    await commit(store, write("A"))
    whole = await backup_of(store)
    assert codes_in(whole) == ["A"]
    for at, byte in enumerate(whole):
        for bad in (whole[:at], whole[:at] + bytes([byte ^ 1]) + whole[at + 1 :], whole + b"\n"):
            with pytest.raises(BadBackup):
                BackupReader(io.BytesIO(bad))


async def test_a_restore_that_cannot_work_says_why_and_touches_nothing(
    tmp_path, source, redis, open_store
):
    file, new = tmp_path / "backup", f"sqlite:///{tmp_path}/new.db"
    succeed("backup", file, source)
    whole = file.read_bytes()
    for bad, cause in (
        (whole[:-1], "cut short or damaged"),
        (whole.replace(b"\n", b"\r\n"), "as text"),
        (whole.replace(b"backup 1", b"backup 2"), "newer Shutbox"),
        (b"REDIS0010", "not a file that `shutbox backup` wrote"),
        ((tmp_path / "source.db").read_bytes(), "is a SQLite file"),
    ):
        (tmp_path / "bad").write_bytes(bad)
        assert cause in refusal("restore", tmp_path / "bad", new)
    os.mkfifo(tmp_path / "pipe")
    assert "ordinary file" in refusal("restore", tmp_path / "pipe", new)
    assert not (tmp_path / "new.db").exists()
    succeed("restore", file, redis.url)
    assert "not empty" in refusal("restore", file, redis.url)
    await open_store(empty := redis.url.removesuffix("0") + "1")
    assert "A server is running" in refusal("restore", file, empty)


async def test_a_backup_that_cannot_work_says_why_and_leaves_the_last_one(tmp_path, source, redis):
    file = tmp_path / "backup"
    assert "is not a backup" in refusal("backup", tmp_path / "source.db", source)
    assert "part of a store" in refusal("backup", tmp_path / "source.db-lock", source)
    assert "No such file" in refusal("backup", tmp_path / "no/folder", source)
    assert "holds nothing" in refusal("backup", file, redis.url)
    succeed("backup", file, source)
    succeed("restore", file, redis.url)
    last = file.read_bytes()
    redis.call("ACL", "SETUSER", "default", "-zscan")  # The backup's last step needs it.
    assert "No backup was written" in refusal("backup", file, redis.url)
    assert file.read_bytes() == last and not list(tmp_path.glob("*.part"))


@pytest.mark.parametrize(
    ("damage", "saved"),
    [
        ("DELETE FROM table_values WHERE table_id = 1", 121),
        ("UPDATE table_values SET value = x'c1' WHERE table_id = 1", 122),
        ("INSERT INTO packed_history VALUES (1, x'c1')", 122),
    ],
    ids=["missing", "value", "history"],
)
async def test_a_damaged_room_is_named_and_the_rest_are_saved_beside_the_last_backup(
    tmp_path, source, damage, saved
):
    succeed("backup", file := tmp_path / "b", source)
    last = file.read_bytes()
    with closing(sqlite3.connect(tmp_path / "source.db")) as db, db:
        db.execute(damage)
    said = refusal("backup", file, source)
    assert "1 damaged room: 'T0'" in said and "b.damaged" in said and file.read_bytes() == last
    said = succeed("restore", tmp_path / "b.damaged", f"sqlite:///{tmp_path}/new.db")
    assert f"Restored {saved} rooms" in said and "1 damaged" in said


async def test_a_table_whose_latest_update_is_damaged_fails_a_first_backup(
    tmp_path, redis, serve, visitors
):
    code, ada = await visitors.match(server := serve(store=redis.url), rules={"rounds": 20})
    while int(redis.call("HGET", f"shutbox:t:{code}", "value_seq")) == ada.seq:
        await ada.move()
    server.kill()
    redis.call("HSET", f"shutbox:t:{code}", ada.seq, b"\xc1" * 40)
    assert code in refusal("backup", tmp_path / "b", redis.url)
    assert code in codes_in((tmp_path / "b").read_bytes())


@pytest.mark.parametrize("kind", ["table", "party"])
async def test_a_game_whose_first_update_is_damaged_or_gone_fails_a_backup(
    kind, tmp_path, redis, serve, visitors, parties
):
    server = serve(store=redis.url)
    code, *_ = await (visitors.match if kind == "table" else parties.start)(server)
    server.kill()
    succeed("backup", file := tmp_path / "b", redis.url)
    last, key = file.read_bytes(), f"shutbox:t:{code}"
    assert int(redis.call("HGET", key, "value_seq")) > 1  # So loading the game doesn't read it.
    for damage in (("HSET", key, 1, redis.call("HGET", key, 1)[:-1]), ("HDEL", key, 1)):
        redis.call(*damage)
        assert code in refusal("backup", file, redis.url) and file.read_bytes() == last


@pytest.mark.slow
async def test_a_restore_that_is_broken_off_is_not_served_and_can_begin_again(
    tmp_path, source, redis, open_store
):
    large = await open_store(url := f"sqlite:///{tmp_path}/large.db")
    await commit_all(large, (readable(f"X{n}", 5000) for n in range(600)))
    succeed("backup", tmp_path / "large", url)
    succeed("backup", tmp_path / "small", source)
    redis.call("CONFIG SET", "maxmemory", redis.call("INFO", "memory")["used_memory"] + 2_000_000)
    assert "Run it again" in refusal("restore", tmp_path / "large", redis.url)
    redis.call("CONFIG SET", "maxmemory", 0)
    assert redis.call("KEYS", "shutbox:t:*")
    for command in (["serve", "--port", 0], ["list"], ["backup", tmp_path / "half"]):
        result = shutbox(*command, "--store", redis.url)
        assert result.returncode == 1 and "`shutbox restore` began to fill it" in result.stderr
    succeed("restore", tmp_path / "small", redis.url)
    assert await everything(redis.url) == await everything(source)


async def test_a_backup_of_sqlite_is_of_one_moment(tmp_path, open_store):
    served = await open_store(url := f"sqlite:///{tmp_path}/a.db")
    await commit_all(served, [write("A"), write("L:club")])

    async def change(codes):
        await remove(served, "A")
        await commit(served, write("B"))

    async with opened_to_read(url, DAY) as store:
        assert codes_in(await backup_of(store, change)) == ["L:club", "A"]


@pytest.mark.slow
async def test_rooms_that_appear_or_move_during_a_backup_are_in_it_once(steady_cluster, open_store):
    cluster, codes = steady_cluster, [f"T{n}" for n in range(1500)]
    for node in cluster.nodes:
        node.call("FLUSHALL")
    served = await open_store(cluster.url)
    await commit_all(served, map(write, codes))
    moving = next(code for code in codes if served.part_of(code) == 0)
    nodes = [home := cluster.node_of(moving), next(n for n in cluster.nodes if n is not home)]

    async with opened_to_read(cluster.url, DAY) as store:
        scan = store.archive.codes

        async def scan_while_it_moves():
            nodes.reverse()
            async for found in scan():
                yield found
                if cluster.node_of(moving) is not nodes[0]:
                    await asyncio.to_thread(cluster.move, moving, nodes[0])

        store.archive.codes = scan_while_it_moves
        backup = await backup_of(store, lambda _: commit(served, write("REMATCH")))
    assert sorted(codes_in(backup)) == sorted([*codes, "REMATCH"])


async def test_results_that_arrive_before_and_during_a_backup_each_count_once(
    tmp_path, redis, serve, visitors
):
    server, players = serve(store=redis.url), (new_secret(), new_secret())
    club = await Club(visitors, server).set(public=True)
    await kept(visitors, server, secret=players[0])  # The other is not kept.
    earlier, _ = await club.play(*players)
    during, wires = await club.table(*players)
    newcomer, has_read = new_secret(), False

    async def is_settled(code):
        await club.counted(code)
        await eventually(lambda: redis.call("ZSCORE", "shutbox:due", code) is None)

    async def finish_once_the_lobby_is_read(codes):
        nonlocal has_read
        if f"L:{club.name}" in codes and not has_read:
            has_read = True
            wires.append(await visitors.sit(server, during, newcomer))
            await wires[0].do("start")
            await asyncio.gather(*(wire.play_out() for wire in wires))
            await asyncio.gather(is_settled(during), is_settled(earlier))

    await club.counted(earlier)
    await Device(visitors, server, players[0]).has_played(1)
    async with opened_to_read(redis.url, DAY) as store:
        (tmp_path / "backup").write_bytes(await backup_of(store, finish_once_the_lobby_is_read))
    expected = (await club.standings())["players"]
    succeed("restore", tmp_path / "backup", url := f"sqlite:///{tmp_path}/restored.db")
    rooms, *_ = await everything(url)
    assert [room.code for room in rooms if room.due] == [during]
    club.server = serve(store=url)
    assert (await club.counted(during))["players"] == expected
    assert sorted(row["played"] for row in expected) == [1, 2, 2]
    me = await Device(visitors, club.server, players[0]).has_played(2)
    assert [game["code"] for game in me["recent"]] == [during, earlier]


async def test_one_time_keys_are_not_restored(tmp_path, serve, visitors, parties):
    server, url = serve(), f"sqlite:///{tmp_path}/restored.db"
    club, party = await Club(visitors, server).set(public=True), await parties.create(server)
    ada = await kept(visitors, server)
    lasting = await ada.key(lasting=True)
    invitation = await visitors.post(server, f"/api/parties/{party}/invitations")
    keys = {
        f"/api/lobbies/{club.name}/owners": (await club.do("POST", "/invitations"))["key"],
        f"/api/parties/{party}/hosts": invitation.json()["key"],
        "/api/me/devices": await ada.key(),
    }
    succeed("backup", tmp_path / "backup", server.store)
    assert "One-time keys are not restored" in succeed("restore", tmp_path / "backup", url)
    club.server = serve(store=url)
    for at, statuses in ((club.server, [403] * 3), (server, [200] * 3)):
        uses = (visitors.post(at, path, new_secret(), json={"key": k}) for path, k in keys.items())
        assert [answer.status_code for answer in await asyncio.gather(*uses)] == statuses
    assert await club.do("POST", "/invitations") and await parties.state(club.server, party)
    me = await Device(visitors, club.server).do("POST", "/devices", {"key": lasting})
    assert (me["player"], me["open_keys"]) == (ada.id, 0)


@pytest.mark.slow
async def test_a_terminal_is_shown_a_progress_bar(tmp_path, source):
    for command, url in (("backup", source), ("restore", f"sqlite:///{tmp_path}/new.db")):
        screen, terminal = pty.openpty()
        words = [*SHUTBOX, command, tmp_path / "backup", "--store", url]
        await asyncio.to_thread(subprocess.run, words, stderr=terminal, check=True)
        os.close(terminal)
        shown = b""
        with suppress(OSError):
            while more := os.read(screen, 4096):
                shown += more
        os.close(screen)
        assert b"#-" in shown and b"100%" in shown
