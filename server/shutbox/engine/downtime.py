"""Time in which nobody could reach a room, which its clock must not count."""

import asyncio
import logging
from collections.abc import Iterable
from time import monotonic

from shutbox.engine.jobs import Periodic
from shutbox.store.contracts import UNSERVED_MS, Store

_LOOK_SECONDS = 1
# An instance that starts this soon after the first one also resumes rooms, since the first may not
# have reached them all yet.
_JOINS_IN_MS = 60_000

log = logging.getLogger(__name__)


class Downtime:
    """Notices a start, an outage, a pause of this process and a jump of the clock.

    Until `Timers` has been through the rooms that are due, each decision first resumes its room.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self.ended_at: dict[int, int] = {}  # for each part whose rooms have yet to be resumed
        self.woken = asyncio.Event()
        self._last_look = monotonic(), store.now()
        self.watching = Periodic(self._watch)

    def begin(self, served_since: int | None) -> None:
        """`served_since` is None if no other instance can have been serving."""
        self._last_look = monotonic(), (now := self._store.now())
        if served_since is None or now - served_since < _JOINS_IN_MS:
            self.end(range(self._store.parts), min(served_since or now, now))

    def end(self, parts: Iterable[int], at: int) -> None:
        self.ended_at.update(dict.fromkeys(parts, at))
        self.woken.set()

    def look(self) -> int:
        """The store's time, once any gap since the last look has been noticed."""
        (steady_then, then), steady, now = self._last_look, monotonic(), self._store.now()
        self._last_look = steady, now
        passed_ms = (steady - steady_then) * 1000
        if abs(jump_ms := now - then - passed_ms) > UNSERVED_MS:
            log.warning(
                "The clock jumped %s by %.0f s. Games go on, and each turn's clock starts again.",
                "ahead" if jump_ms > 0 else "back",
                abs(jump_ms) / 1000,
            )
        elif passed_ms <= _LOOK_SECONDS * 1000 + UNSERVED_MS:
            return now
        self.end(range(self._store.parts), now)
        return now

    async def _watch(self) -> float:
        self.look()
        return _LOOK_SECONDS
