"""What every owner's route does: check the caller, change the lobby, and answer with it."""

from collections.abc import Awaitable, Callable

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shutbox.engine.kind import Edit
from shutbox.lobbies.claims import Claim, Claims, Unclaimed
from shutbox.lobbies.directory import Directory
from shutbox.lobbies.reader import Reader
from shutbox.lobbies.rules import door, owning
from shutbox.lobbies.rules.state import Draft, State
from shutbox.lobbies.store_names import lobby_code
from shutbox.web.addresses import address_of
from shutbox.web.requests import caller, lobby_name, query
from shutbox.web.responses import json_response
from shutbox.web.services import Services
from shutbox_protocol.answers import LobbyList, OwnedLobby
from shutbox_protocol.errors import Refusal


class OwnerRequests:
    def __init__(
        self, services: Services, claims: Claims, reader: Reader, directory: Directory
    ) -> None:
        self._engine = services.engine
        self._limits = services.limits
        self._claims = claims
        self._reader = reader
        self._directory = directory

    async def owned(self, request: Request) -> State:
        """The lobby, if the caller owns it."""
        player, claim = caller(request), await self._claims.of(name_in(request))
        if not claim:
            raise Refusal("not_allowed", Unclaimed().message)
        owning.require_owner(claim.state, player)
        return claim.state

    async def about_to_change(self, request: Request) -> State:
        """The same, once the change has been counted."""
        state = await self.owned(request)
        self._limits.may_move(address_of(request.scope))
        self._limits.crowds_changes.take((lobby_code(state.name), "owners"))
        return state

    async def change(self, request: Request, edit: Edit[Draft]) -> State:
        """The lobby's sockets are told at once, since reaching its games may take a while."""
        name, player = (await self.about_to_change(request)).name, caller(request)

        def as_owner(draft: Draft) -> None:
            owning.require_owner(draft.state, player)
            edit(draft)

        state = await self._claims.change(name, as_owner)
        self._engine.store.messages.announce(name)
        return state

    async def apply(self, request: Request, edit: Edit[Draft]) -> Response:
        await self.change(request, edit)
        return await self.answer(request)

    async def answer(self, request: Request) -> Response:
        """With the lobby as it stands."""
        claim, lobby = await self._reader.read(name_in(request))
        if claim and door.why_not_read(claim.state, caller(request)):
            # They have just stopped being its owner.
            lobby = LobbyList(lobby.name, [], [], None, (), None, 0)
        return json_response(await self.as_seen_by(caller(request), claim, lobby))

    async def as_seen_by(self, player: str | None, claim: Claim | None, lobby: LobbyList) -> object:
        if not claim or player not in claim.state.owners:
            return lobby
        state = await self._claims.with_working_code(claim.state)
        unlisted = await self._directory.why_unlisted(state)
        return OwnedLobby(
            **asdict(lobby), code=state.code, unlisted=unlisted, link_changed=state.link_changed
        )


def lobby_route(
    method: str, path: str, endpoint: Callable[[Request], Awaitable[Response]]
) -> Route:
    return Route("/api/lobbies/{name}" + path, endpoint, methods=[method])


def name_in(request: Request) -> str:
    """The lobby's name. None of these routes takes a query."""
    query(request)
    return lobby_name(request)
