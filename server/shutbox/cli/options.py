"""Options that are also environment variables."""

from collections.abc import Callable
from typing import Any

import click

from shutbox.settings import default_store
from shutbox.store import URL_FORMS


def setting(flag: str, **details: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """`--bot-pause` is also `SHUTBOX_BOT_PAUSE`, whichever command takes it."""
    variable = "SHUTBOX_" + flag.removeprefix("--").replace("-", "_").upper()
    details.setdefault("show_default", True)
    return click.option(flag, envvar=variable, show_envvar=True, **details)


store_option = setting(
    "--store",
    metavar="URL",
    default=default_store,
    show_default="a SQLite file in your data folder",
    help=f"{URL_FORMS}.",
)
