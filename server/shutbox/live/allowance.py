"""A token bucket."""

from time import monotonic


class Allowance:
    """Allows `burst` at once, and `rate` a second in the long run."""

    __slots__ = ("_burst", "_counted_at", "_left", "_rate")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = self._left = burst
        self._counted_at = monotonic()

    def left(self) -> float:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._rate)
        self._counted_at = now
        return self._left

    def take(self) -> bool:
        if self.left() < 1:
            return False
        self._left -= 1
        return True

    def spend(self, amount: float) -> None:
        """Count what has already been used. It may leave a debt."""
        self._left = self.left() - amount

    def is_unused(self) -> bool:
        return self.left() == self._burst
