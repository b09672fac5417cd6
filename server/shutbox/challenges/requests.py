"""What a challenge's routes share."""

from collections.abc import Hashable
from functools import partial
from typing import Annotated

from shutbox.challenges.kind import Challenges
from shutbox.challenges.rules import state as rules
from shutbox.engine.engine import Engine
from shutbox.engine.kind import Edit
from shutbox.lobbies.rules.state import State as HostedLobby
from shutbox.names.text import clean_name
from shutbox.people.register import Caller, Register
from shutbox.people.rules import places
from shutbox.web.requests import ApiRequest, code_of
from shutbox.web.token_bucket import Limit
from shutbox_protocol.answers import TableCode

Code = Annotated[str, code_of("challenge")]


def name_in(typed: str | None) -> str | None:
    return None if typed is None else clean_name(typed)


def own_name(caller: Caller, lobby: HostedLobby | None = None) -> str | None:
    """For a caller who gives none. A result renames its league row, so that name comes first."""
    row = lobby and lobby.league.rows.get(caller.player)
    return (row and row.name) or (caller.person and caller.person.name) or None


async def change(
    request: ApiRequest,
    code: str,
    player: str,
    edit: Edit[rules.Draft],
    *,
    is_passed_on: bool = False,
) -> rules.Challenge:
    """An edit `is_passed_on` if it changes a name in the score that later challenges keep."""
    limits = request.limits
    counted: list[tuple[Limit, Hashable]] = [(limits.changes, (code, player))]
    if is_passed_on:
        counted.append((limits.series_names, request.address))
    with request.part(Engine).borrow(request.part(Challenges), code) as room:

        async def store() -> int:
            limits.stored_bytes.count(request.address, stored := await room.submit(edit))
            return stored

        await limits.change(request.address, counted, store)
        return room.state


async def followed(request: ApiRequest, caller: Caller, code: str) -> TableCode:
    """Put a challenge among those that a kept person's front page looks at."""
    if caller.person:
        await request.part(Register).note(caller.person, partial(places.follow, code=code))
    return TableCode(code)
