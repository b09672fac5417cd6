"""Keeps an owner's waiting games listed, and a busy lobby's place in the directory."""

from collections import defaultdict
from contextlib import suppress
from itertools import starmap

from shutbox.engine.engine import Engine
from shutbox.engine.periodic import Periodic
from shutbox.lobbies.audience import Visitor
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.directory import Directory
from shutbox.lobbies.game_kind import GameKind
from shutbox_protocol.errors import Refusal

ROUND_SECONDS = 3
_AT_ONCE = 50


class Upkeep:
    """Each instance sees to the lobbies that its own sockets are in."""

    def __init__(self, engine: Engine, claims: Claims, directory: Directory) -> None:
        self._engine = engine
        self._claims = claims
        self._directory = directory
        self.rounds = Periodic(self._make_round)

    async def _make_round(self) -> float:
        players: dict[str, set[str]] = defaultdict(set)
        for room in self._engine.attended():
            if room.kind is self._claims.kind:
                visitors = map(Visitor.unpacked, room.sockets.values())
                players[room.state.name].update(each.player for each in visitors)
            elif isinstance(room.kind, GameKind) and (name := room.kind.lobby_name(room.state)):
                players[name].update(filter(None, room.sockets.values()))
        lobbies = list(players.items())
        for first in range(0, len(lobbies), _AT_ONCE):
            some = lobbies[first : first + _AT_ONCE]
            await self._engine.side_by_side.run(starmap(self._see_to, some))
        return ROUND_SECONDS

    async def _see_to(self, name: str, players: set[str]) -> None:
        with suppress(Refusal):  # It can't be read.
            if not (claim := await self._claims.of(name)):
                return
            state, listings = claim.state, self._engine.store.listings
            if not players.isdisjoint(state.owners):
                await self._engine.side_by_side.run(starmap(listings.keep_waiting, state.own_games))
            if state.settings.public:
                await self._directory.count(state)
