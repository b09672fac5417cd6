"""One table's stored value is damaged, or is from a newer release."""

import sqlite3
from contextlib import closing

import msgpack
import pytest

from shutbox_protocol import Client, Refusal
from tests.rig.processes import Server


def rewrite(store_url, request, code, change):
    """Change a table's stored value behind the server's back."""
    if store_url.startswith("redis"):
        redis, key = request.getfixturevalue("redis"), f"shutbox:t:{code}"
        value = change(redis.call("HGET", key, "value"))
        redis.call("HSET", key, "value", value, "token", b"x" * 16)
        return lambda: redis.call("HMGET", key, "value", "token") == [value, b"x" * 16]

    def run(sql, *values):
        with closing(sqlite3.connect(store_url.removeprefix("sqlite:///"))) as db, db:
            return db.execute(sql, (*values, code)).fetchone()

    its_value = "WHERE table_id = (SELECT id FROM tables WHERE code = ?)"
    value = change(*run(f"SELECT value FROM table_values {its_value}"))
    run(f"UPDATE table_values SET value = ? {its_value}", value)
    run("UPDATE tables SET token = ? WHERE code = ?", b"x" * 16)
    read = "SELECT value, token FROM tables JOIN table_values ON table_id = id WHERE code = ?"
    return lambda: run(read) == (value, b"x" * 16)


def edited(edit):
    def change(value):
        edit(state := msgpack.unpackb(value))
        return msgpack.packb(state)

    return change


async def test_a_damaged_table_gets_an_error_and_a_log_line_and_others_go_on(
    store_url, request, serve, visitors
):
    server = serve("--bot-pause", "0", store=store_url)
    code, ada = await visitors.match(server, turn_seconds=3)
    async with Client(f"{server.url}/t/{code}") as bot:
        rewrite(store_url, request, code, lambda value: value[:50])
        with pytest.raises(Refusal, match="damaged"):
            await bot.until(lambda table: False)
    assert await ada.closed() == 1011 and "damaged" in ada.last("error")["message"]
    assert (await visitors.get(server, f"/api/tables/{code}")).status_code == 503
    assert f"Table {code} is damaged" in server.log()
    _, bo, cy = await visitors.match(server, server, rules={"rounds": 1})
    await bo.do("leave")
    await cy.play_out()
    assert not cy.all("outage")


async def test_a_move_that_raises_fails_only_its_own_table(tmp_path, visitors):
    server = Server(tmp_path).start()
    try:
        code, ada = await visitors.match(server)
        rewrite(server.store, None, code, edited(lambda state: state["hidden"].update(misses=[])))
        assert await ada.ask(**ada.next_move()) == "not_allowed"
        assert f"Table {code} could not decide" in server.log()
        await (await visitors.match(server, rules={"rounds": 1}))[1].play_out()
    finally:
        server.kill()


@pytest.mark.parametrize("newer", [{"format": 99}, {"format": 99, "table": "reshaped"}])
async def test_a_table_in_a_newer_format_is_never_rewritten(
    newer, store_url, request, serve, visitors
):
    server = serve(store=store_url)
    code, ada = await visitors.match(server)
    is_untouched = rewrite(store_url, request, code, edited(lambda state: state.update(newer)))
    await ada.send(**ada.next_move())
    assert await ada.closed() == 1012 and is_untouched()
