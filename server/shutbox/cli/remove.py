"""`shutbox remove`."""

import re
from contextlib import suppress
from functools import partial

import click

from shutbox.admin.moderation.removed_challenges import (
    challenge_at,
    remove_challenge,
    rest_of_series,
)
from shutbox.cli.backup import is_readable
from shutbox.cli.options import replicas_option, store_option
from shutbox.cli.removed_lobbies import remove_lobby
from shutbox.cli.stores import beside_server, commit, progress_bar, record_deed
from shutbox.engine.committer import write_of
from shutbox.engine.engine import Engine
from shutbox.engine.values import label_of
from shutbox.lobbies.codes import ALIAS_KIND
from shutbox.names.text import clean_lobby
from shutbox.people.pointers import Pointer, Pointers
from shutbox.room_codes import CHALLENGE_KIND, PARTY_KIND
from shutbox.store.contracts import Damaged, Store
from shutbox.store.records import RoomSnapshot, Write
from shutbox_protocol.complaints import quoted
from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import ChallengeLink, Link, PartyLink, tidy_code

_ADVICE = "Check it, and that --store is the server's."
# The room of a person, a key, a device or the server itself, as a command names a damaged one.
_ONLY_IF_DAMAGED = re.compile("[PK]:[0-9a-f]{32}(#device)?|O:[a-z_]+")
_KINDS_OF_LINK = {PartyLink: PARTY_KIND, ChallengeLink: CHALLENGE_KIND}


@click.command()
@click.argument("code", nargs=-1, metavar="[CODE]")
@click.option("--lobby", metavar="NAME", help="Delete this lobby, its roster and progress instead.")
@store_option
@replicas_option
def remove(code: tuple[str, ...], lobby: str | None, store: str, replicas: int | None) -> None:
    """Delete a table, a party, or a challenge with its goes, by its code or link.

    The server may be running.
    """
    if bool(code) == (lobby is not None):
        raise click.UsageError('Give either a CODE or --lobby NAME, such as --lobby "Room 4B".')
    typed = (lobby or " ".join(code)).encode(errors="replace").decode()
    if not code:
        _remove_lobby(store, typed, replicas)
    elif _ONLY_IF_DAMAGED.fullmatch(typed):
        _remove_if_damaged(store, typed, replicas)
    else:
        _remove_game(store, typed, replicas)


def _remove_game(url: str, typed: str, replicas: int | None) -> None:
    kind = "table"
    with suppress(ValueError):
        link = Link.parse(typed)
        typed, kind = link.code, _KINDS_OF_LINK.get(type(link), kind)
    code = tidy_code(typed)

    async def is_a_game(store: Store) -> bool:
        nonlocal kind
        with suppress(Damaged):  # A damaged room can still be removed.
            if record := await store.rooms.load(code):
                kind = label_of(record.value).kind
        if kind == ALIAS_KIND:
            raise click.ClickException(
                "That is a lobby's code. To delete the lobby, use --lobby NAME."
            )
        return True

    async def remove_from(store: Store) -> None:
        engine = Engine(store, [])
        await is_a_game(store)
        if kind == CHALLENGE_KIND and (challenge := await challenge_at(engine, code)):
            with progress_bar("Removing goes") as progress:
                goes = await remove_challenge(engine, challenge, progress)
            noun = "go" if goes == 1 else "goes"
            click.echo(f"Removed {CHALLENGE_KIND} {code} and {goes:,} {noun}.")
            if others := await rest_of_series(engine, challenge):
                click.echo(f"The rest of its series has the same title: {', '.join(others)}.")
        elif await engine.remove(code, partial(is_a_game, store)):
            click.echo(f"Removed {kind} {code}.")
        else:
            raise click.ClickException(
                f"No {kind} has the code {quoted(typed)}. {_ADVICE} For a lobby, use --lobby NAME."
            )
        await record_deed(store, "removed_game", code)

    beside_server(url, remove_from, replicas)


def _remove_if_damaged(url: str, code: str, replicas: int | None) -> None:
    """A person who is whole is left alone, since lobbies and devices would go on naming them."""

    async def is_damaged(store: Store) -> bool:
        (room,) = await store.archive.read([code])
        if isinstance(room, RoomSnapshot) and is_readable(room):
            if code.startswith("O:"):
                raise click.ClickException("That is the server's own room, and is not damaged.")
            raise click.ClickException(
                "That is part of a person, and is not damaged. People erase themselves at /me. "
                "To keep someone out, use `shutbox block`."
            )
        return True

    async def remove_from(store: Store) -> bool:
        was_there = await Engine(store, []).remove(code, partial(is_damaged, store))
        if was_there and code.endswith("#device"):  # It may have kept a signed-out device out.
            bar = write_of(Pointers(), Write(code, b""), 0, None, Pointer.bar(), [], store.now())
            await commit(store, bar)
        return was_there

    if not beside_server(url, remove_from, replicas):
        raise click.ClickException(f"Nothing has the code {code}. {_ADVICE}")
    click.echo(f"Removed {code}, which was damaged.")


def _remove_lobby(url: str, typed: str, replicas: int | None) -> None:
    try:
        name = clean_lobby(typed)
    except Refusal as refusal:
        raise click.UsageError(refusal.message) from None

    async def remove_from(store: Store) -> None:
        if not await remove_lobby(name, store):
            raise click.ClickException(f"No hosted lobby has the name {quoted(name)}. {_ADVICE}")
        await record_deed(store, "erased_lobby", name)

    beside_server(url, remove_from, replicas)
    click.echo(f"Removed lobby {name}.")
