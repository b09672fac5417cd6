"""A party's HTTP routes."""

import asyncio
import secrets
from collections import OrderedDict
from functools import partial
from itertools import count
from typing import Any

import msgspec
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from shutbox.engine.kind import Edit
from shutbox.games.door import Door
from shutbox.games.history import history_route
from shutbox.games.openings import Openings
from shutbox.lobbies.rules.invitations import INVITATION_MS
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.parties.history import Histories, Identity, identity_of
from shutbox.parties.kind import Parties
from shutbox.parties.rules import referee
from shutbox.parties.rules.masks import Masking
from shutbox.parties.rules.report import report_of, sheet_of
from shutbox.parties.rules.review import Reviewer
from shutbox.parties.rules.state import Draft, State, rules_of
from shutbox.parties.socket import party_socket
from shutbox.web.addresses import address_of
from shutbox.web.requests import body, caller, query, room_code
from shutbox.web.responses import json_response
from shutbox.web.services import Services
from shutbox.web.sheets import json_or_sheet
from shutbox_protocol.answers import Acceptance, Invitation, Review, TableCode
from shutbox_protocol.errors import Refusal
from shutbox_protocol.parties.answers import PartyState, Report
from shutbox_protocol.parties.commands import NewParty

KEPT_REVIEWS = 16
_STEPS_IN_A_SLICE = 5  # of a review: updates read, turns reviewed or seats summed up


class PartyRoutes:
    def __init__(self, services: Services, kind: Parties, door: Door) -> None:
        self._services = services
        self._engine = services.engine
        self._answers = services.answers
        self._kind = kind
        self._histories = Histories(services.engine)
        self._reviews: OrderedDict[Identity, Review] = OrderedDict()  # oldest first
        self._openings = Openings(services, kind, door)

    def routes(self) -> list[BaseRoute]:
        history = history_route(self._services, self._kind.name, self._history)
        return [
            Route("/api/parties", self.create, methods=["POST"]),
            Route("/api/parties/{code}", self.party),
            Route("/api/parties/{code}/history", history),
            Route("/api/parties/{code}/review", self.review),
            Route("/api/parties/{code}/report", self.report),
            Route("/api/parties/{code}/invitations", self.invite, methods=["POST"]),
            Route("/api/parties/{code}/invitations", self.revoke, methods=["DELETE"]),
            Route("/api/parties/{code}/hosts", self.accept, methods=["POST"]),
            Route("/api/parties/{code}/hosts/{player}", self.dismiss, methods=["DELETE"]),
            WebSocketRoute("/ws/parties/{code}", party_socket(self._services, self._openings)),
        ]

    async def title_of(self, code: str) -> str:
        """A preview goes wherever a link does, so it is masked even if a host has allowed it."""
        title, masker = (await self._state(code)).party.title, self._kind.given.masker
        return masker.mask(title) if masker else title

    async def create(self, request: Request) -> Response:
        player, address = caller(request), address_of(request.scope)
        query(request)
        options = await body(request, NewParty)
        self._services.limits.may_make_room(address)
        return json_response(TableCode(await self._openings.host(player, address, options)), 201)

    async def party(self, request: Request) -> Response:
        async def read(code: str) -> PartyState:
            state = await self._state(code)
            party = state.party
            if party.lobby == MAIN_LOBBY:
                masking = Masking(state, self._kind.given.masker)
                party = replace(party, title=masking.title(), players=masking.players())
            return PartyState(len(state.hidden.public_seqs), party)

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
        player, asked = caller(request), query(request, "format", "lang")

        async def read(code: str) -> Report:
            state = await self._state(code)
            referee.require_host(state, player)
            review = await self._review(state)
            await asyncio.sleep(0)
            report = report_of(state, review)
            await asyncio.sleep(0)
            return report

        # Each caller has an answer of their own, so only a host ever finds one there.
        found = await self._answers.json(request, self._kind.name, ("report", player), read)
        report = msgspec.json.decode(found, type=Report)
        return await json_or_sheet(asked, report, sheet_of, f"shutbox-{report.code}")

    async def invite(self, request: Request) -> Response:
        key, until = secrets.token_urlsafe(16), self._engine.now() + INVITATION_MS
        await self._change(request, partial(referee.invite_host, player=caller(request), key=key))
        return json_response(Invitation(key, until), 201)

    async def revoke(self, request: Request) -> Response:
        edit = partial(referee.revoke_invitations, player=caller(request))
        return json_response(TableCode(await self._change(request, edit, is_needed=True)))

    async def dismiss(self, request: Request) -> Response:
        other = request.path_params["player"]
        edit = partial(referee.dismiss_host, player=caller(request), other=other)
        return json_response(TableCode(await self._change(request, edit, is_needed=True)))

    async def accept(self, request: Request) -> Response:
        player, key = caller(request), (await body(request, Acceptance)).key
        edit = partial(referee.accept_hosting, player=player, key=key)
        return json_response(TableCode(await self._change(request, edit)))

    async def _change(self, request: Request, edit: Edit[Draft], *, is_needed: bool = False) -> str:
        query(request)
        limits, address, player = self._services.limits, address_of(request.scope), caller(request)

        async def change() -> int:
            await room.load()
            await self._openings.door.check_return(self._kind, room, player)
            return await room.submit(edit)

        with limits.looking_up(address):
            code = room_code(request.path_params["code"], self._kind.name)
            with self._engine.borrow(self._kind, code) as room:
                counted = [(limits.changes, (code, player))]
                await limits.change(address, counted, change, is_needed=is_needed)
        return code

    async def _state(self, code: str) -> State:
        return (await self._engine.read(self._kind, code))[1]

    async def _history(self, code: str, after: int) -> tuple[list[Any], bool]:
        return await self._histories.page(await self._state(code), after)

    async def _review(self, state: State) -> Review:
        """A finished party's can't change, and serves each host's report as well."""
        if state.party.phase != "finished":
            return await self._work_out_review(state)
        if not (review := self._reviews.get(party := identity_of(state))):
            review = self._reviews[party] = await self._work_out_review(state)
            if len(self._reviews) > KEPT_REVIEWS:
                self._reviews.popitem(last=False)
        return review

    async def _work_out_review(self, state: State) -> Review:
        self._engine.metrics.answers.inc()
        reviewer = Reviewer(state, await self._services.solutions.of(rules_of(state.party.rules)))
        steps, seats = count(1), []

        async def share_the_loop() -> None:
            if next(steps) % _STEPS_IN_A_SLICE == 0:
                await asyncio.sleep(0)

        async for update in self._histories.updates(state):
            await share_the_loop()
            for _ in reviewer.reading(msgspec.json.decode(update)):
                await share_the_loop()
        for seat in reviewer.seats:
            await share_the_loop()
            seats.append(seat.review() if seat else None)
        return Review(reviewer.aim, seats)
