"""A whole run: opening the tables, pacing their moves, and keeping the tally."""

import asyncio
from array import array
from collections import Counter
from collections.abc import Callable, Iterable
from math import ceil
from time import perf_counter, process_time
from typing import NamedTuple

from msgspec import Struct
from websockets.exceptions import WebSocketException

from shutbox.cli.load.table import ANSWER_SECONDS, Gap, LoadedTable
from shutbox_protocol import Refusal

FAILURES = (Gap, Refusal, OSError, WebSocketException)
_OPENING_AT_ONCE = 20
_PAUSE_AFTER_FAILURE_SECONDS = 1
_PERCENTILES = {"p50": 0.5, "p90": 0.9, "p99": 0.99, "max": 1.0}


class Plan(NamedTuple):
    server: str
    tables: int
    players: int
    spectators: int
    rate: float  # 0 is as fast as the server answers
    seconds: float


class Report(Struct):
    """What `--json` prints."""

    tables: int
    sockets: int
    seconds: float
    moves: int
    moves_a_second: float
    matches: int
    latency_ms: dict[str, float]
    gaps: int
    failures: dict[str, int]
    own_cpu: float


def reason(error: BaseException) -> str:
    return str(error) or f"No answer within {ANSWER_SECONDS} seconds."


def percentiles_ms(seconds: Iterable[float]) -> dict[str, float]:
    ordered = sorted(seconds)
    return {
        name: round(1000 * ordered[ceil(share * len(ordered)) - 1], 2)
        for name, share in _PERCENTILES.items()
        if ordered
    }


class Run:
    def __init__(self, plan: Plan, show: Callable[[str], None]) -> None:
        self._plan = plan
        self._show = show
        self._tables = [LoadedTable() for _ in range(plan.tables)]
        self._opening = asyncio.Semaphore(_OPENING_AT_ONCE)
        self._latencies = array("f")
        self._ends_at = 0.0
        self._opened = self._matches = self._gaps = 0
        self._failures: Counter[str] = Counter()

    async def report(self) -> Report:
        """Raises one of `FAILURES` if the first tables can't be opened. Later ones are counted."""
        plan = self._plan
        progress = asyncio.create_task(self._show_progress())
        try:
            async with asyncio.TaskGroup() as openings:
                for table in self._tables:
                    openings.create_task(self._open(table))
            began, cpu = perf_counter(), process_time()
            # Moves in flight at the end are waited for, or a server that froze would look well.
            self._ends_at = began + plan.seconds
            async with asyncio.TaskGroup() as players:
                for number in range(plan.tables):
                    players.create_task(self._keep_playing(number, began))
            return self._summary(max(plan.seconds, perf_counter() - began), process_time() - cpu)
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None
        finally:
            progress.cancel()
            closing = (table.close() for table in self._tables)
            await asyncio.gather(progress, *closing, return_exceptions=True)

    async def _open(self, table: LoadedTable) -> None:
        async with self._opening:
            await table.open(self._plan.server, self._plan.players, self._plan.spectators)
        self._opened += 1

    async def _keep_playing(self, number: int, began: float) -> None:
        rate = self._plan.rate
        due = began + (number / rate if rate else 0)
        while perf_counter() < self._ends_at:
            try:
                if not self._tables[number].turn:
                    await self._tables[number].close()
                    self._tables[number] = LoadedTable()
                    await self._open(self._tables[number])
                    due = perf_counter()
                if not await self._play(self._tables[number], due):
                    return
                self._matches += 1
            except FAILURES as error:
                self._gaps += isinstance(error, Gap)
                self._failures[reason(error)] += 1
                self._tables[number].turn = None
                await asyncio.sleep(_PAUSE_AFTER_FAILURE_SECONDS)

    async def _play(self, table: LoadedTable, due: float) -> bool:
        """Play the match out. False if the run's time is up first.

        Due times are fixed in advance, so a slow answer counts against the moves behind it.
        """
        plan = self._plan
        while table.turn:
            if max(due, perf_counter()) >= self._ends_at:
                return False
            await asyncio.sleep(due - perf_counter())
            # A timer may fire a little early, which must not flatter the latency.
            since = min(due, perf_counter())
            await table.move()
            self._latencies.append(perf_counter() - since)
            due = due + plan.tables / plan.rate if plan.rate else perf_counter()
        return True

    async def _show_progress(self) -> None:
        while True:
            before = len(self._latencies)
            await asyncio.sleep(1)
            moves, failures = len(self._latencies), self._failures.total()
            if self._opened < self._plan.tables:
                self._show(f"Opened {self._opened} of {self._plan.tables} tables.")
            else:
                self._show(f"{moves} moves, {moves - before} a second, {failures} failures.")

    def _summary(self, seconds: float, cpu_seconds: float) -> Report:
        plan, latencies = self._plan, self._latencies
        return Report(
            tables=plan.tables,
            sockets=plan.tables * (plan.players + plan.spectators),
            seconds=round(seconds, 2),
            moves=len(latencies),
            moves_a_second=round(len(latencies) / seconds, 1),
            matches=self._matches,
            latency_ms=percentiles_ms(latencies),
            gaps=self._gaps,
            failures=dict(self._failures),
            own_cpu=round(cpu_seconds / seconds, 2),
        )
