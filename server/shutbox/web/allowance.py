"""An allowance for any one minute, which can't all be spent at its start."""

from time import monotonic

WINDOW_SECONDS = 60
_MARK_EVERY_SECONDS = 3


class Allowance:
    """No stretch of up to a minute spends more than `burst`, and `rate` for each of its seconds.

    It is a token bucket that forgets what is older than a minute. So someone who spends evenly
    may have the burst's worth again each minute, and after a burst there is still `rate`.
    """

    __slots__ = ("_burst", "_lowest", "_marked_at", "_marks", "_rate", "_spent")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._spent = 0.0
        # Where stretches begin: each a time, and how far spending was then ahead of `rate`.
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
