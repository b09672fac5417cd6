"""Which days can be played, and how a day's challenge is found or made."""

import asyncio
import secrets
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from shutbox.challenges.kind import Days
from shutbox.challenges.rules.dice import RULES, Judge
from shutbox.challenges.rules.state import Challenge, Draft
from shutbox.engine.engine import Engine
from shutbox.engine.token_cache import CachedStates
from shutbox.room_codes import day_code
from shutbox.solutions import Solutions
from shutbox_protocol.complaints import quoted
from shutbox_protocol.dice import SEED_BYTES
from shutbox_protocol.errors import Refusal

SEEDS_IN_A_SLICE = 8
FIRST_DAY = date(2026, 1, 1)
CATCH_UP = timedelta(days=6)
# Time zones run from twelve hours behind UTC to fourteen ahead.
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)


def earliest_today(now_ms: int) -> date:
    return (datetime.fromtimestamp(now_ms / 1000, UTC) + _WESTMOST).date()


def latest_today(now_ms: int) -> date:
    return (datetime.fromtimestamp(now_ms / 1000, UTC) + _EASTMOST).date()


def playable_date(typed: str, now_ms: int) -> date:
    first, last = earliest_today(now_ms) - CATCH_UP, latest_today(now_ms)
    with suppress(ValueError):
        day = date.fromisoformat(typed)
        if str(day) == typed and first <= day <= last:
            return day
    raise Refusal(
        "bad_message", f"The days that can be played are {first} to {last}, not {quoted(typed)}."
    )


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def opens_at(day: date) -> int:
    return int(1000 * (datetime.combine(day, time(), UTC) - _EASTMOST).timestamp())


def closes_at(day: date) -> int:
    last_midnight = datetime.combine(day + CATCH_UP + timedelta(days=1), time(), UTC) - _WESTMOST
    return int(1000 * last_midnight.timestamp())


class Calendar:
    def __init__(self, engine: Engine, kind: Days, solutions: Solutions) -> None:
        self._engine = engine
        self._kind = kind
        self._solutions = solutions
        self._states = CachedStates(engine)
        self._searching = asyncio.Lock()

    async def read(self, date: str) -> Challenge | None:
        found = await self._states.of(self._kind, day_code(date))
        return found[1] if found else None

    async def open(self, when: date) -> Challenge:
        """The day, made if need be. If two instances both make it, the first to store it wins."""
        date = str(when)
        while not (day := await self.read(date)):
            if self._searching.locked():
                # Wait for the search, and then read outside the lock, so that reads are shared.
                async with self._searching:
                    continue
            async with self._searching:
                if not await self.read(date):  # It may have been stored since the last read began.
                    seed, key = await self._find_seed(), secrets.token_bytes(SEED_BYTES)
                    found = Challenge(seed, key, closes_at=closes_at(when))
                    await self._engine.create(
                        self._kind, day_code(date), Draft(found, self._engine.now())
                    )
        return day

    async def _find_seed(self) -> bytes:
        judge = Judge(await self._solutions.of(RULES))
        while True:
            for _ in range(SEEDS_IN_A_SLICE):
                if judge.makes_a_day(seed := secrets.token_bytes(SEED_BYTES)):
                    return seed
            await asyncio.sleep(0)
