"""The `shutbox` command."""

import click

from shutbox.cli.backup import backup
from shutbox.cli.block import block, blocks, unblock
from shutbox.cli.bot import bot
from shutbox.cli.copy import copy
from shutbox.cli.list_rooms import list_rooms
from shutbox.cli.load.command import load
from shutbox.cli.odds import odds
from shutbox.cli.remove import remove
from shutbox.cli.restore import restore
from shutbox.cli.serve import serve
from shutbox.cli.verify import verify


@click.group(
    commands=[
        serve,
        list_rooms,
        remove,
        block,
        unblock,
        blocks,
        backup,
        restore,
        copy,
        odds,
        bot,
        verify,
        load,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="shutbox")
def main() -> None:
    """Shut the Box, live in the browser. Begin with: shutbox serve"""
