"""`shutbox load`."""

import asyncio
import math
import sys
from functools import partial
from typing import Any

import click
import msgspec
from click.core import ParameterSource

from shutbox.cli.load.party_run import PartyPlan, PartyReport, run_parties
from shutbox.cli.load.run import FAILURES, Plan, Report, Run, reason
from shutbox.cli.open_files import allow_many_sockets
from shutbox_protocol import Refusal
from shutbox_protocol.links import server_in
from shutbox_protocol.parties.party import MAX_PLAYERS
from shutbox_protocol.table import MAX_SEATS

MAX_SOCKETS = 50_000
MAX_SECONDS = 3600
MAX_SPREAD_SECONDS = 60
_BUSY_SHARE = 0.85
_KEPT_UP_SHARE = 0.9


@click.command(context_settings={"show_default": True})
@click.argument("urls", metavar="URL...", nargs=-1, required=True)
@click.option("--tables", type=click.IntRange(1), default=50, help="Matches in play at once.")
@click.option("--players", type=click.IntRange(1, MAX_SEATS), default=4, help="At each table.")
@click.option("--spectators", type=click.IntRange(0), default=0, help="At each table.")
@click.option(
    "--rate",
    type=click.FloatRange(0),
    default=100,
    help="Moves a second, over all tables. 0 is as fast as the server answers.",
)
@click.option("--seconds", type=click.FloatRange(0.1, MAX_SECONDS), default=20, help="To play for.")
@click.option(
    "--party",
    metavar="PLAYERS",
    type=click.IntRange(1, MAX_PLAYERS),
    help="Play a party of this many, and no tables. They are dealt over every URL.",
)
@click.option(
    "--spread",
    type=click.FloatRange(0, MAX_SPREAD_SECONDS),
    default=2,
    help="Seconds over which a party's answers come. 0 is all at once.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def load(
    urls: tuple[str, ...], party: int | None, spread: float, as_json: bool, **options: Any
) -> None:
    """Play real matches against your own server at URL, and report how it keeps up."""
    try:
        servers = list(map(server_in, urls))
    except ValueError:
        raise click.UsageError("URL is the server's front page: http://localhost:8000.") from None
    plan = Plan(servers[0], **options)
    if not math.isfinite(plan.rate + plan.seconds + spread):
        raise click.UsageError("--rate, --spread and --seconds take ordinary numbers.")
    if party and any(map(_was_given, ("tables", "players", "spectators", "rate"))):
        raise click.UsageError("--party goes with --spread and --seconds. The rest are for tables.")
    if not party and (len(servers) > 1 or _was_given("spread")):
        raise click.UsageError("--spread and more than one URL are for --party.")
    if plan.tables * (plan.players + plan.spectators) > MAX_SOCKETS:
        raise click.UsageError(f"One run can open {MAX_SOCKETS} sockets. Ask for fewer.")
    allow_many_sockets()
    show = partial(click.echo, err=True)
    report: Report | PartyReport
    try:
        if party:
            report = asyncio.run(run_parties(PartyPlan(servers, party, spread, plan.seconds), show))
        else:
            report = asyncio.run(Run(plan, show).report())
    except FAILURES as error:
        is_limited = isinstance(error, Refusal) and error.code == "rate_limited"
        advice = " For a load test, serve with --no-rate-limits." if is_limited else ""
        what = f"the {'party' if party else 'tables'} at {', '.join(servers)}"
        raise click.ClickException(f"Could not open {what}: {reason(error)}{advice}") from None
    click.echo(msgspec.json.encode(report) if as_json else _in_words(report, plan))
    sys.exit(bool(report.failures) or not report.latency_ms)


def _was_given(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) != ParameterSource.DEFAULT


def _in_words(report: Report | PartyReport, plan: Plan) -> str:
    latency = ", ".join(f"{name} {ms:.1f} ms" for name, ms in report.latency_ms.items())
    latency = f"Latency     {latency or 'no move was answered'}"
    if isinstance(report, PartyReport):
        sizes = report.bytes_a_roll
        lines = [
            f"Parties     {report.parties}, with {report.players} players",
            f"Decisions   {report.decisions} in {report.seconds:.1f} s",
            latency,
            f"Bytes       {sizes['mean']} to a player for each roll, and {sizes['max']} at most",
        ]
    else:
        pace = f"{report.moves_a_second} a second"
        lines = [
            f"Tables      {report.tables}, with {report.sockets} sockets",
            f"Moves       {report.moves} in {report.seconds:.1f} s, {pace}",
            latency,
            f"Gaps        {report.gaps}",
        ]
    lines.append(f"Failures    {sum(report.failures.values())}")
    lines += (f"  {count} of: {why}" for why, count in report.failures.items())
    if isinstance(report, Report) and report.moves_a_second < _KEPT_UP_SHARE * plan.rate:
        lines.append(f"That is short of the {plan.rate:g} moves a second that were asked for.")
    if report.own_cpu > _BUSY_SHARE:
        lines.append("This command's own core was full, so it may be the limit. Run several.")
    return "\n".join(lines)
