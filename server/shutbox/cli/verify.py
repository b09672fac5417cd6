"""`shutbox verify`."""

import asyncio
import json
import os
import re
from collections.abc import Coroutine
from pathlib import Path
from typing import Any, TypeVar

import click

from shutbox.cli.stores import progress_bar
from shutbox.cli.text_file import read_text
from shutbox_protocol import Refusal, fetch_history, verify_challenge
from shutbox_protocol import verify as check
from shutbox_protocol.links import ChallengeLink, Link

T = TypeVar("T")

MAX_FILE_BYTES = 64 * 1024 * 1024
_PRIVATE = (
    "That challenge is in a private lobby. You can check your own finished go by its link, which "
    "has /p/ in it. To check them all, give the secret of a member who has finished to "
    "`verify_challenge(link, secret)` in the Python client."
)


class NotChecked(click.ClickException):
    exit_code = 2


@click.command()
@click.argument("match", metavar="LINK_OR_FILE")
@click.option("--commitment", metavar="HEX", help="The commitment that you saw before the start.")
@click.option("--entropy", metavar="TEXT", help="The entropy that you sat down with.")
def verify(match: str, commitment: str | None, entropy: str | None) -> None:
    """Check every roll of a finished match or party, from its link or its downloaded history.

    With a challenge's link, check the rolls and the score of every go in its standings.
    """
    link = _link_in(match)
    try:
        if not isinstance(link, ChallengeLink):
            history = _fetched(link, fetch_history(match)) if link else _saved_history(match)
            results = [check.verify(history, commitment, entropy)]
        elif entropy is None:
            with progress_bar("Checking goes") as report:
                checking = verify_challenge(match, commitment=commitment, on_progress=report)
                results = _fetched(link, checking)
        else:
            raise click.UsageError("A challenge's dice are the same for all, so take no --entropy.")
    except check.CannotCheck as error:
        raise NotChecked(str(error)) from None
    except check.Mismatch as error:
        raise click.ClickException(f"The dice do not check out. {error}") from None
    rolls = sum(each.rolls for each in results)
    click.echo(f"All {rolls} rolls match the commitment {results[0].commitment}.")
    if isinstance(link, ChallengeLink):
        goes = "The one go" if len(results) == 1 else f"Each of the {len(results):,} goes"
        click.echo(f"{goes} in the standings has the total and shuts that its moves give.")
    if practise := results[0].practise:
        totals = " or ".join(map(str, practise))
        click.echo(
            f"The dice were picked: rolls 1, 3, 5 and so on of each round had to make {totals}."
        )
    if entropy is not None:
        click.echo("Your entropy is in the salt.")
    if commitment is None:
        click.echo("If that is the commitment you saw before the start, no roll changed after it.")
    else:
        click.echo("So no roll changed after the start.")
    click.echo(
        "This can't show that the operator did not choose the seed, or that nobody knew the dice."
        if isinstance(link, ChallengeLink)
        else "This can't show that the operator did not read the seed early, "
        "or choose another seat's entropy."
    )


def _link_in(match: str) -> Link | None:
    """None if it names a file."""
    if os.path.exists(match) or not re.search("://|/[tpc]/", match):
        return None
    try:
        return Link.parse(match)
    except ValueError as error:
        raise NotChecked(str(error)) from None


def _fetched(link: Link, fetching: Coroutine[Any, Any, T]) -> T:
    try:
        return asyncio.run(fetching)
    except Refusal as refusal:
        raise NotChecked(_PRIVATE if refusal.reason == "private" else refusal.message) from None
    except ValueError as error:
        raise NotChecked(str(error)) from None
    except OSError as error:
        raise NotChecked(f"Could not fetch it from {link.server}: {error}.") from None


def _saved_history(match: str) -> Any:
    try:
        text = read_text(Path(match), MAX_FILE_BYTES)
    except OSError as error:
        raise NotChecked(f"Can't read {match}: {error.strerror}. Give a file or a link.") from None
    except ValueError as error:
        raise NotChecked(str(error)) from None
    try:
        found = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise NotChecked(f"{match} is not JSON ({error}). Download the history again.") from None
    if isinstance(found, dict) and found.get("more"):
        raise NotChecked(f"{match} is only one page of the history. Give the game's link instead.")
    return found.get("updates") if isinstance(found, dict) else found
