"""One table as this instance knows it, with the sockets that are at it."""

from collections.abc import Callable
from typing import Protocol

import msgspec

from shutbox.game.state import State
from shutbox.live.allowance import Allowance
from shutbox.live.line import Line
from shutbox.live.picks import DatedPicks, PicksWanted, SharedPicks
from shutbox.live.stored import NewerFormat, read_value, state_of, updated
from shutbox.store.contract import Attendance, Damaged, Record
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import CloseCode
from shutbox_protocol.messages import Reaction, Snapshot
from shutbox_protocol.table import Turn

CROWD_REACTIONS_A_SECOND = 3
CROWD_REACTIONS_AT_ONCE = 6

_decode_relayed = msgspec.msgpack.Decoder(DatedPicks | PicksWanted | Reaction).decode


class Socket(Protocol):
    """Neither method waits, so no socket can hold up another."""

    def send(self, frame: bytes) -> None: ...

    def close(self, code: CloseCode) -> None: ...


class Room:
    """Its sockets get an unbroken sequence of updates, or else a snapshot."""

    def __init__(
        self,
        code: str,
        on_doubt: Callable[["Room"], None],
        on_crowd: Callable[[str], None],
        now: Callable[[], int],
    ) -> None:
        self.code = code
        self._now = now
        self._on_doubt = on_doubt
        self._on_crowd = on_crowd
        self.line = Line()  # One decision or reload at a time.
        self.borrowers = 0
        self.state: State | None = None
        self.seq = 0
        self.token = b""
        self.sockets: dict[Socket, str | None] = {}  # each with its player
        self.owes_snapshot = False
        self.elsewhere = Attendance()
        self.presence = b""  # the last presence frame
        self.next_presence_at = 0.0
        self.without_presence: set[Socket] = set()
        self.picks = SharedPicks()
        self.crowd_reactions = Allowance(CROWD_REACTIONS_A_SECOND, CROWD_REACTIONS_AT_ONCE)

    @property
    def turn(self) -> Turn | None:
        return self.state.table.turn if self.state else None

    def broadcast(self, frame: bytes) -> None:
        for socket in self.sockets:
            socket.send(frame)

    def send_snapshot(self, socket: Socket) -> None:
        assert self.state
        table = self.state.table
        socket.send(encode(Snapshot(self.seq, table, self.sockets[socket], self._now())))
        if current := self.picks.of(table.turn):
            socket.send(encode(current.picks))
        self.without_presence.add(socket)
        self._on_crowd(self.code)

    def show_picks(self, latest: DatedPicks) -> None:
        if self.picks.take(latest) and self.state:
            self.broadcast(encode(latest.picks))

    def advance(self, before: bytes, token: bytes, seq: int, state: State, update: bytes) -> None:
        """Take in the write that followed `before`."""
        if before == self.token:
            self._become(token, seq, state)
            self.broadcast(update)
        elif token != self.token:
            self._on_doubt(self)

    def adopt(self, record: Record, since: int, token_before: bytes) -> None:
        """Take in what was loaded from `since`, when this room had `token_before`."""
        has_moved_past = self.token != token_before and self.seq > record.seq
        if record.token != self.token and not has_moved_past:
            missed = record.entries[self.seq - since :]
            follows_on = bool(missed) and missed[0][0] == self.token
            if record.seq <= self.seq:
                # The store went back in time, and their step will come again.
                self.picks.latest = None
            self._become(record.token, record.seq, state_of(record))
            if follows_on:
                for _, update in missed[1:]:
                    self.broadcast(update)
            else:
                self.owes_snapshot = True
        if self.owes_snapshot:
            self.owes_snapshot = False
            for socket in self.sockets:
                self.send_snapshot(socket)

    def forget(self) -> None:
        self.state, self.seq, self.token = None, 0, b""

    def _become(self, token: bytes, seq: int, state: State) -> None:
        old, new = self.state and self.state.table, state.table
        self.token, self.seq, self.state = token, seq, state
        if self.sockets and old and (old.seats != new.seats or old.host != new.host):
            self._on_crowd(self.code)

    # What other instances do, as the store's `Watcher`.

    def committed(self, before: bytes, token: bytes, seq: int, value: bytes, update: bytes) -> None:
        try:
            if self.state:
                state = read_value(value) if value else updated(self.state, update)
                self.advance(before, token, seq, state, update)
            else:
                self._on_doubt(self)
        except (NewerFormat, Damaged):
            self._on_doubt(self)

    def relayed(self, frame: bytes) -> None:
        try:
            message = _decode_relayed(frame)
        except msgspec.ValidationError:
            return  # A newer instance may relay what this one has not heard of.
        match message:
            case DatedPicks() as picks:
                self.show_picks(picks)
            case PicksWanted() if self.picks.of(self.turn):
                self.picks.is_owed = True
                self._on_crowd(self.code)
            case Reaction() if self.state:
                self.broadcast(frame)

    def attendance_changed(self) -> None:
        self._on_crowd(self.code)

    def may_be_behind(self) -> None:
        self.picks.is_wanted = True
        self._on_doubt(self)
        self._on_crowd(self.code)
