"""`shutbox remove`."""

import asyncio
import re
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

import click

from shutbox.challenges.goes import code_for
from shutbox.challenges.rules.state import Challenge, setup_of
from shutbox.cli.backup import is_readable
from shutbox.cli.kinds import readers
from shutbox.cli.options import replicas_option, store_option
from shutbox.cli.stores import beside_server
from shutbox.engine.committer import write_of
from shutbox.engine.engine import Engine
from shutbox.engine.kind import FollowUp, Kind
from shutbox.engine.refusals import RoomLost
from shutbox.engine.values import label_of, state_of
from shutbox.lobbies.codes import ALIAS_KIND
from shutbox.lobbies.rules import roster
from shutbox.names.text import clean_lobby
from shutbox.people.kind import Persons
from shutbox.people.pointers import Pointer, Pointers
from shutbox.progress.kinds import Reports, Terms
from shutbox.room_codes import CHALLENGE_KIND, LOBBY_KIND, PARTY_KIND, TERM_KIND, lobby_code
from shutbox.settings import Settings
from shutbox.store.contracts import Damaged, Store
from shutbox.store.records import RoomSnapshot, Write
from shutbox_protocol.complaints import quoted
from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import ChallengeLink, Link, PartyLink, tidy_code

_ADVICE = "Check it, and that --store is the server's."
# The room of a person, a key or a device, as `backup` and `list` name one that is damaged.
_OF_A_PERSON = re.compile("[PK]:[0-9a-f]{32}(#device)?")
_GOES_AT_ONCE = 25
_KINDS_OF_LINK = {PartyLink: PARTY_KIND, ChallengeLink: CHALLENGE_KIND}
# The server's --lobby-days isn't known here. It only says how long their emptied rooms stay.
_RECEIVERS: dict[str, Kind[Any, Any]] = {
    kind.name: kind(Settings().lobby_ms) for kind in (Persons, Terms, Reports)
}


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
        if kind == CHALLENGE_KIND and (challenge := await _state_at(store, kind, code)):
            goes.update(await _remove_goes(store, challenge))
        return True

    async def remove_from(store: Store) -> None:
        if not await Engine(store, []).remove(code, partial(is_a_game, store)):
            raise click.ClickException(f"No {kind} has the code {quoted(typed)}. {_ADVICE}")
        if not challenge:
            click.echo(f"Removed {kind} {code}.")
            return
        goes.update(await _remove_goes(store, challenge))  # An open page may have begun again.
        click.echo(f"Removed {kind} {code} and {len(goes):,} {'go' if len(goes) == 1 else 'goes'}.")
        if others := await _rest_of_series(store, challenge):
            click.echo(f"The rest of its series has the same title: {', '.join(others)}.")

    beside_server(url, remove_from, replicas)


async def _remove_goes(store: Store, challenge: Challenge) -> list[str]:
    """Each has the challenge's title and its player's name. Returns their codes."""
    engine, players, removed = Engine(store, []), list(challenge.entries), []

    async def remove_go(player: str) -> None:
        codes = (code_for(challenge, player, attempt) for attempt in count())
        while await engine.token_of(code := next(codes)):
            go = await _state_at(store, PARTY_KIND, code)
            if go and go.party.challenge == setup_of(challenge).code:
                await engine.remove(code)
                removed.append(code)
                return

    for first in range(0, len(players), _GOES_AT_ONCE):
        await asyncio.gather(*map(remove_go, players[first : first + _GOES_AT_ONCE]))
    return removed


async def _rest_of_series(store: Store, challenge: Challenge) -> list[str]:
    """The codes of those before and after it that are still stored, in order."""
    codes, first, last = list[str](), setup_of(challenge), setup_of(challenge)
    while first.previous and (found := await _state_at(store, CHALLENGE_KIND, first.previous)):
        codes.insert(0, (first := setup_of(found)).code)
    while found := await _state_at(store, CHALLENGE_KIND, last.next_code):
        codes.append((last := setup_of(found)).code)
    return codes


async def _state_at(store: Store, kind: str, code: str) -> Any:
    """None if there is no such room of that kind, or it can't be read."""
    with suppress(Damaged, RoomLost):
        if record := await store.rooms.load(code):
            return state_of(readers()[kind], record.value, record.later)
    return None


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
            await _commit(store, bar)
        return was_there

    if not beside_server(url, remove_from, replicas):
        raise click.ClickException(f"Nothing has the code {code}. {_ADVICE}")
    click.echo(f"Removed {code}, which was damaged.")


def _remove_lobby(url: str, typed: str, replicas: int | None) -> None:
    try:
        name = clean_lobby(typed)
    except Refusal as refusal:
        raise click.UsageError(refusal.message) from None
    if not beside_server(url, partial(_remove_with_its_code, name), replicas):
        raise click.ClickException(f"No hosted lobby has the name {quoted(name)}. {_ADVICE}")
    click.echo(f"Removed lobby {name}.")


async def _remove_with_its_code(name: str, store: Store) -> bool:
    engine, code = Engine(store, []), ""

    async def erase_what_it_owns() -> bool:
        """This comes first, so that after a break the command finds the lobby and goes on."""
        nonlocal code
        with suppress(Damaged, RoomLost):  # A damaged lobby can still be removed.
            if record := await store.rooms.load(lobby_code(name)):
                kind = readers()[LOBBY_KIND]
                draft = kind.draft(state_of(kind, record.value), record.seq, store.now())
                code = draft.state.code
                roster.clear(draft)
                for follow_up in kind.follow_ups(draft.state):
                    if follow_up.kind in _RECEIVERS:  # Its games go on.
                        await _deliver(store, follow_up)
        return True

    was_there = await engine.remove(lobby_code(name), erase_what_it_owns)
    if code:
        await engine.remove(code)
    return was_there


async def _deliver(store: Store, follow_up: FollowUp) -> None:
    """Do what a server would, since none may be running. A damaged receiver is left as it is."""
    kind, code = _RECEIVERS[follow_up.kind], follow_up.code
    with suppress(Damaged, RoomLost):
        while True:
            if record := await store.rooms.load(code):
                draft = kind.draft(state_of(kind, record.value), record.seq, store.now())
            elif not (draft := kind.first_draft()):
                return
            before, (token, seq) = draft.state, (record.token, record.seq) if record else (b"", 0)
            kind.receive(draft, "", follow_up.message)
            if draft.state == before:
                break
            write = write_of(kind, Write(code, token), seq, None, draft.state, [], store.now())
            if await _commit(store, write):
                break
        for onward in kind.follow_ups(draft.state) if kind.name == TERM_KIND else ():
            await _deliver(store, onward)


async def _commit(store: Store, write: Write) -> bool:
    if isinstance(stored := (await store.rooms.commit([write]))[0], Exception):
        raise stored
    return bool(stored)
