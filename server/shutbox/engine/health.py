"""Which parts of the store are answering, and what sockets are told when that changes."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

import msgspec

from shutbox.engine.downtime import Downtime
from shutbox.engine.jobs import Periodic
from shutbox.engine.refusals import unavailable
from shutbox.engine.rooms import Rooms
from shutbox.store.contracts import Store, Unavailable
from shutbox_protocol.errors import Refusal
from shutbox_protocol.replies import Outage

OUTAGE = msgspec.msgpack.encode(Outage())
_PROBE_GAP_SECONDS = 0.02
_RETRY_SECONDS = 0.1
# A subscription that breaks is back in less than this, unless something is wrong.
_PATIENCE_SECONDS = 1.0

log = logging.getLogger(__name__)


class Health:
    """While a part is down, its rooms' commands are refused at once rather than left to queue."""

    def __init__(self, store: Store, rooms: Rooms, downtime: Downtime) -> None:
        self._store = store
        self._rooms = rooms
        self._downtime = downtime
        self.down: set[int] = set()
        self.is_deaf = False
        self._probed_at = self._all_probed_at = 0.0
        self._probing = asyncio.Lock()
        self.watching = Periodic(self._watch)

    def is_down(self, code: str) -> bool:
        """Whether the part of the store that holds this room is down."""
        return bool(self.down) and self._store.part_of(code) in self.down

    @contextmanager
    def reaching(self, code: str) -> Iterator[None]:
        """Turns an outage of this room's part into a `Refusal`, with no wait if it is known."""
        if self.is_down(code):
            raise unavailable()
        try:
            yield
        except Unavailable as error:
            self.store_failed(error)
            raise unavailable() from None

    def share_up(self) -> float:
        return 1 - len(self.down) / self._store.parts

    def store_failed(self, error: Unavailable) -> None:
        if error.part not in self.down:
            if not self.down:
                what = "The store" if self._store.parts == 1 else "Part of the store"
                log.error("%s is unavailable: %s", what, error)
            self.down.add(error.part)
            for room in self._rooms:
                if room.part == error.part:
                    room.broadcast(OUTAGE)
            self.watching.woken.set()

    async def check(self) -> None:
        """Raise unless a part takes writes and other instances are heard. Callers share a probe."""
        asked_at = monotonic()
        async with self._probing:
            if self._probed_at < asked_at - (0 if self.down else _PROBE_GAP_SECONDS):
                try:
                    await self._probe(min(range(self._store.parts), key=self.down.__contains__))
                finally:
                    self._probed_at = monotonic()
        if not self.share_up():
            raise unavailable()
        if await self._store.messages.deafness(_PATIENCE_SECONDS):
            raise Refusal("unavailable", "This instance can't hear the others. See its log.")

    async def _probe(self, part: int) -> None:
        was_down = part in self.down
        try:
            # A store that is barely able to take a write would fail again at once.
            await self._store.probe(part, with_headroom=was_down)
        except Unavailable as error:
            self.store_failed(error)
            return
        if was_down and part in self.down:
            self.down.remove(part)
            self._downtime.end([part], self._store.now())
            if not self.down:
                log.warning("The store is answering again.")
            for room in self._rooms:
                if room.part == part:
                    room.mark_stale(greet_again=True)
                    room.may_be_behind()

    async def _watch(self) -> float:
        parts = set(self.down)
        # Probe every part at the start, to find missing replicas. With several parts, keep probing
        # all of them, to learn that one is down before a room needs it.
        is_due = self._store.parts > 1 and monotonic() - self._all_probed_at >= _PATIENCE_SECONDS
        if is_due or not self._all_probed_at:
            parts, self._all_probed_at = set(range(self._store.parts)), monotonic()
        await asyncio.gather(*map(self._probe, parts))
        if self.down:
            return _RETRY_SECONDS
        reason = await self._store.messages.deafness(_PATIENCE_SECONDS)
        if reason and not self.is_deaf and not self.down:
            self.is_deaf = True
            log.error("This instance can't hear the others, so it is not ready: %s", reason)
        elif self.is_deaf and not reason:
            self.is_deaf = False
            log.warning("This instance hears the others again.")
        return _PATIENCE_SECONDS
