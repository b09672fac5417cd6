"""The routes by which a lesson begins and ends, and children tap their animal at its door."""

from contextlib import suppress
from functools import partial

from msgspec import UNSET
from msgspec.structs import replace

from shutbox.engine.engine import Engine
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.owner_requests import OWNERS_CHANGE, Owner, charge_for_debts
from shutbox.lobbies.routes import Reader, WallCode, hosted
from shutbox.lobbies.rules import lessons, roster
from shutbox.lobbies.rules.state import Draft, pupils_of
from shutbox.lobbies.ties import Ties
from shutbox.me.limits import PeopleLimits
from shutbox.me.views import Views
from shutbox.people.callers import system_of
from shutbox.people.register import Register, is_another
from shutbox.people.rules import devices
from shutbox.people.rules.state import Person
from shutbox.room_codes import lobby_code
from shutbox.rosters.cards import Cards
from shutbox.rosters.door_keys import OtherKeys, require_key
from shutbox.web.callers import player_of
from shutbox.web.requests import ApiRequest, LobbyName
from shutbox.web.responses import Encoded
from shutbox.web.routing import Cost, Routes
from shutbox.web.services import Services
from shutbox_protocol.answers import Success
from shutbox_protocol.errors import Refusal
from shutbox_protocol.people import Me
from shutbox_protocol.rosters import Animals, LessonChoices, Tap

# A card changes only its child's room, and a school's tablets would keep reading all of those.
ANIMALS_FRESH_MS = 3000
_AT_ONCE = 10

routes = Routes("rosters")


@routes.add(
    "PUT /api/lobbies/{name}/lesson",
    "Begin a lesson, change when it ends, or open or shut its door.",
    cost=OWNERS_CHANGE,
)
async def hold(request: ApiRequest, owner: Owner, body: LessonChoices) -> Success:
    if body.minutes is not UNSET:  # A timer will end it, for no caller.
        charge_for_debts(request, len(owner.state.roster))
    await owner.change(partial(lessons.hold, choices=body))
    return Success(ok=True)


@routes.add(
    "DELETE /api/lobbies/{name}/lesson",
    "End the lesson, and sign out the children's devices that were used in it.",
    cost=OWNERS_CHANGE,
)
async def end(owner: Owner) -> Success:
    await owner.change(lessons.end)
    return Success(ok=True)


@routes.add(
    "DELETE /api/lobbies/{name}/roster/{player}/devices",
    "Sign out every device of someone on the roster. Their card still works.",
    cost=OWNERS_CHANGE,
)
async def sign_out(owner: Owner, player: str) -> Success:
    roster.require_on_roster(owner.state, player)
    await owner.change(partial(lessons.sign_out, player=player))
    return Success(ok=True)


@routes.add("GET /api/lobbies/{name}/animals", "The animals to tap, while the door is open.")
async def animals(
    engine: Engine,
    register: Register,
    request: ApiRequest,
    name: LobbyName,
    player: Reader,
    code: WallCode,
    keys: OtherKeys,
) -> Encoded[Animals]:
    state = await hosted(request.part(Ties), name, player)
    door_pass = await require_key(request, state, player, code, keys)
    if not (lesson := lessons.lesson_of(state, now := engine.now())) or not lesson.door_until:
        return Encoded.of(replace(lessons.animals_of(state, now), door_pass=door_pass))

    async def find(pupil: str) -> Person | None:
        with suppress(Refusal):  # A child who can't be read must not shut the door on the others.
            return await register.find(pupil)
        return None

    async def work() -> Animals:
        latest = await hosted(request.part(Ties), name, None)
        children = await request.gather(map(find, pupils_of(latest)), _AT_ONCE)
        by_card = {it.player for it in children if it and lessons.has_come(latest, it)}
        return replace(lessons.animals_of(latest, now, by_card), door_pass=door_pass)

    what, moment = ("animals", door_pass), now // ANIMALS_FRESH_MS
    return await request.part(Services).answers.respond(
        request, lobby_code(name), what, work, is_costly=False, moment=moment
    )


@routes.add(
    "POST /api/lobbies/{name}/taps",
    "While the door is open, sign a fresh secret in as a child, until the lesson ends.",
    cost=Cost("new devices, stored bytes"),
)
async def tap(
    cards: Cards,
    claims: Claims,
    register: Register,
    request: ApiRequest,
    name: LobbyName,
    player: Reader,
    code: WallCode,
    keys: OtherKeys,
    body: Tap,
) -> Me:
    engine, device = request.part(Engine), player_of(body.secret)
    state = await hosted(request.part(Ties), name, player)
    await require_key(request, state, player, code, keys)
    edit = partial(lessons.tap, player=body.player, device=device)
    edit(Draft(state, engine.now()))
    if (was := (await register.identify(device)).person) and was.player != body.player:
        raise is_another()
    if not was and (child := await register.find(body.player)):
        lessons.require_not_in(state, child, device)
    request.part(PeopleLimits).new_devices.take(request.address)
    request.limits.may_store_room(request.address)
    state = await claims.change(name, edit)
    engine.announce(name)
    add = partial(devices.add_device, device=device, system=system_of(request))
    person = await register.sign_in(await cards.person(state, body.player), device, add)
    # A tap that was undone meanwhile, or a lesson that ended, found no device to sign out.
    if not (claim := await claims.of(name)) or not lessons.has_tapped(
        claim.state, body.player, device
    ):
        with suppress(Refusal):
            await register.change(person, partial(devices.sign_out_all, devices=[device]))
        raise Refusal("not_allowed", "Your teacher has just undone that tap.", "door_shut")
    await register.check_sockets(device)
    return await request.part(Views).me(person, device)


@routes.add(
    "DELETE /api/lobbies/{name}/taps/{player}",
    "Undo a tap. That device is signed out, and the animal can be tapped again.",
    cost=OWNERS_CHANGE,
)
async def undo_tap(owner: Owner, player: str) -> Success:
    await owner.change(partial(lessons.undo_tap, player=player))
    return Success(ok=True)
