"""The browser client: its one page, its assets, and what it asks about the site."""

import hashlib
import html
import mimetypes
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route
from starlette.types import Scope

from shutbox.game.text import clean_lobby
from shutbox.site.places import Place, place_at
from shutbox.site.previews import language_of, preview
from shutbox.site.qr_codes import QrCodes
from shutbox.site.titles import Titles
from shutbox.web.limits import address_of
from shutbox.web.responses import json_response
from shutbox.web.services import Services
from shutbox_protocol.answers import Site
from shutbox_protocol.errors import Refusal

STATIC = Path(__file__).parents[1] / "web" / "static"
MAX_PATH_LENGTH = 1000

_TYPES = {".js": "text/javascript", ".css": "text/css", ".webmanifest": "application/manifest+json"}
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


class ClientMissing(Exception):
    def __str__(self) -> str:
        return "The browser client is not built. In the checkout, run: make run"


class Pages:
    """Everything is read at start-up, so a rebuild can't change it under a running server."""

    def __init__(self, services: Services, titles: Mapping[str, Titles]) -> None:
        settings = services.settings
        self._titles = titles
        self._qr_codes = QrCodes(services.limits)
        try:
            self._template = (STATIC / "index.html").read_text("utf-8")
            self._assets = {file.name: file.read_bytes() for file in (STATIC / "assets").iterdir()}
        except FileNotFoundError:
            raise ClientMissing from None
        build = hashlib.sha256(" ".join(sorted(self._assets)).encode()).hexdigest()[:12]
        self._site = Site(settings.public_url, build, settings.main_lobby)

    def routes(self) -> list[Route]:
        return [
            Route("/assets/{name}", self.asset),
            Route("/api/site", self.site),
            Route("/api/qr", self._qr_codes.picture),
            _PageRoute("/{path:path}", self.page),
        ]

    async def page(self, request: Request) -> Response:
        """Its words are for link previews. The page itself explains whatever is wrong."""
        place, language = place_at(request.path_params["path"]), language_of(request)
        title, description = preview(language, place.kind, await self._name_of(place, request))
        values = {
            "root": _way_to_root(request),
            "lang": language,
            "title": html.escape(title),
            "description": html.escape(description),
            "site": msgspec.json.encode(self._site).decode().replace("<", "\\u003c"),
        }
        return Response(
            re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], self._template),
            404 if place.kind == "missing" else 200,
            {"Cache-Control": "no-cache", "Vary": "Accept, Accept-Language"},
            "text/html",
        )

    async def asset(self, request: Request) -> Response:
        name: str = request.path_params["name"]
        if name not in self._assets:
            raise Refusal("not_found", "There is no such file. Reload the page.")
        kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0]
        headers = {
            "Cache-Control": "public, max-age=31536000, immutable",
            "Vary": "Accept-Encoding",
        }
        accepted = _accepted_encodings(request)
        for encoding, suffix in (("br", ".br"), ("gzip", ".gz")):
            if encoding in accepted and name + suffix in self._assets:
                name, headers["Content-Encoding"] = name + suffix, encoding
                break
        return Response(self._assets[name], headers=headers, media_type=kind)

    async def site(self, request: Request) -> Response:
        return json_response(self._site)

    async def _name_of(self, place: Place, request: Request) -> str | None:
        if place.kind in self._titles:
            return await self._titles[place.kind].of(place.name, address_of(request.scope))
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


def _accepted_encodings(request: Request) -> set[str]:
    offers = request.headers.get("accept-encoding", "").lower().replace(" ", "").split(",")
    return {offer.partition(";")[0] for offer in offers if not re.search(r";q=0\.?0*$", offer)}
