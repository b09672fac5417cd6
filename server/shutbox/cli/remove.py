"""`shutbox remove`."""

import asyncio
from contextlib import suppress

import click

from shutbox.cli.options import store_option
from shutbox.settings import Settings
from shutbox.store import store_at
from shutbox.store.contracts import CannotOpen, Unavailable
from shutbox_protocol.complaints import quoted
from shutbox_protocol.links import Link, PartyLink, tidy_code


@click.command()
@click.argument("code", nargs=-1, required=True, metavar="CODE")
@store_option
def remove(code: tuple[str, ...], store: str) -> None:
    """Delete a table or party and its history, by its code or link. The server may be running."""
    typed = " ".join(code).encode(errors="replace").decode()
    kind = "table"
    with suppress(ValueError):
        link = Link.parse(typed)
        typed, kind = link.code, "party" if isinstance(link, PartyLink) else kind
    try:
        was_there = asyncio.run(_remove(store, tidy_code(typed)))
    except CannotOpen as error:
        raise click.ClickException(str(error)) from None
    except Unavailable as error:
        raise click.ClickException(f"The store is unavailable: {error}. Try again.") from None
    if not was_there:
        raise click.ClickException(
            f"No {kind} has the code {quoted(typed)}. Check it, and that --store is the server's."
        )
    click.echo(f"Removed {kind} {tidy_code(typed)}.")


async def _remove(url: str, code: str) -> bool:
    store = store_at(url, Settings().keep_ms)
    await store.open(serving=False)
    try:
        return await store.rooms.remove(code)
    finally:
        await store.close()
