"""Rooms that are read far more often than they change."""

import asyncio
from collections import OrderedDict
from typing import Any

from shutbox.engine.engine import Engine
from shutbox.engine.kind import Kind, State
from shutbox.engine.refusals import NoSuchRoom

MAX_CACHED = 128


class Reads:
    """Each read asks the store for a token, so what it gives is never out of date."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._cached: OrderedDict[str, tuple[bytes, tuple[int, Any]]] = OrderedDict()
        self._reading = asyncio.Lock()

    async def of(self, kind: Kind[State, Any], code: str) -> tuple[int, State] | None:
        """The room's `seq` and state, if there is such a room."""
        token = await self._engine.token_of(code)
        if token and not self._has(code, token):
            async with self._reading:  # So that a crowd shares one read.
                if not self._has(code, token):
                    try:
                        self._cached[code] = token, await self._engine.read(kind, code)
                    except NoSuchRoom:
                        return None
        if not token:
            self._cached.pop(code, None)
            return None
        self._cached.move_to_end(code)
        if len(self._cached) > MAX_CACHED:
            self._cached.popitem(last=False)
        return self._cached[code][1]

    def _has(self, code: str, token: bytes) -> bool:
        return code in self._cached and self._cached[code][0] == token
