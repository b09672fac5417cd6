"""The one path that every change takes: decide, compare-and-set, tell the sockets."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import starmap
from time import monotonic, perf_counter
from typing import Any, NamedTuple

from shutbox.engine.downtime import Downtime
from shutbox.engine.health import Health
from shutbox.engine.jobs import ParallelJobs
from shutbox.engine.kind import Draft, Kind, State
from shutbox.engine.metrics import Metrics
from shutbox.engine.own_timers import OwnTimers
from shutbox.engine.packer import PACK_AFTER_MS
from shutbox.engine.refusals import unavailable
from shutbox.engine.room import Command, WorkQueues
from shutbox.engine.rooms import AnyRoom
from shutbox.store.batcher import settle
from shutbox.store.contracts import CATCH_UP_UPDATES, Damaged, Store, Unavailable
from shutbox.store.records import Relisting, Write
from shutbox_protocol.errors import Refusal

MAX_TRIES = 30
ROOMS_AT_ONCE = 256
COMMANDS_AT_ONCE = 256
MOST_UPDATES_KEPT = 4 * CATCH_UP_UPDATES  # by a room whose kind keeps no history
# A round trip costs several times what one more commit in it does, so a busy instance leaves this
# gap between them. A quiet one never waits.
GAP_SECONDS = 0.006

NewRoom = tuple[Write, asyncio.Future[bool]]

log = logging.getLogger(__name__)


class Decision:
    """The write that a room's next commands make, which holds if the room is still as cached."""

    __slots__ = ("before", "commands", "outcomes", "room", "state", "write")

    def __init__(self, room: AnyRoom, now: int) -> None:
        began = perf_counter()
        self.room = room
        self.before = self.state = state = room.state
        self.commands: list[Command[Any]] = []
        self.outcomes: list[Exception | bool] = []  # for each command, whether it changed anything
        kind, events = room.kind, []
        while room.commands and len(self.commands) < COMMANDS_AT_ONCE:
            self.commands.append(command := room.next_command())
            try:
                command[0](draft := kind.draft(state, room.seq, now))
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
        # The cache may be behind, so even a refusal is compared with the store.
        self.write = Write(room.code, room.token)
        if True in self.outcomes:
            try:
                self.write = write_of(kind, self.write, room.seq, room.state, state, events, now)
            except Exception as error:
                self.outcomes = [_as_refusal(error, room)] * len(self.outcomes)
        room.busy_seconds += perf_counter() - began

    def carry_out(self, token: bytes) -> None:
        room, write = self.room, self.write
        # The commands that changed something share the update's bytes, and each counts at least 1.
        bytes_each = len(write.update) // (self.outcomes.count(True) or 1) or 1
        for (_, answer), outcome in zip(self.commands, self.outcomes, strict=True):
            # Each caller hears on the loop's next turn, so after the update has been sent.
            if isinstance(outcome, Exception):
                settle(answer, outcome)
            else:
                settle(answer, bytes_each if outcome else 0)
        room.answered()
        if write.value:
            room.kind.value_stored(self.before, self.state)
        if write.update:
            room.advance(write.expected, token, write.seq, self.state, write.update, is_own=True)


class Batch(NamedTuple):
    """The writes that go to one part of the store in one round trip."""

    decisions: list[Decision]
    new: list[NewRoom]


