"""Each address's share of the CPU. The work that it causes is timed, and past its share it waits.

Refusing would bound nothing, since a refusal costs CPU too and can be asked for again at once.
"Play" is the opening of a connection or a socket, and any short frame. It goes before other work.
"""

import asyncio
import math
from collections import deque
from collections.abc import Callable, Coroutine, Generator, Iterator
from functools import partial
from time import monotonic, perf_counter, process_time
from typing import Any, TypeVar

from prometheus_client.core import CounterMetricFamily
from prometheus_client.registry import Collector

from shutbox.store.batcher import settle
from shutbox.web.token_bucket import Buckets, TokenBucket

T = TypeVar("T")

# In any minute these come to 13.6 seconds. The rest of a quarter of a core is for work under way.
SECONDS_A_SECOND = 0.09
SECONDS_AT_ONCE = 6.4
# Only play may use the reserve, so no debt that requests have run up can stop a match.
RESERVE_A_SECOND = 0.02
RESERVE_AT_ONCE = 0.6
WINDOW_SECONDS = 60
_MARK_EVERY_SECONDS = 3

# Even within its share, an address may hold the event loop for only a stretch at a time.
STRETCH_SECONDS = 0.01
STRETCH_SHARE = 0.8
# Counted against the stretch until a request's cost is known, so that few requests begin at once.
DEPOSIT_SECONDS = 0.001
PLAYS_AT_ONCE = 16
# After this long in one turn of the event loop, an address's other work waits for the next turn.
TURN_SECONDS = 0.003

MOST_OVERHEAD = 6
_OVERHEAD_MEMORY_SECONDS = 2.0
_SAMPLE_AFTER_SECONDS = 0.005
# A longer step was no work: the process stood still in the middle of it.
_LONGEST_STEP_SECONDS = 0.25
_SHORTEST_WAIT_SECONDS = 0.002
_LONGEST_WAIT_SECONDS = 1


class Allowance:
    """No period of up to a minute spends more than `burst`, and `rate` for each of its seconds.

    It is a token bucket that forgets what is older than a minute. So someone who spends evenly
    may have the burst's worth again each minute, and after a burst there is still `rate`.
    """

    __slots__ = ("_burst", "_lowest", "_marked_at", "_marks", "_rate", "_spent")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._spent = 0.0
        # Recent moments: each a time, and how far spending was then ahead of `rate`.
        self._marks: list[tuple[float, float]] = []
        self._mark(monotonic())

    def left(self) -> float:
        now = monotonic()
        if now - self._marked_at >= _MARK_EVERY_SECONDS:
            self._mark(now)
        return self._burst + min(0, self._lowest - self._ahead(now))

    def spend(self, amount: float) -> None:
        """Count what has already been used. It may leave a debt."""
        if (now := monotonic()) - self._marked_at >= _MARK_EVERY_SECONDS:
            self._mark(now)
        self._spent += amount

    def is_unused(self) -> bool:
        return self.left() == self._burst

    def _ahead(self, now: float) -> float:
        return self._spent - self._rate * now

    def _mark(self, now: float) -> None:
        oldest = now - WINDOW_SECONDS - _MARK_EVERY_SECONDS
        self._marks = [*(mark for mark in self._marks if mark[0] > oldest), (now, self._ahead(now))]
        self._marked_at, self._lowest = now, min(ahead for _, ahead in self._marks)


class Overhead:
    """How much CPU the process has lately used for each second that was timed.

    That shares out what can't be timed for one caller: the store's thread, the kernel and
    background jobs. It also takes back any time in which another program had the core.
    """

    def __init__(self) -> None:
        self._ratio = 1.0
        self._used = self._timed = self._unsampled = 0.0
        self._sampled_at, self._cpu_at_sample = monotonic(), process_time()

    def added_to(self, seconds: float) -> float:
        self._unsampled += seconds
        if self._unsampled >= _SAMPLE_AFTER_SECONDS:
            self._sample()
        return seconds * self._ratio

    def _sample(self) -> None:
        now, cpu = monotonic(), process_time()
        age = (now - self._sampled_at) / _OVERHEAD_MEMORY_SECONDS
        kept = math.exp(-age)
        self._used = self._used * kept + (cpu - self._cpu_at_sample) / max(1, age)
        self._timed = self._timed * kept + self._unsampled
        self._ratio = min(self._used / self._timed, MOST_OVERHEAD)
        self._sampled_at, self._cpu_at_sample, self._unsampled = now, cpu, 0.0


