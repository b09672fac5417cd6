"""Reaching the games that are in a lobby, for its owners."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from shutbox.engine.engine import Engine
from shutbox.engine.periodic import together
from shutbox.engine.refusals import NoSuchRoom, RoomLost
from shutbox.lobbies.games import GameKind
from shutbox.lobbies.reader import Reader

AnyGame = GameKind[Any, Any]


class ListedGames:
    def __init__(self, engine: Engine, reader: Reader, kinds: Mapping[str, AnyGame]) -> None:
        self._engine = engine
        self._reader = reader
        self._kinds = kinds

    async def has_anothers(self, lobby: str, player: str) -> bool:
        for kind, code in await self._listed(lobby):
            with suppress(RoomLost):
                people = kind.in_charge((await self._engine.read(kind, code))[1])
                if people and player not in people:
                    return True
        return False

    async def edit_all(self, lobby: str, edit: Callable[[AnyGame, Any], None]) -> None:
        async def edit_one(kind: AnyGame, code: str) -> None:
            with suppress(RoomLost), self._engine.borrow(kind, code) as room:
                await room.submit(lambda draft: edit(kind, draft))

        await together(*(edit_one(*game) for game in await self._listed(lobby)))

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
