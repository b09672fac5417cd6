"""Reading and changing hosted lobbies, by name."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from shutbox.engine.engine import Engine
from shutbox.engine.kind import Edit, Kind
from shutbox.engine.reads import Reads
from shutbox.engine.refusals import NoSuchRoom, RoomLost
from shutbox.lobbies import blocks
from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.rules.state import Draft, State
from shutbox.lobbies.store_names import MAIN_LOBBY, lobby_code
from shutbox_protocol.errors import Refusal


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
        self._reads = Reads(engine)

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
        try:
            return await self._reads.of(kind, code)
        except RoomLost as lost:
            raise _plain(lost) from None


def _plain(lost: RoomLost) -> Refusal:
    """It is the lobby that is lost, and not the room whose socket asked."""
    return Refusal(lost.code, lost.message)
