"""The one path that every change takes: decide, compare-and-set, tell the sockets."""

import asyncio
import logging
from collections.abc import Sequence
from time import monotonic
from typing import Any

from shutbox.engine.health import Health
from shutbox.engine.kind import Draft, Kind, State
from shutbox.engine.metrics import Metrics
from shutbox.engine.own_timers import OwnTimers
from shutbox.engine.periodic import together
from shutbox.engine.refusals import NoSuchRoom, RoomLost, reporting_damage, unavailable
from shutbox.engine.room import Agenda
from shutbox.engine.rooms import AnyRoom
from shutbox.store.batcher import settle
from shutbox.store.contracts import CATCH_UP_UPDATES, Damaged, Relisting, Store, Unavailable, Write
from shutbox_protocol.errors import Refusal

MAX_TRIES = 30
ROOMS_AT_ONCE = 256
COMMANDS_AT_ONCE = 256
# A round trip costs several times what one more commit in it does, so a busy instance leaves this
# gap between them. A quiet one never waits.
GAP_SECONDS = 0.003

log = logging.getLogger(__name__)


class Decision:
    """What a room's first commands come to, if the room is still as it is cached."""

    __slots__ = ("outcomes", "room", "state", "write")

    def __init__(self, room: AnyRoom, now: int) -> None:
        self.room = room
        self.state = state = room.state
        self.outcomes: list[Exception | bool] = []  # for each command, whether it changed anything
        kind, events = room.kind, []
        for edit, _ in room.commands:
            draft = kind.draft(state, room.seq, now)
            try:
                edit(draft)
            except Exception as error:
                self.outcomes.append(_as_refusal(error, room))
            else:
                after = draft.state
                self.outcomes.append(is_change := bool(draft.events) or after != state)
                if is_change:
                    self.state = state = after
                    events += draft.events
                    if not kind.shares_commits:
                        break
            if len(self.outcomes) == COMMANDS_AT_ONCE:
                break
        # The cache may be behind, so even a refusal is compared with the store.
        self.write = Write(room.code, room.token)
        if True in self.outcomes:
            try:
                self.write = write_of(kind, self.write, room.seq, room.state, state, events, now)
            except Exception as error:
                self.outcomes = [_as_refusal(error, room)] * len(self.outcomes)

    def carry_out(self, token: bytes) -> None:
        room, write = self.room, self.write
        share = len(write.update) // (self.outcomes.count(True) or 1)
        for outcome in self.outcomes:
            # Each caller hears on the loop's next turn, so after the update has been sent.
            _, answer = room.commands.popleft()
            settle(answer, outcome if isinstance(outcome, Exception) else outcome * (share or 1))
        if write.update:
            room.advance(write.expected, token, write.seq, self.state, write.update, is_own=True)


