"""One room as this instance knows it: its cached state, its sockets, and the commands that wait."""

import asyncio
import logging
import weakref
from collections import Counter, deque
from collections.abc import Callable, Iterator
from itertools import islice
from time import monotonic, perf_counter
from typing import Any, Generic, TypeVarTuple

import msgspec

from shutbox.engine.jobs import WorkQueue
from shutbox.engine.kind import Broadcast, D, Edit, Kind, Socket, State
from shutbox.engine.refusals import RoomLost, unavailable
from shutbox.engine.values import RecentStates, replayed, state_of
from shutbox.store.batcher import settle
from shutbox.store.contracts import Damaged, Store
from shutbox.store.records import Attendance, Record
from shutbox_protocol.errors import CloseCode
from shutbox_protocol.replies import Error

MOST_COUNTED = 300

log = logging.getLogger(__name__)

Told = TypeVarTuple("Told")
Command = tuple[Edit[D], asyncio.Future[int]]
"""An edit, and the future for the bytes that it stored."""


class WorkQueues:
    """Where rooms wait for the committer, the reloader and presence."""

    def __init__(self) -> None:
        # Rooms that have commands, and rooms whose cache is stale.
        self.to_commit: WorkQueue[Room[Any, Any]] = WorkQueue(asyncio.Event())
        self.to_reload: WorkQueue[Room[Any, Any]] = WorkQueue(asyncio.Event())
        # The codes of rooms whose sockets have changed, and rooms whose audience has more to send.
        self.to_attend: WorkQueue[str] = WorkQueue(asyncio.Event())
        self.to_remind: WorkQueue[Room[Any, Any]] = WorkQueue(self.to_attend.woken)


