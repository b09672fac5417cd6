"""A whole run of parties, one after another, and its report."""

import asyncio
from collections.abc import Callable, Sequence
from statistics import fmean
from time import perf_counter, process_time
from typing import NamedTuple

from msgspec import Struct

from shutbox.cli.load.party import LoadedParty, Tally
from shutbox.cli.load.run import FAILURES, percentiles_ms, reason


class PartyPlan(NamedTuple):
    servers: Sequence[str]
    players: int
    spread: float  # 0 is everyone at once
    seconds: float


class PartyReport(Struct):
    """What `--party --json` prints."""

    players: int
    parties: int
    seconds: float
    decisions: int
    latency_ms: dict[str, float]
    bytes_a_roll: dict[str, int]
    failures: dict[str, int]
    own_cpu: float


async def run_parties(plan: PartyPlan, show: Callable[[str], None]) -> PartyReport:
    """Raises one of `FAILURES` if the first party can't be opened. A later one ends the run."""
    tally, parties, failures = Tally(), 0, dict[str, int]()
    seconds = cpu_seconds = 0.0  # in play, which leaves out joining
    while seconds < plan.seconds and not failures:
        party = LoadedParty(tally, plan.spread)
        progress = asyncio.create_task(_show_progress(party, plan, tally, show))
        try:
            await party.open(plan.servers, plan.players)
            parties += 1
            show(f"Party {parties} has its {plan.players} players.")
            began, cpu = perf_counter(), process_time()
            try:
                await party.play(began + plan.seconds - seconds)
            finally:
                seconds += perf_counter() - began
                cpu_seconds += process_time() - cpu
        except FAILURES as error:
            if not parties:
                raise
            failures[reason(error)] = 1
        finally:
            progress.cancel()
            await asyncio.gather(progress, return_exceptions=True)
            await party.close()
    sizes = tally.bytes.values() or [0]
    return PartyReport(
        players=plan.players,
        parties=parties,
        seconds=round(seconds, 2),
        decisions=len(tally.latencies),
        latency_ms=percentiles_ms(tally.latencies),
        bytes_a_roll={"mean": round(fmean(sizes)), "max": max(sizes)},
        failures=failures,
        own_cpu=round(cpu_seconds / seconds, 2),
    )


async def _show_progress(
    party: LoadedParty, plan: PartyPlan, tally: Tally, show: Callable[[str], None]
) -> None:
    while True:
        before = len(tally.latencies)
        await asyncio.sleep(1)
        if party.seated < plan.players:
            show(f"Seated {party.seated} of {plan.players} players.")
        else:
            show(f"{len(tally.latencies)} decisions, {len(tally.latencies) - before} a second.")
