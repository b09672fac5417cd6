"""The table socket: what each command does, and which limit it counts against."""

from collections.abc import Awaitable

from msgspec.structs import replace
from starlette.types import Scope, Send

from shutbox.engine.refusals import unavailable
from shutbox.engine.room import Room
from shutbox.tables.audience import TableAudience
from shutbox.tables.openings import Openings
from shutbox.tables.rules import referee
from shutbox.tables.rules.state import Draft, State, seat_of
from shutbox.web.room_conversation import RoomConversation
from shutbox.web.services import Services
from shutbox_protocol.codec import CommandReader
from shutbox_protocol.commands import (
    Close,
    Command,
    Configure,
    Hurry,
    Pick,
    React,
    Rematch,
    Roll,
    Sit,
    Start,
)
from shutbox_protocol.errors import Refusal
from shutbox_protocol.messages import Reaction

TableRoom = Room[State, Draft]
Played = referee.TableCommand | Pick | React | Rematch


class TableConversation(RoomConversation[State, Draft, Played]):
    reader = CommandReader(Command)

    def __init__(self, openings: Openings, services: Services, scope: Scope, send: Send) -> None:
        super().__init__(openings.kind, services, scope, send)
        self._openings = openings

    def _play(self, room: TableRoom, command: Played) -> Awaitable[int]:
        limits, player, address = self._limits, self._player, self._address
        match command:
            case Roll() | Close() | Start() | Hurry():
                limits.may_move(address)
            case Pick():
                return self._pick(room, command)
            case React():
                return self._react(room, command)
            case Rematch():
                limits.may_make_room(address)
                return self._openings.rematch(room, player, address)
            case _ if player:
                limits.may_change(room.code, address, is_needed=isinstance(command, Sit))
                if isinstance(command, Sit | Configure):
                    return self._enter_lobby(room, player, command)
        if isinstance(command, referee.NeedsPresence):
            return self._decide_by_presence(room, command)
        return room.submit(lambda draft: referee.decide(draft, player, command))

    def _enter_lobby(
        self, room: TableRoom, player: str, command: Sit | Configure
    ) -> Awaitable[int]:
        def sit(draft: Draft, name: str | None) -> None:
            referee.decide(draft, player, replace(command, name=name) if name else command)

        def configure(draft: Draft, is_hosted: bool) -> None:
            referee.decide(draft, player, command, is_hosted=is_hosted)

        door, caller = self._openings.door, (self._openings.kind, room, player, self._address)
        if isinstance(command, Sit):
            return door.sit(*caller, sit)
        return door.configure(*caller, command.lobby, configure)

    async def _decide_by_presence(self, room: TableRoom, command: referee.NeedsPresence) -> int:
        self._require_store(room)
        online = await self._engine.attend(room)
        return await room.submit(lambda draft: referee.decide(draft, self._player, command, online))

    async def _pick(self, room: TableRoom, command: Pick) -> int:
        def confirm(draft: Draft) -> None:
            referee.require_picks(draft.before, self._player, command)

        self._require_store(room)
        try:
            picks = referee.require_picks(room.state, self._player, command)
        except Refusal:
            await room.submit(confirm)  # The cache may be behind.
            picks = referee.require_picks(room.state, self._player, command)
        self._limits.picks.take(self._player)
        _audience(room).picks.pick(picks)
        return 0

    async def _react(self, room: TableRoom, command: React) -> int:
        self._require_store(room)
        referee.require_welcome(room.state.table, self._player)
        seat = seat_of(room.state.table, self._player)
        self._limits.reactions.take((room.code, self._player or self._address))
        if seat is None:
            self._limits.crowd_reactions.take(room.code)
        _audience(room).react(Reaction(seat, command.emote))
        return 0

    def _require_store(self, room: TableRoom) -> None:
        if not room.seq or self._engine.health.is_down:
            raise unavailable()


def _audience(room: TableRoom) -> TableAudience:
    assert isinstance(room.audience, TableAudience)
    return room.audience
