"""`shutbox list`, beside a running server."""

import json
import re
import time

import pytest

from shutbox.store import store_at
from shutbox_protocol.codec import encode
from tests.rig.club import Club
from tests.rig.people import kept
from tests.rig.processes import shutbox
from tests.store.test_formats import restore_sqlite
from tests.store.writes import commit, write


async def test_tables_parties_and_lobbies_are_listed_with_titles_sizes_ages_and_hosts(
    store_url, serve, visitors, parties
):
    def run(*args):
        return shutbox(*args, "--store", store_url)

    server, began = serve(store=store_url), time.time()
    assert json.loads(run("list", "--json").stdout) == []
    await (await Club(visitors, server, "room-4b").set(title="Class")).do("DELETE")
    waiting = await visitors.create(server, lobby="main", title="Friday")
    party = await parties.create(server, title="骰子\u200f🎲q\u0301")
    # A match that ended would be packed a few seconds later. No dice end this one so soon.
    played, ada = await visitors.match(server, rules={"rounds": 20})
    for _ in range(30):
        await ada.move()
    maker = re.search(r"maker (\w+)", run("block", "127.0.0.1").stdout)[1]

    items = {item["code"]: item for item in json.loads(run("list", "--json").stdout)}
    assert {code: (item["kind"], item["lobby"]) for code, item in items.items()} == {
        None: ("lobby", "room-4b"),
        waiting: ("table", "main"),
        played: ("table", None),
        party: ("party", None),
    }
    for item in items.values():
        assert (item["host"], item["maker"]) == (ada.table["host"], maker)
        assert 0 <= item["age_seconds"] <= time.time() - began and item["bytes"] > 100
    assert items[played]["bytes"] > items[waiting]["bytes"] + 1000

    assert [(items[it]["title"], items[it]["state"]) for it in (None, waiting)] == [
        ("Class", "held"),
        ("Friday", "waiting"),
    ]

    head, *lines = run("list").stdout.splitlines()
    rows = [line.split() for line in lines]
    assert " ".join(head.split()) == "KIND TITLE LOBBY STATE CODE AGE BYTES HOST MAKER"
    assert len(rows) == 4 and rows[0][:5] == ["lobby", "Class", "room-4b", "held", "-"]
    # This title takes seven columns with its five characters, and its direction mark is left out.
    (line,) = (line for line in lines if party in line)
    assert "骰子🎲q\u0301 " in line and line.index(party) == head.index("CODE") - 2
    ((*words, age, size, host, its_maker),) = (row for row in rows if waiting in row)
    assert words == ["table", "Friday", "main", "waiting", waiting]
    assert re.fullmatch(r"\d+[sm]", age)
    # Redis counts a hash's old buckets too, until it has moved the last field out of them.
    assert int(size) == pytest.approx(items[waiting]["bytes"], abs=128)
    assert (host, its_maker) == (ada.table["host"], maker)


async def test_people_are_counted_and_nothing_of_theirs_is_shown(serve, visitors):
    server = serve()
    ada, joined, erased, _ = [await kept(visitors, server) for _ in range(4)]
    await ada.another()
    await ada.key(lasting=True)
    await ada.do("POST", "/joins", {"secret": joined.secret})
    await erased.do("DELETE")
    result = shutbox("list", "--store", server.store)
    assert re.fullmatch(r"2 people are kept, in [\d,]+ bytes.\n", result.stdout + result.stderr)
    assert shutbox("list", "--json", "--store", server.store).stdout == "[]\n"


async def test_a_damaged_or_newer_room_is_listed_as_unreadable(store_url):
    store = store_at(store_url, 600_000)
    await store.open()
    values = {"A": b"\xc1", "B": encode({"format": 999}), "C": encode({"format": 3, "kind": "new"})}
    for code, value in values.items():
        first = write(code)
        first.value = value
        await commit(store, first)
    await store.close()
    items = json.loads(shutbox("list", "--json", "--store", store_url).stdout)
    assert {item["code"]: item["kind"] for item in items} == dict.fromkeys(values, "unreadable")


def test_a_file_that_no_server_has_upgraded_yet_gets_advice(tmp_path):
    restore_sqlite(path := tmp_path / "old.db")
    result = shutbox("list", "--store", f"sqlite:///{path}")
    assert result.returncode == 1 and "is from an older Shutbox" in result.stderr