class Share:
    """Runs one address's work. This base is for when limits are off: nothing counts or waits."""

    __slots__ = ()

    def charge(self, seconds: float) -> None:
        """Count time that was spent on the address's play."""

    def waiting(self) -> int:
        return 0

    def may_play(self) -> bool:
        return True

    def when_it_may_play(self, go_on: Callable[[], None]) -> None:
        asyncio.get_running_loop().call_soon(go_on)

    async def turn_to_play(self) -> None:
        if not self.may_play():
            self.when_it_may_play(partial(settle, turn := asyncio.Future[None](), None))
            await turn

    async def turn(self) -> None:
        """Wait until anything that is not play may begin."""
        await self.run(_nothing)

    async def run(self, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Do `work` in its turn, and charge for it."""
        return await work()

    def timed(
        self, work: Coroutine[Any, Any, T], *, is_play: bool = False
    ) -> Coroutine[Any, Any, T]:
        """Charge for `work`, which never waits for its share: it may hold what others need."""
        return work


class LimitedShare(Share):
    __slots__ = (
        "_allowance",
        "_in_this_turn",
        "_others",
        "_plays",
        "_reserve",
        "_shares",
        "_stretch",
        "_timer",
    )

    def __init__(self, shares: "Shares") -> None:
        self._shares = shares
        self._allowance = Allowance(SECONDS_A_SECOND, SECONDS_AT_ONCE)
        self._reserve = Allowance(RESERVE_A_SECOND, RESERVE_AT_ONCE)
        self._stretch = TokenBucket(STRETCH_SHARE, STRETCH_SECONDS)
        self._in_this_turn = 0.0
        self._plays: deque[Callable[[], None]] = deque()
        self._others: deque[asyncio.Future[None]] = deque()
        self._timer: asyncio.TimerHandle | None = None

    def charge(self, seconds: float) -> None:
        source = self._allowance if self._allowance.left() > 0 else self._reserve
        source.spend(self._shares.cost_of(seconds))

    def waiting(self) -> int:
        return len(self._others) + len(self._plays)

    def is_unused(self) -> bool:
        return not self._timer and self._allowance.is_unused() and self._reserve.is_unused()

    def may_play(self) -> bool:
        return not self._plays and (self._allowance.left() > 0 or self._reserve.left() > 0)

    def when_it_may_play(self, go_on: Callable[[], None]) -> None:
        self._plays.append(go_on)
        if len(self._plays) == 1:  # Play may be due before the timer that is set for other work.
            self._let_some_go_in(0)

    async def run(self, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        if self._others or not self._may_begin():
            self._others.append(turn := asyncio.Future[None]())
            if not self._timer:
                self._let_some_go_in(0)
            await turn
        else:
            self._stretch.spend(DEPOSIT_SECONDS)
        try:
            return await self.timed(work())
        finally:
            self._stretch.spend(-DEPOSIT_SECONDS)

    def timed(
        self, work: Coroutine[Any, Any, T], *, is_play: bool = False
    ) -> Coroutine[Any, Any, T]:
        if is_play:
            return _Timed(work, self.charge, lambda: False)
        return _Timed(work, self._charge_step, lambda: self._in_this_turn > TURN_SECONDS)

    def _begin_turn(self) -> None:
        self._in_this_turn = 0

    def _charge_step(self, seconds: float) -> None:
        if not self._in_this_turn:
            asyncio.get_running_loop().call_soon(self._begin_turn)
        self._in_this_turn += seconds
        self._stretch.spend(min(seconds, _LONGEST_STEP_SECONDS))
        self._allowance.spend(self._shares.cost_of(seconds))

    def _may_begin(self) -> bool:
        return self._allowance.left() > 0 and self._stretch.left() > 0

    def _let_some_go_in(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        if self._timer:
            self._timer.cancel()
        self._timer = loop.call_later(seconds, self._let_some_go)

    def _let_some_go(self) -> None:
        self._timer, seconds = None, -self._allowance.left() / SECONDS_A_SECOND
        until_play = min(seconds, -self._reserve.left() / RESERVE_A_SECOND)
        if until_play < 0:
            for _ in range(min(len(self._plays), PLAYS_AT_ONCE)):
                asyncio.get_running_loop().call_soon(self._plays.popleft())
        while self._others and self._may_begin():
            self._stretch.spend(DEPOSIT_SECONDS)
            settle(self._others.popleft(), None)
        if self._plays or self._others:
            seconds = min(until_play if self._plays else seconds, _LONGEST_WAIT_SECONDS)
            self._shares.held_seconds += max(seconds, 0)
            self._let_some_go_in(max(seconds, _SHORTEST_WAIT_SECONDS))


async def _nothing() -> None:
    pass


class _Timed(Coroutine[Any, Any, T]):
    """Passes everything on to a coroutine, and reports how long each of its steps took."""

    __slots__ = ("_must_yield", "_report", "_work")

    def __init__(
        self,
        work: Coroutine[Any, Any, T],
        report: Callable[[float], None],
        must_yield: Callable[[], bool],
    ) -> None:
        self._work = work
        self._report = report
        self._must_yield = must_yield

    def send(self, value: Any = None) -> Any:
        if self._must_yield():
            return None  # as `asyncio.sleep(0)` does
        began = perf_counter()
        try:
            return self._work.send(value)
        finally:
            self._report(perf_counter() - began)

    def throw(self, *error: Any) -> Any:
        began = perf_counter()
        try:
            return self._work.throw(*error)
        finally:
            self._report(perf_counter() - began)

    def close(self) -> None:
        self._work.close()

    def __await__(self) -> Generator[Any, Any, T]:
        return self  # type: ignore[return-value]

    __next__ = send


class Shares(Collector):
    def __init__(self, are_on: bool) -> None:
        self._overhead = Overhead()
        self._unlimited = None if are_on else Share()
        self._shares = Buckets(lambda: LimitedShare(self))
        self.charged_seconds = self.held_seconds = 0.0

    def of(self, address: str) -> Share:
        """Use it at once, since one that is unused may be forgotten."""
        return self._unlimited or self._shares.of(address)

    def cost_of(self, seconds: float) -> float:
        cost = self._overhead.added_to(min(seconds, _LONGEST_STEP_SECONDS))
        self.charged_seconds += cost
        return cost

    def collect(self) -> Iterator[CounterMetricFamily]:
        """For Prometheus."""
        yield CounterMetricFamily(
            "shutbox_charged_seconds", "CPU that was charged to addresses.", self.charged_seconds
        )
        yield CounterMetricFamily(
            "shutbox_held_seconds", "Time that addresses waited for their share.", self.held_seconds
        )
