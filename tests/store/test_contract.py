"""Every store passes all of these: SQLite, one Redis, Redis behind sentinels, and a Cluster."""

import asyncio

import pytest
from msgspec.structs import replace

from shutbox.store import store_at
from shutbox.store.contracts import CATCH_UP_UPDATES, Damaged
from shutbox.store.packed import pack
from shutbox.store.records import Attendance, Record, Relisting, RoomSnapshot, Section, Write
from tests.rig.processes import eventually
from tests.store.writes import beside, commit, commit_all, listed, remove, write


async def codes(store, lobby="main", per_maker=None):
    return [row.decode() for row, _ in await store.listings.rows(lobby, per_maker)]


async def test_a_table_that_was_never_written_is_not_there(store):
    assert await store.rooms.load("A") is None
    assert await store.rooms.history("A", 0, 10) is None
    assert await store.rooms.tokens(["A"]) == [b""]
    assert await commit(store, write("A", b"x" * 16, 2)) is None
    assert not await remove(store, "A")


async def test_a_commit_stores_the_value_and_appends_the_update(store):
    first = await commit(store, write())
    second = await commit(store, write("A", first, 2))
    assert await store.rooms.load("A") == Record(2, second, b"value 2", [], [])
    assert (await store.rooms.load("A", 1)).entries == [(first, b"update 1"), (second, b"update 2")]
    assert await store.rooms.tokens([beside(store, "A"), "A"]) == [b"", second]


async def test_a_write_with_no_value_keeps_the_last_one_and_is_read_after_it(store):
    tokens = [b""]
    for seq in range(1, 71):
        tokens.append(await commit(store, write("A", tokens[-1], seq, whole=seq in (1, 62, 70))))
        if seq == 69:
            later = [b"update %d" % number for number in range(63, 70)]
            entries = [(tokens[68], b"update 68"), (tokens[69], b"update 69")]
            assert await store.rooms.load("A", 68) == Record(
                69, tokens[69], b"value 62", later, entries
            )
    assert await store.rooms.load("A") == Record(70, tokens[70], b"value 70", [], [])


@pytest.mark.parametrize("seq", [10**9, 3])
async def test_a_table_whose_updates_do_not_follow_its_value_is_damaged(store, seq):
    token = await commit(store, write(seq=5))
    await commit(store, write("A", token, seq, whole=False))
    with pytest.raises(Damaged):
        await store.rooms.load("A")


async def test_the_compare_is_on_the_token_and_a_conflict_changes_nothing(store):
    token = await commit(store, write())
    assert await commit(store, write(due=5)) is None
    assert await commit(store, write("A", b"x" * 16, 2, due=5)) is None
    assert await store.rooms.load("A") == Record(1, token, b"value 1", [], [])
    assert (await store.rooms.history("A", 0, 9), await store.timers.due(9, 9)) == (
        [b"update 1"],
        [],
    )


async def test_of_commits_that_race_one_wins_and_other_tables_are_left_alone(store):
    token = await commit(store, write())
    results = await commit_all(store, [write("A", token, 2), write("A", token, 2), write("B")])
    assert [bool(result) for result in results] == [True, False, True]


async def test_a_write_with_no_update_only_compares(store):
    token = await commit(store, write(due=5))
    checks = [Write("A", token), Write("A", b"x" * 16), Write("B", token)]
    assert await commit_all(store, checks) == [token, None, None]
    assert await store.rooms.load("A") == Record(1, token, b"value 1", [], [])
    assert await store.timers.due(9, 9) == [("A", 5)]


async def test_history_comes_in_pages_and_a_long_gap_gets_no_entries(store):
    token, last = b"", CATCH_UP_UPDATES + 2
    for seq in range(1, last + 1):
        token = await commit(store, write("A", token, seq))
    assert await store.rooms.history("A", 8, 3) == [b"update 9", b"update 10", b"update 11"]
    assert await store.rooms.history("A", last, 3) == []
    assert (await store.rooms.load("A", 1)).entries == []
    assert len((await store.rooms.load("A", 2)).entries) == CATCH_UP_UPDATES + 1