class Committer:
    """One task makes all of an instance's changes and reloads, so a room needs no lock."""

    def __init__(
        self, store: Store, agenda: Agenda, health: Health, timers: OwnTimers, metrics: Metrics
    ) -> None:
        self._store = store
        self._waiting = agenda.to_commit
        self._health = health
        self._timers = timers
        self._metrics = metrics
        self._new: list[tuple[Write, asyncio.Future[bool]]] = []  # one for each waiting request
        self._conflicts: dict[AnyRoom, int] = {}  # in a row

    def create(
        self, kind: Kind[State, Any], code: str, draft: Draft[State]
    ) -> asyncio.Future[bool]:
        """Store a new room. False if its code is taken, or its lobby already has a gathering."""
        if self._waiting.is_closed:
            raise unavailable()
        now = self._store.now()
        write = write_of(kind, Write(code, b""), 0, None, draft.state, draft.events, now)
        self._new.append((write, is_stored := asyncio.get_running_loop().create_future()))
        self._waiting.woken.set()
        return is_stored

    async def run(self) -> None:
        """It ends once its queue is closed and everything that waits has been answered."""
        while self._waiting or self._new or not self._waiting.is_closed:
            if not (self._waiting or self._new):
                self._waiting.woken.clear()
                await self._waiting.woken.wait()
                continue
            next_trip_at = monotonic() + GAP_SECONDS
            rooms = self._waiting.take(ROOMS_AT_ONCE)
            new, self._new = self._new[:ROOMS_AT_ONCE], self._new[ROOMS_AT_ONCE:]
            try:
                await self._serve(rooms, new)
            except Exception as error:
                self._give_up(rooms, new, error)
            # What lost a race is still in its room's queue, and is decided again next time round.
            for room in rooms:
                if room.commands:
                    self._waiting.add(room)
            await asyncio.sleep(next_trip_at - monotonic() if len(rooms) < ROOMS_AT_ONCE else 0)

    async def _serve(
        self, rooms: list[AnyRoom], new: list[tuple[Write, asyncio.Future[bool]]]
    ) -> None:
        if self._health.is_down:
            raise unavailable()
        if stale := [room for room in rooms if room.is_stale]:
            await together(*map(self._reload, stale))
        now = self._store.now()
        decisions = [Decision(room, now) for room in rooms if room.commands and room.token]
        results = await self._commit([d.write for d in decisions] + [write for write, _ in new])
        for decision, result in zip(decisions, results, strict=False):
            if isinstance(result, bytes):
                self._conflicts.pop(decision.room, None)
                decision.carry_out(result)
            elif result is None or isinstance(result, Damaged):
                self._try_again(decision.room)
        for (_, is_stored), result in zip(new, results[len(decisions) :], strict=True):
            if not isinstance(result, Unavailable):
                settle(is_stored, isinstance(result, bytes))
        for result in results:
            if isinstance(result, Unavailable):
                raise result
        for decision in decisions:
            if not decision.room.kind.keeps_history:
                await self._forget_old_updates(decision.write)

    async def _forget_old_updates(self, write: Write) -> None:
        """Each time overlaps the last, which a crash may have prevented."""
        last = write.seq - 2 * CATCH_UP_UPDATES
        if last > 0 and write.seq % CATCH_UP_UPDATES == 0:
            seqs = range(max(1, last - 2 * CATCH_UP_UPDATES), last + 1)
            await self._store.rooms.forget(write.code, seqs)

    async def _commit(self, writes: list[Write]) -> Sequence[bytes | Exception | None]:
        if not writes:
            return []
        began = monotonic()
        results = await self._store.rooms.commit(writes)
        stored = conflicts = 0
        for write, result in zip(writes, results, strict=True):
            if write.update and result is None:
                conflicts += 1
            elif write.update and isinstance(result, bytes):
                stored += 1
                if write.due:
                    self._timers.note(write.code, write.due)
        self._metrics.count_commits(monotonic() - began, stored, conflicts)
        return results

    async def _reload(self, room: AnyRoom) -> None:
        since, token = room.begin_reload()
        try:
            with reporting_damage(room.kind.name, room.code):
                record = await self._store.rooms.load(room.code, since)
                if record is None:
                    raise NoSuchRoom(room.kind.name)
                room.adopt(record, since, token)
        except RoomLost as lost:
            self._conflicts.pop(room, None)
            room.lose(lost)

    def _try_again(self, room: AnyRoom) -> None:
        self._conflicts[room] = tries = self._conflicts.get(room, 0) + 1
        if tries > MAX_TRIES:
            del self._conflicts[room]
            busy = Refusal("unavailable", f"This {room.kind.name} is very busy. Try again.")
            room.refuse_commands(busy)
        room.mark_stale(greet_again=tries > MAX_TRIES)

    def _give_up(
        self, rooms: list[AnyRoom], new: list[tuple[Write, asyncio.Future[bool]]], error: Exception
    ) -> None:
        """When the store answers again, every room is reloaded."""
        if not isinstance(error, Unavailable | Refusal):
            log.error("Changes could not be committed.", exc_info=error)
        if not isinstance(error, Refusal):
            self._health.store_failed(error)
        for room in rooms:
            self._conflicts.pop(room, None)
            room.refuse_commands(unavailable())
            room.abandon_reload()
        for _, is_stored in new:
            settle(is_stored, unavailable())


def write_of(
    kind: Kind[State, Any],
    read: Write,
    seq: int,
    before: State | None,
    after: State,
    events: list[Any],
    now: int,
) -> Write:
    """The write that takes a room from `before`, as it was `read` at `seq`, to `after`."""
    change = kind.change(before, after, events, seq + 1)
    value = b""
    if change.needs_value or before is None:
        kind.read(value := kind.value(after))  # What can't be read back is never stored.
    relisting = None
    if change.relists:
        old_lobby = None if before is None else kind.lobby(before)
        relisting = Relisting(old_lobby, kind.listing(after, seq + 1))
    due = now if kind.owed(after) else kind.due(after, now)
    keep_ms = kind.keep_ms(after)
    return Write(read.code, read.expected, seq + 1, value, change.update, due, keep_ms, relisting)


def _as_refusal(error: Exception, room: AnyRoom) -> Refusal:
    if isinstance(error, Refusal):
        return error
    name = room.kind.name.capitalize()
    log.error("%s %s could not decide a move.", name, room.code, exc_info=error)
    return Refusal("not_allowed", "The server failed at that. Nothing has changed.")
