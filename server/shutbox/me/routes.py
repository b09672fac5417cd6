"""The routes by which a person is kept, read, joined to another and erased."""

import datetime
from functools import partial
from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct

from shutbox.engine.engine import Engine
from shutbox.games.kind import GameKind
from shutbox.games.seats import Seats
from shutbox.lobbies.ties import Ties
from shutbox.me.kept import CHANGE, Kept, KeptCaller
from shutbox.me.limits import PeopleLimits
from shutbox.me.views import Views, daily_record, picture_for
from shutbox.names.made_up_names import PICTURES
from shutbox.names.text import clean_name
from shutbox.parties.kind import Parties
from shutbox.people.callers import AnyCaller, system_of
from shutbox.people.register import Caller, Register, just_changed
from shutbox.people.rules import endings, places
from shutbox.people.rules.state import Draft, Person, SignedIn
from shutbox.room_codes import person_code
from shutbox.tables.kind import Tables
from shutbox.web.callers import player_of
from shutbox.web.requests import ApiRequest, code_of
from shutbox.web.routing import Cost, Routes
from shutbox_protocol.answers import Success
from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import tidy_code
from shutbox_protocol.people import (
    DailyRecord,
    Export,
    Me,
    MeChoices,
    OtherPerson,
    PlayedGames,
    Rivals,
)

routes = Routes("me")


class MeQuery(Struct, frozen=True):
    """`today` is the date where the person is, for their streak."""

    today: Annotated[datetime.date, Meta(description="a date such as 2026-12-25")] | None = None


@routes.add(
    "PUT /api/me",
    "Have the server keep the caller from now on, or change their name or picture.",
    cost=Cost(f"new people and stored bytes, or {CHANGE.limit}"),
)
async def keep(
    engine: Engine,
    register: Register,
    views: Views,
    request: ApiRequest,
    caller: AnyCaller,
    query: MeQuery,
    body: MeChoices,
) -> Me:
    (device, person), choose, now = caller, partial(_choose, choices=body), engine.now()
    if not person:
        first = {device: SignedIn(system_of(request), now, now)}
        draft = Draft(Person(player=device, kept_since=now, horizon=now, devices=first), now)
        choose(draft)
        request.part(PeopleLimits).new_people.take(request.address)
        request.limits.may_store_room(request.address)
        if await engine.create(register.kind, person_code(device), draft):
            return await views.me(
                await request.part(Ties).welcome(draft.state), device, query.today
            )
        if not (person := (await register.identify(device)).person):  # Another tab was quicker.
            raise just_changed()
    choose(trial := Draft(person, now))
    if trial.state != person:
        person = await KeptCaller(device, person, request).change(choose)
    return await views.me(person, device, query.today)


def _choose(draft: Draft, choices: MeChoices) -> None:
    if choices.name is not UNSET:
        draft.set(name=clean_name(choices.name))
    if choices.picture is not UNSET:
        if choices.picture not in PICTURES:
            raise Refusal("bad_message", '"picture" must be one that a made-up name can have.')
        draft.set(picture=choices.picture)


@routes.add("GET /api/me", "The caller's person, with their records.")
async def read(views: Views, kept: Kept, query: MeQuery) -> Me:
    return await views.me(kept.person, kept.device, query.today)


@routes.add("GET /api/me/games", "The caller's latest finished games, the newest first.")
async def games(views: Views, kept: Kept) -> PlayedGames:
    return PlayedGames(views.games(kept.person))


@routes.add("GET /api/me/rivals", "Wins and losses against each person met more than once.")
async def rivals(views: Views, kept: Kept) -> Rivals:
    return Rivals(await views.rivals(kept.person, kept.request))


@routes.add("GET /api/me/daily", "The caller's days at the daily box.")
async def daily(kept: Kept) -> DailyRecord:
    return daily_record(kept.person)


@routes.add("GET /api/me/export", "All that the server keeps about the caller.")
async def export(views: Views, kept: Kept) -> Export:
    person = kept.person
    me, met = await views.me(person, kept.device), await views.rivals(person, kept.request)
    games, challenges = views.games(person), list(person.challenges)
    return Export("shutbox-person", me, games, met, daily_record(person), challenges)


@routes.add(
    "PUT /api/me/places/{code}",
    "Note a game at which the caller sits or hosts. `hello` and `sit` do this by themselves.",
)
async def note_place(
    seats: Seats, request: ApiRequest, kept: Kept, code: Annotated[str, code_of("game")]
) -> Success:
    engine = request.part(Engine)
    kind = await game_kind_at(request, code)
    await seats.note(kind, (await engine.read(kind, code))[1], kept.person)
    return Success(ok=True)


async def game_kind_at(request: ApiRequest, code: str) -> GameKind[Any, Any]:
    """Reading the room as this kind raises `NoSuchRoom` if it is no game."""
    is_party = await request.part(Engine).kind_of(code) == Parties.name
    return request.part(Parties) if is_party else request.part(Tables)


@routes.add("DELETE /api/me/places/{code}", "Take a game off the caller's places.", cost=CHANGE)
async def forget_place(kept: Kept, code: str) -> Success:
    await kept.change(partial(places.forget_place, code=tidy_code(code)))
    return Success(ok=True)


@routes.add(
    "POST /api/me/joins",
    "Make one person of the caller and another. They keep the caller's name and picture.",
    cost=CHANGE,
)
async def join(register: Register, ties: Ties, views: Views, kept: Kept, body: OtherPerson) -> Me:
    device, person = other = await register.identify(player_of(body.secret))
    for each in (Caller(kept.device, kept.person), other):
        each.require_no_roster("be joined to another person")
    if not person:
        raise Refusal("not_found", "The server keeps nobody for the other secret.")
    if other.player == kept.person.player:
        return await views.me(person, kept.device)
    elder, younger = endings.elder_first(kept.person, person)
    by = device if younger is person else kept.device
    await KeptCaller(by, younger, kept.request).change(
        partial(endings.hand_over, heir=elder.player)
    )
    if not (joined := await register.find(younger.player)):
        raise just_changed()
    ties.tell_pages(joined)

    def as_caller(draft: Draft) -> None:
        draft.set(name=kept.person.name or draft.state.name, picture=picture_for(kept.person))

    return await views.me(await register.change(joined, as_caller), kept.device)


@routes.add("DELETE /api/me", "Erase the caller's person. Their secrets are refused from now on.")
async def erase(ties: Ties, kept: Kept) -> Success:
    if await ties.is_on_roster(kept.person):
        Caller(kept.device, kept.person).require_no_roster("erase themselves")
    await ties.step_down(kept.person)
    await kept.change(endings.erase, is_counted=False)
    ties.tell_pages(kept.person)
    return Success(ok=True)
