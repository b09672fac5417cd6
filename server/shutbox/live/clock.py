"""Watches the store's due times, and makes the moves that nobody else will."""

import asyncio
import logging
from random import Random

from shutbox.game import quick, timed
from shutbox.game.state import Draft
from shutbox.live.change import Edit
from shutbox.live.chores import Chore
from shutbox.live.health import Health
from shutbox.live.metrics import Metrics
from shutbox.live.presence import Attendant
from shutbox.live.room import Room
from shutbox.live.rooms import NewerTable, NoSuchTable, Rooms
from shutbox.live.solutions import Solutions
from shutbox.live.tables import Tables
from shutbox.odds import bots
from shutbox.store.contract import Store, Unavailable
from shutbox_protocol.errors import Refusal

POLL_MS = 100
# An instance with sockets at the table goes first, so that instances seldom race.
GIVE_WAY_MS = 50
RETRY_BROKEN_MS = 60_000
RETRY_NEWER_MS = 2_000
_AT_ONCE = 500

log = logging.getLogger(__name__)


class Clock:
    """Every instance runs one. The compare-and-set makes each due time fire once."""

    def __init__(
        self,
        store: Store,
        rooms: Rooms,
        tables: Tables,
        attendant: Attendant,
        solutions: Solutions,
        health: Health,
        metrics: Metrics,
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._tables = tables
        self._attendant = attendant
        self._solutions = solutions
        self._health = health
        self._metrics = metrics
        self._luck = Random()
        self._firing: dict[str, asyncio.Task[None]] = {}
        self._left_to_newer: dict[str, int] = {}
        self.chore = Chore(self._tick)

    def expect(self, due: int) -> None:
        """Hear of a due time that this instance has just stored."""
        if due < self._store.now() + POLL_MS:
            self.chore.wake()

    async def finish(self) -> None:
        await asyncio.gather(*self._firing.values())

    async def _tick(self) -> float:
        if self._health.is_down:
            return POLL_MS / 1000
        upcoming = await self._store.due(self._store.now() + POLL_MS, _AT_ONCE)
        now, wait = self._store.now(), POLL_MS
        self._left_to_newer = {code: at for code, at in self._left_to_newer.items() if at > now}
        for code, due in upcoming:
            early = due - now + (0 if code in self._rooms.by_code else GIVE_WAY_MS)
            if early > 0:
                wait = min(wait, early)
            elif code not in self._firing and code not in self._left_to_newer:
                self._firing[code] = asyncio.create_task(self._fire(code, due))
        return wait / 1000

    async def _fire(self, code: str, due: int) -> None:
        try:
            try:
                with self._rooms.borrow(code) as room:
                    await self._act(room, due)
            except NoSuchTable:
                await self._store.postpone(code, b"", None)
            except NewerTable:
                self._left_to_newer[code] = self._store.now() + RETRY_NEWER_MS
            except Unavailable:
                raise
            except Exception as error:
                if not isinstance(error, Refusal):
                    log.exception("Table %s could not make a timed move.", code)
                if not self._health.is_down:
                    await self._store.postpone(code, None, self._store.now() + RETRY_BROKEN_MS)
        except Unavailable as error:
            self._health.store_failed(error)
        finally:
            del self._firing[code]

    async def _act(self, room: Room, due: int) -> None:
        if not await self._tables.change(room, await self._edit_for(room)):
            assert room.state
            later = timed.due_time(room.state, self._store.now(), self._tables.pause_ms)
            await self._store.postpone(room.code, room.token, later)
        else:
            self._metrics.clock_lateness.observe((self._store.now() - due) / 1000)

    async def _edit_for(self, room: Room) -> Edit:
        """Gather what the decision needs, since the decision itself can't wait for anything."""
        table = (await self._tables.loaded(room)).table
        online = await self._attendant.online(room) if quick.is_gathering(table) else None
        needs_solver = any(seat and seat.bot == "expert" for seat in table.seats)
        solution = await self._solutions.of(table.rules) if needs_solver else None

        def edit(draft: Draft) -> None:
            now, turn = draft.now, draft.table.turn
            if online is not None and quick.is_gathering(draft.table):
                quick.patrol(draft, online)
            elif turn and table.turn:
                due = timed.due_time(draft.before, now, self._tables.pause_ms)
                seat = draft.table.seats[turn.seat]
                if seat and due and due <= now:
                    choice = bots.choose(
                        seat.bot or "easy", turn, solution, table.rules, self._luck
                    )
                    timed.move_for_seat(draft, choice)

        return edit
