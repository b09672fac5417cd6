"""Redis's time, which every instance goes by, whatever its own machine's clock says."""

import logging
from time import monotonic_ns

from shutbox.wall_time import now_ms

SKEW_WORTH_SAYING_MS = 1000

log = logging.getLogger(__name__)


def steady_ms() -> int:
    return monotonic_ns() // 1_000_000


class SharedTime:
    """It advances by the monotonic clock, so a jump in the machine's time changes nothing."""

    def __init__(self) -> None:
        self._offset = now_ms() - steady_ms()
        self._is_skewed = False

    def now(self) -> int:
        return monotonic_ns() // 1_000_000 + self._offset

    def correct(self, redis_ms: int, asked_at: int, answered_at: int) -> None:
        """Adjust as little as possible, given that Redis read its clock between these two times."""
        self._offset = min(max(self._offset, redis_ms - answered_at), redis_ms - asked_at)
        skew = now_ms() - self.now()
        if abs(skew) >= SKEW_WORTH_SAYING_MS and not self._is_skewed:
            self._is_skewed = True
            log.warning(
                "This machine's clock is %.0f s %s Redis's. Shutbox goes by Redis's. Check NTP.",
                abs(skew) / 1000,
                "ahead of" if skew > 0 else "behind",
            )
        elif abs(skew) < SKEW_WORTH_SAYING_MS / 2:
            self._is_skewed = False
