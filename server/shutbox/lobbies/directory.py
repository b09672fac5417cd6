"""The public lobbies. A read looks at only the first few, however many there are."""

import asyncio
from contextlib import suppress
from time import monotonic

import msgspec

from shutbox.game.masking import Masker
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.reader import Reader
from shutbox.lobbies.rules.state import State
from shutbox.store.batcher import MAX_BATCH, Batcher
from shutbox.store.contracts import Store
from shutbox_protocol import lobbies
from shutbox_protocol.errors import Refusal

LOBBIES_SHOWN = 20
LOBBIES_LOOKED_AT = 40
READ_GAP_SECONDS = 0.3
RECOUNT_SECONDS = 2


class Directory:
    def __init__(self, store: Store, claims: Claims, reader: Reader, masker: Masker) -> None:
        self._index = store.directory
        self._claims = claims
        self._reader = reader
        self._mask = masker.mask
        self._requests: Batcher[None, bytes] = Batcher(self._answer)
        self._read_at = self._recounted_at = 0.0

    async def body(self) -> bytes:
        """In JSON, from a read that begins after this call."""
        return await self._requests.ask(None)

    async def count(self, state: State) -> int:
        """Give a lobby its place by how many have a seat in it, or take it out."""
        if not await self._may_be_listed(state):
            await self._index.drop(state.name)
            return 0
        tables, parties = await self._reader.rows(state.name)
        seats = (seat for table in tables for seat in table.seats)
        people = sum(not (seat.bot or seat.away) for seat in seats if seat)
        people += sum(party.size for party in parties)
        await self._index.put(state.name, people, self._claims.kind.longest_keep_ms)
        return people

    async def finish(self) -> None:
        await self._requests.finish()

    async def _answer(self, requests: list[None]) -> list[bytes]:
        if len(requests) < MAX_BATCH:
            await asyncio.sleep(self._read_at + READ_GAP_SECONDS - monotonic())
        self._read_at = monotonic()
        # Nobody is left to count a lobby that has emptied, so its readers do.
        if recounts := self._read_at - self._recounted_at > RECOUNT_SECONDS:
            self._recounted_at = self._read_at
        top = await self._index.top(LOBBIES_LOOKED_AT)
        found = await asyncio.gather(*(self._row(name, crowd, recounts) for name, crowd in top))
        rows = sorted(filter(None, found), key=lambda row: -row.playing)[:LOBBIES_SHOWN]
        return [msgspec.json.encode(lobbies.Directory(rows))] * len(requests)

    async def _row(self, name: str, crowd: int, recounts: bool) -> lobbies.DirectoryRow | None:
        with suppress(Refusal):  # One that can't be read is left out.
            claim = await self._claims.of(name)
            if claim and await self._may_be_listed(claim.state):
                settings, mask = claim.state.settings, self._mask
                crowd = await self.count(claim.state) if crowd and recounts else crowd
                return lobbies.DirectoryRow(name, mask(settings.title), mask(settings.about), crowd)
            await self._index.drop(name)
        return None

    async def _may_be_listed(self, state: State) -> bool:
        """A lobby's name is its address, so a rude one can't be masked."""
        if not state.settings.public or self._mask(state.name) != state.name:
            return False
        return not await self._claims.is_blocked(state.owners, state.maker)
