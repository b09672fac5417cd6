"""When a party's sockets are sent each change. An answer costs the same however many play."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest
from time import monotonic

from msgspec.structs import replace

from shutbox.engine.kind import Audience, RoomView, Socket
from shutbox.names.masking import Masker
from shutbox.parties.frames import shows_the_same
from shutbox.parties.rules.state import State, hosts_of, sitters
from shutbox.parties.viewers import Viewers
from shutbox_protocol.parties.party import Party, PartyPlayer

# The least time between two frames to a phone about other players: who came, went or answered.
GAP_SECONDS = 0.5
# Within one step the gap grows by this factor, so that a long step costs a phone few bytes.
GAP_GROWTH = 1.4
SCREEN_BYTES_A_SECOND = 4_000_000
HOSTS_SOCKETS_FIRST = 8
# A big party sends one batch in each turn of the event loop, so that other games go on.
SOCKETS_IN_A_BATCH = 50

_Sender = Callable[[Iterable[Socket]], None]


class PartyAudience(Audience[State]):
    def __init__(self, room: RoomView[State], masker: Masker | None) -> None:
        super().__init__(room)
        self._viewers = Viewers(room, masker)
        # What has changed and is not sent yet: the view, or the count of those still choosing.
        self._phones_owed_views = self._screens_owed_views = False
        self._phones_owed_count = self._screens_owed_count = False
        # The earliest time for the next frame of each sort.
        self._phones_at = self._screens_at = self._screen_counts_at = 0.0
        self._phone_gap = GAP_SECONDS
        self._unsent: dict[_Sender, set[Socket]] = {}
        self._next_batch: asyncio.Handle | None = None

    def greet(self, socket: Socket) -> None:
        self._viewers.add(socket)

    def part(self, socket: Socket, player: str | None) -> None:
        self._viewers.remove(socket, player)
        for sockets in self._unsent.values():
            sockets.discard(socket)

    def show(self, before: State, updates: list[bytes]) -> None:
        state = self.room.state
        old, new = before.party, state.party
        if not shows_the_same(before.hidden, state.hidden):
            self._show_to_everyone(before)
        elif old is new:
            self._show_answers(state.pending.answers.keys() - before.pending.answers.keys())
        elif _only_players_differ(old, new) and before.pending.answers == state.pending.answers:
            self._show_players(old, new)
        else:
            self._show_to_everyone(before)
        if old is not new and _members(old) != _members(new):
            self.room.refresh_soon()
        self.room.remind_soon()

    def refresh(self) -> bool:
        now = monotonic()
        self._send_to_screens_if_due()
        if self._screens_owed_count and now >= self._screen_counts_at:
            self._screens_owed_count, self._screen_counts_at = False, now + GAP_SECONDS / 2
            self._in_batches(self._viewers.send_choosing, self._viewers.screens)
        if self._phones_owed_views and now >= self._phones_at:
            if self.room.state.party.phase == "playing":
                self._phone_gap *= GAP_GROWTH
            self._send_to_phones()
        elif self._phones_owed_count and now >= self._phones_at:
            self._phone_gap *= GAP_GROWTH
            self._phones_owed_count, self._phones_at = False, now + self._phone_gap
            self._in_batches(self._viewers.send_choosing, self._viewers.phones)
        owed = (self._phones_owed_views, self._phones_owed_count)
        return not (any(owed) or self._screens_owed_views or self._screens_owed_count)

    def _show_answers(self, seats: Iterable[int]) -> None:
        """Each player hears of their own answer at once, and the others of the count later."""
        state = self.room.state
        for seat in seats:
            if player := state.party.players[seat]:
                for socket in self._viewers.sockets_of(_people_in(player)):
                    self._viewers.send_turn(socket, seat)
        self._phones_owed_count = self._screens_owed_count = True
        if len(state.pending.waiting) <= 3:  # The last few are worth hearing of promptly.
            self._phones_at = min(self._phones_at, monotonic() + GAP_SECONDS)

    def _show_players(self, old: Party, new: Party) -> None:
        """Those who came, went or changed hear of it at once, and the others later."""
        pairs = (pair for pair in zip_longest(old.players, new.players) if pair[0] != pair[1])
        concerned = {who for pair in pairs for each in pair if each for who in _people_in(each)}
        self._viewers.send_changes(self._viewers.sockets_of(concerned))
        self._phones_owed_views = self._screens_owed_views = True

    def _show_to_everyone(self, before: State) -> None:
        self._phone_gap = GAP_SECONDS
        self._screens_owed_views = True
        self._send_to_phones()
        if self._unsent:  # Whoever has just answered must hear of it before their `ok`.
            self._viewers.send_changes(
                self._viewers.sockets_of(_answerers(before, self.room.state))
            )
        # However many onlookers there are, the hosts' own screens don't wait for them.
        own = self._viewers.sockets_of(hosts_of(self.room.state.party))
        self._viewers.send_changes(own[:HOSTS_SOCKETS_FIRST])
        self._send_to_screens_if_due()

    def _send_to_phones(self) -> None:
        self._phones_owed_views = self._phones_owed_count = False
        self._phones_at = monotonic() + self._phone_gap
        self._in_batches(self._viewers.send_changes, self._viewers.phones)

    def _in_batches(self, send: _Sender, sockets: set[Socket]) -> None:
        self._unsent.setdefault(send, set()).update(sockets)
        self._send_batch()

    def _send_batch(self) -> None:
        if self._next_batch:
            self._next_batch.cancel()
        for send, unsent in self._unsent.items():
            if unsent:
                send([unsent.pop() for _ in range(min(len(unsent), SOCKETS_IN_A_BATCH))])
        self._unsent = {send: unsent for send, unsent in self._unsent.items() if unsent}
        loop = asyncio.get_running_loop()
        self._next_batch = loop.call_soon(self._send_batch) if self._unsent else None

    def _send_to_screens_if_due(self) -> None:
        """A screen's view grows with the party, so many screens get fewer of them."""
        if self._screens_owed_views and monotonic() >= self._screens_at:
            self._screens_owed_views = False
            if self._viewers.screens:
                self._in_batches(self._viewers.send_changes, self._viewers.screens)
                size = len(self._viewers.screens) * len(self._viewers.frames().for_screens)
                self._screens_at = monotonic() + size / SCREEN_BYTES_A_SECOND


def _only_players_differ(old: Party, new: Party) -> bool:
    return replace(old, players=()) == replace(new, players=())


def _answerers(before: State, after: State) -> Iterator[str]:
    """Those who were waited for and no longer are, unless their move was made for them."""
    is_same_step = before.party.step == after.party.step
    for seat in before.pending.waiting:
        is_waited_for = is_same_step and seat in after.pending.waiting
        made = after.hidden.tallies[seat].made_for_them
        is_own = not (made and made[0] == before.party.step)
        if is_own and not is_waited_for and (player := before.party.players[seat]):
            yield from _people_in(player)


def _people_in(seat: PartyPlayer) -> tuple[str, ...]:
    return (seat.player, seat.partner.player) if seat.partner else (seat.player,)


def _members(party: Party) -> set[str]:
    return {*hosts_of(party), *(each.player for _, each in sitters(party))}
