"""A party's HTTP routes: those of every game, the host's report, and co-hosting."""

import asyncio
from collections import OrderedDict
from functools import partial
from itertools import count
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from shutbox.engine.engine import Engine
from shutbox.engine.kind import Edit
from shutbox.games.door import Door
from shutbox.games.openings import Openings
from shutbox.games.routes import GameApi, game_routes
from shutbox.games.seats import Seats
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.rules.invitations import INVITATION_MS
from shutbox.lobbies.rules.state import is_pupil
from shutbox.lobbies.rulings import enforce
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.parties.history import Histories, Identity, identity_of
from shutbox.parties.kind import Parties
from shutbox.parties.rules import referee
from shutbox.parties.rules.masks import Masking
from shutbox.parties.rules.report import report_of, sheet_of
from shutbox.parties.rules.review import Reviewer
from shutbox.parties.rules.state import Draft, State, rules_of
from shutbox.people.callers import Player, required_caller
from shutbox.people.keys import new_link_key
from shutbox.people.register import Register
from shutbox.web.requests import ApiRequest, Input, code_of
from shutbox.web.responses import Encoded
from shutbox.web.routing import Cost
from shutbox.web.services import Services
from shutbox.web.sheets import SheetQuery, json_or_sheet
from shutbox_protocol.answers import Acceptance, Invitation, Review, TableCode
from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import tidy_code
from shutbox_protocol.parties.answers import PartyHistoryPage, PartyState, Report
from shutbox_protocol.parties.commands import NewParty

KEPT_REVIEWS = 16
_STEPS_IN_A_SLICE = 5  # of a review: updates read, turns reviewed or seats summed up


class PartyApi(GameApi):
    noun = "party"
    options_type = NewParty
    state_type = PartyState
    history_type = PartyHistoryPage
    is_state_costly = True

    def __init__(self, services: Services, kind: Parties, openings: Openings[Any, Any]) -> None:
        self.openings = openings
        self._engine = services.engine
        self._solutions = services.solutions
        self._kind = kind
        self._histories = Histories(services.engine)
        self._reviews: OrderedDict[Identity, Review] = OrderedDict()  # oldest first

    async def state(self, code: str) -> PartyState:
        state = await self._read(code)
        party = state.party
        if party.lobby == MAIN_LOBBY:
            masking = Masking(state, self._kind.given.masker)
            party = replace(party, title=masking.title(), players=masking.players())
        return PartyState(len(state.hidden.public_seqs), party)

    async def title(self, code: str) -> str:
        """A preview goes wherever a link does, so it is masked even if a host has allowed it."""
        title, masker = (await self._read(code)).party.title, self._kind.given.masker
        return masker.mask(title) if masker else title

    async def history(self, code: str, after: int) -> tuple[list[Any], bool]:
        return await self._histories.page(await self._read(code), after)

    async def review(self, code: str) -> Review:
        state = await self._read(code)
        if state.party.phase != "finished":
            raise Refusal("wrong_phase", "The review is ready once the party is over.")
        return await self._review_of(state)

    async def report(self, code: str, host: str) -> Report:
        state = await self._read(code)
        referee.require_host(state, host)
        if state.hidden.has_pupils and not state.hidden.is_lesson:
            raise _not_for_classmates()
        review = await self._review_of(state)
        await asyncio.sleep(0)
        report = report_of(state, review)
        await asyncio.sleep(0)
        return report

    async def _read(self, code: str) -> State:
        return (await self._engine.read(self._kind, code))[1]

    async def _review_of(self, state: State) -> Review:
        """A finished party's review can't change, so it is kept, and serves every host's report."""
        if state.party.phase != "finished":
            return await self._work_out_review(state)
        if not (review := self._reviews.get(party := identity_of(state))):
            review = self._reviews[party] = await self._work_out_review(state)
            if len(self._reviews) > KEPT_REVIEWS:
                self._reviews.popitem(last=False)
        return review

    async def _work_out_review(self, state: State) -> Review:
        self._engine.metrics.answers.inc()
        reviewer = Reviewer(state, await self._solutions.of(rules_of(state.party.rules)))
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
        return Review(reviewer.aim, seats, key_choice=reviewer.key_choice())


