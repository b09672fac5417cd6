"""`shutbox verify`."""

import asyncio
import json
import os
import re
from pathlib import Path
from typing import Any

import click

from shutbox.cli.text_file import read_text
from shutbox_protocol import Refusal, fetch_history
from shutbox_protocol import verify as check
from shutbox_protocol.links import Link

MAX_FILE_BYTES = 64 * 1024 * 1024


class NotChecked(click.ClickException):
    exit_code = 2


@click.command()
@click.argument("match", metavar="LINK_OR_FILE")
@click.option("--commitment", metavar="HEX", help="The commitment that you saw before the start.")
@click.option("--entropy", metavar="TEXT", help="The entropy that you sat down with.")
def verify(match: str, commitment: str | None, entropy: str | None) -> None:
    """Check every roll of a finished match or party, from its link or its downloaded history."""
    try:
        result = check.verify(_history(match), commitment, entropy)
    except (check.CannotCheck, Refusal) as error:
        raise NotChecked(str(error)) from None
    except check.Mismatch as error:
        raise click.ClickException(f"The dice do not check out. {error}") from None
    click.echo(f"All {result.rolls} rolls match the commitment {result.commitment}.")
    if entropy is not None:
        click.echo("Your entropy is in the salt.")
    if commitment is None:
        click.echo("If that is the commitment you saw before the start, no roll changed after it.")
    else:
        click.echo("So no roll changed after the start.")
    click.echo(
        "This can't show that the operator did not read the seed early, "
        "or choose another seat's entropy."
    )


def _history(match: str) -> Any:
    if not os.path.exists(match) and re.search("://|/[tp]/", match):
        try:
            server = Link.parse(match).server
            return asyncio.run(fetch_history(match))
        except ValueError as error:
            raise NotChecked(str(error)) from None
        except OSError as error:
            raise NotChecked(f"Could not fetch it from {server}: {error}.") from None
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
        raise NotChecked(f"{match} is only one page of the history. Give the match's link instead.")
    return found.get("updates") if isinstance(found, dict) else found
