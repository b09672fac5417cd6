"""Reaching the games that are in a lobby, for its owners."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from shutbox.engine.engine import Engine
from shutbox.engine.periodic import together
from shutbox.engine.refusals import NoSuchRoom, RoomLost
from shutbox.lobbies import door
from shutbox.lobbies.game_kind import GameKind
from shutbox.lobbies.reader import Reader
from shutbox.lobbies.rules.state import State
from shutbox_protocol.errors import Refusal

AnyGame = GameKind[Any, Any]


class ListedGames:
    def __init__(self, engine: Engine, reader: Reader, kinds: Mapping[str, AnyGame]) -> None:
        self._engine = engine
        self._reader = reader
        self._kinds = kinds

    async def guests_of(self, lobby: str, player: str) -> set[str]:
        """Everyone seated here, or a refusal if any game is not this player's."""
        guests: set[str] = set()
        for kind, code in await self._listed(lobby):
            with suppress(RoomLost):
                state = (await self._engine.read(kind, code))[1]
                if (people := kind.in_charge(state)) and player not in people:
                    message = "Others are playing in this lobby. Choose another name."
                    raise Refusal("not_allowed", message)
                guests.update(kind.seated(state))
        return guests

    async def enforce(self, hosted: State, players: list[str] | None = None) -> None:
        async def enforce_at(kind: AnyGame, code: str) -> None:
            with suppress(RoomLost), self._engine.borrow(kind, code) as room:
                await room.submit(lambda draft: door.enforce(kind, draft, hosted, players))

        await together(*(enforce_at(*game) for game in await self._listed(hosted.name)))

    async def find(self, lobby: str, code: str) -> tuple[AnyGame, Any] | None:
        """The kind and state of this game, if it is that lobby's."""
        with suppress(NoSuchRoom):
            if kind := self._kinds.get(await self._engine.kind_of(code) or ""):
                state = (await self._engine.read(kind, code))[1]
                return (kind, state) if kind.lobby_name(state) == lobby else None
        return None

    async def stop(self, lobby: str, code: str) -> int | None:
        """End a game, and return when it had ended already, or 0. None if it isn't that lobby's."""
        if not (found := await self.find(lobby, code)):
            return None
        kind = found[0]

        def stop(draft: Any) -> None:
            if kind.lobby_name(draft.state) == lobby:
                kind.stop(draft)

        with self._engine.borrow(kind, code) as room:
            await room.submit(stop)
            return kind.ended_at(room.state)

    async def _listed(self, lobby: str) -> list[tuple[AnyGame, str]]:
        tables, parties = await self._reader.rows(lobby)
        listed = [(self._kinds["table"], row.code) for row in tables]
        return listed + [(self._kinds["party"], row.code) for row in parties]