class Committer:
    """One task decides all of an instance's changes, so a room needs no lock."""

    def __init__(
        self,
        store: Store,
        queues: WorkQueues,
        health: Health,
        timers: OwnTimers,
        downtime: Downtime,
        metrics: Metrics,
    ) -> None:
        self._store = store
        self._waiting = queues.to_commit
        self._health = health
        self._parallel = ParallelJobs(store.parts, health.store_failed)
        self._timers = timers
        self._downtime = downtime
        self._metrics = metrics
        self._new: list[NewRoom] = []  # one for each waiting request
        self._under_way: set[AnyRoom] = set()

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
            next_batch_at = monotonic() + GAP_SECONDS
            rooms, now = self._waiting.take(ROOMS_AT_ONCE), self._downtime.look()
            new, self._new = self._new[:ROOMS_AT_ONCE], self._new[ROOMS_AT_ONCE:]
            batches: dict[int, Batch] = defaultdict(lambda: Batch([], []))
            for room in rooms:
                if room.commands and room.is_ready and room not in self._under_way:
                    self._under_way.add(room)
                    if room.part in self._downtime.ended_at:
                        room.resume_first(self._downtime.ended_at[room.part])
                    batches[room.part].decisions.append(Decision(room, now))
            for new_room in new:
                batches[self._store.part_of(new_room[0].code)].new.append(new_room)
            await self._parallel.run(starmap(self._store_batch, batches.items()))
            await asyncio.sleep(next_batch_at - monotonic() if len(rooms) < ROOMS_AT_ONCE else 0)
        await self._parallel.finish()

    async def _store_batch(self, part: int, batch: Batch) -> None:
        decisions, new = batch
        results = await self._commit(part, [d.write for d in decisions] + [w for w, _ in new])
        for decision, result in zip(decisions, results, strict=False):
            self._under_way.remove(room := decision.room)
            if isinstance(result, bytes):
                decision.carry_out(result)
            else:
                self._try_again(decision, result)
            # A command that lost a race is back in its queue, and comes round after a reload.
            if room.commands:
                room.ask_for_turn()
        for (_, is_stored), result in zip(new, results[len(decisions) :], strict=True):
            is_unknown = isinstance(result, Unavailable)
            settle(is_stored, unavailable() if is_unknown else isinstance(result, bytes))
        for decision in decisions:
            if not decision.room.kind.keeps_history:
                await self._forget_old_updates(decision.write, decision.room.kind.updates_kept)

    async def _commit(self, part: int, writes: list[Write]) -> Sequence[bytes | Exception | None]:
        """While that part is down, writes fail at once rather than queue."""
        if part in self._health.down:
            return [Unavailable("", part)] * len(writes)
        began, stored, conflicts, uncounted = monotonic(), 0, 0, self._metrics.uncounted
        try:
            results = await self._store.rooms.commit(writes)
        except Exception as error:
            if not isinstance(error, Unavailable):
                log.exception("Changes could not be committed.")
            results = [Unavailable(str(error), part)] * len(writes)
        for write, result in zip(writes, results, strict=True):
            if isinstance(result, bytes):
                if write.update and write.code not in uncounted:
                    stored += 1
                if write.due:
                    self._timers.note(write.code, write.due)
            elif result is None:
                if write.update and write.code not in uncounted:
                    conflicts += 1
            elif isinstance(result, Unavailable):
                self._health.store_failed(result)
        self._metrics.count_commits(monotonic() - began, stored, conflicts)
        return results

    def _try_again(self, decision: Decision, failure: Exception | None) -> None:
        room = decision.room
        tries = room.put_back(decision.commands)
        if isinstance(failure, Unavailable):
            room.refuse_commands(unavailable())
        elif tries > MAX_TRIES:
            busy = Refusal("unavailable", f"This {room.kind.name} is very busy. Try again.")
            room.refuse_commands(busy)
            room.mark_stale(greet_again=True)

    async def _forget_old_updates(self, write: Write, kept: int) -> None:
        """Delete a wider range than needed, in case the last deletion failed."""
        last = write.seq - 2 * kept
        if last > 0 and write.seq % kept == 0 and not self._health.is_down(write.code):
            seqs = range(max(1, last - 2 * kept), last + 1)
            with suppress(Unavailable, Damaged):
                await self._store.rooms.forget(write.code, seqs)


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
        old_lobby = None if before is None else kind.list_name(before)
        relisting = Relisting(old_lobby, kind.listing(after, seq + 1))
    due = now if kind.follow_ups(after) else kind.due(after, now)
    if due is None and kind.ended_at(after) is not None:
        due = now + PACK_AFTER_MS
    if (keep_ms := kind.keep_ms(after)) is not None:
        keep_ms = max(keep_ms, kind.kept_until(after) - now)
    return Write(read.code, read.expected, seq + 1, value, change.update, due, keep_ms, relisting)


def _as_refusal(error: Exception, room: AnyRoom) -> Refusal:
    if isinstance(error, Refusal):
        return error
    name = room.kind.name.capitalize()
    log.error("%s %s could not decide a move.", name, room.code, exc_info=error)
    return Refusal("not_allowed", "The server failed at that. Nothing has changed.")
