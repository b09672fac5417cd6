"""When a SQLite file's rooms go, whatever the flags and the clock say."""

import logging
import re
import time
from contextlib import asynccontextmanager

import pytest

from shutbox.store import store_at
from shutbox_protocol import new_secret
from tests.rig.club import Club
from tests.rig.processes import eventually
from tests.rig.wrong_clock import Clock
from tests.store.writes import commit, write

MINUTE, HOUR, DAY = 60_000, 3_600_000, 86_400_000


class Machine:
    """Serves one file, in this process, under clocks that the test moves."""

    def __init__(self, folder):
        self.url = f"sqlite:///{folder}/a.db"
        self.error = self.skipped = 0

    @asynccontextmanager
    async def serving(self, keep_days=7):
        self.store = store_at(self.url, keep_days * DAY)
        await self.store.open()
        try:
            await self.run()
            yield self.store
        finally:
            await self.store.close()

    async def run(self, ms=0):
        """It sweeps before and after that time."""
        for step in (0, ms):
            self.skipped += step
            await self.store.presence.renew()
            await self.store._sweeper._task

    async def codes(self):
        return {code async for page in self.store.archive.codes() for code in page}


@pytest.fixture
def machine(tmp_path, monkeypatch, caplog):
    machine, wall = Machine(tmp_path), time.time_ns
    monkeypatch.setattr("time.time_ns", lambda: wall() + (machine.error + machine.skipped) * 10**6)
    monkeypatch.setattr(
        "shutbox.store.sqlite.clock.monotonic_ns",
        lambda: time.monotonic_ns() + machine.skipped * 10**6,
    )
    caplog.set_level(logging.INFO)
    return machine


async def test_a_room_keeps_the_expiry_of_its_last_change_and_its_deletion_is_logged(
    machine, caplog
):
    async with machine.serving(keep_days=365) as store:
        await commit(store, write("OLD"))
        token = await commit(store, write("CHANGED"))
        await machine.run(30 * DAY)
    async with machine.serving() as store:
        assert await machine.codes() == {"OLD", "CHANGED"}
        await commit(store, write("CHANGED", token, 2))
    async with machine.serving(keep_days=1000):
        await machine.run(7 * DAY + MINUTE)
        assert await machine.codes() == {"OLD"}
        await machine.run(327 * DAY)
        assert await machine.codes() == {"OLD"}
        await machine.run(DAY)
        assert not await machine.codes()
    made, *later = caplog.messages
    assert made.startswith("There was no store at") and later == ["Deleted 1 expired room."] * 2


@pytest.mark.parametrize("days", [8, 401, -20_000])
async def test_a_wrong_clock_deletes_nothing_and_is_logged_at_a_start_too(machine, caplog, days):
    async with machine.serving() as store:
        await commit(store, write("BEFORE"))
        await store.directory.put("quiet", 0, 400 * DAY)
        await machine.run(2 * DAY)
        machine.error = days * DAY
        await machine.run(HOUR)
        await commit(store, write("DURING"))
        await store.directory.put("busy", 1, 400 * DAY)
    async with machine.serving() as store:
        await machine.run(HOUR)
        (room,) = await store.archive.read(["BEFORE"])
        assert room.kept_until - store.now() == pytest.approx(5 * DAY - 2 * HOUR, abs=MINUTE)
        machine.error = 0
        await machine.run(4 * DAY)
        assert await machine.codes() == {"BEFORE", "DURING"}
        assert await store.directory.top(9) == [("busy", 1), ("quiet", 0)]
        assert caplog.text.count(f"{abs(days):,} days {'ahead' if days > 0 else 'behind'}") == 2
        await machine.run(4 * DAY)
        assert not await machine.codes()


async def test_a_clock_that_is_wrong_again_and_again_never_adds_up(machine):
    async with machine.serving() as store:
        await commit(store, write("A"))
        await machine.run(2 * DAY)
        for machine.error in [8 * DAY, 0] * 5:
            await machine.run(2 * HOUR)
        assert await machine.codes() == {"A"}


async def test_a_league_outlasts_a_day_with_the_wrong_century(machine):
    async with machine.serving() as store:
        await commit(store, write("LEAGUE", keep_ms=400 * DAY))
        await machine.run(2 * DAY)
        machine.error = 36_500 * DAY
        for _ in range(24):
            await machine.run(HOUR)
        assert await machine.codes() == {"LEAGUE"}


async def test_a_server_that_was_off_for_a_month_clears_out_in_time_even_in_short_runs(machine):
    async with machine.serving() as store:
        await commit(store, write("OLD"))
        await machine.run(2 * DAY)
        await commit(store, write("LAST_DAY"))
    machine.error = 30 * DAY
    for lesson in "123":
        async with machine.serving() as store:
            assert "OLD" in await machine.codes()
            await commit(store, write(lesson))
            await machine.run(61 * MINUTE)
    async with machine.serving():
        assert await machine.codes() == {"LAST_DAY", *"123"}
        await machine.run(6 * DAY)
        assert await machine.codes() == {"LAST_DAY", *"123"}
        await machine.run(DAY)
        assert not await machine.codes()


async def test_rooms_of_a_new_file_get_their_week_once_a_clock_far_behind_is_put_right(machine):
    machine.error = -20 * DAY
    async with machine.serving() as store:
        await commit(store, write("A"))
        machine.error = 0
        for _ in range(6):
            await machine.run(DAY)
        assert await machine.codes() == {"A"}
        await machine.run(DAY + MINUTE)
        assert not await machine.codes()


async def test_a_server_that_starts_401_days_ahead_keeps_its_games_for_their_week_and_its_league(
    tmp_path, serve, visitors
):
    clock = Clock(tmp_path)
    server = serve(executable=clock.shutbox)
    club = await Club(visitors, server).set(public=True)
    standings = await club.counted((await club.play(new_secret(), new_secret()))[0])
    code, ada = await visitors.match(server, rules={"rounds": 1})
    server.kill()
    clock.set(days=401)
    server.start()
    await eventually(lambda: "401 days ahead" in server.log())
    clock.set()
    await eventually(lambda: "agrees with the store's own time" in server.log())
    assert (await club.standings())["players"] == standings["players"]
    await (await visitors.watch(server, code, ada.secret)).play_out()

    clock.skip(days=8)
    # The two games, and the room that counts them if a sample has come.
    await eventually(lambda: re.search("Deleted [23] expired rooms.", server.log()))
    assert (await visitors.get(server, f"/api/tables/{code}")).status_code == 404
    assert (await club.standings())["players"] == standings["players"]
