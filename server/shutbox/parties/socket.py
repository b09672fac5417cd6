"""The party socket: what each command does, and which limit it counts against."""

from collections.abc import Awaitable, Collection

from starlette.types import Scope, Send

from shutbox.engine.room import Room
from shutbox.games.socket import GameConversation
from shutbox.names.text import MAX_NAME_BYTES
from shutbox.parties.openings import Openings
from shutbox.parties.rules import referee
from shutbox.parties.rules.state import Draft, State
from shutbox.web.services import Services
from shutbox_protocol.codec import CommandReader
from shutbox_protocol.commands import Rematch, Sit, Start
from shutbox_protocol.parties.commands import End, GoOn, PartyCommand, Resume

Played = referee.Decided | Rematch

_SEAT_BYTES = 300  # what a player adds to the party's value, beside their name


class PartyConversation(GameConversation[State, Draft, Played]):
    reader = CommandReader(PartyCommand)
    is_crowded = True

    def __init__(self, openings: Openings, services: Services, scope: Scope, send: Send) -> None:
        super().__init__(openings.kind, openings.door, services, scope, send)
        self._openings = openings

    def _play(self, room: Room[State, Draft], command: Played) -> Awaitable[int]:
        player = self._player
        if isinstance(command, Rematch):
            return self._openings.rematch(room, player, self._address)
        if isinstance(command, referee.Answering | Start | Resume | GoOn | End):
            self._limits.may_move(self._address)
            return room.submit(lambda draft: referee.decide(draft, player, command))
        if isinstance(command, Sit):
            return self._sit(room, command)
        return self._change(room, command)

    async def _sit(self, room: Room[State, Draft], command: Sit) -> int:
        """The update holds no name. The value may hold it three times, with its mask."""
        stored = await self._change(room, command)
        return stored and stored + _SEAT_BYTES + 3 * min(len(command.name.encode()), MAX_NAME_BYTES)

    def _decide(
        self, draft: Draft, command: referee.Decided, online: Collection[str], is_hosted: bool
    ) -> None:
        referee.decide(draft, self._player, command, is_hosted=is_hosted)
