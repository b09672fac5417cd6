"""The browser client's one page, at each of its addresses."""

import html
import re
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route
from starlette.types import Scope

from shutbox.engine.engine import Engine
from shutbox.engine.refusals import NoSuchRoom
from shutbox.engine.token_cache import TokenCache
from shutbox.names.masking import Masker
from shutbox.names.text import clean_lobby
from shutbox.settings import BACKUPS_KEPT
from shutbox.site.bundle import Bundle
from shutbox.site.places import Place, place_at
from shutbox.site.previews import Facts, page_words
from shutbox.store.contracts import Unavailable
from shutbox.web.callers import guesser_of
from shutbox.web.requests import room_code
from shutbox.web.services import Services
from shutbox_protocol.answers import Site
from shutbox_protocol.errors import Refusal

MAX_PATH_LENGTH = 1000
MAX_TITLE_READS = 16
MAX_TITLES_KEPT = 256

_FOR_PROGRAMS = ("api", "ws", "assets")

ReadTitle = Callable[[str], Awaitable[str]]
ReadFacts = Callable[[str], Awaitable[Facts]]


class _PageRoute(Route):
    """Takes every page's address, and any wrong one that a person may have opened."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        match, found = super().matches(scope)
        if match is Match.NONE:
            return match, found
        path = found["path_params"]["path"]
        if len(path) > MAX_PATH_LENGTH:
            return Match.NONE, {}
        if place_at(path).kind != "missing":
            return match, found
        wants_page = "text/html" in Request(scope).headers.get("accept", "")
        if match is Match.FULL and wants_page and path.partition("/")[0] not in _FOR_PROGRAMS:
            return match, found
        return Match.NONE, {}


class _Previews:
    """Facts for link previews. A page goes without them rather than queue at the store."""

    def __init__(self, services: Services, read: ReadFacts) -> None:
        self._engine = services.engine
        self._limits = services.limits
        self._read = read
        self._readers: Counter[str] = Counter()  # by the code that they wait for

    async def of(self, typed: str, guesser: str) -> Facts:
        """Empty if there is no such room, or if finding out would cost too much."""
        with suppress(Refusal, Unavailable), self._limits.looking_up(guesser):
            code = room_code(typed, "table")
            may_read = code in self._readers or len(self._readers) < MAX_TITLE_READS
            if may_read and not self._engine.health.is_down(code):
                self._readers[code] += 1
                try:
                    return await self._read(code)
                finally:
                    self._readers -= Counter([code])
        return {}


def _cached_titles(engine: Engine, masker: Masker, read_title: ReadTitle) -> ReadFacts:
    cache: TokenCache[str] = TokenCache(MAX_TITLES_KEPT)

    async def read(code: str) -> Facts:
        if not (token := await engine.token_of(code)):
            raise NoSuchRoom("table")
        return {"title": await cache.get((code, masker.edition), token, partial(read_title, code))}

    return read


class Pages:
    def __init__(
        self,
        services: Services,
        masker: Masker,
        titles: Mapping[str, ReadTitle],
        challenges: ReadFacts,
    ) -> None:
        """`titles` has a reader for each kind of game."""
        settings = services.settings
        readers = {
            kind: _cached_titles(services.engine, masker, read) for kind, read in titles.items()
        }
        readers["challenge"] = challenges
        self._previews = {kind: _Previews(services, read) for kind, read in readers.items()}
        self._bundle = Bundle()
        self.site = Site(
            settings.public_url,
            self._bundle.build,
            settings.main_lobby,
            settings.hosts,
            settings.site_name,
            settings.contact,
            settings.keep_days,
            settings.lobby_days,
            BACKUPS_KEPT if settings.backups_path else 0,
        )
        self.assets = Route("/assets/{name}", self._bundle.asset)
        self.pages: Route = _PageRoute("/{path:path}", self._page)

    async def _page(self, request: Request) -> Response:
        """Its words are for link previews. The page itself explains whatever is wrong."""
        place = place_at(request.path_params["path"])
        words = page_words(request, place.kind, await self._facts_of(place, request))
        values = {
            "root": _way_to_root(request),
            **{name: html.escape(text) for name, text in words.items()},
            "site": msgspec.json.encode(self.site).decode().replace("<", "\\u003c"),
        }
        return Response(
            re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], self._bundle.template),
            404 if place.kind == "missing" else 200,
            {"Cache-Control": "no-cache", "Vary": "Accept, Accept-Language"},
            "text/html",
        )

    async def _facts_of(self, place: Place, request: Request) -> Facts:
        if place.kind in self._previews:
            return await self._previews[place.kind].of(place.name, guesser_of(request.scope))
        if place.kind == "front" and self.site.site_name:
            return {"title": self.site.site_name}
        if place.kind == "lobby":
            with suppress(Refusal):
                return {"title": clean_lobby(place.name)}
        return {}


def _way_to_root(request: Request) -> str:
    """Links are relative, so the page works under any path that a proxy gives it."""
    # To a browser, an escaped slash is no folder.
    escaped: int = (request.scope.get("raw_path") or b"").lower().count(b"%2f")
    slashes: int = request.path_params["path"].count("/")
    return "../" * (slashes - escaped) or "./"
