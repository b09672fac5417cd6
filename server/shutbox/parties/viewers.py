"""A party's sockets on this instance. Each is sent only what differs from what it has."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import cast

from msgspec.structs import replace

from shutbox.engine.kind import Scene, Socket
from shutbox.parties.frames import Frames
from shutbox.parties.rules.state import State, hosts_of, is_asking
from shutbox.parties.rules.turns import turn_of
from shutbox_protocol.codec import encode
from shutbox_protocol.parties.messages import Choosing, OwnTurn, PartyScene, View


@dataclass
class _Told:
    """The last of each thing that one socket was sent."""

    is_screen: bool
    outline: bytes = b""
    leaders: bytes = b""
    view: View | None = None
    turn: bytes = b""
    choosing: bytes = b""


class Viewers:
    """A screen shows the whole party, and a phone one player's part of it."""

    def __init__(self, room: Scene[State], mask: Callable[[str], str]) -> None:
        self._room = room
        self._mask = mask
        self._told: dict[Socket, _Told] = {}
        self._sockets_of: dict[str | None, set[Socket]] = {}
        self.screens: set[Socket] = set()
        self._frames: Frames | None = None

    @property
    def phones(self) -> set[Socket]:
        return self._told.keys() - self.screens

    def sockets_of(self, players: Iterable[str]) -> list[Socket]:
        return [socket for player in players for socket in self._sockets_of.get(player, ())]

    def add(self, socket: Socket) -> None:
        player = self._room.sockets[socket]
        if player is None or "screen" in socket.wishes:
            self.screens.add(socket)
        self._told[socket] = _Told(socket in self.screens)
        self._sockets_of.setdefault(player, set()).add(socket)
        self.tell([socket])

    def remove(self, socket: Socket, player: str | None) -> None:
        if self._told.pop(socket, None):
            self.screens.discard(socket)
            self._sockets_of[player].remove(socket)
            if not self._sockets_of[player]:
                del self._sockets_of[player]

    def tell(self, sockets: Iterable[Socket]) -> None:
        room, frames, sockets = self._room, self.frames(), list(sockets)
        party, now = frames.party, room.now()
        hosts, removed = hosts_of(party), room.state.hidden.removed
        for socket in sockets:
            told, player = self._told[socket], room.sockets[socket]
            seat = frames.seats.get(player or "")
            if told.outline != frames.outline:
                socket.send(frames.outline)
            scene = cast(PartyScene, frames.for_screens if told.is_screen else frames.for_phones)
            me = None if seat is None else party.players[seat]
            is_removed = seat is None and player in removed
            view = View(scene, player, 0, seat, me, player in hosts, is_removed)
            if told.view != view:
                socket.send(encode(replace(view, now=now)))
            if seat is not None:
                self.tell_turn(socket, seat)
            if told.leaders != frames.leaders:
                socket.send(frames.leaders)
            told.outline, told.view, told.leaders = frames.outline, view, frames.leaders
        self.tell_choosing(sockets)

    def tell_turn(self, socket: Socket, seat: int) -> None:
        party, pending = self._room.state.party, self._room.state.pending
        turn = turn_of(party, seat, is_asked=seat in pending.waiting)
        answer = pending.answers.get(seat)
        frame = encode(OwnTurn(turn, answer.choice if answer else None))
        if frame != self._told[socket].turn:
            self._told[socket].turn = frame
            socket.send(frame)

    def tell_choosing(self, sockets: Iterable[Socket]) -> None:
        party, waiting = self._room.state.party, self._room.state.pending.waiting
        if not is_asking(party):
            return
        count = encode(Choosing(party.step, len(waiting)))
        seats = encode(Choosing(party.step, len(waiting), tuple(sorted(waiting))))
        for socket in sockets:
            told = self._told[socket]
            if told.choosing != (frame := seats if told.is_screen else count):
                told.choosing = frame
                socket.send(frame)

    def frames(self) -> Frames:
        if self._frames is None or self._frames.party is not self._room.state.party:
            self._frames = Frames(self._room.state.party, self._mask)
        return self._frames
