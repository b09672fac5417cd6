"""Options that are also environment variables."""

from collections.abc import Callable
from typing import Any

import click

from shutbox.settings import Settings, default_store
from shutbox.store import URL_FORMS

MAX_PORT = 65535
PORT = click.IntRange(0, MAX_PORT)


class _Setting(click.Option):
    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        """Kubernetes sets `SHUTBOX_PORT=tcp://…` for a Service named `shutbox`. Ignore that."""
        value = super().resolve_envvar_value(ctx)
        is_service = str(self.envvar).endswith("_PORT") and (value or "").startswith("tcp://")
        return None if is_service else value


def setting(flag: str, **details: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """`--bot-pause` is also `SHUTBOX_BOT_PAUSE`, whichever command takes it."""
    variable = "SHUTBOX_" + flag.removeprefix("--").replace("-", "_").upper()
    details.setdefault("show_default", True)
    return click.option(flag, cls=_Setting, envvar=variable, show_envvar=True, **details)


store_option = setting(
    "--store",
    metavar="URL",
    default=default_store,
    show_default="a SQLite file in your data folder",
    help=f"{URL_FORMS}.",
)


def _check_replicas(_: click.Context, __: click.Parameter, replicas: int | None) -> int | None:
    try:
        return Settings(replicas=replicas).replicas
    except ValueError as error:
        raise click.UsageError(str(error)) from None


replicas_option = setting(
    "--replicas",
    type=int,
    callback=_check_replicas,
    show_default="all that Redis has",
    help="The fewest replicas that must have a change before it is confirmed. 0 waits for none.",
)

disposable_target_option = setting(
    "--disposable-store", is_flag=True, help="Fill a Redis that has no append-only log."
)