async def test_a_commit_sets_and_clears_the_due_time(store):
    token = await commit(store, write("A", due=1_800_000_000_300))
    await commit(store, write("B", due=200))
    assert await store.timers.due(2 * 10**12, 9) == [("B", 200), ("A", 1_800_000_000_300)]
    assert await store.timers.due(2 * 10**12, 1) == await store.timers.due(200, 9) == [("B", 200)]
    assert "B" not in dict(await store.timers.due(2 * 10**12, 1, [store.part_of("B")]))
    await commit(store, write("A", token, 2))
    assert await store.timers.due(2 * 10**12, 9) == [("B", 200)]


async def test_a_due_time_is_postponed_only_if_the_table_is_unchanged(store):
    token = await commit(store, write(due=100))
    await store.timers.postpone("A", b"x" * 16, 500)
    await store.timers.postpone("A", b"", None)
    assert await store.timers.due(999, 9) == [("A", 100)]
    await store.timers.postpone("A", token, 500)
    assert await store.timers.due(999, 9) == [("A", 500)]
    await store.timers.postpone("A", None, None)
    assert await store.timers.due(999, 9) == []


async def test_removing_a_table_removes_all_of_it(store):
    entry = listed("A", quick=1)
    entry.due = 5
    await commit(store, entry)
    assert not await store.rooms.remove("A", b"an earlier token")
    assert await remove(store, "A")
    assert (await store.rooms.load("A"), await store.rooms.history("A", 0, 9)) == (None, None)
    assert (await store.timers.due(9, 9), await codes(store)) == ([], [])
    assert await store.listings.fullest_gathering("main") is None


async def test_a_table_goes_after_its_last_change_and_not_its_first(any_store_url, open_store):
    store = await open_store(any_store_url, keep_ms=2000)
    await commit(store, write("IDLE"))
    seq, token = 1, await commit(store, write("BUSY"))

    async def idle_one_is_gone():
        nonlocal seq, token
        seq += 1
        token = await commit(store, write("BUSY", token, seq))
        await store.presence.renew()
        return await store.rooms.load("IDLE") is None

    await eventually(idle_one_is_gone)
    assert await store.rooms.history("IDLE", 0, 9) is None
    assert len(await store.rooms.history("BUSY", 0, 999)) == seq


async def test_tables_and_the_address_key_outlive_the_program(any_store_url, open_store):
    first = store_at(any_store_url, 600_000)
    await first.open()
    token = await commit(first, write())
    await first.close()
    second = await open_store(any_store_url)
    assert (await second.rooms.load("A")).token == token
    assert second.address_key == first.address_key and len(first.address_key) == 32


async def test_a_lobby_lists_free_seats_first_and_fifty_of_each_kind(store):
    counts = {Section.PLAYING: 60, Section.FULL: 30, Section.OPEN: 30}
    for section, count in counts.items():
        rows = [listed(f"{section.name}{n}", section=section, at=n) for n in range(count)]
        await commit_all(store, (row for row in rows))
    assert await codes(store) == [
        *(f"OPEN{n}" for n in range(29, -1, -1)),
        *(f"FULL{n}" for n in range(29, 9, -1)),
        *(f"PLAYING{n}" for n in range(59, 9, -1)),
    ]


async def test_one_maker_cannot_push_others_off_a_capped_list(store):
    await commit(store, listed("OTHER", by="bb", at=0))
    await commit_all(store, (listed(f"T{n}", at=n + 1) for n in range(2500)))
    assert await codes(store, per_maker=2) == ["T2499", "T2498", "OTHER"]


async def test_a_listing_moves_and_goes_with_its_table_and_watchers_hear(store):
    heard = asyncio.Event()
    store.messages.watch_lobby("café", heard.set)
    token = await commit(store, listed("A"))
    token = await commit(store, write("A", token, 2))
    assert await codes(store) == ["A"]
    token = await commit(store, listed("A", token, 3, lobby="café"))
    await heard.wait()
    assert (await codes(store), await codes(store, "café")) == ([], ["A"])
    heard.clear()
    await commit(store, write("A", token, 4, relisting=Relisting("café", None)))
    await heard.wait()
    assert await codes(store, "café") == []


async def test_a_row_counts_its_spectators(store):
    await commit(store, listed("A"))
    assert await store.presence.attend("A", Attendance(frozenset({"ada"}), 3)) == Attendance()
    assert await store.listings.rows("main", None) == [(b"A", 3)]
    await store.presence.attend("A", Attendance())
    assert await store.listings.rows("main", None) == [(b"A", 0)]


