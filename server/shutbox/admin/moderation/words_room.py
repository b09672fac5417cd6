"""How every instance comes to follow the admins' words, with no restart."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from shutbox.admin.finding.catalogue import item_of
from shutbox.admin.moderation.words import Words, WordsKind
from shutbox.engine.engine import Engine
from shutbox.engine.jobs import Periodic
from shutbox.engine.lone_rooms import LoneRoom
from shutbox.games.kind import GameKind
from shutbox.names.masking import Masker
from shutbox_protocol.errors import Refusal

POLL_SECONDS = 2


class WordsRoom(LoneRoom[Words]):
    def __init__(self, engine: Engine, masker: Masker, changed: Callable[[], None]) -> None:
        """`changed` is called once the masker has other words."""
        super().__init__(engine, WordsKind())
        self._masker, self._changed = masker, changed
        self._followed = Words()
        self._following = asyncio.Lock()
        self.polling = Periodic(self._poll)

    async def begin(self) -> None:
        """Read the words before anything is shown. If the store is down, the polling does it."""
        await self._poll()

    async def follow(self) -> Words:
        """Have this instance mask by the stored words."""
        async with self._following:
            if (words := await self.read()) != self._followed:
                self._followed, mask_before = words, self._masker.frozen()
                self._masker.set_admins_words(words.masked, words.allowed)
                self._changed()
                await self._show_again(mask_before)
            return words

    async def _poll(self) -> float:
        with suppress(Refusal):  # An outage or damage has been logged.
            await self.follow()
        return POLL_SECONDS

    async def _show_again(self, mask_before: Callable[[str], str]) -> None:
        """Only games that now read differently, since a whole state interrupts a page."""
        for room in self._engine.attended():
            if isinstance(room.kind, GameKind) and (game := item_of(room.state, room.now())):
                for text in (game.title, *(each.name for each in game.people)):
                    if mask_before(text) != self._masker.mask(text):
                        room.mark_stale(greet_again=True)
                        break
                    await asyncio.sleep(0)
