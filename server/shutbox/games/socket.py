"""A socket at a table or a party, whose changes are limited and go through its lobby's door."""

from abc import abstractmethod
from collections.abc import Collection
from functools import partial
from typing import Any, ClassVar

from msgspec.structs import replace
from starlette.types import Scope, Send

from shutbox.engine.kind import D, State
from shutbox.engine.room import Room
from shutbox.lobbies.door import Door
from shutbox.lobbies.game_kind import GameKind
from shutbox.web.room_conversation import Command, RoomConversation
from shutbox.web.services import Services
from shutbox_protocol.commands import Configure, Sit
from shutbox_protocol.parties.commands import ConfigureParty


class GameConversation(RoomConversation[State, D, Command]):
    is_crowded: ClassVar[bool]
    """Whether hundreds on one address may be changing the one game."""

    def __init__(
        self, kind: GameKind[State, D], door: Door, services: Services, scope: Scope, send: Send
    ) -> None:
        super().__init__(kind, services, scope, send)
        self._game = kind
        self._door = door

    @abstractmethod
    def _decide(self, draft: D, command: Any, online: Collection[str], is_hosted: bool) -> None: ...

    async def _entered(self, room: Room[State, D]) -> None:
        await self._door.check_return(self._game, room, self._player)

    async def _change(
        self, room: Room[State, D], command: object, *, needs_presence: bool = False
    ) -> int:
        """Carry out a command that is not a move."""
        player, address = self._player, self._address
        # Nobody on the host's address can use up the host's share, nor one player a whole class's.
        is_host = player and room.seq and player in self._game.hosts(room.state)
        share = (room.code, player if is_host else address)
        changes = self._limits.crowds_changes if self.is_crowded else self._limits.changes
        counted = [(changes, share)]
        if self.is_crowded and not is_host:
            counted.insert(0, (self._limits.changes, (room.code, player)))
        work = partial(self._carry_out, room, command, needs_presence)
        return await self._limits.change(address, counted, work, is_needed=isinstance(command, Sit))

    async def _carry_out(self, room: Room[State, D], command: object, needs_presence: bool) -> int:
        player, address, online = self._player, self._address, frozenset[str]()

        def sit(draft: D, name: str | None) -> None:
            assert isinstance(command, Sit)
            self._decide(draft, replace(command, name=name) if name else command, online, False)

        def decide(draft: D, is_hosted: bool = False) -> None:
            self._decide(draft, command, online, is_hosted)

        door, game = self._door, self._game
        if player and isinstance(command, Sit):
            return await door.sit(game, room, player, address, sit)
        if player and isinstance(command, Configure | ConfigureParty):
            return await door.configure(game, room, player, address, command.lobby, decide)
        if needs_presence:
            self._require_store(room)
            online = await self._engine.attend(room)
        return await room.submit(decide)
