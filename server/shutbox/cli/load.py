"""`shutbox load`."""

import asyncio
import math
import sys
from typing import Any

import click
import msgspec

from shutbox.cli.open_files import allow_many_sockets
from shutbox.load.run import FAILURES, Plan, Report, Run, reason
from shutbox_protocol import Refusal
from shutbox_protocol.links import Link
from shutbox_protocol.table import MAX_SEATS

MAX_SOCKETS = 50_000
MAX_SECONDS = 3600
_BUSY_SHARE = 0.85
_KEPT_UP_SHARE = 0.9


@click.command(context_settings={"show_default": True})
@click.argument("url")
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
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def load(url: str, as_json: bool, **options: Any) -> None:
    """Play real matches against your own server at URL, and report how it keeps up."""
    try:
        plan = Plan(Link.parse(f"{url.strip().rstrip('/')}/t/X").server, **options)
    except ValueError:
        raise click.UsageError("URL is the server's front page: http://localhost:8000.") from None
    if not math.isfinite(plan.rate + plan.seconds):
        raise click.UsageError("--rate and --seconds take ordinary numbers.")
    if plan.tables * (plan.players + plan.spectators) > MAX_SOCKETS:
        raise click.UsageError(f"One run can open {MAX_SOCKETS} sockets. Ask for fewer.")
    allow_many_sockets()
    try:
        report = asyncio.run(Run(plan, lambda line: click.echo(line, err=True)).report())
    except FAILURES as error:
        is_limited = isinstance(error, Refusal) and error.code == "rate_limited"
        advice = " For a load test, serve with --no-rate-limits." if is_limited else ""
        problem = f"Could not open the tables at {plan.server}: {reason(error)}{advice}"
        raise click.ClickException(problem) from None
    click.echo(msgspec.json.encode(report) if as_json else _in_words(report, plan))
    sys.exit(bool(report.failures) or not report.moves)


def _in_words(report: Report, plan: Plan) -> str:
    latency = ", ".join(f"{name} {ms:.1f} ms" for name, ms in report.latency_ms.items())
    lines = [
        f"Tables      {report.tables}, with {report.sockets} sockets",
        f"Moves       {report.moves} in {report.seconds:.1f} s, {report.moves_a_second} a second",
        f"Latency     {latency or 'no move was answered'}",
        f"Gaps        {report.gaps}",
        f"Failures    {sum(report.failures.values())}",
        *(f"  {count} of: {why}" for why, count in report.failures.items()),
    ]
    if report.moves_a_second < _KEPT_UP_SHARE * plan.rate:
        lines.append(f"That is short of the {plan.rate:g} moves a second that were asked for.")
    if report.own_cpu > _BUSY_SHARE:
        lines.append("This command's own core was full, so it may be the limit. Run several.")
    return "\n".join(lines)
