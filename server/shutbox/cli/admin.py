"""`shutbox admin`."""

import click

from shutbox.cli.options import PORT, replicas_option, setting, store_option
from shutbox.cli.stores import beside_server, change_lone_room
from shutbox.lobbies.staff import StaffKind, open_key, with_key
from shutbox.people.keys import new_link_key
from shutbox.settings import Settings
from shutbox.store.contracts import Store


@click.command()
@setting("--public-url", metavar="URL", help="The address that players open.")
@setting("--port", type=PORT, default=8000, help="The server's port, if it has no --public-url.")
@store_option
@replicas_option
def admin(public_url: str | None, port: int, store: str, replicas: int | None) -> None:
    """Print a link that makes whoever opens it an admin. It works once, for 15 minutes."""
    try:
        root = Settings(public_url=public_url or f"http://127.0.0.1:{port}").public_url
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    key = new_link_key()

    async def add_key(opened: Store) -> None:
        new = open_key(key, "admin", now := opened.now())
        await change_lone_room(opened, StaffKind(), lambda staff: with_key(staff, new, now))

    beside_server(store, add_key, replicas)
    click.echo("Open this link within 15 minutes to become an admin. It works once.", err=True)
    if not public_url:
        click.echo(
            f"It is for a server on this computer, at port {port}. If yours is elsewhere, "
            "run this again with the server's --public-url or --port.",
            err=True,
        )
    click.echo(f"{root}admin#{key}")
