"""The shows for when nothing is live, at a pace that a watcher can follow."""

import asyncio
import random
from collections.abc import AsyncIterator
from typing import get_args

import msgspec
from msgspec.structs import replace

from shutbox.games.openings import new_origin
from shutbox.odds import bots
from shutbox.tables.display import Display
from shutbox.tables.kind import changes_between
from shutbox.tables.rules import match, seating, setup, timed
from shutbox.tables.rules.state import Draft, State
from shutbox.watching.show import RESULT_SECONDS, TableShow
from shutbox_protocol import events
from shutbox_protocol.messages import Update
from shutbox_protocol.options import NewTable, RuleChoices
from shutbox_protocol.table import Level

BOTS_ROUNDS = 3
# The first of these that an update has says how long it stays on show.
SECONDS_AFTER = {events.MatchEnded: RESULT_SECONDS, events.TurnEnded: 4.5, events.Rolled: 2.3}
SECONDS_AFTER_A_MOVE = 1.3


async def _pause_after(update: Update) -> None:
    happened = {type(event) for event in update.events}
    pauses = (seconds for event, seconds in SECONDS_AFTER.items() if event in happened)
    await asyncio.sleep(next(pauses, SECONDS_AFTER_A_MOVE))


class Replay(TableShow):
    """It stops if its table changes, since a name may have been replaced, or the table removed."""

    async def _frames(self) -> AsyncIterator[list[bytes]]:
        engine, tables, code = self._studio.engine, self._studio.tables, self.game.code or ""
        _, state = await engine.read(tables, code)
        table, self._ended_at = state.table, state.hidden.ended_at
        if table.lobby != self.game.lobby or not self._ended_at:
            return
        self._solution = await self._studio.solutions.of(table.rules)
        async for update in self._history(state):
            if table.phase != "playing":
                # Its first update has the whole table, and nothing is shown until the start.
                if (table := replace(table, **update.changes)).phase == "playing":
                    yield self._jump_to(update.seq, table)
                    await _pause_after(update)
                continue
            _, now = await engine.read(tables, code)
            if (now.table.lobby, now.table.seats) != (state.table.lobby, state.table.seats):
                return
            self.has_ended = update.changes.get("phase") == "finished"
            yield self._advance(update)
            await _pause_after(update)
            if self.has_ended:
                return

    async def _history(self, state: State) -> AsyncIterator[Update]:
        """With today's names, and without the clock."""
        display, engine = Display(state, str), self._studio.engine
        async for page in engine.whole_history(self._studio.tables, state.table.code):
            for stored in page:
                update = msgspec.convert(display.alter(stored), Update)
                if turn := update.changes.get("turn"):
                    update.changes["turn"] = replace(turn, deadline=None, hurried=False)
                yield update
                await asyncio.sleep(0)


class BotsMatch(TableShow):
    """A real match by the real rules, which is stored nowhere."""

    async def _frames(self) -> AsyncIterator[list[bytes]]:
        engine, luck = self._studio.engine, random.Random()
        options = NewTable(seats=2, rules=RuleChoices(rounds=BOTS_ROUNDS))
        draft = setup.new_table(new_origin(engine, ""), None, options)
        levels = luck.sample(get_args(Level), 2)
        for level in levels:
            seating.add_bot(draft, level, None)
        match.begin(draft)
        rules = draft.table.rules
        self._solution = await self._studio.solutions.of(rules)
        yield self._jump_to(1, draft.table)
        await asyncio.sleep(SECONDS_AFTER_A_MOVE)
        while turn := draft.table.turn:
            draft = Draft(draft.state, engine.now())
            choice = bots.choose(levels[turn.seat], turn, self._solution, rules, luck)
            timed.move_for_seat(draft, choice)
            changes = changes_between(draft.before.table, draft.table)
            self.has_ended = draft.table.phase == "finished"
            yield self._advance(update := Update(self._seq + 1, draft.events, changes))
            await _pause_after(update)
