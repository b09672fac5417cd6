import asyncio
import secrets
import sqlite3
import time
from collections import Counter
from contextlib import closing

import pytest
from redis import Redis

from shutbox_protocol import new_secret
from tests.rig.processes import eventually, shutbox

SEALED = bytes(range(256)) * 4
LARGEST = 256 * 1024


def new_path():
    return f"/api/transfers/{secrets.token_hex(16)}"


async def leave(visitors, server, sealed=SEALED):
    left = await visitors.http.put(server.url + (path := new_path()), content=sealed)
    assert (left.status_code, left.json()) == (201, {"taken": False, "seconds": 600})
    return path


def take(visitors, server, path, secret=None):
    return visitors.post(server, f"{path}/take", secret or new_secret())


async def bare_take(server, path):
    """On a connection of its own, since an HTTP client's pool would make the requests queue."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    head = f"POST {path}/take HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"
    writer.write(f"{head}Authorization: Bearer {new_secret()}\r\n\r\n".encode())
    answer = await reader.read()
    writer.close()
    await writer.wait_closed()
    return int(answer.split()[1]), answer.endswith(SEALED)


def stored_transfer(url, path):
    """Its value, and the seconds until the store forgets it."""
    code = f"X:{path.rsplit('/', 1)[1]}"
    if url.startswith("redis:"):
        with Redis.from_url(url, protocol=2) as redis:
            return redis.hget(f"shutbox:t:{code}", "value"), redis.pttl(f"shutbox:t:{code}") / 1000
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as db:
        sql = (
            "SELECT value, kept_until FROM tables JOIN table_values ON table_id = id WHERE code = ?"
        )
        value, until = db.execute(sql, (code,)).fetchone()
        return value, until / 1000 - time.time()


async def test_one_of_500_takes_a_transfer_which_lasts_ten_minutes_whatever_else_is_kept(
    serve_two, store_url, visitors
):
    first, second = serve_two("--no-rate-limits", "--keep-days", "0.000005")
    path, spare = await leave(visitors, first), await leave(visitors, first)
    table = await visitors.create(first)

    async def table_is_gone():
        return (await visitors.get(second, f"/api/codes/{table}")).status_code == 404

    await eventually(table_is_gone)
    answers = await asyncio.gather(*(bare_take(at, path) for at in (first, second) * 250))
    assert Counter(answers) == {(200, True): 1, (409, False): 499}
    assert (await visitors.get(first, path)).json()["taken"] is True

    assert (await take(visitors, second, spare)).content == SEALED
    assert SEALED in stored_transfer(store_url, spare)[0]
    await visitors.http.delete(first.url + spare)
    value, seconds = stored_transfer(store_url, spare)
    assert SEALED not in value
    assert 480 < seconds <= 600

    async def nothing_is_listed():
        """The table is, until SQLite's sweeper has deleted it."""
        listed = await asyncio.to_thread(shutbox, "list", "--json", "--store", store_url)
        return (listed.returncode, listed.stdout) == (0, "[]\n")

    await eventually(nothing_is_listed)


async def test_a_taker_whose_answer_was_lost_gets_it_again_until_it_is_erased(server, visitors):
    path, ada = await leave(visitors, server), new_secret()
    assert (await visitors.get(server, path)).json()["taken"] is False
    for _ in range(2):
        assert (await take(visitors, server, path, ada)).content == SEALED
    assert (await take(visitors, server, path)).json()["code"] == "wrong_phase"
    assert (await visitors.http.delete(server.url + path)).status_code == 200
    assert (await take(visitors, server, path, ada)).json()["code"] == "wrong_phase"
    assert (await visitors.get(server, path)).json()["taken"] is True


async def test_a_withdrawn_transfer_is_as_if_it_had_never_been(server, visitors):
    path = await leave(visitors, server)
    await visitors.http.delete(server.url + path)
    withdrawn, unknown = (
        await take(visitors, server, path),
        await take(visitors, server, new_path()),
    )
    assert (withdrawn.status_code, withdrawn.json()) == (404, unknown.json())
    assert (await visitors.get(server, path)).status_code == 404


async def test_a_transfer_cannot_be_overwritten_or_reached_as_anything_else(server, visitors):
    path = await leave(visitors, server)
    assert (await visitors.http.put(server.url + path, content=b"other")).status_code == 409
    id = path.rsplit("/", 1)[1]
    for code in (id, f"X:{id}"):
        for route in ("codes/{}", "tables/{}", "tables/{}/history", "parties/{}"):
            assert (await visitors.get(server, f"/api/{route.format(code)}")).status_code == 404
    removed = await asyncio.to_thread(shutbox, "remove", f"X:{id}", "--store", server.store)
    assert "No table has the code" in removed.stderr
    assert (await take(visitors, server, path)).content == SEALED


@pytest.mark.parametrize("id", ["BCDF2345", "O:blocks", "A" * 32, "a" * 33, "a" * 32 + "%0A"])
async def test_an_id_that_is_not_32_hex_digits_is_refused(server, visitors, id):
    for answer in (
        await visitors.http.put(f"{server.url}/api/transfers/{id}", content=SEALED),
        await take(visitors, server, f"/api/transfers/{id}"),
    ):
        assert (answer.status_code, "32 hex digits" in answer.text) == (400, True)


async def test_a_transfer_holds_from_one_byte_to_256_kib(server, visitors):
    largest = secrets.token_bytes(LARGEST)
    assert (await take(visitors, server, await leave(visitors, server, largest))).content == largest
    assert (await visitors.http.put(server.url + new_path(), content=b"")).status_code == 400
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(f"PUT {new_path()} HTTP/1.1\r\nHost: x\r\n".encode())
    writer.write(f"Content-Length: {LARGEST + 1}\r\n\r\n".encode())
    answer = await reader.read()
    writer.close()
    await writer.wait_closed()
    assert answer.startswith(b"HTTP/1.1 413")
    assert b"262144 bytes" in answer


async def test_guessing_and_making_are_limited_but_right_codes_cost_nothing(serve, visitors):
    server = serve()
    path = await leave(visitors, server)
    for _ in range(70):
        assert (await visitors.get(server, path)).status_code == 200

    began = time.monotonic()
    guesses = await asyncio.gather(*(bare_take(server, new_path()) for _ in range(200)))
    statuses = Counter(status for status, _ in guesses)
    assert statuses.keys() == {404, 429}
    assert 60 <= statuses[404] <= 61 + time.monotonic() - began

    made = 1
    while (await visitors.http.put(server.url + new_path(), content=b"x")).status_code == 201:
        made += 1
        assert made <= 302 + (time.monotonic() - began) / 12
    assert made >= 300
