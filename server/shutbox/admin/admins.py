"""The input by which a route is for admins only."""

from typing import Annotated, NamedTuple

from shutbox.admin.record import RecordRoom
from shutbox.lobbies.staff import StaffRoom
from shutbox.people.callers import required_caller
from shutbox.people.register import Caller
from shutbox.web.requests import ApiRequest, Input
from shutbox_protocol.admin import DeedKind
from shutbox_protocol.errors import Refusal


class CheckedAdmin(NamedTuple):
    caller: Caller
    request: ApiRequest

    async def did(self, deed: DeedKind, target: str = "") -> None:
        """Record a deed that is done. `target` is a code, a lobby, a player, a maker or a word."""
        await self.request.part(RecordRoom).note(self.caller.player, deed, target)


async def _admin(request: ApiRequest) -> CheckedAdmin:
    request.checked_query()
    caller = await required_caller(request)
    if not (await request.part(StaffRoom).read()).has_admin(caller):
        raise Refusal("not_allowed", "Only this server's admins may do that.", "not_admin")
    return CheckedAdmin(caller, request)


Admin = Annotated[CheckedAdmin, Input(_admin, secret="required", who="The server's admins")]
"""It must be a handler's first input, so that nobody else learns anything from a refusal."""
