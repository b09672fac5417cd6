"""The one path that every change takes: decide, compare-and-set, tell the sockets."""

import logging
import secrets
from collections.abc import Callable
from time import monotonic
from typing import Any

from shutbox.game.setup import Origin
from shutbox.game.state import Draft, State
from shutbox.game.timed import due_time
from shutbox.live.health import Health, unavailable
from shutbox.live.metrics import Metrics
from shutbox.live.room import Room
from shutbox.live.rooms import NoSuchTable, Rooms, reading
from shutbox.live.stored import read_update, state_of, write_of
from shutbox.store.contract import Damaged, Store, Unavailable, now_ms
from shutbox_protocol.dice import SEED_BYTES
from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import CODE_ALPHABET, CODE_LENGTH

MAX_TRIES = 30
HISTORY_PAGE = 500

Edit = Callable[[Draft], None]

log = logging.getLogger(__name__)


def new_origin(maker: str, code: str | None = None) -> Origin:
    return Origin(
        code or _new_code(), _new_code(), secrets.token_bytes(SEED_BYTES), maker, now_ms()
    )


def _new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


class Tables:
    def __init__(
        self, store: Store, rooms: Rooms, health: Health, metrics: Metrics, pause_ms: int
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._health = health
        self._metrics = metrics
        self.pause_ms = pause_ms
        self.on_due: Callable[[int], None] = lambda due: None

    async def read(self, code: str) -> tuple[int, State]:
        """A table's `seq` and state, from the store and not the cache."""
        with reading(code):
            if record := await self._store.load(code):
                return record.seq, state_of(record)
        raise NoSuchTable

    async def history(self, code: str, after: int) -> tuple[list[Any], bool]:
        """One page of updates as plain data, and whether more follow."""
        with reading(code):
            frames = await self._store.history(code, after, HISTORY_PAGE + 1)
            if frames is None:
                raise NoSuchTable
            return list(map(read_update, frames[:HISTORY_PAGE])), len(frames) > HISTORY_PAGE

    async def create(self, draft: Draft) -> bool:
        """Store a new table. False if its code is taken, or a quick-play table wants players."""
        if self._health.is_down:
            raise unavailable()
        return await self._commit(draft, draft.state, b"", 0) is not None

    async def loaded(self, room: Room) -> State:
        if room.state is None:
            async with room.lock:
                if room.state is None:
                    await self._rooms.reload(room)
        assert room.state
        return room.state

    async def change(self, room: Room, edit: Edit) -> bool:
        """Apply `edit` to the table as the store holds it. False if that changed nothing.

        `edit` is pure, and runs again if the table turns out to have moved on.
        """
        await room.lock.acquire()
        try:
            if self._health.is_down:
                raise unavailable()
            return await self._change(room, edit)
        except Unavailable as error:
            # Said before the lock is free, so that those next in line don't wait in vain.
            self._health.store_failed(error)
            raise
        finally:
            room.lock.release()

    async def _change(self, room: Room, edit: Edit) -> bool:
        is_fresh = room.state is None
        if is_fresh:
            await self._rooms.reload(room)
        for _ in range(MAX_TRIES):
            assert room.state
            token, seq = room.token, room.seq
            draft, refusal = Draft(room.state, now_ms()), None
            try:
                edit(draft)
            except Refusal as refused:
                refusal = refused
            except Exception:
                log.exception("Table %s could not decide a move.", room.code)
                refusal = Refusal("not_allowed", "The server failed at that. Nothing has changed.")
            is_change = not refusal and (bool(draft.events) or draft.table != draft.before.table)
            if is_change:
                state = draft.state
                if stored := await self._commit(draft, state, token, seq):
                    room.advance(token, stored[0], seq + 1, state, stored[1])
                    return True
            if is_change or not is_fresh:
                # The cache may be behind, so even a refusal is confirmed against the store.
                await self._rooms.reload(room)
                is_fresh = True
            if not is_change and room.token == token:
                if refusal:
                    raise refusal
                return False
        room.owes_snapshot = True
        self._rooms.doubt(room)
        raise Refusal("unavailable", "This table is very busy. Try again.")

    async def _commit(
        self, draft: Draft, state: State, token: bytes, seq: int
    ) -> tuple[bytes, bytes] | None:
        """The new token and the update, or None on a conflict."""
        due = due_time(state, draft.now, self.pause_ms)
        write = write_of(draft, state, token, seq, due)
        began = monotonic()
        try:
            stored = await self._store.commit(write)
        except Damaged:
            return None  # The reload that follows a conflict reports it.
        self._metrics.commits.count(monotonic() - began, stored is None)
        if stored is None:
            return None
        if due:
            self.on_due(due)
        return stored, write.update