class Room(Generic[State, D]):
    """Its audience is shown an unbroken sequence of updates, or else greeted again."""

    state: State  # once it is loaded

    def __init__(
        self,
        kind: Kind[State, D],
        code: str,
        store: Store,
        queues: WorkQueues,
        broadcast: Broadcast,
        recent: RecentStates,
    ) -> None:
        self.kind = kind
        self._recent = recent
        self.code = code
        self.part = store.part_of(code)
        self.now = store.now
        self._messages = store.messages
        self._queues = queues
        self._broadcast = broadcast
        self.seq = 0
        self.token = b""  # empty until it is loaded
        self.is_ready = False  # whether a command may be decided without a reload
        self._races_lost = 0  # in a row
        self.is_own_write = False  # whether this instance made the latest change
        self.commands: deque[Command[D]] = deque()
        self.sockets: dict[Socket, str | None] = {}
        self.is_watched = False
        self.online: frozenset[str] = frozenset()
        self.watching = 0
        self.offline_since: dict[str, float] = {}
        self.is_attended_elsewhere = False
        self.busy_seconds = 0.0  # time spent on this room that no socket has yet paid for
        self._owes_greetings = False
        # A weak reference, so that a room is freed as it leaves the cache.
        self.audience = kind.audience(weakref.proxy(self))

    # Commands

    def submit(self, edit: Edit[D]) -> asyncio.Future[int]:
        """Apply `edit` to the room as the store holds it. It stores 0 bytes if nothing changes."""
        if self._queues.to_commit.is_closed:
            raise unavailable()
        answer: asyncio.Future[int] = asyncio.Future()
        self.commands.append((edit, answer))
        self.ask_for_turn()
        return answer

    def resume_first(self, at: int) -> None:
        """Have the kind `resume` this room before any command that waits is decided."""
        unheard: asyncio.Future[int] = asyncio.Future()
        unheard.cancel()
        self.commands.appendleft((lambda draft: self.kind.resume(draft, at), unheard))

    def ask_for_turn(self) -> None:
        (self._queues.to_commit if self.is_ready else self._queues.to_reload).add(self)

    def next_command(self) -> Command[D]:
        return self.commands.popleft()

    def answered(self) -> None:
        self._races_lost = 0

    def put_back(self, commands: list[Command[D]]) -> int:
        """Queue commands again that were decided on a stale cache. Returns races lost in a row."""
        self.commands.extendleft(reversed(commands))
        self.is_ready = False
        self._races_lost += 1
        return self._races_lost

    async def load(self) -> State:
        """The cached state, or else the store's."""
        while not self.token:
            await self.submit(lambda draft: None)
        return self.state

    def refuse_commands(self, error: Exception) -> None:
        self.answered()
        while self.commands:
            settle(self.commands.popleft()[1], error)

    def advance(
        self, before: bytes, token: bytes, seq: int, state: State, update: bytes, *, is_own: bool
    ) -> None:
        """Take in the write that followed `before`, and tell the sockets."""
        if before == self.token:
            old, self.state, self.token, self.seq = self.state, state, token, seq
            self.is_own_write = is_own
            if self.sockets:
                self._tell(self.audience.show, old, [update])
        elif token != self.token:
            self.mark_stale()

    # Staying true to the store

    def mark_stale(self, *, greet_again: bool = False) -> None:
        """Have it reloaded. Commands go on meanwhile, since the compare keeps them true."""
        self._owes_greetings |= greet_again
        if self.sockets:
            self._queues.to_reload.add(self)

    def adopt(self, record: Record, since: int, token_before: bytes) -> None:
        """Take in a reload. It was asked for when the room had seq `since` and `token_before`."""
        has_moved_past = self.token != token_before and self.seq > record.seq
        if record.token != self.token and not has_moved_past:
            state = self._recent.state_in(self.kind, self.code, record)
            missed = record.entries[self.seq - since :]
            follows_on = bool(missed) and missed[0][0] == self.token
            if record.seq <= self.seq:
                self.audience.rewind()
            if record.seq <= self.seq or (missed and not follows_on and self.token):
                log.error(
                    "The store has gone back in time: %s %s has lost update %d.",
                    self.kind.name,
                    self.code,
                    self.seq,
                )
            old = self.state if follows_on else state
            self.state, self.token, self.seq = state, record.token, record.seq
            self.is_own_write = False
            if follows_on:
                self._tell(self.audience.show, old, [update for _, update in missed[1:]])
            self._owes_greetings |= not follows_on
        self._watch_if_attended()
        if self._owes_greetings:
            self._owes_greetings = False
            for socket in self.sockets:
                self._greet(socket)
        self.is_ready = True
        if self.commands:
            self.ask_for_turn()

    def lose(self, lost: RoomLost) -> None:
        self.seq, self.token, self.is_ready = 0, b"", False
        self._watch_if_attended()
        self.refuse_commands(lost)
        for socket in self.sockets:
            socket.send(msgspec.msgpack.encode(Error(lost.code, lost.message)))
            socket.close(lost.close_code)

    # Sockets

    def enter(self, socket: Socket, player: str | None) -> None:
        """It is greeted as soon as the room is loaded."""
        self.sockets[socket] = player
        self._watch_if_attended()
        if self.token:
            self._greet(socket)
        else:
            self.mark_stale()

    def exit(self, socket: Socket) -> None:
        self.audience.part(socket, self.sockets.pop(socket))
        self._watch_if_attended()
        self.refresh_soon()

    def greet_again(self, socket: Socket) -> None:
        if self.token and socket in self.sockets:
            self._greet(socket)

    def broadcast(self, frame: bytes) -> None:
        if slices := self._broadcast(self.sockets, frame):
            asyncio.get_running_loop().call_soon(self._go_on_writing, slices)

    def _go_on_writing(self, slices: Iterator[bool]) -> None:
        if self._tell(slices.__next__):
            asyncio.get_running_loop().call_soon(self._go_on_writing, slices)

    def relay(self, frame: bytes) -> None:
        self._messages.relay(self.code, frame)

    def _greet(self, socket: Socket) -> None:
        self._tell(self.audience.greet, socket)
        self.refresh_soon()

    def _tell(self, telling: Callable[[*Told], bool | None], *what: *Told) -> bool | None:
        """Call the audience. If it fails, close this room's sockets and leave the rest alone."""
        began = perf_counter()
        try:
            return telling(*what)
        except Exception:
            log.exception("%s %s could not be shown.", self.kind.name.capitalize(), self.code)
            for socket in self.sockets:
                socket.close(CloseCode.SERVER_ERROR)
            return None
        finally:
            self.busy_seconds += perf_counter() - began

    def _watch_if_attended(self) -> None:
        """Subscribe while the room has sockets and is loaded. Before, its kind is only a guess."""
        if self.is_watched != (wanted := bool(self.sockets and self.token)):
            self.is_watched = wanted
            self._messages.watch_room(self.code, self if wanted else None)

    # Presence

    def refresh_soon(self) -> None:
        self._queues.to_attend.add(self.code)

    def refresh(self) -> None:
        if self.is_watched and self._tell(self.audience.refresh) is False:
            self.remind_soon()

    def remind_soon(self) -> None:
        self._queues.to_remind.add(self)

    def attendance(self) -> Attendance:
        """Who is connected to this instance."""
        if not self.token:
            return Attendance()
        if self.kind.counts_everyone:
            players = filter(None, self.sockets.values())
            return Attendance(frozenset(islice(players, MOST_COUNTED)))
        (seated, others), sockets = self.kind.members(self.state), Counter(self.sockets.values())
        return Attendance(
            frozenset(player for player in (*seated, *others) if player in sockets),
            len(self.sockets) - sum(sockets[player] for player in seated),
        )

    def count_in(self, elsewhere: Attendance) -> None:
        if not self.token:
            return
        here, now = self.attendance(), monotonic()
        self.online = here.players | elsewhere.players
        self.watching = here.watching + elsewhere.watching
        self.is_attended_elsewhere = elsewhere != Attendance()
        offline = set().union(*self.kind.members(self.state)) - self.online
        self.offline_since = {player: self.offline_since.get(player, now) for player in offline}

    # What other instances do, as the store's `Watcher`

    def committed(self, before: bytes, token: bytes, seq: int, value: bytes, update: bytes) -> None:
        if before != self.token:
            if token != self.token:
                self.mark_stale()
            return
        try:
            state = state_of(self.kind, value) if value else replayed(self.kind, self.state, update)
        except (RoomLost, Damaged):
            self.mark_stale()  # The reload reports it.
        else:
            self.advance(before, token, seq, state, update, is_own=False)

    def relayed(self, frame: bytes) -> None:
        self.audience.hear(frame)

    def attendance_changed(self) -> None:
        self.refresh_soon()

    def may_be_behind(self) -> None:
        self.audience.catch_up()
        self.mark_stale()
        self.refresh_soon()
