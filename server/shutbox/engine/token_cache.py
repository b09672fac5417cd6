"""Values that are worked out from a room once, and kept while the room's token stays the same.

Every use begins by asking the store for the token, so no value is ever out of date.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from shutbox.engine.engine import Engine
from shutbox.engine.kind import Kind, State
from shutbox.engine.refusals import NoSuchRoom
from shutbox.store.contracts import Unavailable

MAX_CACHED_STATES = 128

Value = TypeVar("Value")


@dataclass
class _Crowd:
    """The callers who wait for one value."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    outage: Unavailable | None = None


class TokenCache(Generic[Value]):
    """The least recently used values are dropped once all sizes add up to over `capacity`."""

    def __init__(self, capacity: int, size_of: Callable[[Value], int] = lambda _: 1) -> None:
        self._space_left = capacity
        self._size_of = size_of
        self._kept: OrderedDict[Hashable, tuple[bytes, Value]] = OrderedDict()  # least recent first
        self._crowds: WeakValueDictionary[Hashable, _Crowd] = WeakValueDictionary()

    def current(self, key: Hashable, token: bytes) -> Value | None:
        """An empty token means that there is no room, so nothing is current for it."""
        kept = self._kept.get(key)
        if not (kept and token and kept[0] == token):
            return None
        self._kept.move_to_end(key)
        return kept[1]

    async def get(self, key: Hashable, token: bytes, work: Callable[[], Awaitable[Value]]) -> Value:
        """A crowd shares one `work`. It runs in a caller's own task, so that caller pays for it."""
        if (value := self.current(key, token)) is not None:
            return value
        crowd = self._crowds.setdefault((key, token), _Crowd())
        async with crowd.lock:
            if crowd.outage:
                raise crowd.outage
            if (value := self.current(key, token)) is None:
                try:
                    value = await work()
                except Unavailable as outage:
                    # Those who wait fail too, or each would wait out the store's timeout in turn.
                    crowd.outage = outage
                    del self._crowds[key, token]
                    raise
                self._keep(key, token, value)
        return value

    def _keep(self, key: Hashable, token: bytes, value: Value) -> None:
        if old := self._kept.pop(key, None):
            self._space_left += self._size_of(old[1])
        self._kept[key] = token, value
        self._space_left -= self._size_of(value)
        while self._space_left < 0:
            _, (_, dropped) = self._kept.popitem(last=False)
            self._space_left += self._size_of(dropped)


class CachedStates:
    """For rooms that are read far more often than they change."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._cache: TokenCache[tuple[int, Any]] = TokenCache(MAX_CACHED_STATES)
        self._reading = asyncio.Lock()

    async def of(self, kind: Kind[State, Any], code: str) -> tuple[int, State] | None:
        """The room's `seq` and state, if there is such a room."""
        return await self.at(kind, code, await self._engine.token_of(code))

    async def at(self, kind: Kind[State, Any], code: str, token: bytes) -> tuple[int, State] | None:
        """The same, for a caller who has just read the room's token."""

        async def read() -> tuple[int, State]:
            async with self._reading:  # Many big rooms, decoded at once, would hold up the loop.
                return await self._engine.read(kind, code)

        if known := self._engine.known(kind, code, token):
            return known
        try:
            return await self._cache.get(code, token, read) if token else None
        except NoSuchRoom:
            return None
