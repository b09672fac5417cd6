"""`shutbox remove`."""

import re
from contextlib import suppress
from functools import partial

import click

from shutbox.cli.backup import is_readable
from shutbox.cli.options import replicas_option, store_option
from shutbox.cli.removed_challenges import remove_goes, rest_of_series, state_at
from shutbox.cli.removed_lobbies import remove_lobby
from shutbox.cli.stores import beside_server, commit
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
# The room of a person, a key or a device, as `backup` and `list` name one that is damaged.
_OF_A_PERSON = re.compile("[PK]:[0-9a-f]{32}(#device)?")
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
    elif _OF_A_PERSON.fullmatch(typed):
        _remove_if_damaged(store, typed, replicas)
    else:
        _remove_game(store, typed, replicas)


def _remove_game(url: str, typed: str, replicas: int | None) -> None:
    kind, challenge, goes = "table", None, set[str]()
    with suppress(ValueError):
        link = Link.parse(typed)
        typed, kind = link.code, _KINDS_OF_LINK.get(type(link), kind)
    code = tidy_code(typed)

    async def is_a_game(store: Store) -> bool:
        nonlocal kind, challenge
        with suppress(Damaged):  # A damaged room can still be removed.
            if record := await store.rooms.load(code):
                kind = label_of(record.value).kind
        if kind == ALIAS_KIND:
            raise click.ClickException(
                "That is a lobby's code. To delete the lobby, use --lobby NAME."
            )
        # Its goes come first, so that after a break the command finds the challenge and goes on.
        if kind == CHALLENGE_KIND and (challenge := await state_at(store, kind, code)):
            goes.update(await remove_goes(store, challenge))
        return True

    async def remove_from(store: Store) -> None:
        if not await Engine(store, []).remove(code, partial(is_a_game, store)):
            raise click.ClickException(f"No {kind} has the code {quoted(typed)}. {_ADVICE}")
        if not challenge:
            click.echo(f"Removed {kind} {code}.")
            return
        goes.update(await remove_goes(store, challenge))  # An open page may have begun again.
        click.echo(f"Removed {kind} {code} and {len(goes):,} {'go' if len(goes) == 1 else 'goes'}.")
        if others := await rest_of_series(store, challenge):
            click.echo(f"The rest of its series has the same title: {', '.join(others)}.")

    beside_server(url, remove_from, replicas)


def _remove_if_damaged(url: str, code: str, replicas: int | None) -> None:
    """A person who is whole is left alone, since lobbies and devices would go on naming them."""

    async def is_damaged(store: Store) -> bool:
        (room,) = await store.archive.read([code])
        if isinstance(room, RoomSnapshot) and is_readable(room):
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
    if not beside_server(url, partial(remove_lobby, name), replicas):
        raise click.ClickException(f"No hosted lobby has the name {quoted(name)}. {_ADVICE}")
    click.echo(f"Removed lobby {name}.")
