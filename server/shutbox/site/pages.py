"""The browser client's one page, at each of its addresses, and what it asks about the site."""

import html
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route
from starlette.types import Scope

from shutbox.names.text import clean_lobby
from shutbox.site.bundle import Bundle
from shutbox.site.places import Place, place_at
from shutbox.site.previews import page_words
from shutbox.site.titles import Titles
from shutbox.web.addresses import guesser_of
from shutbox.web.services import Services
from shutbox_protocol.answers import Site
from shutbox_protocol.errors import Refusal

MAX_PATH_LENGTH = 1000

_FOR_PROGRAMS = ("api", "ws", "assets")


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


class Pages:
    def __init__(
        self, services: Services, titles: Mapping[str, Callable[[str], Awaitable[str]]]
    ) -> None:
        """`titles` has, for each kind of game, what reads the title at a code."""
        settings = services.settings
        self._titles = {kind: Titles(services, read) for kind, read in titles.items()}
        self._bundle = Bundle()
        self.site = Site(settings.public_url, self._bundle.build, settings.main_lobby)
        self.assets = Route("/assets/{name}", self._bundle.asset)
        self.pages: Route = _PageRoute("/{path:path}", self._page)

    async def _page(self, request: Request) -> Response:
        """Its words are for link previews. The page itself explains whatever is wrong."""
        place = place_at(request.path_params["path"])
        words = page_words(request, place.kind, await self._name_of(place, request))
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

    async def _name_of(self, place: Place, request: Request) -> str | None:
        if place.kind in self._titles:
            return await self._titles[place.kind].of(place.name, guesser_of(request.scope))
        if place.kind == "lobby":
            with suppress(Refusal):
                return clean_lobby(place.name)
        return None


def _way_to_root(request: Request) -> str:
    """Links are relative, so the page works under any path that a proxy gives it."""
    # To a browser, an escaped slash is no folder.
    escaped: int = (request.scope.get("raw_path") or b"").lower().count(b"%2f")
    slashes: int = request.path_params["path"].count("/")
    return "../" * (slashes - escaped) or "./"
