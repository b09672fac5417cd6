"""Token buckets: one alone, and one for each caller."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from time import monotonic
from typing import Generic, Protocol, TypeVar

from shutbox_protocol.errors import Refusal

MAX_KEYS = 100_000
_FORGOTTEN_AT_ONCE = 100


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


class Refilling(Protocol):
    def is_unused(self) -> bool: ...


Bucket = TypeVar("Bucket", bound=Refilling)


class Buckets(Generic[Bucket]):
    """One for each key. Those that are as good as new are forgotten."""

    def __init__(self, new: Callable[[], Bucket]) -> None:
        self._new = new
        self._buckets: OrderedDict[Hashable, Bucket] = OrderedDict()  # least recent first
        self.get = self._buckets.get

    def of(self, key: Hashable) -> Bucket:
        buckets = self._buckets
        if key in buckets:
            buckets.move_to_end(key)
            return buckets[key]
        for _ in range(min(len(buckets), _FORGOTTEN_AT_ONCE)):
            if len(buckets) < MAX_KEYS and not next(iter(buckets.values())).is_unused():
                break
            buckets.popitem(last=False)
        return buckets.setdefault(key, self._new())


class Limit:
    """A token bucket for each address, player or whatever else it counts for."""

    def __init__(self, rate: float, burst: float, message: str, is_on: bool = True) -> None:
        self._message = message
        self._is_on = is_on
        self._buckets = Buckets(lambda: TokenBucket(rate, burst))

    def is_spent(self, key: Hashable) -> bool:
        bucket = self._buckets.get(key)
        return bucket is not None and bucket.left() < 1

    def check(self, key: Hashable) -> None:
        if self.is_spent(key):
            raise Refusal("rate_limited", self._message)

    def count(self, key: Hashable, amount: float = 1) -> None:
        if self._is_on:
            self._buckets.of(key).spend(amount)

    def take(self, key: Hashable) -> None:
        if self._is_on and not self._buckets.of(key).take():
            raise Refusal("rate_limited", self._message)

    def refund(self, key: Hashable) -> None:
        """Undo a `take`."""
        self.count(key, -1)
