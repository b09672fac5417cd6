"""What an instance counts, for Prometheus."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 3)


class Metrics:
    """No label ever holds a code, a name or an address."""

    def __init__(self) -> None:
        self.registry = own = CollectorRegistry()
        self.uncounted: set[str] = set()  # rooms that change by themselves, whatever people do
        ProcessCollector(registry=own)
        self.sockets = Gauge("shutbox_sockets", "Open sockets.", registry=own)
        self.tables = Gauge("shutbox_tables", "Rooms in this instance's cache.", registry=own)
        self.lobbies = Gauge("shutbox_lobbies", "Lobbies being read here.", registry=own)
        self.tasks = Gauge("shutbox_tasks", "Tasks on the event loop.", registry=own)
        self.store_up = Gauge("shutbox_store_up", "The share that answers.", registry=own)
        self.subscribed = Gauge("shutbox_subscribed", "1 while it hears the others.", registry=own)
        self.lobby_notices = Counter("shutbox_lobby_notices", "Lobby changes heard.", registry=own)
        self.answers = Counter("shutbox_answers", "Reviews and history pages made.", registry=own)
        self.reports = Counter("shutbox_reports", "New reports to the admins.", registry=own)
        self._moves = Counter("shutbox_moves", "Changes stored.", registry=own)
        self._conflicts = Counter("shutbox_conflicts", "Commits that lost a race.", registry=own)
        self._commit_seconds = Histogram(
            "shutbox_commit_seconds", "Time to store a change.", buckets=_SECONDS, registry=own
        )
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
        self.backup_failed = Gauge("shutbox_backup_failed", "1 while backups fail.", registry=own)
        self.backup_time = Gauge(
            "shutbox_backup_timestamp_seconds", "When the latest backup was written.", registry=own
        )
        self.backup_bytes = Gauge("shutbox_backup_bytes", "The latest backup's size.", registry=own)
        self.backups_kept = Gauge("shutbox_backups_kept", "Daily backups kept.", registry=own)
        self.disk_free = Gauge("shutbox_disk_free_bytes", "Free space.", ["disk"], registry=own)
        self.disk_nearly_full = Gauge(
            "shutbox_disk_nearly_full", "1 while a disk is nearly full.", ["disk"], registry=own
        )

    def count_commits(self, seconds: float, stored: int, conflicts: int) -> None:
        self._moves.inc(stored)
        if conflicts:
            self._conflicts.inc(conflicts)
        for _ in range(stored + conflicts):
            self._commit_seconds.observe(seconds)
