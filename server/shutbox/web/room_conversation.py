"""A socket at a room of any kind: its `hello`, its player, and its stay."""

import asyncio
from abc import abstractmethod
from collections.abc import Awaitable
from contextlib import ExitStack
from typing import Generic, TypeVar

from starlette.types import Scope, Send

from shutbox.engine.kind import D, Kind, State
from shutbox.engine.refusals import unavailable
from shutbox.engine.room import Room
from shutbox.store.contracts import Unavailable
from shutbox.web.conversation import Conversation
from shutbox.web.identity import player_of
from shutbox.web.limits import HELLO_SECONDS
from shutbox.web.requests import room_code
from shutbox.web.services import Services
from shutbox_protocol.commands import Hello
from shutbox_protocol.errors import CloseCode, Refusal

Command = TypeVar("Command")

_GREET_AGAIN_SECONDS = 1


class RoomConversation(Conversation, Generic[State, D, Command]):
    def __init__(self, kind: Kind[State, D], services: Services, scope: Scope, send: Send) -> None:
        super().__init__(services, scope, send)
        self._kind = kind
        self._room: Room[State, D] | None = None
        self._player: str | None = None
        self._greeting: asyncio.TimerHandle | None = None
        self._stay = ExitStack()  # Until `hello`, it holds the timer that waits for one.

    @abstractmethod
    def _play(self, room: Room[State, D], command: Command) -> Awaitable[int]:
        """Carry out any command but `hello` and `ping`."""

    async def _entered(self, room: Room[State, D]) -> None:
        """The socket has been greeted, and `hello` is not yet answered."""

    def _begin(self) -> None:
        late = Refusal("bad_message", f'Send "hello" within {HELLO_SECONDS} seconds of connecting.')
        timer = asyncio.get_running_loop().call_later(
            HELLO_SECONDS, self._refuse, late, None, CloseCode.OVER_LIMIT
        )
        self._stay.callback(timer.cancel)

    def _do(self, command: Hello | Command) -> Awaitable[int]:
        if isinstance(command, Hello):
            return self._greet(command)
        if self._room is None:
            raise Refusal("bad_message", 'Send "hello" first.')
        return self._play(self._room, command)

    def _take_busy_seconds(self) -> float:
        """Whoever acts in a room also pays for what its bots and clocks have done meanwhile."""
        if (room := self._room) is None:
            return 0
        seconds, room.busy_seconds = room.busy_seconds, 0
        return seconds

    def _end(self) -> None:
        self._room = None
        self._stay.close()

    def _fail(self, error: BaseException) -> None:
        """A client that is told `unavailable` sends nothing more until it is greeted again.

        The engine greets it when its own room's part of the store is back. If another part
        failed, such as its lobby's, that would never happen, so it is greeted from here.
        """
        super()._fail(error)
        room, down = self._room, self._engine.health.down
        is_outage = isinstance(error, Unavailable) or (
            isinstance(error, Refusal) and error.code == "unavailable"
        )
        if is_outage and room and down and room.part not in down:
            if self._greeting:
                self._greeting.cancel()
            later = asyncio.get_running_loop().call_later
            self._greeting = later(_GREET_AGAIN_SECONDS, room.greet_again, self._outbox)

    async def _greet(self, hello: Hello) -> int:
        try:
            with self._limits.looking_up(self._guesser):
                self._end()
                self._player = player = player_of(hello.secret) if hello.secret else None
                kind, code = self._kind, room_code(self._params["code"], self._kind.name)
                room = await self._engine.enter(self._stay, kind, code, self._outbox, player)
        except Refusal as refusal:
            if refusal.code != "rate_limited":
                raise
            self._refuse(refusal, hello.id, CloseCode.OVER_LIMIT)
            return 0
        self._room = room
        if not room.seq:
            raise unavailable()
        await self._entered(room)
        return 0

    def _require_store(self, room: Room[State, D]) -> None:
        if not room.seq or self._engine.health.is_down(room.code):
            raise unavailable()
