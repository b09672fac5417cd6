"""The routes by which owners add people to a roster, give them cards, and clear it."""

import asyncio
import secrets
from functools import partial
from random import Random
from typing import Annotated

from msgspec import UNSET
from msgspec.structs import replace

from shutbox.engine.engine import Engine
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.listed_games import ListedGames
from shutbox.lobbies.owner_requests import OWNERS_CHANGE, Lobby, Owner
from shutbox.lobbies.rules import lessons, roster
from shutbox.lobbies.rules.state import OnRoster, State, formers_of, name_on_roster
from shutbox.lobbies.rulings import enforce_on, erase
from shutbox.me.limits import PeopleLimits
from shutbox.people.register import Register
from shutbox.people.rules.devices import covered_by
from shutbox.rosters.cards import Cards
from shutbox.web.limits import NEW_ROOM_BYTES
from shutbox.web.requests import ApiRequest, json_body
from shutbox.web.routing import Routes
from shutbox_protocol import rosters as protocol
from shutbox_protocol.errors import Refusal
from shutbox_protocol.people import SignInKey
from shutbox_protocol.rosters import Card, NewRosterPeople, Roster, RosterChoices, RosterRow

MAX_LABELS_BYTES = 262_144
_AT_ONCE = 10

routes = Routes("rosters")


@routes.add(
    "POST /api/lobbies/{name}/roster",
    "Make a member for each label, with a made-up name and a key for their card.",
    status=201,
    cost=OWNERS_CHANGE._replace(limit=f"{OWNERS_CHANGE.limit}, roster people, stored bytes"),
)
async def add(
    cards: Cards,
    limits: PeopleLimits,
    request: ApiRequest,
    owner: Owner,
    people: Annotated[NewRosterPeople, json_body(NewRosterPeople, MAX_LABELS_BYTES)],
) -> protocol.Cards:
    roster.require_room_for(owner.state, count := len(people.labels))
    limits.roster_people.check(request.address)
    request.limits.stored_bytes.check(request.address)
    entries = await _entries(owner.state, people)
    state = await owner.change(partial(roster.add, entries=entries, luck=Random()))
    limits.roster_people.count(request.address, count)
    request.limits.stored_bytes.count(request.address, count * NEW_ROOM_BYTES)
    players = [player for player in entries if player in state.roster]
    keys = await request.gather((cards.first_card(state, each) for each in players), _AT_ONCE)
    await cards.erase_strays(state, players)
    return protocol.Cards(
        [
            Card(player, entries[player].label, *name_on_roster(state, player), key)
            for player, key in zip(players, keys, strict=True)
            if key
        ]
    )


async def _entries(state: State, people: NewRosterPeople) -> dict[str, OnRoster]:
    """By each one's new `player`, which is random, so that no secret is its first device."""
    names = [""] * len(people.labels) if people.names is None else people.names
    if len(names) != len(people.labels):
        raise Refusal("bad_message", '"names" must have a name for each label.')
    entries: dict[str, OnRoster] = {}
    for number, (label, name) in enumerate(zip(people.labels, names, strict=True), 1):
        try:
            entries[secrets.token_hex(16)] = roster.entry_for(state, label, name, entries)
        except Refusal as refusal:
            raise Refusal(refusal.code, f"Person {number}: {refusal.message}") from None
        if number % _AT_ONCE == 0:
            await asyncio.sleep(0)
    return entries


@routes.add("GET /api/lobbies/{name}/roster", "A lobby's own people, who is in, and the lesson.")
async def read(engine: Engine, register: Register, request: ApiRequest, owner: Owner) -> Roster:
    state, now = owner.state, engine.now()
    people = await request.gather(map(register.find, state.roster), _AT_ONCE)
    lesson_end, rows = lessons.at_its_end(state, now), []
    for (player, own), person in zip(state.roster.items(), people, strict=True):
        name, picture = name_on_roster(state, player)
        row = RosterRow(
            player=player,
            label=own.label,
            name=name,
            picture=picture,
            is_named=bool(own.name),
            is_banned=player in state.bans,
            devices=len(person.devices) if person else 0,
            is_in=bool(person and covered_by(person, lesson_end)),
            has_tapped=bool(state.lesson and player in state.lesson.taps),
        )
        rows.append(row)
    return Roster(rows, lessons.lesson_of(state, now), now)


@routes.add(
    "PUT /api/lobbies/{name}/roster/{player}",
    "Change the label or the name of someone on the roster.",
    cost=OWNERS_CHANGE,
)
async def change(
    cards: Cards, games: ListedGames, owner: Owner, player: str, body: RosterChoices
) -> Lobby:
    state = await owner.change(partial(roster.change, player=player, choices=body))
    if body.name is not UNSET:
        await cards.follow_name(state, player)
        await games.apply(enforce_on, state, player)
    return await owner.lobby()


@routes.add(
    "POST /api/lobbies/{name}/roster/{player}/key",
    "Give someone a new card. The old one stops working, and their devices are signed out.",
    status=201,
    cost=OWNERS_CHANGE._replace(limit=f"{OWNERS_CHANGE.limit}, stored bytes"),
)
async def new_card(cards: Cards, request: ApiRequest, owner: Owner, player: str) -> SignInKey:
    roster.require_on_roster(owner.state, player)
    request.limits.may_store_room(request.address)
    key = await cards.new_card(owner.state, player)
    await owner.change(partial(lessons.undo_tap, player=player))
    return SignInKey(key, None)


@routes.add(
    "DELETE /api/lobbies/{name}/members",
    "Clear a lobby for a new year: erase every member but its owners, its league and its progress.",
    cost=OWNERS_CHANGE,
)
async def clear(claims: Claims, games: ListedGames, owner: Owner) -> Lobby:
    before, state = owner.state, await owner.change(roster.clear)
    owners = {*state.owners, *(old for each in state.owners for old in formers_of(state, each))}
    # The lobby has just forgotten which games it links to.
    await games.apply_to_all(erase, replace(state, league=before.league, call=before.call), owners)
    await claims.forget_updates(state.name)
    return await owner.lobby()
