"""What an earlier format stored opens whole. `format_1/` holds dumps of a match in play."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.rig.processes import shutbox
from tests.rig.rulebook import check_match, fold

DUMPS = Path(__file__).with_name("format_1")
NEWER = {"absent_host": None, "stopped": False, "shareable": False}
NEWER_RULES = {"start": "all", "two_at_most": False}
SECRET = "the-only-player-of-format-1"


def restore_sqlite(path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript((DUMPS / "sqlite.sql").read_text())
        return db.execute("SELECT code FROM tables").fetchone()[0]


def restore_redis(redis):
    dump = json.loads((DUMPS / "redis.json").read_text())
    for field, value in dump["hash"].items():
        redis.call("HSET", f"shutbox:t:{dump['code']}", field, bytes.fromhex(value))
    redis.call("HSET", "shutbox:notes", "format", 1)
    return dump["code"]


def restore(store_url, request):
    if store_url.startswith("redis"):
        return restore_redis(request.getfixturevalue("redis"))
    return restore_sqlite(store_url.removeprefix("sqlite:///"))


async def test_a_match_stored_in_format_1_is_played_to_its_end(store_url, request, serve, visitors):
    code = restore(store_url, request)
    server = serve("--keep-days", "36500", store=store_url)
    ada = await visitors.watch(server, code, SECRET)
    old = fold(await visitors.history(server, code))
    assert (ada.seq, ada.table) == (5, NEWER | old | {"rules": NEWER_RULES | old["rules"]})
    for _ in range(2):
        await ada.move()
        assert (await visitors.state(server, code))["table"] == ada.table
    await ada.play_out()
    check_match(await visitors.history(server, code))
    await visitors.match(server)


def test_a_match_stored_in_format_1_is_backed_up_as_whole(store_url, request, tmp_path):
    restore(store_url, request)
    result = shutbox("backup", tmp_path / "backup", "--store", store_url)
    assert result.returncode == 0 and "Backed up 1 room" in result.stdout, result.stderr


async def test_a_redis_of_an_older_format_is_marked_so_that_older_programs_keep_off(
    redis, open_store
):
    restore_redis(redis)
    await open_store(redis.url)
    assert int(redis.call("HGET", "shutbox:notes", "format")) == 5


async def test_only_its_server_upgrades_a_store(store_url, request, open_store):
    code = restore(store_url, request)
    for command in (("remove", code), ("block", "10.1.2.3")):
        assert "Serve it with this one first" in shutbox(*command, "--store", store_url).stderr
    await open_store(store_url, keep_ms=36500 * 86_400_000)
    assert shutbox("remove", code, "--store", store_url).stdout == f"Removed table {code}.\n"
