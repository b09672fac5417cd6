"""Finds games, lobbies and people for an admin. There is no index, so a search reads the store."""

import asyncio
import re
from bisect import insort
from collections.abc import Callable
from contextlib import aclosing, suppress
from time import perf_counter
from typing import NamedTuple
from urllib.parse import unquote

from msgspec import Struct
from msgspec.structs import replace

from shutbox.admin.admins import Admin
from shutbox.admin.finding.catalogue import GAME_KINDS, Catalogue, item_of
from shutbox.admin.finding.matching import Sought
from shutbox.admin.kinds import listed_state
from shutbox.engine.engine import Engine
from shutbox.engine.refusals import RoomLost
from shutbox.lobbies.rules.owning import is_player
from shutbox.names.text import clean_lobby
from shutbox.room_codes import is_lobby_code
from shutbox.store.contracts import Damaged, Unavailable
from shutbox.web.limits import Limits
from shutbox.web.routing import Routes
from shutbox_protocol.admin import Item, ItemKind, Items
from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import Link, SiteLink, tidy_code

MAX_FOUND = 50
MAX_PEOPLE_SHOWN = 200
SEARCHES_AT_ONCE = 2
SEARCH_SECONDS = 25  # The page waits for 30.
_SLICE_SECONDS = 0.002
# A search is charged as an address of its own. Its admin's may be a whole school's.
_SHARE = "search"
# Any other code with a colon is one of the server's own rooms.
_CODE_OF_AN_ITEM = re.compile("[^:]*|L:.*|P:[^#]*")

routes = Routes("admin")


_Order = tuple[int, ...]


class _Found(NamedTuple):
    order: _Order
    kind: ItemKind
    id: str


class Search:
    def __init__(self, engine: Engine, catalogue: Catalogue, limits: Limits) -> None:
        self._engine = engine
        self._catalogue = catalogue
        self._limits = limits
        self._turns = asyncio.Semaphore(SEARCHES_AT_ONCE)

    async def exactly(self, typed: str) -> Item | None:
        """What has this link, code, lobby's name or player. It may raise `Refusal`."""
        if is_player(typed):
            return await self._catalogue.item("person", typed)
        code, name = tidy_code(typed), typed
        with suppress(ValueError):
            name = SiteLink.parse(typed).lobby or name
        with suppress(ValueError):
            code = unquote(Link.parse(typed).code)
        if code and (game := await self._catalogue.game(code)):
            return game
        return await self._catalogue.item("lobby", clean_lobby(name))

    async def everywhere(self, typed: str) -> Items:
        """With nothing typed, the lobbies."""
        sought = Sought(typed)

        def order(item: Item) -> _Order | None:
            if (rank := sought.closeness(item) if typed else not item.is_removed) is None:
                return None
            return rank, item.kind in GAME_KINDS, item.phase == "over", -item.made_at

        found = await self._first(_may_be_an_item if typed else is_lobby_code, order)
        return replace(found, items=[_with_people_in_order(it, sought) for it in found.items])

    async def removed_lobbies(self) -> Items:
        """Those that can be brought back, with the hold that ends last first."""
        now = self._engine.now()

        def order(lobby: Item) -> _Order | None:
            until = lobby.held_until or 0
            return (-until,) if lobby.is_removed and now < until else None

        return await self._first(is_lobby_code, order)

    async def _first(
        self, wanted: Callable[[str], bool], order: Callable[[Item], _Order | None]
    ) -> Items:
        """The first few items among the `wanted` codes. One that has no order is left out."""
        best = list[_Found]()

        def note(item: Item) -> None:
            if (place := order(item)) and (found := _Found(place, item.kind, item.id)) not in best:
                insort(best, found)
                del best[MAX_FOUND + 1 :]

        async def search() -> Items:
            items, is_partial = list[Item | None](), False
            try:
                async with asyncio.timeout(SEARCH_SECONDS), self._turns:
                    await self._scan(wanted, note)
            except (TimeoutError, Unavailable):
                is_partial = True
            for each in best[:MAX_FOUND]:
                try:
                    items.append(await self._catalogue.item(each.kind, each.id))
                except Refusal:
                    is_partial = True
            return Items(list(filter(None, items)), len(best) > MAX_FOUND, is_partial=is_partial)

        return await asyncio.create_task(self._limits.shares.of(_SHARE).timed(search()))

    async def _scan(self, wanted: Callable[[str], bool], note: Callable[[Item], None]) -> None:
        async with aclosing(self._engine.scan(wanted)) as batches:
            async for records in batches:
                began = perf_counter()
                for record in records:
                    with suppress(Damaged, RoomLost):
                        state = listed_state(record.value, record.later)
                        if item := item_of(state, self._engine.now()):
                            note(item)
                    if perf_counter() - began > _SLICE_SECONDS:
                        await asyncio.sleep(0)
                        began = perf_counter()


def _may_be_an_item(code: str) -> bool:
    return bool(_CODE_OF_AN_ITEM.fullmatch(code))


def _with_people_in_order(item: Item, sought: Sought) -> Item:
    """Its host comes first, and then whoever it was found by."""
    people = sorted(item.people, key=lambda it: (it.player != item.host, not sought.names(it)))
    return replace(item, people=tuple(people[:MAX_PEOPLE_SHOWN]))


class ItemsQuery(Struct, frozen=True):
    q: str = ""
    everywhere: bool = False


@routes.add(
    "GET /api/admin/items",
    "Find games, lobbies and people. With no `q`, the hosted lobbies. An exact code, link, lobby's "
    "name or player is answered alone and at once, unless you ask for `everywhere`.",
)
async def find(admin: Admin, search: Search, query: ItemsQuery) -> Items:
    with suppress(Refusal):  # It is no lobby's name, or its part of the store is down.
        if query.q and not query.everywhere and (item := await search.exactly(query.q)):
            return Items([item], is_exact=True)
    return await search.everywhere(query.q)
