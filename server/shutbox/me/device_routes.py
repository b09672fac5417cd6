"""The routes by which a person makes keys, and signs devices in and out."""

from functools import partial

from shutbox.engine.engine import Engine
from shutbox.me.kept import Kept
from shutbox.me.limits import PeopleLimits
from shutbox.me.routes import MeQuery
from shutbox.me.views import Views
from shutbox.people import keys
from shutbox.people.callers import AnyCaller, system_of
from shutbox.people.register import Caller, Register, is_another
from shutbox.people.rules import devices
from shutbox.people.rules.state import Person
from shutbox.web.requests import ApiRequest
from shutbox.web.routing import Cost, Routes
from shutbox_protocol.answers import Acceptance, Success
from shutbox_protocol.errors import Refusal
from shutbox_protocol.people import CardHolder, Me, NewKey, SignInKey

routes = Routes("me")


@routes.add(
    "POST /api/me/keys",
    "Make a key that signs a device in. A lasting one replaces the last.",
    status=201,
    cost=Cost("new keys, stored bytes"),
)
async def make_key(register: Register, limits: PeopleLimits, kept: Kept, body: NewKey) -> SignInKey:
    device, person, request = kept
    Caller(device, person).require_no_roster("make keys")
    limits.own_keys.take(person.player)
    limits.new_keys.take(request.address)
    request.limits.may_store_room(request.address)
    key, digest = await register.new_key(person, is_lasting=body.lasting)
    edit = partial(devices.add_key, digest=digest, device=device, is_lasting=body.lasting)
    await register.remove_replaced_keys(person, await kept.change(edit, is_counted=False))
    return SignInKey(key, None if body.lasting else devices.KEY_MS // 1000)


@routes.add("DELETE /api/me/keys", "Cancel every key that works once.")
async def cancel_keys(kept: Kept) -> Success:
    await kept.change(partial(devices.cancel_keys, is_cancelled=lambda *_: True), is_counted=False)
    return Success(ok=True)


@routes.add(
    "POST /api/me/devices",
    "Sign in with a key. The caller's secret is that person from now on.",
    cost=Cost("wrong keys, new devices, stored bytes"),
)
async def sign_in(
    register: Register,
    views: Views,
    request: ApiRequest,
    caller: AnyCaller,
    query: MeQuery,
    body: Acceptance,
) -> Me:
    device, (digest, person) = caller.device, await _check_key(request, caller, body.key)
    if caller.person and caller.player != person.player:
        raise is_another()
    # A repeat counts too, since its notice makes work for every instance.
    request.part(PeopleLimits).new_devices.take(request.address)
    if not caller.person:
        request.limits.may_store_room(request.address)
        edit = partial(devices.sign_in, device=device, system=system_of(request), digest=digest)
        person = await register.sign_in(person, device, edit)
    await register.check_sockets(device)
    return await views.me(person, device, query.today)


@routes.add(
    "POST /api/me/cards",
    "Whether a key is the card of someone on a roster. It signs nobody in, and spends no key.",
    cost=Cost("wrong keys"),
)
async def card_holder(request: ApiRequest, caller: AnyCaller, body: Acceptance) -> CardHolder:
    _, person = await _check_key(request, caller, body.key)
    return CardHolder(person.player if person.roster else None)


async def _check_key(request: ApiRequest, caller: Caller, typed: str) -> tuple[str, Person]:
    """Past the limit even right keys are refused, or a guesser could still tell them apart."""
    wrong_keys = request.part(PeopleLimits).wrong_keys
    wrong_keys.check(request.guesser)
    try:
        if not (person := await request.part(Register).key_holder(digest := keys.digest_of(typed))):
            raise devices.wrong_key()
        if caller.device not in person.devices:
            devices.require_key(person, digest, request.part(Engine).now())
    except Refusal as refusal:
        if refusal.code == "not_allowed":
            wrong_keys.count(request.guesser)
        raise
    return digest, person


@routes.add("DELETE /api/me/devices/{device}", "Sign a device out. Its secret is then refused.")
async def sign_out(kept: Kept, device: str) -> Success:
    await kept.change(partial(devices.sign_out, device=device), is_counted=False)
    return Success(ok=True)
