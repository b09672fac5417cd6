"""The party socket: what each command does, and which limit it counts against."""

from collections.abc import Awaitable

from msgspec.structs import replace
from starlette.types import Scope, Send

from shutbox.engine.room import Room
from shutbox.parties.openings import Openings
from shutbox.parties.rules import referee
from shutbox.parties.rules.state import Draft, State, hosts_of
from shutbox.web.room_conversation import RoomConversation
from shutbox.web.services import Services
from shutbox_protocol.codec import CommandReader
from shutbox_protocol.commands import Rematch, Sit, Start
from shutbox_protocol.parties.commands import ConfigureParty, End, GoOn, PartyCommand, Resume

Played = referee.Decided | Rematch


class PartyConversation(RoomConversation[State, Draft, Played]):
    reader = CommandReader(PartyCommand)

    def __init__(self, openings: Openings, services: Services, scope: Scope, send: Send) -> None:
        super().__init__(openings.kind, services, scope, send)
        self._openings = openings

    def _play(self, room: Room[State, Draft], command: Played) -> Awaitable[int]:
        limits, player, address = self._limits, self._player, self._address
        if isinstance(command, Rematch):
            limits.may_make_room(address)
            return self._openings.rematch(room, player, address)
        if isinstance(command, referee.Answering | Start | Resume | GoOn | End):
            limits.may_move(address)
        elif player:
            # A whole room may be on one address, and none of it may use up the host's share.
            is_host = room.seq and player in hosts_of(room.state.party)
            who = player if is_host else address
            limits.may_change_often(room.code, who, address, is_needed=isinstance(command, Sit))
            if isinstance(command, Sit | ConfigureParty):
                return self._enter_lobby(room, player, command)
        return room.submit(lambda draft: referee.decide(draft, player, command))

    def _enter_lobby(
        self, room: Room[State, Draft], player: str, command: Sit | ConfigureParty
    ) -> Awaitable[int]:
        def sit(draft: Draft, name: str | None) -> None:
            referee.decide(draft, player, replace(command, name=name) if name else command)

        def configure(draft: Draft, is_hosted: bool) -> None:
            referee.decide(draft, player, command, is_hosted=is_hosted)

        door, caller = self._openings.door, (self._openings.kind, room, player, self._address)
        if isinstance(command, Sit):
            return door.sit(*caller, sit)
        return door.configure(*caller, command.lobby, configure)
