"""The table socket: what each command does, and which limit it counts against."""

from collections.abc import Awaitable, Collection

from starlette.types import Scope, Send

from shutbox.engine.room import Room
from shutbox.games.socket import GameConversation
from shutbox.tables.audience import TableAudience
from shutbox.tables.openings import Openings
from shutbox.tables.rules import referee, seating
from shutbox.tables.rules.state import Draft, State, seat_of
from shutbox.web.services import Services
from shutbox_protocol.codec import CommandReader
from shutbox_protocol.commands import (
    Close,
    Command,
    Hurry,
    HurryBots,
    Pick,
    React,
    Rematch,
    Roll,
    Start,
)
from shutbox_protocol.errors import Refusal
from shutbox_protocol.messages import Reaction

TableRoom = Room[State, Draft]
Played = referee.TableCommand | Pick | React | Rematch


class TableConversation(GameConversation[State, Draft, Played]):
    reader = CommandReader(Command)
    is_crowded = False

    def __init__(self, openings: Openings, services: Services, scope: Scope, send: Send) -> None:
        super().__init__(openings.kind, openings.door, services, scope, send)
        self._openings = openings

    def _play(self, room: TableRoom, command: Played) -> Awaitable[int]:
        player = self._player
        match command:
            case Roll() | Close() | Start() | HurryBots():
                self._limits.may_move(self._address)
                return room.submit(lambda draft: referee.decide(draft, player, command))
            case Pick():
                return self._pick(room, command)
            case React():
                return self._react(room, command)
            case Rematch():
                return self._openings.rematch(room, player, self._address)
            case Hurry():
                return self._hurry(room, command)
        return self._change(
            room, command, needs_presence=isinstance(command, referee.NeedsPresence)
        )

    def _decide(
        self, draft: Draft, command: referee.TableCommand, online: Collection[str], is_hosted: bool
    ) -> None:
        referee.decide(draft, self._player, command, online, is_hosted=is_hosted)

    async def _hurry(self, room: TableRoom, command: Hurry) -> int:
        """It moves the match on, so it counts as a move."""
        self._limits.may_move(self._address)
        self._require_store(room)
        online = await self._engine.attend(room)
        return await room.submit(lambda draft: self._decide(draft, command, online, False))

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
        seating.require_welcome(room.state, self._player)
        seat = seat_of(room.state.table, self._player)
        self._limits.reactions.take((room.code, self._player or self._address))
        if seat is None:
            self._limits.crowd_reactions.take(room.code)
        _audience(room).react(Reaction(seat, command.emote))
        return 0


def _audience(room: TableRoom) -> TableAudience:
    assert isinstance(room.audience, TableAudience)
    return room.audience
