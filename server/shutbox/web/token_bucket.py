"""Token buckets: one alone, and one for each caller."""

from collections import OrderedDict
from collections.abc import Hashable
from time import monotonic

from shutbox_protocol.errors import Refusal

MAX_KEYS = 100_000


class TokenBucket:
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


class Limit:
    """A token bucket for each address, player or whatever else it counts for."""

    def __init__(self, rate: float, burst: float, message: str, is_on: bool = True) -> None:
        self._rate, self._burst = rate, burst
        self._message = message
        self._is_on = is_on
        self._buckets: OrderedDict[Hashable, TokenBucket] = OrderedDict()  # least recent first

    def is_spent(self, key: Hashable) -> bool:
        bucket = self._buckets.get(key)
        return bucket is not None and bucket.left() < 1

    def check(self, key: Hashable) -> None:
        if self.is_spent(key):
            raise Refusal("rate_limited", self._message)

    def count(self, key: Hashable, amount: float = 1) -> None:
        if self._is_on:
            self._bucket(key).spend(amount)

    def take(self, key: Hashable) -> None:
        if self._is_on and not self._bucket(key).take():
            raise Refusal("rate_limited", self._message)

    def refund(self, key: Hashable) -> None:
        """Undo a `take`."""
        self.count(key, -1)

    def _bucket(self, key: Hashable) -> TokenBucket:
        buckets = self._buckets
        if key in buckets:
            buckets.move_to_end(key)
            return buckets[key]
        while buckets and (len(buckets) >= MAX_KEYS or next(iter(buckets.values())).is_unused()):
            buckets.popitem(last=False)
        return buckets.setdefault(key, TokenBucket(self._rate, self._burst))
