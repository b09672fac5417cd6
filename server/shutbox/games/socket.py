"""A socket at a table or a party: its `hello`, and the limits and the door that commands pass.

What each command does is in the kind's own `socket.py`, as a plain function.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, Generic, NamedTuple

from msgspec.structs import replace

from shutbox.engine.kind import D
from shutbox.engine.refusals import unavailable
from shutbox.engine.room import Room
from shutbox.games.kind import State
from shutbox.games.openings import Openings
from shutbox.games.seats import Seats
from shutbox.people.register import Register
from shutbox.people.rules.devices import SignedOut
from shutbox.people.rules.state import Person
from shutbox.people.sockets import DeviceSockets
from shutbox.store.contracts import Unavailable
from shutbox.web.callers import player_of
from shutbox.web.conversation import Conversation
from shutbox.web.limits import HELLO_SECONDS
from shutbox.web.requests import room_code
from shutbox_protocol.commands import Configure, Hello, Sit
from shutbox_protocol.errors import CloseCode, FinalRefusal, Refusal
from shutbox_protocol.parties.commands import ConfigureParty

_GREET_AGAIN_SECONDS = 1
_HELLO_AGAIN_SECONDS = 0.25

Play = Callable[["GameSocket[State, D]", Room[State, D], Any], Awaitable[int]]
"""Carries out any command but `hello` and `ping`. The result is the bytes that it stored."""

Decide = Callable[..., None]
"""A referee's `decide(draft, player, command, is_hosted=False)`."""


class People(NamedTuple):
    register: Register
    sockets: DeviceSockets
    seats: Seats


