"""No address has more than its share of the CPU, and past it a match still goes on."""

import asyncio
from random import Random

import pytest

from shutbox.web import allowance, shares
from shutbox.web.allowance import Allowance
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
    monkeypatch.setattr(allowance, "monotonic", clock := Clock())
    return clock


def spending(clock, wanted):
    """What an address gets in each tenth of a second, of what it wants in it."""
    its, spent = Allowance(shares.SECONDS_A_SECOND, shares.SECONDS_AT_ONCE), []
    for amount in wanted:
        clock.now += 0.1
        spent.append(amount if its.left() > -shares.SECONDS_FOR_PLAY else 0)
        its.spend(spent[-1])
    return spent


@pytest.mark.parametrize("seed", range(5))
def test_however_an_address_times_its_work_no_minute_has_a_quarter_of_a_core(clock, seed):
    luck = Random(seed)
    stretches = ([luck.choice([0, 0.02, 0.1, 0.1])] * luck.randrange(600) for _ in range(20))
    spent = spending(clock, [amount for stretch in stretches for amount in stretch])
    assert 10 < max(sum(spent[first : first + 600]) for first in range(0, len(spent), 5)) < 15


def test_an_address_that_uses_a_fifth_of_a_core_evenly_never_waits(clock):
    assert 0 not in spending(clock, [0.02] * 6000)


def test_after_a_burst_an_address_goes_on_at_its_rate(clock):
    assert sum(spending(clock, [0.1] * 400)[200:]) == pytest.approx(2, abs=0.2)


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


async def test_past_its_share_an_address_waits_with_its_moves_first_and_others_do_not(
    clock, monkeypatch
):
    async def request(name):
        done.append(name)

    async def move(name):
        await ours.of("greedy").turn_to_play()
        done.append(name)

    monkeypatch.setattr(Overhead, "added_to", lambda self, seconds: 1.0)
    ours, done = Shares(are_on=True), []
    for _ in range(int(shares.SECONDS_AT_ONCE + shares.SECONDS_FOR_PLAY) + 1):
        ours.of("greedy").charge(1)
    monkeypatch.setattr(Overhead, "added_to", lambda self, seconds: 0.0)
    waiting = [ours.of("greedy").run(lambda n=n: request(n)) for n in (1, 2)]
    everything = asyncio.gather(*waiting, move("move"))
    await eventually(lambda: ours.of("greedy").waiting() == 3)
    await ours.of("other").run(lambda: request("other"))
    assert done == ["other"]
    clock.now += 1.5 / shares.SECONDS_A_SECOND
    await eventually(lambda: len(done) == 3)
    assert set(done) == {"other", "move", 1}  # A move takes one request along.
    clock.now += 1 / shares.SECONDS_A_SECOND
    await everything
    assert done[3:] == [2]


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
