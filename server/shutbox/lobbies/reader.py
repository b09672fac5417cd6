"""What a lobby holds now, and the same with rude words masked."""

import asyncio
import logging
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from shutbox.engine.engine import Engine
from shutbox.game.masking import Masker
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.store_names import MAIN_LOBBY, parties_in
from shutbox.settings import Settings
from shutbox_protocol.answers import LobbyList
from shutbox_protocol.messages import LobbyRow
from shutbox_protocol.parties.messages import PartyRow

MAIN_ROWS_FOR_AN_ADDRESS = 5

Row = TypeVar("Row", LobbyRow, PartyRow)

log = logging.getLogger(__name__)


class Reader:
    def __init__(self, engine: Engine, claims: Claims, settings: Settings, masker: Masker) -> None:
        self._store = engine.store
        self._metrics = engine.metrics
        self._claims = claims
        self._settings = settings
        self._mask = masker.mask

    async def read(self, name: str) -> LobbyList:
        (tables, parties), claim = await asyncio.gather(self.rows(name), self._claims.of(name))
        if claim is None:
            lobby = LobbyList(name, tables, parties, None, (), None, 0)
            return self.masked(lobby) if name == MAIN_LOBBY else lobby
        state = claim.state
        hosting = (state.settings, state.owners, state.call, claim.revision)
        return LobbyList(name, tables, parties, *hosting)

    def masked(self, lobby: LobbyList) -> LobbyList:
        mask, settings = self._mask, lobby.settings
        tables = [
            replace(
                row,
                title=mask(row.title),
                seats=tuple(seat and replace(seat, name=mask(seat.name)) for seat in row.seats),
            )
            for row in lobby.tables
        ]
        parties = [replace(row, title=mask(row.title)) for row in lobby.parties]
        if settings:
            settings = replace(settings, title=mask(settings.title), about=mask(settings.about))
        return replace(lobby, tables=tables, parties=parties, settings=settings)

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
        for row, watching in await self._store.listings.rows(listed, per_maker):
            try:
                rows.append(replace(msgspec.msgpack.decode(row, type=shape), watching=watching))
            except (ValueError, TypeError):
                log.error("A row of lobby %r is damaged, and is left out.", listed)
        return rows
