"""A party's HTTP routes."""

import asyncio
import secrets
from functools import partial
from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from shutbox.engine.engine import HISTORY_PAGE
from shutbox.engine.kind import Edit
from shutbox.game.invitations import INVITATION_MS
from shutbox.lobbies.door import Door
from shutbox.odds.review import SeatReviewer
from shutbox.parties.kind import Parties
from shutbox.parties.openings import Openings
from shutbox.parties.rules import referee
from shutbox.parties.rules.report import report_of, sheet_of
from shutbox.parties.rules.review import reviewing
from shutbox.parties.rules.state import Draft, State, rules_of, seated
from shutbox.parties.socket import PartyConversation
from shutbox.web.addresses import address_of
from shutbox.web.conversation import SocketEndpoint
from shutbox.web.history import history_route
from shutbox.web.requests import body, caller, query, room_code
from shutbox.web.responses import json_response
from shutbox.web.services import Services
from shutbox.web.sheets import sheet_response, wants_sheet
from shutbox_protocol.answers import Acceptance, Aim, Invitation, Review, TableCode
from shutbox_protocol.errors import Refusal
from shutbox_protocol.parties.answers import PartyState, Report
from shutbox_protocol.parties.commands import NewParty

_UPDATES_AT_ONCE = 20


class PartyRoutes:
    def __init__(self, services: Services, kind: Parties, door: Door) -> None:
        self._services = services
        self._engine = services.engine
        self._answers = services.answers
        self._kind = kind
        self._openings = Openings(services, kind, door)

    def routes(self) -> list[BaseRoute]:
        conversation = partial(PartyConversation, self._openings, self._services)
        history = history_route(self._services, self._kind.name, self._history)
        return [
            Route("/api/parties", self.create, methods=["POST"]),
            Route("/api/parties/{code}", self.party),
            Route("/api/parties/{code}/history", history),
            Route("/api/parties/{code}/review", self.review),
            Route("/api/parties/{code}/report", self.report),
            Route("/api/parties/{code}/invitations", self.invite, methods=["POST"]),
            Route("/api/parties/{code}/hosts", self.accept, methods=["POST"]),
            WebSocketRoute("/ws/parties/{code}", SocketEndpoint(conversation)),
        ]

    async def title_of(self, code: str) -> str:
        """It is masked, since it may be on a big screen."""
        return self._kind.mask((await self._state(code)).party.title)

    async def create(self, request: Request) -> Response:
        player, address = caller(request), address_of(request.scope)
        query(request)
        options = await body(request, NewParty)
        self._services.limits.may_make_room(address)
        return json_response(TableCode(await self._openings.host(player, address, options)), 201)

    async def party(self, request: Request) -> Response:
        async def read(code: str) -> PartyState:
            state = await self._state(code)
            return PartyState(len(state.hidden.marks), state.party)

        query(request)
        return await self._answers.respond(request, self._kind.name, "state", read)

    async def review(self, request: Request) -> Response:
        async def read(code: str) -> Review:
            state = await self._state(code)
            if state.party.phase != "finished":
                raise Refusal("wrong_phase", "The review is ready once the party is over.")
            return await self._review(state)

        query(request)
        return await self._answers.respond(request, self._kind.name, "review", read)

    async def report(self, request: Request) -> Response:
        player, as_sheet = caller(request), wants_sheet(query(request, "format"))

        async def read(code: str) -> Report:
            state = await self._state(code)
            referee.require_host(state.party, player)
            return report_of(state, await self._review(state))

        # Each caller has an answer of their own, so only a host ever finds one there.
        found = await self._answers.json(request, self._kind.name, ("report", player), read)
        report = msgspec.json.decode(found, type=Report)
        if as_sheet:
            return sheet_response(sheet_of(report), f"shutbox-{report.code}")
        return json_response(report)

    async def invite(self, request: Request) -> Response:
        key, until = secrets.token_urlsafe(16), self._engine.store.now() + INVITATION_MS
        await self._change(request, partial(referee.invite_host, player=caller(request), key=key))
        return json_response(Invitation(key, until), 201)

    async def accept(self, request: Request) -> Response:
        player, key = caller(request), (await body(request, Acceptance)).key
        code = await self._change(request, partial(referee.accept_hosting, player=player, key=key))
        return json_response(TableCode(code))

    async def _change(self, request: Request, edit: Edit[Draft]) -> str:
        query(request)
        limits, address = self._services.limits, address_of(request.scope)
        with limits.looking_up(address):
            code = room_code(request.path_params["code"], self._kind.name)
            with self._engine.borrow(self._kind, code) as room:
                counted = [(limits.changes, (code, caller(request)))]
                await limits.change(address, counted, lambda: room.submit(edit))
        return code

    async def _state(self, code: str) -> State:
        return (await self._engine.read(self._kind, code))[1]

    async def _history(self, code: str, after: int) -> tuple[list[dict[str, Any]], bool]:
        marks = (await self._state(code)).hidden.marks[after:]
        return await self._updates(code, marks[:HISTORY_PAGE]), len(marks) > HISTORY_PAGE

    async def _updates(self, code: str, marks: tuple[int, ...]) -> list[dict[str, Any]]:
        """Only the public updates. Between them the store holds each answer and wrong try."""
        updates = []
        for first in range(0, len(marks), _UPDATES_AT_ONCE):
            some = marks[first : first + _UPDATES_AT_ONCE]
            updates += await self._engine.updates_at(self._kind, code, some)
        return updates

    async def _review(self, state: State) -> Review:
        party, rules = state.party, rules_of(state.party.rules)
        self._engine.metrics.answers.inc()
        aim: Aim = "shut" if party.daily else "score"
        solution = await self._services.solutions.of(rules)
        seats = {seat: SeatReviewer(rules, aim, solution) for seat, _ in seated(party)}
        for _ in reviewing(await self._updates(party.code, state.hidden.marks), seats):
            await asyncio.sleep(0)
        every = range(len(party.players))
        return Review(aim, [seats[seat].review() if seat in seats else None for seat in every])
