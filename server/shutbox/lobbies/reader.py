"""Reads a lobby's list from the store: its games, and its settings if it is hosted."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from shutbox.engine.engine import Engine
from shutbox.engine.refusals import RoomLost
from shutbox.engine.token_cache import CachedStates
from shutbox.lobbies.claims import Claim, Claims
from shutbox.lobbies.listed_kind import ListedKind
from shutbox.lobbies.masks import masked_list
from shutbox.lobbies.rules import giving_up
from shutbox.lobbies.rules.state import State
from shutbox.lobbies.store_names import MAIN_LOBBY, parties_in
from shutbox.names.masking import Masker
from shutbox.settings import Settings
from shutbox.store.contracts import LOBBY_ROWS
from shutbox_protocol.answers import LobbyList
from shutbox_protocol.messages import LobbyRow
from shutbox_protocol.parties.messages import PartyRow

MAIN_ROWS_FOR_AN_ADDRESS = 5

AnyGame = ListedKind[Any, Any]
Row = TypeVar("Row", LobbyRow, PartyRow)

log = logging.getLogger(__name__)


class Reader:
    def __init__(
        self,
        engine: Engine,
        claims: Claims,
        kinds: Mapping[str, AnyGame],
        settings: Settings,
        masker: Masker,
    ) -> None:
        self._listings = engine.listings
        self._metrics = engine.metrics
        self._states = CachedStates(engine)
        self._claims = claims
        self._kinds = kinds
        self._settings = settings
        self._masker = masker

    async def read(self, name: str) -> tuple[Claim | None, LobbyList]:
        """The claim is read last, so nobody is shown a game that came after they were put out."""
        tables, parties = await self.rows(name)
        claim = await self._claims.of(name, even_held=True)
        if claim and giving_up.hides_games(claim.state):
            return None, LobbyList(name, [], [], None, (), None, 0)
        if not claim or claim.state.held_until:
            lobby = LobbyList(name, tables, parties, None, (), None, 0)
            return None, await masked_list(self._masker, lobby, ()) if name == MAIN_LOBBY else lobby
        state = claim.state
        tables = await self._with_owners_games(tables, state, self._kinds["table"], name)
        parties = await self._with_owners_games(
            parties, state, self._kinds["party"], parties_in(name)
        )
        hosting = (state.settings, state.owners, state.call, state.revision)
        return claim, LobbyList(name, tables, parties, *hosting)

    async def rows(self, name: str) -> tuple[list[LobbyRow], list[PartyRow]]:
        if name == MAIN_LOBBY and not self._settings.main_lobby:
            return [], []
        self._metrics.lobby_reads.inc()
        is_capped = name == MAIN_LOBBY and self._settings.rate_limits
        per_maker = MAIN_ROWS_FOR_AN_ADDRESS if is_capped else None
        return await asyncio.gather(
            self._rows_of(LobbyRow, name, per_maker),
            self._rows_of(PartyRow, parties_in(name), per_maker),
        )

    async def _rows_of(self, shape: type[Row], listed: str, per_maker: int | None) -> list[Row]:
        rows = []
        for row, watching in await self._listings.rows(listed, per_maker):
            try:
                rows.append(replace(msgspec.msgpack.decode(row, type=shape), watching=watching))
            except (ValueError, TypeError):
                log.error("A row of lobby %r is damaged, and is left out.", listed)
        return rows

    async def _with_owners_games(
        self, rows: list[Row], state: State, kind: AnyGame, listed: str
    ) -> list[Row]:
        """Where the list is full, the owners' games replace the last of the other games."""
        parts = {phase: [r for r in rows if r.phase == phase] for phase in ("waiting", "playing")}
        if all(len(part) < LOBBY_ROWS for part in parts.values()):
            return rows
        own = [code for its_list, code in reversed(state.own_games) if its_list == listed]
        for code in [code for code in own if all(row.code != code for row in rows)]:
            row = await self._row_of(type(rows[0]), kind, code, listed)
            if row and len(part := parts[row.phase]) >= LOBBY_ROWS:
                part.remove(next(each for each in reversed(part) if each.code not in own))
                part.append(row)
        return parts["waiting"] + parts["playing"]

    async def _row_of(self, shape: type[Row], kind: AnyGame, code: str, listed: str) -> Row | None:
        with suppress(RoomLost):
            found = await self._states.of(kind, code)
            listing = found and kind.listing(found[1], found[0])
            if listing and listing.lobby == listed:
                return msgspec.msgpack.decode(listing.row, type=shape)
        return None
