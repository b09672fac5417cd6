"""A party's sockets on this instance. Each is sent only what differs from what it has."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import cast

from msgspec.structs import replace

from shutbox.engine.kind import RoomView, Socket
from shutbox.lobbies.rules.keeping_out import kept_out
from shutbox.names.masking import Masker
from shutbox.parties.frames import Frames, shows_the_same
from shutbox.parties.rules.state import State, chooser_in, hosts_of, is_asking
from shutbox.parties.rules.turns import turn_of
from shutbox_protocol.codec import encode
from shutbox_protocol.parties.messages import (
    Choosing,
    HostNotes,
    MadeForYou,
    OwnTurn,
    PartyScene,
    View,
)

_NO_HOST_NOTES = encode(HostNotes((), True, ()))


@dataclass
class _Sent:
    """The last of each thing that one socket was sent."""

    is_screen: bool
    outline: bytes = b""
    leaders: bytes = b""
    view: View | None = None
    turn: bytes = b""
    choosing: bytes = b""
    host_notes: bytes = _NO_HOST_NOTES


class Viewers:
    """A screen shows the whole party, and a phone one player's part of it."""

    def __init__(self, room: RoomView[State], masker: Masker | None) -> None:
        self._room = room
        self._masker = masker
        self._sent: dict[Socket, _Sent] = {}
        self._sockets_of: dict[str | None, set[Socket]] = {}
        self.screens: set[Socket] = set()
        self._frames: Frames | None = None

    @property
    def phones(self) -> set[Socket]:
        return self._sent.keys() - self.screens

    def sockets_of(self, players: Iterable[str]) -> list[Socket]:
        return [socket for player in players for socket in self._sockets_of.get(player, ())]

    def add(self, socket: Socket) -> None:
        player = self._room.sockets[socket]
        if player is None or "screen" in socket.query_flags:
            self.screens.add(socket)
        self._sent[socket] = _Sent(socket in self.screens)
        self._sockets_of.setdefault(player, set()).add(socket)
        self.send_changes([socket])

    def remove(self, socket: Socket, player: str | None) -> None:
        if self._sent.pop(socket, None):
            self.screens.discard(socket)
            self._sockets_of[player].remove(socket)
            if not self._sockets_of[player]:
                del self._sockets_of[player]

    def send_changes(self, sockets: Iterable[Socket]) -> None:
        room, frames, sockets = self._room, self.frames(), list(sockets)
        party, now = frames.party, room.now()
        hosts, barred, removed = hosts_of(party), frames.hidden.barred, frames.hidden.removed
        for socket in sockets:
            sent, player = self._sent[socket], room.sockets[socket]
            seat = frames.seats.get(player or "")
            if sent.outline != frames.outline:
                socket.send(frames.outline)
            scene = cast(PartyScene, frames.for_screens if sent.is_screen else frames.for_phones)
            me = None if seat is None else party.players[seat]
            reason = kept_out(player, barred, removed if seat is None else ())
            is_host = player in hosts and player not in barred
            view = View(scene, player, 0, seat, me, is_host, reason is not None, reason)
            if seat is None:
                view = replace(view, barrier=frames.barrier(player))
            elif party.winners:
                view = frames.with_result(view, seat)
            if sent.view != view:
                socket.send(encode(replace(view, now=now)))
            if seat is not None:
                self.send_turn(socket, seat)
            if sent.leaders != frames.leaders:
                socket.send(frames.leaders)
            if sent.host_notes != (notes := frames.host_notes if is_host else _NO_HOST_NOTES):
                socket.send(notes)
                sent.host_notes = notes
            sent.outline, sent.view, sent.leaders = frames.outline, view, frames.leaders
        self.send_choosing(sockets)

    def send_turn(self, socket: Socket, seat: int) -> None:
        state = self._room.state
        party, pending = state.party, state.pending
        turn = turn_of(party, seat, is_asked=seat in pending.waiting)
        answer = pending.answers.get(seat)
        made = None if answer else state.hidden.tallies[seat].made_for_them
        chooser = chooser_in(state, seat) if (me := party.players[seat]) and me.partner else None
        chosen = answer.choice if answer else None
        frame = encode(OwnTurn(turn, chosen, made and MadeForYou(*made), chooser))
        if frame != self._sent[socket].turn:
            self._sent[socket].turn = frame
            socket.send(frame)

    def send_choosing(self, sockets: Iterable[Socket]) -> None:
        party, waiting = self._room.state.party, self._room.state.pending.waiting
        if not is_asking(party):
            return
        count = encode(Choosing(party.step, len(waiting)))
        seats = encode(Choosing(party.step, len(waiting), tuple(sorted(waiting))))
        for socket in sockets:
            sent = self._sent[socket]
            if sent.choosing != (frame := seats if sent.is_screen else count):
                sent.choosing = frame
                socket.send(frame)

    def frames(self) -> Frames:
        state, frames = self._room.state, self._frames
        if not (
            frames
            and frames.party is state.party
            and shows_the_same(frames.hidden, state.hidden)
            and frames.edition == (self._masker and self._masker.edition)
        ):
            self._frames = frames = Frames(state, self._masker)
        frames.hidden = state.hidden  # The next comparison is then of one object with itself.
        return frames
