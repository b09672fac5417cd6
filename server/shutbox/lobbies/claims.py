"""Reading and changing hosted lobbies, by name."""

import asyncio
from collections import OrderedDict
from collections.abc import Iterable
from typing import Any, NamedTuple

from shutbox.engine.engine import Engine
from shutbox.engine.kind import Edit, Kind
from shutbox.engine.refusals import NoSuchRoom, RoomLost
from shutbox.lobbies import blocks
from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.lists import MAIN_LOBBY, lobby_code
from shutbox.lobbies.rules.state import Draft, State
from shutbox_protocol.errors import Refusal

MAX_CACHED = 128


class Claim(NamedTuple):
    revision: int
    state: State


class Unclaimed(Refusal):
    def __init__(self) -> None:
        super().__init__("not_found", "Nobody has claimed this lobby.")


class Claims:
    """Each read asks the store for a token, so a ban or a lock holds everywhere at once."""

    def __init__(self, engine: Engine, kind: Lobbies, blocked: blocks.Blocks) -> None:
        self._engine = engine
        self.kind = kind
        self._blocks = blocked
        self._cached: OrderedDict[str, tuple[bytes, tuple[int, Any]]] = OrderedDict()
        self._reading = asyncio.Lock()

    async def of(self, name: str) -> Claim | None:
        found = None if name == MAIN_LOBBY else await self._read(self.kind, lobby_code(name))
        return Claim(*found) if found else None

    async def is_blocked(self, players: Iterable[str], maker: str) -> bool:
        """By the operator, from `main` and the directory."""
        found = await self._read(self._blocks, blocks.BLOCKS_CODE)
        return bool(found and found[1].keeps_out(players, [maker]))

    async def change(self, name: str, edit: Edit[Draft]) -> State:
        try:
            with self._engine.borrow(self.kind, lobby_code(name)) as room:
                await room.submit(edit)
                return room.state
        except NoSuchRoom:
            raise Unclaimed from None
        except RoomLost as lost:
            raise _plain(lost) from None

    async def _read(self, kind: Kind[Any, Any], code: str) -> tuple[int, Any] | None:
        token = await self._engine.token_of(code)
        if token and not self._has(code, token):
            async with self._reading:  # So that a crowd shares one read.
                if not self._has(code, token):
                    try:
                        self._cached[code] = token, await self._engine.read(kind, code)
                    except NoSuchRoom:
                        return None
                    except RoomLost as lost:
                        raise _plain(lost) from None
        if not token:
            self._cached.pop(code, None)
            return None
        self._cached.move_to_end(code)
        if len(self._cached) > MAX_CACHED:
            self._cached.popitem(last=False)
        return self._cached[code][1]

    def _has(self, code: str, token: bytes) -> bool:
        return code in self._cached and self._cached[code][0] == token


def _plain(lost: RoomLost) -> Refusal:
    """It is the lobby that is lost, and not the room whose socket asked."""
    return Refusal(lost.code, lost.message)
