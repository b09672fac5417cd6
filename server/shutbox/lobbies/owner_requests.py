"""What every owner's route does: check the caller, change the lobby, and answer with it."""

from collections.abc import Awaitable, Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shutbox.engine.kind import Edit
from shutbox.lobbies.claims import Claims, Unclaimed
from shutbox.lobbies.reader import Reader
from shutbox.lobbies.rules import owning
from shutbox.lobbies.rules.state import Draft, State
from shutbox.lobbies.store_names import lobby_code
from shutbox.web.addresses import address_of
from shutbox.web.requests import caller, lobby_name, query
from shutbox.web.responses import json_response
from shutbox.web.services import Services
from shutbox_protocol.errors import Refusal


class OwnerRequests:
    def __init__(self, services: Services, claims: Claims, reader: Reader) -> None:
        self._engine = services.engine
        self._limits = services.limits
        self._claims = claims
        self._reader = reader

    async def owned(self, request: Request) -> State:
        """The lobby, if the caller owns it."""
        player, claim = caller(request), await self._claims.of(name_in(request))
        is_owner = claim and player in claim.state.owners
        # An owner has a limit of their own, so nobody on their address can keep them out.
        self._limits.may_read(player if is_owner else address_of(request.scope))
        if not claim:
            raise Refusal("not_allowed", Unclaimed().message)
        owning.require_owner(claim.state, player)
        return claim.state

    async def change(self, request: Request, edit: Edit[Draft]) -> State:
        name, player = (await self.owned(request)).name, caller(request)
        address = address_of(request.scope)

        def as_owner(draft: Draft) -> None:
            owning.require_owner(draft.state, player)
            edit(draft)

        self._limits.may_move(address)
        self._limits.crowds_changes.take((lobby_code(name), "owners"))
        return await self._claims.change(name, as_owner)

    async def apply(self, request: Request, edit: Edit[Draft]) -> Response:
        return await self.answer((await self.change(request, edit)).name)

    async def answer(self, name: str) -> Response:
        """Tell the lobby's sockets that it has changed, and answer with it as it stands."""
        self._engine.store.messages.announce(name)
        return json_response(await self._reader.read(name))


def lobby_route(
    method: str, path: str, endpoint: Callable[[Request], Awaitable[Response]]
) -> Route:
    return Route("/api/lobbies/{name}" + path, endpoint, methods=[method])


def name_in(request: Request) -> str:
    """The lobby's name. None of these routes takes a query."""
    query(request)
    return lobby_name(request)
