"""What an instance counts, for Prometheus."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3)


class Commits(Collector):
    """Plain numbers that only the event loop writes. The library's locks cost a move 2%."""

    def __init__(self) -> None:
        self._counts = [0] * (len(_SECONDS) + 1)
        self._seconds = 0.0
        self._conflicts = 0

    def count(self, seconds: float, is_conflict: bool) -> None:
        self._counts[bisect_left(_SECONDS, seconds)] += 1
        self._seconds += seconds
        self._conflicts += is_conflict

    def collect(self) -> Iterator[Metric]:
        totals, conflicts = list(accumulate(self._counts)), self._conflicts
        buckets = list(zip([*map(str, _SECONDS), "+Inf"], totals, strict=True))
        yield HistogramMetricFamily(
            "shutbox_commit_seconds", "Time to store a change.", buckets, self._seconds
        )
        yield CounterMetricFamily("shutbox_moves", "Changes stored.", totals[-1] - conflicts)
        yield CounterMetricFamily("shutbox_conflicts", "Commits that lost a race.", conflicts)


class Metrics:
    """No label ever holds a code, a name or an address."""

    def __init__(self) -> None:
        self.registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        self.sockets = Gauge("shutbox_sockets", "Open sockets.", registry=own)
        self.tables = Gauge("shutbox_tables", "Tables in this instance's cache.", registry=own)
        self.lobbies = Gauge("shutbox_lobbies", "Lobbies being read here.", registry=own)
        self.tasks = Gauge("shutbox_tasks", "Tasks on the event loop.", registry=own)
        self.store_up = Gauge("shutbox_store_up", "1 while the store answers.", registry=own)
        self.subscribed = Gauge("shutbox_subscribed", "1 while it hears the others.", registry=own)
        self.lobby_notices = Counter("shutbox_lobby_notices", "Lobby changes heard.", registry=own)
        self.answers = Counter("shutbox_answers", "Reviews and history pages made.", registry=own)
        self.commits = Commits()
        own.register(self.commits)
        self.lobby_reads = Counter("shutbox_lobby_reads", "Lobby lists read.", registry=own)
        self.slow_readers = Counter(
            "shutbox_slow_readers", "Sockets closed for falling behind.", registry=own
        )
        self.refusals = Counter("shutbox_refusals", "Refused requests.", ["code"], registry=own)
        self.clock_lateness = Histogram(
            "shutbox_clock_lateness_seconds",
            "From a timed move's due time until it was stored.",
            buckets=_SECONDS,
            registry=own,
        )
