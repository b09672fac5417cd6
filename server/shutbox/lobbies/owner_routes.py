"""The routes by which a lobby is claimed and run."""

import secrets
from functools import partial
from random import Random

from msgspec import UNSET
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from shutbox.engine.kind import Edit
from shutbox.game.invitations import INVITATION_MS
from shutbox.lobbies.claims import Claims, Unclaimed
from shutbox.lobbies.directory import Directory
from shutbox.lobbies.listed_games import ListedGames
from shutbox.lobbies.lists import MAIN_LOBBY, lobby_code
from shutbox.lobbies.reader import Reader
from shutbox.lobbies.rules import owning
from shutbox.lobbies.rules.door import add_member
from shutbox.lobbies.rules.state import Draft, State
from shutbox.web.addresses import address_of
from shutbox.web.requests import body, caller, lobby_name, query, room_code
from shutbox.web.responses import json_response
from shutbox.web.services import Services
from shutbox_protocol.answers import Acceptance, Invitation
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import (
    Bans,
    LobbyChoices,
    Merge,
    NewSeason,
    Person,
    WhichParty,
    WhichPlayer,
)


class OwnerRoutes:
    def __init__(
        self,
        services: Services,
        claims: Claims,
        reader: Reader,
        games: ListedGames,
        directory: Directory,
    ) -> None:
        self._engine = services.engine
        self._limits = services.limits
        self._claims = claims
        self._reader = reader
        self._games = games
        self._directory = directory
        self._luck = Random()

    def routes(self) -> list[BaseRoute]:
        return [
            Route(f"/api/lobbies/{{name}}{path}", endpoint, methods=[method])
            for method, path, endpoint in (
                ("PUT", "", self.claim),
                ("DELETE", "", self.give_up),
                ("POST", "/invitations", self.invite),
                ("POST", "/owners", self.accept),
                ("DELETE", "/owners/{player}", self.remove_owner),
                ("GET", "/bans", self.bans),
                ("POST", "/bans", self.ban),
                ("DELETE", "/bans/{player}", self.unban),
                ("POST", "/renames", self.rename),
                ("POST", "/calls", self.call),
                ("DELETE", "/games/{code}", self.end_or_strike),
                ("POST", "/merges", self.merge),
                ("POST", "/seasons", self.begin_season),
            )
        ]

    async def claim(self, request: Request) -> Response:
        name, player = _name(request), caller(request)
        choices = await body(request, LobbyChoices)
        if name == MAIN_LOBBY:
            raise Refusal("not_allowed", "Nobody can own the front page's lobby.")
        state = None if await self._claims.of(name) else await self._found(request, player, choices)
        state = state or await self._change(request, partial(owning.configure, choices=choices))
        if choices.names is not UNSET or choices.language is not UNSET:
            await self._games.enforce(state)
        await self._directory.count(state)
        return await self._lobby(name)

    async def give_up(self, request: Request) -> Response:
        name = (await self._owned(request)).name
        await self._engine.store.rooms.remove(lobby_code(name))
        await self._engine.store.directory.drop(name)
        return await self._lobby(name)

    async def invite(self, request: Request) -> Response:
        key, until = secrets.token_urlsafe(16), self._engine.store.now() + INVITATION_MS
        await self._change(request, partial(owning.invite, key=key))
        return json_response(Invitation(key, until), 201)

    async def accept(self, request: Request) -> Response:
        name, player = _name(request), caller(request)
        key = (await body(request, Acceptance)).key
        self._limits.may_read(address_of(request.scope))
        await self._claims.change(name, partial(owning.accept, player=player, key=key))
        return await self._lobby(name)

    async def remove_owner(self, request: Request) -> Response:
        player = request.path_params["player"]
        return await self._apply(request, partial(owning.remove_owner, player=player))

    async def bans(self, request: Request) -> Response:
        bans = (await self._owned(request)).bans
        return json_response(Bans([Person(*ban) for ban in bans.items()]))

    async def ban(self, request: Request) -> Response:
        who = await body(request, WhichPlayer)
        state = await self._change(request, partial(owning.ban, player=who.player, name=who.name))
        await self._games.enforce(state, [who.player])
        return await self._lobby(state.name)

    async def unban(self, request: Request) -> Response:
        player = request.path_params["player"]
        return await self._apply(request, partial(owning.unban, player=player))

    async def rename(self, request: Request) -> Response:
        player = (await body(request, WhichPlayer)).player
        state = await self._change(request, partial(owning.rename, player=player, luck=self._luck))
        await self._games.enforce(state, [player])
        return await self._lobby(state.name)

    async def call(self, request: Request) -> Response:
        name = (await self._owned(request)).name
        code = room_code((await body(request, WhichParty)).code, "party")
        found = await self._games.find(name, code)
        if not found or found[0].name != "party":
            raise Refusal("not_found", "This lobby has no party with that code.")
        return await self._apply(request, partial(owning.call, code=code))

    async def end_or_strike(self, request: Request) -> Response:
        name = (await self._owned(request)).name
        code = room_code(request.path_params["code"], "game")
        ended_at = await self._games.stop(name, code)
        return await self._apply(request, partial(owning.strike, code=code, ended_at=ended_at))

    async def merge(self, request: Request) -> Response:
        rows = await body(request, Merge)
        return await self._apply(request, partial(owning.merge, player=rows.player, into=rows.into))

    async def begin_season(self, request: Request) -> Response:
        number = (await body(request, NewSeason)).season
        return await self._apply(request, partial(owning.begin_season, number=number))

    async def _found(self, request: Request, player: str, choices: LobbyChoices) -> State | None:
        """None if someone else was quicker."""
        name, address, engine = _name(request), address_of(request.scope), self._engine
        draft = owning.claim(name, player, engine.maker_of(address), choices, engine.store.now())
        self._limits.claims.check(address)
        self._limits.may_make_room(address)
        for guest in await self._games.guests_of(name, player):
            add_member(draft, guest, self._luck)
        self._limits.claims.take(address)
        return (
            draft.state if await engine.create(self._claims.kind, lobby_code(name), draft) else None
        )

    async def _owned(self, request: Request) -> State:
        """An owner has a limit of their own, so nobody on their address can keep them out."""
        player, claim = caller(request), await self._claims.of(_name(request))
        is_owner = claim and player in claim.state.owners
        self._limits.may_read(player if is_owner else address_of(request.scope))
        if not claim:
            raise Refusal("not_allowed", Unclaimed().message)
        owning.require_owner(claim.state, player)
        return claim.state

    async def _change(self, request: Request, edit: Edit[Draft]) -> State:
        name, player = (await self._owned(request)).name, caller(request)
        address = address_of(request.scope)

        def as_owner(draft: Draft) -> None:
            owning.require_owner(draft.state, player)
            edit(draft)

        self._limits.may_move(address)
        self._limits.crowds_changes.take((lobby_code(name), "owners"))
        return await self._claims.change(name, as_owner)

    async def _apply(self, request: Request, edit: Edit[Draft]) -> Response:
        return await self._lobby((await self._change(request, edit)).name)

    async def _lobby(self, name: str) -> Response:
        self._engine.store.messages.announce(name)
        return json_response(await self._reader.read(name))


def _name(request: Request) -> str:
    query(request)
    return lobby_name(request)
