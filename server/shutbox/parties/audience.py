"""What a party's sockets are sent. An answer costs the same however many are playing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice, zip_longest
from time import monotonic
from typing import cast

from msgspec.structs import replace

from shutbox.engine.kind import Audience, Scene, Socket
from shutbox.parties.frames import Frames
from shutbox.parties.rules.state import State, hosts_of
from shutbox.parties.rules.turns import turn_of
from shutbox_protocol.codec import encode
from shutbox_protocol.parties.messages import Choosing, OwnTurn, PartyScene, View
from shutbox_protocol.parties.party import Party

# Those whom a change is not about hear of it, and of each other's answers, this often at most.
GAP_SECONDS = 0.5
# A step that goes on and on is told of ever less often, so its bytes have a bound.
GAP_GROWTH = 1.4
SCREEN_BYTES_A_SECOND = 4_000_000
HOSTS_SOCKETS_FIRST = 8


@dataclass
class _Told:
    """The last of each thing that one socket was sent."""

    is_screen: bool
    outline: bytes = b""
    leaders: bytes = b""
    view: View | None = None
    turn: bytes = b""
    choosing: bytes = b""


class PartyAudience(Audience[State]):
    def __init__(self, room: Scene[State], mask: Callable[[str], str]) -> None:
        super().__init__(room)
        self._mask = mask
        self._told: dict[Socket, _Told] = {}
        self._sockets_of: dict[str | None, set[Socket]] = {}
        self._screens: set[Socket] = set()
        self._frames: Frames | None = None
        self._phones_owed_views = self._screens_owed_views = False
        self._phones_owed_count = self._screens_owed_count = False
        self._phones_at = self._screens_at = self._screen_counts_at = 0.0
        self._phone_gap = GAP_SECONDS

    def greet(self, socket: Socket) -> None:
        player = self.room.sockets[socket]
        if player is None or "screen" in socket.wishes:
            self._screens.add(socket)
        self._told[socket] = _Told(socket in self._screens)
        self._sockets_of.setdefault(player, set()).add(socket)
        self._tell([socket])

    def part(self, socket: Socket, player: str | None) -> None:
        if self._told.pop(socket, None):
            self._screens.discard(socket)
            self._sockets_of[player].remove(socket)
            if not self._sockets_of[player]:
                del self._sockets_of[player]

    def show(self, before: State, updates: list[bytes]) -> None:
        state = self.room.state
        old, new = before.party, state.party
        if old is new:
            for seat in state.pending.answers.keys() - before.pending.answers.keys():
                player = new.players[seat]
                for socket in self._sockets_of.get(player.player, ()) if player else ():
                    self._tell_turn(socket, seat)
            self._phones_owed_count = self._screens_owed_count = True
            if len(state.pending.waiting) <= 3:  # The last few are worth hearing of promptly.
                self._phones_at = min(self._phones_at, monotonic() + GAP_SECONDS)
        elif _is_same_moment(old, new) and before.pending.answers == state.pending.answers:
            pairs = (pair for pair in zip_longest(old.players, new.players) if pair[0] != pair[1])
            concerned = {each.player for pair in pairs for each in pair if each}
            self._tell({s for player in concerned for s in self._sockets_of.get(player, ())})
            self._phones_owed_views = self._screens_owed_views = True
        else:
            self._phone_gap = GAP_SECONDS
            self._screens_owed_views = True
            self._tell_phones()
            # However many onlookers there are, the room's own screen doesn't wait for them.
            own = (socket for host in hosts_of(new) for socket in self._sockets_of.get(host, ()))
            self._tell(islice(own, HOSTS_SOCKETS_FIRST))
            self._tell_screens_if_due()
        if old is not new and _members(old) != _members(new):
            self.room.refresh_soon()
        self.room.remind_soon()

    def refresh(self) -> bool:
        now = monotonic()
        self._tell_screens_if_due()
        if self._screens_owed_count and now >= self._screen_counts_at:
            self._screens_owed_count, self._screen_counts_at = False, now + GAP_SECONDS / 2
            self._tell_choosing(self._screens)
        if self._phones_owed_views and now >= self._phones_at:
            if self.room.state.party.phase == "playing":
                self._phone_gap *= GAP_GROWTH
            self._tell_phones()
        elif self._phones_owed_count and now >= self._phones_at:
            self._phone_gap *= GAP_GROWTH
            self._phones_owed_count, self._phones_at = False, now + self._phone_gap
            self._tell_choosing(self._told.keys() - self._screens)
        owed = (self._phones_owed_views, self._phones_owed_count)
        return not (any(owed) or self._screens_owed_views or self._screens_owed_count)

    def _tell_phones(self) -> None:
        self._phones_owed_views = self._phones_owed_count = False
        self._phones_at = monotonic() + self._phone_gap
        self._tell(self._told.keys() - self._screens)

    def _tell_screens_if_due(self) -> None:
        """A screen's view grows with the party, so many screens get fewer of them."""
        if self._screens_owed_views and monotonic() >= self._screens_at:
            self._screens_owed_views = False
            if self._screens:
                self._tell(self._screens)
                size = len(self._screens) * len(self._current().for_screens)
                self._screens_at = monotonic() + size / SCREEN_BYTES_A_SECOND

    def _tell(self, sockets: Iterable[Socket]) -> None:
        """Send each whatever differs from what it has."""
        room, frames, sockets = self.room, self._current(), list(sockets)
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
                self._tell_turn(socket, seat)
            if told.leaders != frames.leaders:
                socket.send(frames.leaders)
            told.outline, told.view, told.leaders = frames.outline, view, frames.leaders
        self._tell_choosing(sockets)

    def _tell_turn(self, socket: Socket, seat: int) -> None:
        party, pending = self.room.state.party, self.room.state.pending
        turn, answer = (
            turn_of(party, seat, is_asked=seat in pending.waiting),
            pending.answers.get(seat),
        )
        frame = encode(OwnTurn(turn, answer.choice if answer else None))
        if frame != self._told[socket].turn:
            self._told[socket].turn = frame
            socket.send(frame)

    def _tell_choosing(self, sockets: Iterable[Socket]) -> None:
        party, waiting = self.room.state.party, self.room.state.pending.waiting
        if party.stage not in ("roll", "close"):
            return
        count = encode(Choosing(party.step, len(waiting)))
        seats = encode(Choosing(party.step, len(waiting), tuple(sorted(waiting))))
        for socket in sockets:
            told = self._told[socket]
            if told.choosing != (frame := seats if told.is_screen else count):
                told.choosing = frame
                socket.send(frame)

    def _current(self) -> Frames:
        if self._frames is None or self._frames.party is not self.room.state.party:
            self._frames = Frames(self.room.state.party, self._mask)
        return self._frames


def _is_same_moment(old: Party, new: Party) -> bool:
    """Whether only the players differ."""
    return replace(old, players=()) == replace(new, players=())


def _members(party: Party) -> set[str]:
    return {*hosts_of(party), *(player.player for player in party.players if player)}
