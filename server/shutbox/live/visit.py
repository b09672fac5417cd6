"""One socket's stay at a table, and what each of its commands does."""

from collections.abc import Coroutine

from shutbox.game import referee
from shutbox.game.state import Draft, State, seat_of
from shutbox.live.health import OUTAGE, unavailable
from shutbox.live.instance import Instance
from shutbox.live.room import Room, Socket
from shutbox.store.contract import Unavailable
from shutbox.store.outcomes import Then
from shutbox_protocol.codec import encode
from shutbox_protocol.commands import Pick, React, Rematch
from shutbox_protocol.errors import Refusal
from shutbox_protocol.messages import Picks, Reaction

Work = Coroutine[object, None, None]


class Visit:
    __slots__ = ("_address", "_instance", "_socket", "player", "room")

    def __init__(self, instance: Instance, socket: Socket, address: str) -> None:
        self._instance = instance
        self._socket = socket
        self._address = address
        self.room: Room | None = None
        self.player: str | None = None

    async def arrive(self, code: str, player: str | None) -> None:
        """Join the table. With the store down, the socket stays and its snapshot comes later."""
        instance = self._instance
        self.depart()
        with instance.rooms.borrow(code) as room:
            try:
                if not instance.health.is_down:
                    await instance.tables.loaded(room)
            except Unavailable as error:
                instance.health.store_failed(error)
            self.room, self.player = room, player
            instance.rooms.enter(room, self._socket, player)
        if room.state is None:
            raise unavailable()
        if instance.health.is_down:
            self._socket.send(OUTAGE)

    def depart(self) -> None:
        if self.room:
            self._instance.rooms.exit(self.room, self._socket)
            self.room = None

    def do(
        self, command: referee.TableCommand | Pick | React | Rematch, then: Then[object]
    ) -> Work | None:
        """Begin a change that `then` will hear of, or else return the work that is to be done."""
        instance, room, player = self._instance, self.room, self.player
        if room is None:
            raise Refusal("bad_message", 'Send "hello" first.')
        match command:
            case Pick():
                return self._pick(room, command)
            case React():
                return self._react(room, command)
            case Rematch():
                return instance.openings.rematch(room, player, self._address)
        if isinstance(command, referee.NeedsPresence):
            return self._decide_by_presence(room, command)
        instance.tables.submit(room, lambda draft: referee.decide(draft, player, command), then)
        return None

    async def _decide_by_presence(self, room: Room, command: referee.NeedsPresence) -> None:
        if self._instance.health.is_down:
            raise unavailable()
        online = await self._instance.attendant.online(room)
        await self._instance.tables.change(
            room, lambda draft: referee.decide(draft, self.player, command, online)
        )

    async def _pick(self, room: Room, command: Pick) -> None:
        def picks(draft: Draft) -> Picks:
            turn = referee.require_turn(draft.before, self.player, command.step)
            if not turn.dice or not set(command.tiles) <= set(turn.open):
                raise Refusal("illegal_move", "Roll first, and pick only open tiles.")
            return Picks(turn.seat, turn.step, tuple(dict.fromkeys(command.tiles)))

        def confirm(draft: Draft) -> None:
            picks(draft)

        try:
            picked = picks(Draft(self._state(room), self._instance.store.now()))
        except Refusal:
            await self._instance.tables.change(room, confirm)
            picked = picks(Draft(self._state(room), self._instance.store.now()))
        if (shown := room.picks.of(room.turn)) and shown.picks == picked:
            return
        room.show_picks(latest := room.picks.dated(picked, self._instance.store.now()))
        await self._instance.store.relay(room.code, encode(latest))

    async def _react(self, room: Room, command: React) -> None:
        table = self._state(room).table
        if self.player in table.removed:
            raise Refusal("not_allowed", "The host removed you from this table.")
        seat = seat_of(table, self.player)
        if seat is None and not room.crowd_reactions.take():
            raise Refusal("rate_limited", "That is a lot of reactions. Wait a moment.")
        frame = encode(Reaction(seat, command.emote))
        room.broadcast(frame)
        await self._instance.store.relay(room.code, frame)

    def _state(self, room: Room) -> State:
        if room.state is None or self._instance.health.is_down:
            raise unavailable()
        return room.state
