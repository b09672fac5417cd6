"""One game as it is shown. Each frame is made once, however many watch."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Iterator
from contextlib import ExitStack
from time import monotonic
from typing import NamedTuple

from msgspec.structs import replace

from shutbox.engine.engine import Engine
from shutbox.engine.kind import Socket
from shutbox.lobbies.masks import masked_seats
from shutbox.odds.solver import Solution
from shutbox.parties.kind import Parties
from shutbox.solutions import Solutions
from shutbox.store.contracts import Unavailable
from shutbox.tables.kind import Tables
from shutbox.watching.interest import Game
from shutbox.watching.story import story_of, was_best_choice
from shutbox.web.outbox import Outbox
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import Refusal
from shutbox_protocol.messages import Snapshot, Update
from shutbox_protocol.table import Table, TableFields
from shutbox_protocol.watching import Showing

# However fast a game is played, its watchers are sent a few frames this often, and no more.
GAP_SECONDS = 0.2
BYTES_A_SECOND = 4_000_000
RESULT_SECONDS = 10
# A move at another table takes several turns of the event loop, and waits for this many in each.
VIEWERS_AT_ONCE = 40

log = logging.getLogger(__name__)


class Studio(NamedTuple):
    """What every show needs."""

    engine: Engine
    solutions: Solutions
    tables: Tables
    parties: Parties


def send_to(viewers: Collection[Socket], frames: Iterable[bytes]) -> None:
    """A crowd is written to over several turns of the event loop, so that other games go on."""
    turns = None
    for frame in frames:
        # The last frame's turns write the others too.
        turns = Outbox.broadcast(viewers, frame, VIEWERS_AT_ONCE)
    if turns:
        _write_in_turns(turns)


def _write_in_turns(turns: Iterator[bool]) -> None:
    if next(turns):
        asyncio.get_running_loop().call_soon(_write_in_turns, turns)


class Show(ABC):
    """It runs until its result has been seen, or its game may no longer be shown."""

    def __init__(self, studio: Studio, game: Game, mask: Callable[[str], str]) -> None:
        self.game = game
        self.viewers: set[Socket] = set()
        self.is_ready = self.has_ended = self.is_stopped = False
        self.moved_at = self.wanted_at = monotonic()
        self._studio = studio
        self._mask = mask
        self._ended_at: int | None = None  # of a replay
        self._stay = ExitStack()  # in the game's room

    async def run(self, on_ready: Callable[[], None]) -> None:
        try:
            with self._stay:
                async for frames in self._frames():
                    send_to(self.viewers, frames)
                    if not self.is_ready:
                        self.is_ready = True
                        on_ready()
                    size = sum(map(len, frames)) * len(self.viewers)
                    await asyncio.sleep(max(GAP_SECONDS, size / BYTES_A_SECOND))
        except (Refusal, Unavailable):
            pass  # The game is gone or can't be read, so another is shown.
        except Exception:
            log.exception("The game %s could not be shown.", self.game.code)

    def greeting(self) -> list[bytes]:
        source, kind, code, lobby, _ = self.game
        return [encode(Showing(source, kind, code, lobby, self._ended_at)), *self._whole()]

    @abstractmethod
    def _whole(self) -> list[bytes]:
        """The game as its viewers have it now."""

    @abstractmethod
    def _frames(self) -> AsyncIterator[list[bytes]]:
        """Each batch takes the viewers to what `_whole` gives at that moment."""


class TableShow(Show):
    """Keeps the table as its viewers have it, with its words masked, and tells its story."""

    _seq: int
    _table: Table
    _solution: Solution

    def _whole(self) -> list[bytes]:
        seq, table = self._seq, self._table
        snapshot = Snapshot(seq, table, None, self._studio.engine.now())
        return [encode(story_of(seq, table, self._solution)), encode(snapshot)]

    def _jump_to(self, seq: int, table: Table) -> list[bytes]:
        masked = self._masked({"title": table.title, "seats": table.seats})
        self._seq, self._table = seq, replace(table, **masked)
        return self._whole()

    def _advance(self, update: Update) -> list[bytes]:
        before, changes = self._table, self._masked(update.changes)
        self._seq, self._table = update.seq, replace(before, **changes)
        was_best = was_best_choice(before, update.events, self._solution)
        story = story_of(update.seq, self._table, self._solution, was_best)
        return [encode(story), encode(replace(update, changes=changes))]

    def _masked(self, fields: TableFields) -> TableFields:
        masked, mask = fields.copy(), self._mask
        if "title" in fields:
            masked["title"] = mask(fields["title"])
        if "seats" in fields:
            masked["seats"] = masked_seats(fields["seats"], mask)
        return masked
