"""`shutbox copy`, between stores of every kind."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from shutbox.store import store_at
from shutbox.store.backups.copy import Copy, Outcome
from shutbox_protocol import new_secret
from tests.release import dump
from tests.rig.checkouts import FIRST_RELEASE
from tests.rig.club import Club
from tests.rig.processes import eventually, shutbox
from tests.rig.rulebook import check_match
from tests.store import test_formats as format_1
from tests.store.writes import commit, commit_all, write


def copy(*args):
    result = shutbox("copy", *args)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture
def cluster(steady_cluster):
    for node in steady_cluster.nodes:
        node.call("FLUSHALL")
    return steady_cluster


@pytest.fixture
async def stopped(tmp_path):
    """A SQLite store's URL, and a way to write to it that doesn't count as serving it."""
    made, store = (store_at(f"sqlite:///{tmp_path}/a.db", 600_000) for _ in range(2))
    await made.open()
    await made.close()
    await store.open(serving=False)
    yield f"sqlite:///{tmp_path}/a.db", store
    await store.close()


async def test_a_store_that_is_being_served_is_not_copied(tmp_path, any_store_url, serve, visitors):
    server, target = serve(store=any_store_url), f"sqlite:///{tmp_path}/target.db"
    await visitors.create(server)
    refused = shutbox("copy", any_store_url, target)
    assert refused.returncode == 1 and "`shutbox backup`" in refused.stderr
    assert not (tmp_path / "target.db").exists()
    server.kill()
    assert copy(any_store_url, target) == "1 copied and checked\n"


@pytest.mark.slow
async def test_everything_goes_from_sqlite_to_redis_to_a_cluster_and_back(
    tmp_path, redis, cluster, serve, visitors, parties, open_store
):
    first = serve("--bot-pause", 0, "--keep-days", 3)
    club = await Club(visitors, first).set(public=True, title="Room 4B")
    standings = await club.counted((await club.play(new_secret(), new_secret()))[0])
    party, _, guest = await parties.start(first, rules={"rounds": 1})
    waiting, _ = await visitors.table(first, lobby=club.name)
    code, ada = await visitors.match(first, rules={"rounds": 1}, turn_seconds=600)
    await ada.move()
    history = await visitors.history(first, code)
    blocked = shutbox("block", "10.1.2.3", "--store", first.store).stdout
    first.stop()

    urls = [first.store, redis.url, cluster.url, f"sqlite:///{tmp_path}/new/last.db"]
    assert "FROM: That store holds nothing" in shutbox("copy", *urls[1:3]).stderr
    assert copy(*urls[:2], "--keep-days", 1) == "9 copied and checked\n"
    for pair in (urls[1:3], urls[2:]):
        assert copy(*pair) == "9 copied and checked\n"
    assert copy(*urls[1:3]) == "0 copied and checked\n9 already there\n"
    for key, days in ((f"t:{code}", 3), (f"t:L:{club.name}", 400), ("directory", 400)):
        assert (days - 0.01) * 86_400 < redis.call("TTL", f"shutbox:{key}")
    assert redis.call("TTL", f"shutbox:t:{code}") <= 3 * 86_400
    due = await (await open_store(cluster.url)).timers.due(10**13, 9)
    assert (code, ada.table["turn"]["deadline"]) in due

    for url in urls[2:]:
        club.server = server = serve("--bot-pause", 0, store=url)
        assert (
            blocked.split()[-1].strip(".)") in shutbox("block", "10.1.2.3", "--store", url).stdout
        )
        assert (await club.standings())["players"] == standings["players"]
        assert "Room 4B" in (await visitors.get(server, "/api/lobbies")).text
        await visitors.watch(server, waiting, visitors.host_secret)

        async def is_listed():
            return [row["code"] for row in (await club.do("GET"))["tables"]] == [waiting]

        await eventually(is_listed)
        assert (await visitors.history(server, code))[: len(history)] == history
        await (await visitors.watch(server, code, ada.secret)).play_out()
        check_match(await visitors.history(server, code))
        await (await parties.watch(server, party, guest.secret)).play_out()


@pytest.mark.parametrize("kind", ["sqlite", "redis"])
async def test_what_a_release_stored_is_copied_and_left_as_it_was(
    kind, tmp_path, redis, cluster, serve, visitors
):
    saved, old, older = dump.load(FIRST_RELEASE, kind), tmp_path / "2.db", tmp_path / "1.db"
    if kind == "sqlite":
        dump.restore_sqlite(str(old), saved["store"])
        oldest, urls = format_1.restore_sqlite(older), [f"sqlite:///{old}", f"sqlite:///{older}"]
    else:
        dump.restore_redis(redis, saved["store"])
        oldest, urls = format_1.restore_redis(redis), [redis.url]

    def contents():
        changes = redis.call("INFO", "persistence")["rdb_changes_since_last_save"]
        lasting = (file.read_bytes() for file in tmp_path.glob("?.db"))
        return [*lasting] if kind == "sqlite" else changes

    before = contents()
    for url in urls:
        copy(url, cluster.url)
    assert contents() == before
    server = serve("--bot-pause", 0, store=cluster.url)
    for name, code in saved["codes"].items():
        released = saved["histories"][name]
        assert (await visitors.history(server, code))[: len(released)] == released
    await (await visitors.watch(server, oldest, format_1.SECRET)).play_out()
    check_match(await visitors.history(server, oldest))


async def test_a_different_room_is_never_overwritten_and_an_earlier_copy_is(
    tmp_path, redis, open_store, stopped
):
    url, source = stopped
    target = await open_store(redis.url)
    tokens = dict(zip("ABCD", await commit_all(source, map(write, "ABCD")), strict=True))
    theirs = await commit(target, write("A"))
    with closing(sqlite3.connect(tmp_path / "a.db")) as db, db:
        db.execute("DELETE FROM table_values WHERE table_id = 4")
    first = shutbox("copy", url, redis.url)
    assert first.returncode == 1 and "keeps its own key" in first.stderr
    assert "'A' was not copied: TO has a different room" in first.stderr
    assert "'D' was not copied: damaged" in first.stderr and "2 copied" in first.stdout

    for store in (source, target):  # Any server on which people have played has its own.
        await commit(store, write("O:activity"))
    later = [await commit(s, write(c, tokens[c], 2)) for s, c in ((source, "B"), (target, "C"))]
    assert "1 copied and checked\n2 already there" in shutbox("copy", url, redis.url).stdout
    assert await target.rooms.tokens(list("ABC")) == [theirs, *later]


async def test_a_copy_that_is_broken_off_goes_on_when_it_is_run_again(redis, stopped):
    url, source = stopped
    await commit_all(source, (replace(write(f"T{n}"), value=b"x" * 5000) for n in range(600)))
    redis.call("CONFIG SET", "maxmemory", redis.call("INFO", "memory")["used_memory"] + 2_000_000)
    broken = await asyncio.to_thread(shutbox, "copy", url, redis.url)
    assert broken.returncode == 1
    assert "Run it again" in broken.stderr and "Traceback" not in broken.stderr
    done = len(redis.call("KEYS", "shutbox:t:*"))
    redis.call("CONFIG SET", "maxmemory", 0)
    assert "`shutbox copy` began to fill it" in shutbox("list", "--store", redis.url).stderr
    assert copy(url, redis.url) == f"{600 - done} copied and checked\n{done} already there\n"
    assert shutbox("list", "--store", redis.url).returncode == 0


async def test_a_room_that_is_not_read_back_as_written_is_reported(tmp_path, redis, open_store):
    source, target = await open_store(f"sqlite:///{tmp_path}/a.db"), await open_store(redis.url)
    await commit(source, write("A"))
    writing = target.archive.write

    async def write_and_spoil(rooms):
        await writing(rooms)
        redis.call("HDEL", "shutbox:t:A", 1)

    target.archive.write = write_and_spoil
    await (copying := Copy(source, target)).copy_rooms(lambda *_: None)
    assert copying.outcomes == {Outcome.CHANGED: 1}


async def test_a_store_that_cannot_be_used_is_named(tmp_path, serve, stopped):
    missing, served = f"sqlite:///{tmp_path}/no.db", serve().store
    assert "FROM: There is no store" in shutbox("copy", missing, served).stderr
    assert "the same store" in shutbox("copy", served, served.replace(":///", ":////.")).stderr
    assert "TO: That is not a store's URL" in shutbox("copy", stopped[0], "b.db").stderr
    assert "TO: Another Shutbox is serving" in shutbox("copy", stopped[0], served).stderr
    assert not (tmp_path / "no.db").exists()
