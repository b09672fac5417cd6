"""A released store loses nothing to its upgrade, and there is a way back."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from shutbox.store import store_at
from shutbox.store.contracts import CannotOpen
from shutbox_protocol import new_secret
from tests.cli.manual import block, run
from tests.release import dump
from tests.rig.checkouts import FIRST_RELEASE, RELEASE, executable_in, export
from tests.rig.club import Club
from tests.rig.processes import eventually, shutbox
from tests.rig.rulebook import check_match
from tests.store import test_formats as format_1

DAY = 86_400_000


def contents(path):
    return dump.dump_sqlite(str(path))[1:]


def make_a_month_old(path):
    with closing(sqlite3.connect(path)) as db, db:
        ago = "strftime('%s') * 1000 - :ms"
        db.execute(f"UPDATE tables SET changed_at = {ago}, swept_at = {ago}", {"ms": 30 * DAY})


async def days_left(url):
    store = store_at(url, 7 * DAY)
    await store.open(serving=False, read_only=True)
    try:
        codes = [code async for page in store.archive.codes() for code in page]
        rooms = await store.archive.read(codes)
        return {room.code: round((room.kept_until - store.now()) / DAY) for room in rooms}
    finally:
        await store.close()


@pytest.fixture(params=[1, 2])
def released(request, tmp_path):
    path = tmp_path / "old.db"
    if request.param == 1:
        format_1.restore_sqlite(path)
    else:
        dump.restore_sqlite(str(path), dump.load(FIRST_RELEASE, "sqlite")["store"])
    make_a_month_old(path)
    return path


@pytest.mark.parametrize(("keep_days", "kept"), [(7, range(400, 431)), (365, [365])])
async def test_an_upgrade_dates_games_by_the_flag_and_keeps_them_long_without_it(
    released, open_store, keep_days, kept
):
    before, url = contents(released), f"sqlite:///{released}"
    codes = (await days_left(url)).keys()
    await open_store(url, int(keep_days * DAY))
    after = await days_left(url)
    assert codes and after.keys() == codes and set(after.values()) <= set(kept)
    (backup,) = released.parent.glob("*.before-upgrade-*")
    assert contents(backup) == before and backup.stat().st_mode & 0o777 == 0o600


async def test_a_file_that_cannot_be_backed_up_is_not_upgraded(released, open_store):
    # The name leaves room for SQLite's own endings, and not for the backup's.
    path = released.rename(released.with_name("x" * 232))
    before = contents(path)
    with pytest.raises(CannotOpen, match="the backup that comes first can't be written"):
        await open_store(f"sqlite:///{path}")
    assert contents(path) == before


@pytest.mark.slow
async def test_the_last_release_is_copied_backed_up_and_upgraded_with_no_flag_and_can_run_again(
    tmp_path, redis, serve, visitors
):
    release, path = executable_in(export(RELEASE, tmp_path / "release")), tmp_path / "shutbox.db"
    old = serve("--keep-days", 365, store=(url := f"sqlite:///{path}"), executable=release)
    club = await Club(visitors, old).set(public=True)
    standings = await club.counted((await club.play(new_secret(), new_secret()))[0])
    code, ada = await visitors.match(old, rules={"rounds": 1})
    history = await visitors.history(old, code)
    old.stop()
    make_a_month_old(path)

    before, restored = contents(path), f"sqlite:///{tmp_path}/restored.db"
    assert shutbox("copy", url, redis.url).stdout == "3 copied and checked\n"
    assert shutbox("backup", tmp_path / "backup", "--store", url).returncode == 0
    assert "not empty" in shutbox("restore", tmp_path / "backup", "--store", url).stderr
    assert shutbox("restore", tmp_path / "backup", "--store", restored).returncode == 0
    assert contents(path) == before

    async def plays_on(server):
        club.server = server
        rows = zip((await club.standings())["players"], standings["players"], strict=True)
        assert all(row.items() >= released.items() for row, released in rows)
        assert await visitors.history(server, code) == history
        await (await visitors.watch(server, code, ada.secret)).play_out()
        check_match(await visitors.history(server, code))

    for each in (redis.url, restored, url):
        assert (await days_left(each))[code] >= 400
        await plays_on(new := serve(store=each))
    (way_back,) = re.findall(r"sqlite:///(\S+)", block("backups.md", "Going back after an upgrade"))
    assert f"is at {tmp_path / way_back}." in new.log()
    await plays_on(serve("--keep-days", 365, store=f"sqlite:///{way_back}", executable=release))


@pytest.mark.slow
async def test_the_server_and_every_command_refuse_a_store_that_the_last_release_is_serving(
    tmp_path, store_url, serve, visitors
):
    old = serve(store=store_url, executable=executable_in(export(RELEASE, tmp_path / "release")))
    code, other = await visitors.create(old), f"sqlite:///{tmp_path}/other.db"
    store = store_at(other, DAY)
    await store.open()
    await store.close()
    assert shutbox("backup", tmp_path / "backup", "--store", other).returncode == 0
    commands = [
        *(("serve", "--port", 0), ("list",), ("blocks",), ("block", "10.1.2.3"), ("remove", code)),
        *(("backup", tmp_path / "new"), ("restore", tmp_path / "backup")),
    ]
    copies = [("copy", store_url, other), ("copy", other, store_url)]
    for words in [(*command, "--store", store_url) for command in commands] + copies:
        refused = shutbox(*words)
        assert refused.returncode == 1 and "earlier release is serving" in refused.stderr, words
    assert (await visitors.get(old, f"/api/tables/{code}")).status_code == 200


@pytest.mark.slow
@pytest.mark.parametrize("ref", [RELEASE, FIRST_RELEASE])
async def test_instances_of_two_releases_never_serve_one_redis_together(
    ref, tmp_path, redis, serve
):
    old = serve(store=redis.url, executable=executable_in(export(ref, tmp_path / "release")))
    if ref == RELEASE:  # While it is idle, it takes a lease of minutes.
        await eventually(lambda: redis.call("TTL", "shutbox:instances") > 60)
    refused = shutbox("serve", "--port", 0, "--store", redis.url)
    assert refused.returncode == 1 and "an earlier release" in refused.stderr
    old.kill()
    serve(store=redis.url)
    with pytest.raises(AssertionError, match="Upgrade Shutbox"):
        old.start()


@pytest.mark.slow
async def test_a_redis_goes_back_to_the_last_release_as_the_manual_says(
    tmp_path, redis, serve, visitors
):
    old = serve(store=redis.url, executable=executable_in(export(RELEASE, tmp_path / "release")))
    code, ada = await visitors.match(old, rules={"rounds": 1})
    await asyncio.to_thread(old.stop)
    (redis.folder / "redis.conf").write_text(
        f"bind 127.0.0.1\nport {redis.port}\nappendonly yes\nappendfsync always\n"
    )
    before, back = (
        block("backups.md", heading).replace("redis-cli", f"redis-cli -p {redis.port}")
        for heading in ("Before upgrading on Redis", "Going back on Redis")
    )
    await run(before, redis.folder)
    later = await visitors.create(new := serve(store=redis.url))
    new.kill()
    # Whatever the steps started is killed at their end, so only Redis's new log is left.
    await run(back, redis.folder)
    await eventually(lambda: not redis.is_listening())
    redis.kill()
    redis.start()
    assert (await visitors.get(old.start(), f"/api/tables/{later}")).status_code == 404
    await (await visitors.watch(old, code, ada.secret)).play_out()
    check_match(await visitors.history(old, code))
