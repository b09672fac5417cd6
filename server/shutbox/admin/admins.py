"""The input by which a route is for admins only."""

from collections.abc import Collection
from contextlib import suppress
from typing import Annotated, NamedTuple

from shutbox.admin.record import RecordRoom
from shutbox.lobbies.staff import StaffRoom
from shutbox.people.callers import required_caller
from shutbox.people.register import Caller, Register
from shutbox.people.rules.state import Person
from shutbox.web.requests import ApiRequest, Input
from shutbox_protocol.admin import DeedKind
from shutbox_protocol.errors import Refusal

PEOPLE_AT_ONCE = 10


class CheckedAdmin(NamedTuple):
    caller: Caller
    request: ApiRequest

    async def did(self, deed: DeedKind, target: str = "") -> None:
        """Record a deed that is done. `target` is a code, a lobby, a player, a maker or a word."""
        await self.request.part(RecordRoom).note(self.caller.player, deed, target)

    async def people(self, players: Collection[str]) -> dict[str, Person]:
        """Those of the players who are kept, and whose rooms can be read."""

        async def find(player: str) -> Person | None:
            with suppress(Refusal):
                return await self.request.part(Register).find(player)
            return None

        found = await self.request.gather(map(find, players), PEOPLE_AT_ONCE)
        return {player: it for player, it in zip(players, found, strict=True) if it}


async def _admin(request: ApiRequest) -> CheckedAdmin:
    request.checked_query()
    caller = await required_caller(request)
    if not (await request.part(StaffRoom).read()).has_admin(caller):
        raise Refusal("not_allowed", "Only this server's admins may do that.", "not_admin")
    return CheckedAdmin(caller, request)


Admin = Annotated[CheckedAdmin, Input(_admin, secret="required", who="The server's admins")]
"""It must be a handler's first input, so that nobody else learns anything from a refusal."""
