"""The public lobbies. A read looks at only the first few, however many there are."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from time import monotonic

import msgspec

from shutbox.engine.engine import Engine
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.reader import AnyGame, Reader
from shutbox.lobbies.rules.state import State, is_owner
from shutbox.names.masking import Masker
from shutbox.settings import Settings
from shutbox.store.batcher import MAX_BATCH, Batcher
from shutbox_protocol import lobbies
from shutbox_protocol.errors import Refusal
from shutbox_protocol.messages import LobbyRow

LOBBIES_SHOWN = 20
LOBBIES_LOOKED_AT = 40
LOBBIES_RANKED = 500
# One address's other lobbies are shown only while there is room to spare.
LOBBIES_FOR_AN_ADDRESS = 3
READ_GAP_SECONDS = 0.3
RECOUNT_SECONDS = 2


class Directory:
    def __init__(
        self,
        engine: Engine,
        claims: Claims,
        reader: Reader,
        kinds: Mapping[str, AnyGame],
        settings: Settings,
        masker: Masker,
    ) -> None:
        self._engine = engine
        self._index = engine.directory
        self._claims = claims
        self._reader = reader
        self._kinds = kinds
        self._is_on = settings.main_lobby
        self._mask = masker.mask
        self._requests: Batcher[None, bytes] = Batcher(self._answer)
        self._makers: dict[str, str] = {}  # of those ranked lobbies that have been read
        self._read_at = self._recounted_at = 0.0

    async def body(self) -> bytes:
        """The directory as JSON, from a read that begins after this call."""
        if not self._is_on:
            return msgspec.json.encode(lobbies.Directory([]))
        return await self._requests.ask(None)

    async def why_unlisted(self, state: State) -> lobbies.Unlisted | None:
        """Why a public lobby is left out. A rude name can't be masked, since it is the link."""
        if not state.settings.public:
            return None
        if self._mask(state.name) != state.name:
            return "name"
        formers = (former for former in state.joined_to if is_owner(state, former))
        if (await self._claims.blocked()).keeps_out([*state.owners, *formers], [state.maker]):
            return "blocked"
        return None if self._is_on else "no_directory"

    async def count(self, state: State) -> None:
        """Rank a lobby by how many seated players are online, or drop it if it can't be listed."""
        if not await self.may_be_listed(state):
            return await self._index.drop(state.name)
        tables, parties = await self._reader.rows(state.name)
        people, online_at = set[str](), self._engine.online_at
        for table in tables:
            if seated := people_at(table):
                people |= seated.intersection(await online_at(self._kinds["table"], table.code))
        for party in parties:
            if party.size:
                people.update(
                    sorted(await online_at(self._kinds["party"], party.code))[: party.size]
                )
        await self._index.put(state.name, len(people), self._claims.kind.longest_keep_ms)

    async def finish(self) -> None:
        await self._requests.finish()

    async def _answer(self, requests: list[None]) -> list[bytes]:
        if len(requests) < MAX_BATCH:
            await asyncio.sleep(self._read_at + READ_GAP_SECONDS - monotonic())
        self._read_at = monotonic()
        if recounts := self._read_at - self._recounted_at > RECOUNT_SECONDS:
            self._recounted_at = self._read_at
        crowds = dict(await self._index.top(LOBBIES_RANKED))
        self._makers = {name: maker for name, maker in self._makers.items() if name in crowds}
        names = self._in_fair_order(crowds)[:LOBBIES_LOOKED_AT]
        found = await asyncio.gather(*(self._row(name, crowds[name], recounts) for name in names))
        rows = {row.name: row for row in sorted(filter(None, found), key=lambda row: -row.playing)}
        shown = self._in_fair_order(rows)[:LOBBIES_SHOWN]
        directory = lobbies.Directory([row for row in rows.values() if row.name in shown])
        return [msgspec.json.encode(directory)] * len(requests)

    def _in_fair_order(self, names: Iterable[str]) -> list[str]:
        made: Counter[str] = Counter()
        first: list[str] = []
        later: list[str] = []
        for name in names:
            made[maker := self._makers.get(name, name)] += 1
            (first if made[maker] <= LOBBIES_FOR_AN_ADDRESS else later).append(name)
        return first + later

    async def _row(self, name: str, crowd: int, recounts: bool) -> lobbies.DirectoryRow | None:
        with suppress(Refusal):  # One that can't be read is left out.
            claim = await self._claims.of(name)
            if claim and await self.may_be_listed(claim.state):
                self._makers[name] = claim.state.maker
                settings, mask = claim.state.settings, self._mask
                crowd = await self._thinned(name, crowd) if crowd and recounts else crowd
                return lobbies.DirectoryRow(name, mask(settings.title), mask(settings.about), crowd)
            await self._index.drop(name)
        return None

    async def _thinned(self, name: str, crowd: int) -> int:
        """Lower a stale count. No instance counts a lobby that has emptied, so readers do."""
        tables, parties = await self._reader.rows(name)
        seats = sum(len(people_at(table)) for table in tables) + sum(row.size for row in parties)
        if seats < crowd:
            await self._index.put(name, seats, self._claims.kind.longest_keep_ms)
        return min(seats, crowd)

    async def may_be_listed(self, state: State) -> bool:
        return state.settings.public and await self.why_unlisted(state) in (None, "no_directory")


def people_at(table: LobbyRow) -> set[str]:
    """Those who are neither bots nor away."""
    return {seat.player for seat in table.seats if seat and not (seat.bot or seat.away)}
