"""`shutbox bot`."""

import asyncio
import math
from random import Random
from typing import get_args

import click
import msgspec

from shutbox.odds import bots
from shutbox.odds.solver import solve
from shutbox.settings import MAX_BOT_PAUSE, Settings
from shutbox_protocol import Client, Refusal, Rules, Table
from shutbox_protocol.links import ChallengeLink, Link, PartyLink
from shutbox_protocol.table import Level

_NOUNS = {Link: "match", PartyLink: "party", ChallengeLink: "challenge"}


@click.command()
@click.argument("link")
@click.option(
    "--level",
    type=click.Choice(get_args(Level), case_sensitive=False),
    default="expert",
    show_default=True,
)
@click.option("--name", default="Robot", show_default=True)
@click.option(
    "--pause",
    metavar="SECONDS",
    type=click.FloatRange(0, MAX_BOT_PAUSE),
    default=Settings.bot_pause,
    show_default=True,
    help="How long to wait before each move.",
)
def bot(link: str, level: Level, name: str, pause: float) -> None:
    """Play at the table, party or challenge that LINK invites to."""
    if math.isnan(pause):
        raise click.UsageError("--pause takes a number of seconds.")
    try:
        asyncio.run(_visit(link, level, name, pause))
    except (Refusal, ValueError, ConnectionError) as error:
        raise click.ClickException(str(error)) from None


async def _visit(link: str, level: Level, name: str, pause: float) -> None:
    noun = _NOUNS[type(Link.parse(link))]
    is_challenge = noun == "challenge"
    async with Client(link) as me:
        await me.sit(name)
        click.echo(
            "Playing my go." if is_challenge else f"Seated. Waiting for the {noun} to start."
        )
        try:
            await _play(me, noun, level, name, pause)
        except asyncio.CancelledError:
            # Ctrl+C must not leave the others waiting for this seat.
            await asyncio.wait([asyncio.create_task(me.leave())], timeout=2)
            raise
    if is_challenge and (own := me.table.standings[0]):
        click.echo(f"My total is {own.total}. My go, which gives the dice away, is {me.link}")
    else:
        click.echo(
            f"The {noun} is over. " + ("I won!" if me.seat in me.table.winners else "I lost.")
        )


async def _play(me: Client, noun: str, level: Level, name: str, pause: float) -> None:
    def is_unseated(table: Table) -> bool:
        seat = None if me.seat is None else table.seats[me.seat]
        return seat is None or seat.away

    def needs_me(table: Table) -> bool:
        is_my_turn = table.turn is not None and table.turn.seat == me.seat
        return is_my_turn or is_unseated(table) or table.phase == "finished"

    luck, solution, round = Random(), None, 0
    while (table := await me.until(needs_me)).phase != "finished":
        if is_unseated(table):
            await me.sit(name)
        elif turn := table.turn:
            if table.round != round:
                round = table.round
                click.echo(f"Playing round {round}.", err=True)
            if level == "expert" and not _are_known(table.rules):
                click.echo(f"This {noun} has a rule that I don't know, so I play as medium.")
                level = "medium"
            if level == "expert":
                solution = solution or solve(table.rules)
            choice = bots.choose(level, turn, solution, table.rules, luck)
            await asyncio.sleep(pause)
            if me.table.turn == turn:
                await (me.roll(turn, choice) if isinstance(choice, int) else me.close(turn, choice))


def _are_known(rules: Rules) -> bool:
    try:
        msgspec.convert(msgspec.to_builtins(rules), Rules)
    except msgspec.ValidationError:
        return False
    return True
