"""The one path that every change takes: decide, compare-and-set, tell the sockets."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

from shutbox.game.state import MAX_CHANGES, Draft, State
from shutbox.game.timed import due_time
from shutbox.live.health import Health, unavailable
from shutbox.live.metrics import Commits
from shutbox.live.room import Room
from shutbox.live.rooms import Rooms
from shutbox.live.stored import write_of
from shutbox.store.contract import Damaged, Store, Unavailable, Write
from shutbox.store.outcomes import Then
from shutbox_protocol.errors import Refusal

MAX_TRIES = 30

Edit = Callable[[Draft], None]
"""It is pure, and runs again if the table turns out to have moved on."""

log = logging.getLogger(__name__)


@dataclass(slots=True)
class ChangePath:
    """What all of an instance's changes share."""

    store: Store
    rooms: Rooms
    health: Health
    commits: Commits
    pause_ms: int
    limits_history: bool
    on_due: Callable[[int], None] = lambda due: None
    is_closing: bool = False
    tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def write(self, draft: Draft, state: State, token: bytes, seq: int) -> Write:
        return write_of(draft, state, token, seq, due_time(state, draft.now, self.pause_ms))

    def count(self, write: Write, began: float, token: bytes | None) -> None:
        self.commits.count(monotonic() - began, token is None)
        if token and write.due:
            self.on_due(write.due)

    async def close(self) -> None:
        """Let the changes that are under way end, though their callers have gone."""
        self.is_closing = True
        await asyncio.gather(*self.tasks)


class Change:
    """One edit, from the front of its room's line until `then` hears how many bytes it stored.

    The usual way is `start`, `_decide`, `_committed` and `_end`. A conflict or a refusal goes
    round by `_reload`, which alone needs a task.
    """

    __slots__ = ("_began", "_edit", "_path", "_reloads", "_room", "_state", "_then", "_write")

    _state: State
    _write: Write
    _began: float

    def __init__(self, path: ChangePath, room: Room, edit: Edit, then: Then[int]) -> None:
        self._path = path
        self._room = room
        self._edit = edit
        self._then = then
        self._reloads = 0

    def start(self) -> None:
        if self._path.health.is_down or self._path.is_closing:
            self._end(unavailable())
        elif self._room.state:
            self._decide(self._room.state)
        else:
            self._reload()

    def _decide(self, cached: State) -> None:
        path, room, draft = self._path, self._room, Draft(cached, self._path.store.now())
        draft.changes_made = room.seq if path.limits_history else 0
        try:
            self._edit(draft)
            is_change = bool(draft.events) or draft.table != cached.table
            if is_change:
                self._state = draft.state
                self._write = path.write(draft, self._state, room.token, room.seq)
        except Refusal as refusal:
            self._confirm(refusal)
        except Exception:
            log.exception("Table %s could not decide a move.", room.code)
            self._end(Refusal("not_allowed", "The server failed at that. Nothing has changed."))
        else:
            if is_change:
                if draft.is_worn and draft.changes_made == MAX_CHANGES:
                    log.warning("Table %s has reached the limit of its history.", room.code)
                self._began = monotonic()
                path.store.commit(self._write, self._committed)
            else:
                self._confirm(0)

    def _committed(self, token: bytes | Exception | None) -> None:
        if isinstance(token, Damaged):
            self._reload()  # That reports it.
        elif isinstance(token, Exception):
            self._end(token)
        else:
            write = self._write
            self._path.count(write, self._began, token)
            if token is None:
                self._reload()
                return
            try:
                self._room.advance(write.expected, token, write.seq, self._state, write.update)
            finally:
                self._end(len(write.update) + len(write.value))

    def _confirm(self, outcome: Refusal | int) -> None:
        """The cache may be behind, so even a refusal is confirmed, while others go ahead."""
        room, token = self._room, self._room.token
        if self._reloads > 0:
            self._end(outcome)
            return

        def compare(stored: bytes | Exception) -> None:
            if stored == token:
                self._then(outcome)
            elif isinstance(stored, Exception):
                self._then(stored)
            else:
                room.line.join(self._reload)

        room.line.leave()
        self._path.rooms.tokens.submit(room.code, compare)

    def _reload(self) -> None:
        self._reloads += 1
        if self._path.is_closing:
            self._end(unavailable())
        elif self._reloads > MAX_TRIES:
            self._room.owes_snapshot = True
            self._path.rooms.doubt(self._room)
            self._end(Refusal("unavailable", "This table is very busy. Try again."))
        else:
            task = asyncio.create_task(self._decide_afresh())
            self._path.tasks.add(task)
            task.add_done_callback(self._path.tasks.discard)

    async def _decide_afresh(self) -> None:
        try:
            await self._path.rooms.reload(self._room)
            assert self._room.state
        except Exception as error:
            self._end(error)
        else:
            self._decide(self._room.state)

    def _end(self, outcome: int | Exception) -> None:
        if isinstance(outcome, Unavailable):
            # Said before the next in line starts, so that it doesn't wait in vain.
            self._path.health.store_failed(outcome)
        self._room.line.leave()
        self._then(outcome)
