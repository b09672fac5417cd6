"""Whether the store is answering, and what sockets are told when that changes."""

import logging
from time import monotonic

from shutbox.live.chores import Chore
from shutbox.live.rooms import Rooms
from shutbox.store.contract import Store, Unavailable
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import Refusal
from shutbox_protocol.messages import Outage

OUTAGE = encode(Outage())
_PROBE_GAP_SECONDS = 0.02
_IDLE_SECONDS = 3600

log = logging.getLogger(__name__)


def unavailable() -> Refusal:
    return Refusal("unavailable", "The server can't reach its store. Try again in a moment.")


class Health:
    """While the store is down, commands are refused at once rather than left to queue."""

    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms
        self.is_down = False
        self._probed_at = 0.0
        self.chore = Chore(self._probe_while_down)

    def store_failed(self, error: Unavailable) -> None:
        if not self.is_down:
            self.is_down = True
            log.error("The store is unavailable: %s", error)
            for room in self._rooms.by_code.values():
                room.broadcast(OUTAGE)
            self.chore.wake()

    async def check(self) -> None:
        """Raise `Unavailable` unless the store takes writes. Callers share a recent answer."""
        if self.is_down or monotonic() - self._probed_at > _PROBE_GAP_SECONDS:
            await self._probe()

    async def _probe(self) -> None:
        await self._store.probe()
        self._probed_at = monotonic()
        if self.is_down:
            self.is_down = False
            log.warning("The store is answering again.")
            for room in self._rooms.by_code.values():
                room.owes_snapshot = True
                room.may_be_behind()

    async def _probe_while_down(self) -> float:
        if self.is_down:
            await self._probe()
        return _IDLE_SECONDS
