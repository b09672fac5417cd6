"""What an instance counts, for Prometheus."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3)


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
        self.moves = Counter("shutbox_moves", "Changes stored by this instance.", registry=own)
        self.conflicts = Counter("shutbox_conflicts", "Commits that lost a race.", registry=own)
        self.lobby_reads = Counter("shutbox_lobby_reads", "Lobby lists read.", registry=own)
        self.slow_readers = Counter(
            "shutbox_slow_readers", "Sockets closed for falling behind.", registry=own
        )
        self.refusals = Counter("shutbox_refusals", "Refused requests.", ["code"], registry=own)
        self.commit_seconds = Histogram(
            "shutbox_commit_seconds", "Time to store a change.", buckets=_SECONDS, registry=own
        )
        self.clock_lateness = Histogram(
            "shutbox_clock_lateness_seconds",
            "From a timed move's due time until it was stored.",
            buckets=_SECONDS,
            registry=own,
        )