async def test_a_quick_table_opens_only_when_none_wants_players(store):
    a, b = [c for c in map(str, range(999)) if store.listings.can_gather("main", c)][:2]
    first, second = await commit_all(store, (listed(c, quick=1) for c in (a, b)))
    assert second is None
    full = await commit(store, listed(a, first, 2, section=Section.FULL))
    assert await commit(store, listed(b, quick=1))
    await commit(store, listed(a, full, 3, quick=12))
    assert await store.listings.fullest_gathering("main") == a
    assert set(await codes(store)) == {a, b}


async def test_the_directory_has_the_largest_crowds_first_and_clears_the_old(store):
    for name, crowd in (("a", 1), ("b", 12), ("c", 0), ("d", 5), ("a", 7)):
        await store.directory.put(name, crowd, 600_000)
    await store.directory.drop("d")
    assert await store.directory.top(9) == [("b", 12), ("a", 7), ("c", 0)]
    assert await store.directory.top(1) == [("b", 12)]

    async def idle_one_is_gone():
        await store.directory.put("a", 7, 1)
        return await store.directory.top(9) == [("b", 12), ("a", 7)]

    await eventually(idle_one_is_gone)


async def test_a_whole_room_is_read_and_put_back_only_in_place_of_the_expected_one(store):
    entry = listed("A", quick=2)
    entry.keep_ms = 900_000
    first = await commit(store, entry)
    second = await commit(store, write("A", first, 2, whole=False, due=5, keep_ms=900_000))
    whole, missing = await store.archive.read(["A", "B"])
    entries = [(1, first, b"update 1"), (2, second, b"update 2")]
    facts = (2, second, 1, b"value 1", entries, 5, whole.kept_until, entry.relisting.new)
    assert (whole, missing) == (RoomSnapshot("A", *facts), None)
    assert 800_000 < whole.kept_until - store.now() < 901_000

    await store.archive.write(
        [(b"", RoomSnapshot("B", *facts)), (b"", replace(whole, value=b"other"))]
    )
    assert [(await store.rooms.load(code)).value for code in "AB"] == [b"value 1"] * 2
    await store.archive.write([(second, replace(whole, value=b"other", due=None))])
    assert await store.rooms.load("A") == Record(2, second, b"other", [b"update 2"], [])
    assert await store.timers.due(9, 9) == [("B", 5)]
    assert await commit(store, write("B", second, 3))
    assert await store.rooms.history("B", 0, 9) == [b"update 1", b"update 2", b"update 3"]
    assert sorted([code async for page in store.archive.codes() for code in page]) == ["A", "B"]


async def test_a_packed_room_reads_as_before_and_can_still_change(store):
    tokens = [b""]
    for seq in range(1, 301):
        tokens.append(await commit(store, write("A", tokens[-1], seq, whole=seq == 1, due=5)))
    updates = [b"update %d" % seq for seq in range(1, 303)]
    (whole,) = await store.archive.read(["A"])
    packed = replace(whole, value=b"final", packed=pack(updates[:299]))
    await store.rooms.pack(replace(packed, token=tokens[-2]))
    assert (await store.rooms.load("A")).value == b"value 1"

    await store.rooms.pack(packed)
    assert await store.rooms.load("A", 290) == Record(300, tokens[-1], b"final", [], [])
    (kept,) = await store.archive.read(["A"])
    assert (kept.entries, kept.due) == (whole.entries[-1:], 5)
    assert abs(kept.kept_until - whole.kept_until) < 1000
    later = await commit(store, write("A", tokens[-1], 301, whole=False))
    assert (await store.rooms.load("A", 300)).entries[1:] == [(later, b"update 301")]
    await store.archive.write([(b"", replace((await store.archive.read(["A"]))[0], code="B"))])
    for code in "AB":
        for after, limit in ((0, 500), (0, 1), (297, 3), (299, 9), (301, 9)):
            assert await store.rooms.history(code, after, limit) == updates[:301][after:][:limit]
        assert await store.rooms.updates_at(code, [2, 299, 301]) == [
            updates[n] for n in (1, 298, 300)
        ]
    assert await remove(store, "A") and await store.rooms.updates_at("A", [2]) is None
