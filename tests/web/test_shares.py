"""No address has more than its share of the CPU, and past it a match still goes on."""

import asyncio
from random import Random

import pytest

from shutbox.web import shares
from shutbox.web.shares import Overhead, Shares
from tests.rig.bare import Device
from tests.rig.processes import eventually


class Clock:
    def __init__(self):
        self.now = 1000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(shares, "monotonic", clock := Clock())
    monkeypatch.setattr(shares.Shares, "cost_of", lambda self, seconds: seconds)
    return clock


def spending(clock, wanted):
    """What an address gets in each tenth of a second, of what it wants in it."""
    share, spent = Shares(are_on=True).of("greedy"), []
    for amount in wanted:
        clock.now += 0.1
        spent.append(amount if share.may_play() else 0)
        share.charge(spent[-1])
    return spent


@pytest.mark.parametrize("seed", range(5))
def test_however_an_address_times_its_work_no_minute_has_a_quarter_of_a_core(clock, seed):
    luck = Random(seed)
    stretches = ([luck.choice([0, 0.02, 0.1, 0.1])] * luck.randrange(600) for _ in range(20))
    spent = spending(clock, [amount for stretch in stretches for amount in stretch])
    assert 9 < max(sum(spent[first : first + 600]) for first in range(0, len(spent), 5)) < 15


def test_an_address_that_uses_a_sixth_of_a_core_evenly_never_waits(clock):
    assert 0 not in spending(clock, [0.1 / 6] * 6000)


def test_after_a_burst_an_address_goes_on_at_its_rate(clock):
    assert sum(spending(clock, [0.1] * 400)[200:]) == pytest.approx(2, abs=0.3)


@pytest.mark.parametrize(("cpu_for_each", "ratio"), [(0.03, 3), (0.002, 0.2), (1, 6)])
def test_what_is_charged_follows_the_cpu_that_was_really_used(monkeypatch, cpu_for_each, ratio):
    """It is more than was timed if the store's thread is busy, and less on a busy machine."""
    monkeypatch.setattr(shares, "monotonic", wall := Clock())
    monkeypatch.setattr(shares, "process_time", cpu := Clock())
    overhead = Overhead()
    for _ in range(10):
        wall.now, cpu.now = wall.now + 0.1, cpu.now + cpu_for_each
        charged = overhead.added_to(0.01)
    assert charged == pytest.approx(0.01 * ratio)


async def test_a_debt_holds_back_an_addresses_requests_but_not_its_moves_nor_anyone_else(clock):
    async def request(name):
        done.append(name)

    ours, done = Shares(are_on=True), []
    ours.of("greedy").charge(shares.SECONDS_AT_ONCE + 3)
    waiting = asyncio.gather(*(ours.of("greedy").run(lambda n=n: request(n)) for n in (1, 2)))
    await eventually(lambda: ours.of("greedy").waiting() == 2)
    await ours.of("other").run(lambda: request("other"))
    assert done == ["other"] and ours.of("greedy").may_play()
    clock.now += 4 / shares.SECONDS_A_SECOND
    await waiting
    assert done == ["other", 1, 2]


async def test_however_many_requests_an_address_has_under_way_others_get_a_turn(monkeypatch):
    async def request():
        for _ in range(3):
            timer.now += shares.TURN_SECONDS * 0.6
            steps.append("g")
            await asyncio.sleep(0)

    monkeypatch.setattr(shares, "perf_counter", timer := Clock())
    greedy, steps = Shares(are_on=True).of("greedy"), []
    requests = asyncio.gather(*(greedy.timed(request()) for _ in range(10)))
    while not requests.done():
        steps.append(" ")
        await asyncio.sleep(0)
    assert "".join(steps).split() == ["gg"] * 15


@pytest.mark.slow
async def test_a_match_is_finished_on_an_address_whose_flood_is_being_held_back(serve):
    async def flood():
        while True:
            answer = await greedy.request("POST", "/api/tables", {"unknown": [[]] * 950})
            assert answer.status == 400

    server = serve("--trusted-proxies", "127.0.0.1")
    async with Device(server.port, source="127.0.0.2") as greedy, Device(server.port) as other:
        floods = [asyncio.create_task(flood()) for _ in range(20)]
        await eventually(lambda: server.metric("shutbox_held_seconds_total"), 300)
        code = (await other.json("POST", "/api/tables", {"rules": {"rounds": 1}}))["code"]
        ada = await other.enter(f"/ws/tables/{code}", "Ada")
        bo = await greedy.enter(f"/ws/tables/{code}", "Bo")
        await ada.do("start")
        await asyncio.gather(ada.play_out(), bo.play_out())
        assert all(task.cancel() for task in floods)
        await asyncio.wait(floods)
