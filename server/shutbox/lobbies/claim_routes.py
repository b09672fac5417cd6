"""The routes by which a lobby is claimed, set up, shared with other owners and given up."""

import asyncio
import secrets
from functools import partial
from itertools import islice
from random import Random

from msgspec import UNSET
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shutbox.lobbies.claims import Claims
from shutbox.lobbies.directory import Directory
from shutbox.lobbies.listed_games import ListedGames
from shutbox.lobbies.owner_requests import OwnerRequests, lobby_route, name_in
from shutbox.lobbies.rules import owning
from shutbox.lobbies.rules.door import add_member
from shutbox.lobbies.rules.invitations import INVITATION_MS
from shutbox.lobbies.rules.state import MAX_KNOWN, State
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.web.addresses import address_of
from shutbox.web.requests import body, caller
from shutbox.web.responses import json_response
from shutbox.web.services import Services
from shutbox_protocol.answers import Acceptance, Invitation
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import LobbyChoices


class ClaimRoutes:
    def __init__(
        self,
        services: Services,
        owner: OwnerRequests,
        claims: Claims,
        games: ListedGames,
        directory: Directory,
    ) -> None:
        self._engine = services.engine
        self._limits = services.limits
        self._owner = owner
        self._claims = claims
        self._games = games
        self._directory = directory
        self._luck = Random()

    def routes(self) -> list[Route]:
        return [
            lobby_route("PUT", "", self.claim),
            lobby_route("DELETE", "", self.give_up),
            lobby_route("POST", "/code", self.change_code),
            lobby_route("POST", "/invitations", self.invite),
            lobby_route("DELETE", "/invitations", self.revoke),
            lobby_route("POST", "/owners", self.accept),
            lobby_route("DELETE", "/owners/{player}", self.remove_owner),
        ]

    async def claim(self, request: Request) -> Response:
        """Claim a free name, or change the settings of a lobby that the caller owns."""
        name, player = name_in(request), caller(request)
        choices = await body(request, LobbyChoices)
        if name == MAIN_LOBBY:
            raise Refusal("not_allowed", "Nobody can own the front page's lobby.")
        state = (
            None if await self._claims.of(name) else await self._create(request, player, choices)
        )
        state = state or await self._owner.change(
            request, partial(owning.configure, choices=choices)
        )
        renames = choices.names == "made_up" or choices.language is not UNSET
        if renames or choices.rules is not UNSET or choices.turn_seconds is not UNSET:
            await self._games.enforce(state, finished_too=renames)
        await self._directory.count(state)
        return await self._owner.answer(request)

    async def give_up(self, request: Request) -> Response:
        state = await self._owner.owned(request)
        await self._claims.give_up(state)
        await self._engine.store.directory.drop(state.name)
        self._engine.store.messages.announce(state.name)
        return await self._owner.answer(request)

    async def change_code(self, request: Request) -> Response:
        state = await self._claims.change_code(await self._owner.about_to_change(request))
        self._engine.store.messages.announce(state.name)
        return await self._owner.answer(request)

    async def invite(self, request: Request) -> Response:
        key, until = secrets.token_urlsafe(16), self._engine.now() + INVITATION_MS
        await self._owner.change(request, partial(owning.invite, key=key))
        return json_response(Invitation(key, until), 201)

    async def revoke(self, request: Request) -> Response:
        return await self._owner.apply(request, owning.revoke_invitations)

    async def accept(self, request: Request) -> Response:
        name, player = name_in(request), caller(request)
        key = (await body(request, Acceptance)).key
        await self._claims.change(name, partial(owning.accept, player=player, key=key))
        self._engine.store.messages.announce(name)
        return await self._owner.answer(request)

    async def remove_owner(self, request: Request) -> Response:
        player, by = request.path_params["player"], caller(request)
        return await self._owner.apply(request, partial(owning.remove_owner, player=player, by=by))

    async def _create(self, request: Request, player: str, choices: LobbyChoices) -> State | None:
        """None if someone else was quicker."""
        name, address, engine = name_in(request), address_of(request.scope), self._engine
        draft = owning.claim(name, player, engine.maker_of(address), choices, engine.now())
        self._limits.claims.check(address)
        self._limits.may_make_room(address)
        for guest in islice(await self._games.guests_of(name, player), MAX_KNOWN):
            add_member(draft, guest, self._luck)
            await asyncio.sleep(0)
        self._limits.claims.take(address)
        if not await self._claims.create(draft):
            return None
        engine.store.messages.announce(name)
        return draft.state
