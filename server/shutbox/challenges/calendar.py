"""Reads each day, and finds the dice for one that nobody has played yet."""

import asyncio
import secrets

from shutbox.challenges.kind import Days
from shutbox.challenges.rules.day import Day, Draft
from shutbox.challenges.rules.dice import RULES, Judge
from shutbox.engine.engine import Engine
from shutbox.engine.reads import Reads
from shutbox.parties.goes import day_code
from shutbox.solutions import Solutions
from shutbox_protocol.dice import SEED_BYTES

SEEDS_IN_A_SLICE = 8


class Calendar:
    def __init__(self, engine: Engine, kind: Days, solutions: Solutions) -> None:
        self._engine = engine
        self._kind = kind
        self._solutions = solutions
        self._reads = Reads(engine)
        self._searching = asyncio.Lock()

    async def read(self, date: str) -> Day | None:
        found = await self._reads.of(self._kind, day_code(date))
        return found[1] if found else None

    async def open(self, date: str) -> Day:
        """If instances search at the same moment, the first to store its day wins."""
        while not (day := await self.read(date)):
            if self._searching.locked():
                # A crowd that waited reads the day together, and not one after another.
                async with self._searching:
                    continue
            async with self._searching:
                if not await self.read(date):  # It may have been stored since the last read began.
                    found = Day(await self._find_seed(), secrets.token_bytes(SEED_BYTES))
                    await self._engine.create(
                        self._kind, day_code(date), Draft(found, self._engine.store.now())
                    )
        return day

    async def _find_seed(self) -> bytes:
        judge = Judge(await self._solutions.of(RULES))
        while True:
            for _ in range(SEEDS_IN_A_SLICE):
                if judge.makes_a_day(seed := secrets.token_bytes(SEED_BYTES)):
                    return seed
            await asyncio.sleep(0)
