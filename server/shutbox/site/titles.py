"""Titles for link previews, which are never worth a queue at the store."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from shutbox.store.contracts import Unavailable
from shutbox.web.requests import room_code
from shutbox.web.services import Services
from shutbox_protocol.errors import Refusal

MAX_TITLE_READS = 16
MAX_TITLES_KEPT = 256


class Titles:
    """Everyone who opens a link shares one read of its title, until its room changes."""

    def __init__(self, services: Services, read_title: Callable[[str], Awaitable[str]]) -> None:
        self._token_of = services.engine.token_of
        self._health = services.engine.health
        self._limits = services.limits
        self._read_title = read_title
        self._reads: dict[str, asyncio.Future[str | None]] = {}
        self._kept: dict[str, tuple[bytes, str]] = {}  # with the room's token, oldest first

    async def of(self, typed: str, guesser: str) -> str | None:
        """None if there is no such room, or if finding out would cost too much."""
        with suppress(Refusal, Unavailable), self._limits.looking_up(guesser):
            code = room_code(typed, "table")
            if code in self._reads:
                return await asyncio.shield(self._reads[code])
            if len(self._reads) < MAX_TITLE_READS and not self._health.is_down(code):
                return await self._read(code)
        return None

    async def _read(self, code: str) -> str | None:
        self._reads[code] = asyncio.get_running_loop().create_future()
        title = None
        try:
            title = await self._current(code)
        finally:
            self._reads.pop(code).set_result(title)
        return title

    async def _current(self, code: str) -> str:
        token = await self._token_of(code)
        if code not in self._kept or self._kept[code][0] != token:
            title = await self._read_title(code)
            if len(self._kept) >= MAX_TITLES_KEPT:
                del self._kept[next(iter(self._kept))]
            self._kept[code] = token, title
        return self._kept[code][1]
