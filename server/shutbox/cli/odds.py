"""`shutbox odds`."""

from collections.abc import Callable
from typing import get_args

import click
import msgspec

from shutbox.box.rules import score, tiles_of
from shutbox.odds.position import Position, odds_of, read_position
from shutbox.odds.solver import solve
from shutbox_protocol import Refusal
from shutbox_protocol.answers import MoveOdds, Odds, RollOdds
from shutbox_protocol.complaints import listed
from shutbox_protocol.rules import HOUSE_RULES, ODDS_RULES


class _TakesLists(click.Command):
    """Lets `--open 1 3 6 8` go without quotes."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        joined: list[str] = []
        for arg in args:
            if joined[-2:-1] in (["--open"], ["--roll"]) and not arg.startswith(("--", "-h")):
                joined[-1] += f" {arg}"
            else:
                joined += arg.split("=", 1) if arg.startswith(("--open=", "--roll=")) else [arg]
        return super().parse_args(ctx, joined)


def _with_rule_flags(command: Callable[..., None]) -> Callable[..., None]:
    for name in reversed(ODDS_RULES):
        rule, kind, default = HOUSE_RULES[name]
        flag = f"--{name.replace('_', '-')}"
        if kind is bool:
            about = f"{rule.about}. [{str(default).lower()}]"
            add = click.option(
                flag, is_flag=False, flag_value="true", metavar="[true|false]", help=about
            )
        else:
            about = f"{rule.about}: {listed(get_args(kind), 'or')}. [{default}]"
            add = click.option(flag, metavar="N" if type(default) is int else "RULE", help=about)
        command = add(command)
    return command


@click.command(cls=_TakesLists)
@click.option(
    "--open",
    metavar="TILES",
    help="The open tiles: 1,3,6,8 or 1 3 6 8 or 1-6. [those that a turn begins with]",
)
@click.option("--roll", metavar="DICE", help="What each die shows, such as 4,5.")
@_with_rule_flags
@click.option("--json", "as_json", is_flag=True, help="Print what GET /api/odds answers.")
def odds(as_json: bool, **typed: str | None) -> None:
    """Show a position's odds under perfect play, and rank the moves for a roll.

    The goals most_shuts and first_shut rank by the chance to shut, and the others by score.
    """
    try:
        position = read_position({name: text for name, text in typed.items() if text is not None})
    except Refusal as refusal:
        raise click.UsageError(refusal.message) from None
    found = odds_of(solve(position.rules), position)
    click.echo(msgspec.json.encode(found) if as_json else "\n".join(_in_words(position, found)))


def _in_words(position: Position, found: Odds) -> list[str]:
    rules, box, dice = position
    if not box:
        return ["The box is shut, which scores 0."]
    lines = [
        f"With {listed(tiles_of(box), 'and')} open, before the roll:",
        f"{found.shut_chance:.2%} to shut the box, and an expected score of "
        f"{found.expected_score:,.2f}.",
    ]
    if found.moves:
        rows = {" + ".join(map(str, move.tiles)): move for move in found.moves}
        return lines + _ranking("Close", dict(rows))
    if dice:
        return [*lines, "", f"That roll closes nothing. The turn ends with {score(rules, box)}."]
    if len(found.rolls) > 1:
        names = {1: "one die", 2: "two dice"}
        return lines + _ranking("Roll", {names[roll.count]: roll for roll in found.rolls})
    return lines


def _ranking(verb: str, rows: dict[str, MoveOdds | RollOdds]) -> list[str]:
    top_chance = max(row.shut_chance for row in rows.values())
    low_score = min(row.expected_score for row in rows.values())
    width = max(map(len, [verb, *rows]))
    lines = ["", f"{verb:<{width}}  Chance to shut  Expected score"]
    for name, row in rows.items():
        best = ["the score"] * (row.expected_score - low_score < 1e-9)
        best += ["shutting"] * (top_chance > 0 and top_chance - row.shut_chance < 1e-12)
        note = f"  best for {listed(best, 'and')}" if best else ""
        lines.append(
            f"{name:<{width}}  {row.shut_chance:>14.2%}  {row.expected_score:>14,.2f}{note}"
        )
    return lines