routes = game_routes("parties", PartyApi)


async def _host(request: ApiRequest) -> str:
    caller, code = await required_caller(request), tidy_code(request.path_params["code"])
    return await request.part(Seats).player_at(request.part(Parties), code, caller, as_host=True)


Code = Annotated[str, code_of("party")]
# The referee checks this right as part of each edit, so that it holds at the moment of the commit.
Host = Annotated[str, Input(_host, secret="required", who="The party's host or a co-host")]
CHANGE = Cost("a player's changes to a room")


@routes.add("GET /api/parties/{code}/report", "How each player did, as JSON or a spreadsheet.")
async def report(
    parties: PartyApi,
    services: Services,
    request: ApiRequest,
    host: Host,
    query: SheetQuery,
    code: Code,
) -> Encoded[Report]:
    if await _is_a_pupil(request, host):
        raise _not_for_classmates()
    # Each caller has an answer of their own, so only a host ever finds one there.
    read = partial(parties.report, code, host)
    found = await services.answers.json(request, code, ("report", host), read)
    report = msgspec.json.decode(found, type=Report)
    rows_of = partial(sheet_of, is_for_people=query.format == "xlsx")
    return await json_or_sheet(query, report, rows_of, f"shutbox-{report.code}")


async def _is_a_pupil(request: ApiRequest, player: str) -> bool:
    person = await request.part(Register).find(player)
    lobby = person.roster if person else None
    claim = await request.part(Claims).of(lobby, even_held=True) if lobby else None
    return bool(claim and is_pupil(claim.state, player))


def _not_for_classmates() -> Refusal:
    message = "A class's party has a report only if an owner of its lobby hosts it."
    return Refusal("not_allowed", f"{message} No pupil may read one.", "pupils")


@routes.add(
    "POST /api/parties/{code}/invitations",
    "Make a key that turns its first user into a co-host.",
    status=201,
    cost=CHANGE,
)
async def invite(engine: Engine, request: ApiRequest, host: Host, code: Code) -> Invitation:
    key, until = new_link_key(), engine.now() + INVITATION_MS
    await _change(request, code, host, partial(referee.invite_host, player=host, key=key))
    return Invitation(key, until)


@routes.add("DELETE /api/parties/{code}/invitations", "Revoke every unused key.", cost=CHANGE)
async def revoke(request: ApiRequest, host: Host, code: Code) -> TableCode:
    edit = partial(referee.revoke_invitations, player=host)
    return await _change(request, code, host, edit, is_needed=True)


@routes.add("POST /api/parties/{code}/hosts", "Use a key to become a co-host.", cost=CHANGE)
async def accept(request: ApiRequest, player: Player, body: Acceptance, code: Code) -> TableCode:
    edit = partial(referee.accept_hosting, player=player, key=body.key)
    return await _change(request, code, player, edit)


@routes.add("DELETE /api/parties/{code}/hosts/{player}", "Remove a co-host.", cost=CHANGE)
async def dismiss(request: ApiRequest, host: Host, code: Code, player: str) -> TableCode:
    edit = partial(referee.dismiss_host, player=host, other=player)
    return await _change(request, code, host, edit, is_needed=True)


async def _change(
    request: ApiRequest, code: str, player: str, edit: Edit[Draft], *, is_needed: bool = False
) -> TableCode:
    """It counts as a `CHANGE` only if it stores something."""
    kind, door, limits = request.part(Parties), request.part(Door), request.limits

    async def change() -> int:
        await room.load()
        hosted = await door.check_return(kind, room, player)

        def edit_hosts(draft: Draft) -> None:
            edit(draft)
            enforce(kind, draft, hosted, ())  # An owner who comes to host makes it a lesson.

        return await room.submit(edit_hosts)

    with request.part(Engine).borrow(kind, code) as room:
        counted = [(limits.changes, (code, player))]
        await limits.change(request.address, counted, change, is_needed=is_needed)
    return TableCode(code)
