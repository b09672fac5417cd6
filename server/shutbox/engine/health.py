"""Whether the store is answering, and what sockets are told when that changes."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic

import msgspec

from shutbox.engine.periodic import Periodic
from shutbox.engine.refusals import unavailable
from shutbox.engine.rooms import Rooms
from shutbox.store.contracts import Store, Unavailable
from shutbox_protocol.errors import Refusal
from shutbox_protocol.replies import Outage

OUTAGE = msgspec.msgpack.encode(Outage())
_PROBE_GAP_SECONDS = 0.02
_RETRY_SECONDS = 0.25
# A subscription that breaks is back in less than this, unless something is wrong.
_PATIENCE_SECONDS = 1.0

log = logging.getLogger(__name__)


class Health:
    """While the store is down, commands are refused at once rather than left to queue."""

    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms
        self.is_down = False
        self.is_deaf = False
        self._probed_at = 0.0
        self._probing = asyncio.Lock()
        self.watching = Periodic(self._watch)

    def store_failed(self, error: Exception) -> None:
        if not self.is_down:
            self.is_down = True
            log.error("The store is unavailable: %s", error)
            for room in self._rooms:
                room.broadcast(OUTAGE)
            self.watching.woken.set()

    async def check(self) -> None:
        """Raise unless the store takes writes and the others can be heard."""
        await self._probe()
        if await self._store.messages.deafness(_PATIENCE_SECONDS):
            raise Refusal("unavailable", "This instance can't hear the others. See its log.")

    async def _probe(self) -> None:
        """Callers share a recent answer."""
        asked_at = monotonic()
        async with self._probing:
            if self._probed_at < asked_at - (0 if self.is_down else _PROBE_GAP_SECONDS):
                try:
                    await self._try_writing()
                finally:
                    self._probed_at = monotonic()
        if self.is_down:
            raise unavailable()

    async def _try_writing(self) -> None:
        was_down = self.is_down
        try:
            # A store that is barely able to take a write would fail again at once.
            await self._store.probe(with_headroom=was_down)
        except Unavailable as error:
            self.store_failed(error)
            return
        if was_down:
            self.is_down = False
            log.warning("The store is answering again.")
            for room in self._rooms:
                room.mark_stale(greet_again=True)
                room.may_be_behind()

    async def _watch(self) -> float:
        if self.is_down:
            with suppress(Refusal):
                await self._probe()
            return _RETRY_SECONDS
        reason = await self._store.messages.deafness(_PATIENCE_SECONDS)
        if reason and not self.is_deaf and not self.is_down:
            self.is_deaf = True
            log.error("This instance can't hear the others, so it is not ready: %s", reason)
        elif self.is_deaf and not reason:
            self.is_deaf = False
            log.warning("This instance hears the others again.")
        return _PATIENCE_SECONDS
