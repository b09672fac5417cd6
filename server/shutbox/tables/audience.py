"""What a table's sockets are sent."""

from collections.abc import Callable
from time import monotonic

import msgspec
from msgspec.structs import replace

from shutbox.engine.kind import Audience, RoomView, Socket
from shutbox.engine.values import plain_update
from shutbox.tables.display import Display, is_masked
from shutbox.tables.picks import DatedPicks, PicksWanted, SharedPicks
from shutbox.tables.rules.offers import offers_to
from shutbox.tables.rules.state import State
from shutbox_protocol.codec import encode
from shutbox_protocol.messages import Presence, Reaction, Snapshot
from shutbox_protocol.table import Table

PRESENCE_GAP_SECONDS = 0.5

_STRANGER = "anyone else with a secret"
_decode_relayed = msgspec.msgpack.Decoder(DatedPicks | PicksWanted | Reaction).decode


class TableAudience(Audience[State]):
    def __init__(
        self, room: RoomView[State], limits_history: bool, mask: Callable[[str], str]
    ) -> None:
        super().__init__(room)
        self._mask = mask
        self._limits_history = limits_history
        self.picks = SharedPicks(room)
        self._presence = b""  # the last frame
        self._next_presence_at = 0.0
        self._without_presence: set[Socket] = set()
        self._offered: dict[Socket, bytes] = {}  # the last frame, for each socket that wants them

    def greet(self, socket: Socket) -> None:
        self._send_snapshot(socket)
        self.picks.greet(socket)
        self._without_presence.add(socket)
        if "offers" in socket.query_flags:
            self._offered[socket] = b""
            self._offer([socket])

    def show(self, before: State, updates: list[bytes]) -> None:
        state = self.room.state
        old, new = before.table, state.table
        # The usual move holds no name, and is sent as it was stored.
        if (
            old.seats is new.seats
            and old.title is new.title
            and old.lobby is new.lobby
            and len(updates) == 1
        ):
            self.room.broadcast(updates[0])
        else:
            self._show_with_names(old, updates)
        if old.seats is not new.seats or old.host != new.host or old.absent_host != new.absent_host:
            self.room.refresh_soon()
            self._offer(list(self._offered))
        elif self._offered and (
            old.phase != new.phase
            or new.phase == "waiting"
            or old.removed != new.removed
            or before.hidden.barred != state.hidden.barred
        ):
            self._offer(list(self._offered))

    def refresh(self) -> bool:
        self.picks.exchange()
        if monotonic() < self._next_presence_at:
            return False
        room, table = self.room, self.room.state.table
        online = tuple(seat.player for seat in table.seats if seat and seat.player in room.online)
        frame = encode(Presence(online, room.watching, table.host in room.online))
        if frame != self._presence:
            self._presence, self._next_presence_at = frame, monotonic() + PRESENCE_GAP_SECONDS
            room.broadcast(frame)
            self._offer(list(self._offered))
        else:
            for socket in self._without_presence:
                socket.send(frame)
        self._without_presence.clear()
        return True

    def react(self, reaction: Reaction) -> None:
        self.room.broadcast(frame := encode(reaction))
        self.room.relay(frame)

    def part(self, socket: Socket, player: str | None) -> None:
        self._without_presence.discard(socket)
        self._offered.pop(socket, None)

    def hear(self, frame: bytes) -> None:
        try:
            message = _decode_relayed(frame)
        except msgspec.ValidationError:
            return
        if isinstance(message, Reaction):
            self.room.broadcast(frame)
        else:
            self.picks.hear(message)

    def catch_up(self) -> None:
        self.picks.want()

    def rewind(self) -> None:
        self.picks.forget()  # The store went back in time, so their step will come again.

    def _send_snapshot(self, socket: Socket) -> None:
        room = self.room
        table = Display(room.state, self._mask).table()
        socket.send(encode(Snapshot(room.seq, table, room.sockets[socket], room.now())))

    def _show_with_names(self, old: Table, updates: list[bytes]) -> None:
        room, new = self.room, self.room.state.table
        display = Display(room.state, self._mask)
        for update in updates:
            room.broadcast(
                encode(display.alter(plain_update(update))) if display.alters_anything else update
            )
        # Names are masked only in `main`, and moving a table changes no name in its updates.
        if is_masked(old) != is_masked(new):
            texts = (new.title, *(seat.name for seat in new.seats if seat))
            if any(self._mask(text) != text for text in texts):
                for socket in room.sockets:
                    self._send_snapshot(socket)

    def _offer(self, sockets: list[Socket]) -> None:
        """Send each socket its offers, if they changed. All strangers share one frame."""
        room, table = self.room, self.room.state.table
        known = {None, table.host, table.absent_host, *table.removed, *room.state.hidden.barred}
        known.update(seat.player for seat in table.seats if seat)
        frames: dict[str | None, bytes] = {}
        for socket in sockets:
            player = room.sockets[socket] if room.sockets[socket] in known else _STRANGER
            if player not in frames:
                online = room.online if self._presence else None
                updates = room.seq if self._limits_history else 0
                offers = offers_to(room.state, player, online, updates)
                if offers.let_back and is_masked(table):
                    masked = (replace(each, name=self._mask(each.name)) for each in offers.let_back)
                    offers = replace(offers, let_back=tuple(masked))
                frames[player] = encode(offers)
            if frames[player] != self._offered[socket]:
                self._offered[socket] = frames[player]
                socket.send(frames[player])
