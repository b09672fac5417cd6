"""The route by which admins see how the server is, and what is going on."""

from collections import Counter
from contextlib import suppress
from importlib.metadata import version

from shutbox.admin.admins import Admin
from shutbox.admin.finding.catalogue import Catalogue
from shutbox.admin.status.activity import MAX_ON_NOW
from shutbox.admin.status.sampler import Sampler
from shutbox.room_codes import is_lobby_code, lobby_code
from shutbox.store import file_of
from shutbox.web.notices import UNTRUSTED_PROXY
from shutbox.web.routing import Routes
from shutbox.web.services import Services
from shutbox_protocol.admin import Item, ServerStatus, Trouble
from shutbox_protocol.errors import Refusal

_VERSION = version("shutbox")
_ITEMS_AT_ONCE = 5

routes = Routes("admin")


@routes.add("GET /api/admin/status", "How the server is, and what is going on at all instances.")
async def read_status(
    admin: Admin, services: Services, sampler: Sampler, catalogue: Catalogue
) -> ServerStatus:
    troubles: set[Trouble] = set()

    async def item_at(code: str) -> Item | None:
        with suppress(Refusal):
            if is_lobby_code(code):
                return await catalogue.item("lobby", code.removeprefix(lobby_code("")))
            return await catalogue.game(code)
        troubles.add("store")
        return None

    own = await sampler.own()
    activity, instances = await sampler.everyones(own) or (None, None)
    everyones = list(activity.samples.values()) if activity else [own.sample]
    crowds = sum((Counter(it.crowds) for it in everyones), Counter[str]())
    busiest = [code for code, _ in crowds.most_common(MAX_ON_NOW)]
    items = await admin.request.gather(map(item_at, busiest), _ITEMS_AT_ONCE)

    troubles.update(trouble for it in everyones for trouble in it.troubles)
    if not activity:
        troubles.add("store")
    # Anyone can send a proxy's header, so only an admin's own request is believed.
    if UNTRUSTED_PROXY in admin.request.scope:
        troubles.add("untrusted_proxy")
    return ServerStatus(
        troubles=sorted(troubles),
        version=_VERSION,
        started_at=sampler.started_at,
        store="sqlite" if file_of(services.settings.store) else "redis",
        instances=instances,
        sockets=sum(it.sockets for it in everyones),
        playing=sum(it.playing for it in everyones),
        goes=sum(it.goes for it in everyones),
        on_now=list(filter(None, items)),
        more=len(crowds) > MAX_ON_NOW or any(it.attended > len(it.crowds) for it in everyones),
        now=services.engine.now(),
        hours=activity.hours if activity else None,
    )
