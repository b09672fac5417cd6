"""A party's public history: its stored updates, without the answers and wrong tries."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing

import msgspec
from msgspec import Raw

from shutbox.engine.engine import HISTORY_PAGE, Engine
from shutbox.engine.refusals import NoSuchRoom, reporting_damage
from shutbox.engine.values import plain_update
from shutbox.parties.rules.state import State

PAGE_BYTES = 128_000  # A page ends with the update that passes this.
MAX_KEPT_BYTES = 32 * 2**20
_UPDATES_AT_ONCE = 20
_UPDATES_IN_A_SLICE = 5


Identity = tuple[str, int]


def identity_of(state: State) -> Identity:
    """A key for caches. The code alone won't do, since a later party may have the same."""
    return state.party.code, state.hidden.made_at


class Histories:
    """Reads histories as JSON. The store packs a finished one whole, so that is cached here."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._kept: OrderedDict[tuple[Identity, int], list[bytes]] = OrderedDict()  # stalest first
        self._kept_bytes = 0

    async def page(self, state: State, after: int) -> tuple[list[Raw], bool]:
        """The updates after that `seq`, and whether more follow."""
        page, size = [], 0
        async with aclosing(self.updates(state, after)) as updates:
            async for update in updates:
                page.append(Raw(update))
                size += len(update)
                if size >= PAGE_BYTES or len(page) == HISTORY_PAGE:
                    break
        return page, after + len(page) < len(state.hidden.public_seqs)

    async def updates(self, state: State, after: int = 0) -> AsyncGenerator[bytes, None]:
        if state.party.phase == "finished":
            for update in (await self._whole(state))[after:]:
                yield update
            return
        seqs = state.hidden.public_seqs
        for first in range(after, len(seqs), _UPDATES_AT_ONCE):
            for update in await self._read(state, seqs[first : first + _UPDATES_AT_ONCE]):
                yield update

    async def _whole(self, state: State) -> list[bytes]:
        key = (identity_of(state), len(state.hidden.public_seqs))
        if key not in self._kept:
            updates = await self._read(state, state.hidden.public_seqs)
            if self._kept.setdefault(key, updates) is updates:
                self._kept_bytes += sum(map(len, updates))
        self._kept.move_to_end(key)
        updates = self._kept[key]
        while self._kept_bytes > MAX_KEPT_BYTES:
            self._kept_bytes -= sum(map(len, self._kept.popitem(last=False)[1]))
        return updates

    async def _read(self, state: State, seqs: Sequence[int]) -> list[bytes]:
        code, updates = state.party.code, []
        with reporting_damage("party", code):
            if (stored := await self._engine.updates_at(code, seqs)) is None:
                raise NoSuchRoom("party")
            for number, update in enumerate(stored, 1):
                updates.append(msgspec.json.encode(plain_update(update)))
                if number % _UPDATES_IN_A_SLICE == 0:
                    await asyncio.sleep(0)
        return updates
