"""The due times that this instance stored, which it fires before any other instance does."""

import asyncio
from collections.abc import Callable

POLL_MS = 100
_REMEMBERED_FOR_MS = 5_000


class OwnTimers:
    """Remembers only those that are soon due, for rooms that may have left the cache by then.

    A room that is still cached has `is_own_write`, which says the same.
    """

    def __init__(self, now: Callable[[], int]) -> None:
        self._now = now
        self._soon: dict[str, int] = {}
        self._poll_gap_ms = POLL_MS
        self.woken = asyncio.Event()  # set when a due time comes before the next poll

    def expect_poll_in(self, ms: int) -> None:
        self._poll_gap_ms = ms

    def note(self, code: str, due: int) -> None:
        if (ms_left := due - self._now()) < _REMEMBERED_FOR_MS:
            self._soon[code] = due
            if ms_left < self._poll_gap_ms:
                self.woken.set()

    def has(self, code: str, due: int) -> bool:
        return self._soon.get(code) == due

    def forget_before(self, time: int) -> None:
        self._soon = {code: due for code, due in self._soon.items() if due >= time}