class GameSocket(Generic[State, D]):
    def __init__(
        self,
        openings: Openings[State, D],
        people: People,
        play: Play[State, D],
        conversation: Conversation,
    ) -> None:
        self.engine = conversation.engine
        self.limits = conversation.limits
        self.address = conversation.address
        self.player: str | None = None
        self._conversation = conversation
        self._openings = openings
        self._kind = openings.kind
        self._door = openings.door
        self._people = people
        self._play = play
        self._is_awaiting_store = False  # whether a `hello` will be tried again
        self._room: Room[State, D] | None = None
        self._greeting: asyncio.TimerHandle | None = None
        self._stay = ExitStack()  # holds the timer that waits for `hello`, and then the room

    # As the conversation's `Handler`

    def begin(self) -> None:
        timer = asyncio.get_running_loop().call_later(HELLO_SECONDS, self._miss_hello)
        self._stay.callback(timer.cancel)

    def do(self, command: Any) -> Awaitable[int]:
        if isinstance(command, Hello):
            return self._greet(command)
        if self._room is None:
            if self._is_awaiting_store:
                raise unavailable()
            raise Refusal("bad_message", 'Send "hello" first.')
        return self._play(self, self._room, command)

    def told_unavailable(self) -> None:
        """A client that is told `unavailable` sends nothing more until it is greeted again.

        The engine greets it when its own room's part of the store is back. If another part
        failed, such as its lobby's, that would never happen, so it is greeted from here.
        """
        room, down = self._room, self.engine.health.down
        if room and down and room.part not in down:
            if self._greeting:
                self._greeting.cancel()
            self._greeting = asyncio.get_running_loop().call_later(
                _GREET_AGAIN_SECONDS, room.greet_again, self._conversation.outbox
            )

    def take_busy_seconds(self) -> float:
        """Whoever acts in a room also pays for what its bots and clocks have done meanwhile."""
        if (room := self._room) is None:
            return 0
        seconds, room.busy_seconds = room.busy_seconds, 0
        return seconds

    def end(self) -> None:
        self._room = None
        self._stay.close()

    def _miss_hello(self) -> None:
        if self._conversation.may_have_spoken():
            return self.begin()
        late = Refusal("bad_message", f'Send "hello" within {HELLO_SECONDS} seconds of connecting.')
        self._conversation.refuse(late, None, CloseCode.OVER_LIMIT)

    async def _greet(self, hello: Hello) -> int:
        conversation, kind = self._conversation, self._kind
        try:
            with self.limits.looking_up(conversation.guesser):
                self.end()
                code = room_code(conversation.params["code"], kind.name)
                if (found := await self._identify(hello, code)) is None:
                    return 0
                player, person = found
                self.player = player
                room = await self.engine.enter(self._stay, kind, code, conversation.outbox, player)
        except Refusal as refusal:
            if refusal.code != "rate_limited":
                raise
            conversation.refuse(refusal, hello.id, CloseCode.OVER_LIMIT)
            return 0
        self._room = room
        if not room.seq:
            raise unavailable()
        await self._door.check_return(kind, room, player)
        await self._people.seats.note(kind, room.state, person)
        return 0

    async def _identify(self, hello: Hello, code: str) -> tuple[str | None, Person | None] | None:
        """Who the socket is here. In an outage, `hello` is refused once and then tried quietly."""
        was_awaiting, self._is_awaiting_store = self._is_awaiting_store, False
        if not hello.secret:
            return None, None
        try:
            caller = await self._people.sockets.admit(self._stay, hello.secret, self._conversation)
            return await self._people.seats.player_at(self._kind, code, caller), caller.person
        except Unavailable as error:
            self.engine.health.store_failed(error)
        except Refusal as refusal:
            if isinstance(refusal, FinalRefusal):
                raise
        self._is_awaiting_store = True
        self._try_again_soon(replace(hello, id=None))
        if not was_awaiting or hello.id is not None:
            raise unavailable()
        return None

    def _try_again_soon(self, hello: Hello) -> None:
        def try_again() -> None:
            if not self._conversation.repeat(hello):
                self._try_again_soon(hello)

        timer = asyncio.get_running_loop().call_later(_HELLO_AGAIN_SECONDS, try_again)
        self._stay.callback(timer.cancel)

    # For a kind's `Play`

    def require_store(self, room: Room[State, D]) -> None:
        if not room.seq or self.engine.health.is_down(room.code):
            raise unavailable()

    def rematch(self, room: Room[State, D]) -> Awaitable[int]:
        return self._openings.rematch(room, self.player, self.address)

    def change(self, room: Room[State, D], command: object, decide: Decide) -> Awaitable[int]:
        """Carry out a command that is not a move."""
        work = partial(self._through_door, room, command, decide)
        return self.within_limits(room, work, is_needed=isinstance(command, Sit))

    async def within_limits(
        self, room: Room[State, D], work: Callable[[], Awaitable[int]], *, is_needed: bool = False
    ) -> int:
        """Count `work` against the limits on changes, if it stores anything."""
        limits, player, is_crowded = self.limits, self.player, self._kind.is_crowded
        # A host has a limit of their own, which others on their address can't use up.
        is_host = player and room.seq and player in self._kind.hosts(room.state)
        key = (room.code, player if is_host else self.address)
        counted = [(limits.crowds_changes if is_crowded else limits.changes, key)]
        if is_crowded and not is_host:  # One player can't use up a whole class's limit.
            counted.insert(0, (limits.changes, (room.code, player)))
        return await limits.change(self.address, counted, work, is_needed=is_needed)

    async def player_behind(self, secret: str, room: Room[State, D]) -> str:
        """Who someone else on this device is here. Their being signed out closes no socket."""
        try:
            caller = await self._people.register.admit(player_of(secret))
        except SignedOut:
            raise Refusal(
                "not_allowed", "That secret has been signed out.", "partner_gone"
            ) from None
        return await self._people.seats.player_at(self._kind, room.code, caller)

    async def seat(
        self, room: Room[State, D], player: str, sit: Callable[[D, str | None], None]
    ) -> int:
        """Take a player through the lobby's door. `sit` is given the lobby's name for them."""
        stored = await self._door.sit(self._kind, room, player, self.address, sit)
        with suppress(Refusal):  # The next `hello` notes it.
            person = await self._people.register.find(player)
            await self._people.seats.note(self._kind, room.state, person)
        return stored

    async def _through_door(self, room: Room[State, D], command: object, decide: Decide) -> int:
        """The game's lobby has a say in who sits, and in where the game is listed."""
        kind, player, address = self._kind, self.player, self.address

        def sit(draft: D, given_name: str | None) -> None:
            assert isinstance(command, Sit)
            decide(draft, player, replace(command, name=given_name) if given_name else command)

        def edit(draft: D, is_hosted: bool = False) -> None:
            decide(draft, player, command, is_hosted=is_hosted)

        if player and isinstance(command, Sit):
            return await self.seat(room, player, sit)
        if player and isinstance(command, Configure | ConfigureParty):
            return await self._door.configure(kind, room, player, address, command.lobby, edit)
        return await room.submit(edit)
