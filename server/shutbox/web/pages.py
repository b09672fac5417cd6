"""The browser client: its one page, its assets, and what it asks about the site."""

import hashlib
import html
import io
import mimetypes
import re
from contextlib import suppress
from pathlib import Path

import msgspec
import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shutbox.game.text import clean_lobby
from shutbox.live.instance import Instance
from shutbox.settings import Settings
from shutbox.store.contract import Unavailable
from shutbox.web.limits import Limits, address_of
from shutbox.web.requests import query, table_code
from shutbox.web.responses import json_response
from shutbox_protocol.answers import Site
from shutbox_protocol.errors import Refusal

STATIC = Path(__file__).with_name("static")
MAX_QR_BYTES = 600

_NAME = "Shut the Box"
_TYPES = {".js": "text/javascript", ".css": "text/css", ".webmanifest": "application/manifest+json"}
_INVITE = re.compile(r"https?://\S+/[tl]/[^/?#\s]+")


class ClientMissing(Exception):
    def __str__(self) -> str:
        return "The browser client is not built. In the checkout, run: make run"


class Pages:
    """Everything is read at start-up, so a rebuild can't change it under a running server."""

    def __init__(self, settings: Settings, instance: Instance, limits: Limits) -> None:
        self._instance = instance
        self._limits = limits
        try:
            self._template = (STATIC / "index.html").read_text("utf-8")
            self._assets = {file.name: file.read_bytes() for file in (STATIC / "assets").iterdir()}
        except FileNotFoundError:
            raise ClientMissing from None
        build = hashlib.sha256(" ".join(sorted(self._assets)).encode()).hexdigest()[:12]
        self._site = Site(settings.public_url, build, settings.main_lobby)

    def routes(self) -> list[Route]:
        return [
            Route("/", self.front),
            Route("/t/{code}", self.table),
            Route("/t/{code}/", self.table),
            Route("/t/{code}/replay", self.table),
            Route("/l/{name}", self.lobby),
            Route("/l/{name}/", self.lobby),
            Route("/l/{name}/wall", self.lobby),
            Route("/assets/{name}", self.asset),
            Route("/api/site", self.site),
            Route("/api/qr", self.qr),
        ]

    async def front(self, request: Request) -> Response:
        return self._page(request, _NAME, "Play the dice game live, with friends or alone.")

    async def table(self, request: Request) -> Response:
        """The title is for link previews. The page itself explains whatever is wrong."""
        title = _NAME
        if not self._instance.health.is_down:
            with suppress(Refusal, Unavailable), self._limits.looking_up(address_of(request.scope)):
                _, state = await self._instance.tables.read(table_code(request.path_params))
                title = state.table.title
        title = title if title == _NAME else f"{title} · {_NAME}"
        return self._page(request, title, "Take a seat at this table, or watch it live.")

    async def lobby(self, request: Request) -> Response:
        title = _NAME
        with suppress(Refusal):
            title = f"{clean_lobby(request.path_params['name'])} · {_NAME}"
        return self._page(request, title, "Join a table in this lobby, or watch its matches live.")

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

    async def qr(self, request: Request) -> Response:
        link = query(request, "link").get("link", "")
        if len(link.encode()) > MAX_QR_BYTES or not _INVITE.fullmatch(link):
            raise Refusal(
                "bad_message",
                f"\"link\" must be a table's or a lobby's link, of up to {MAX_QR_BYTES} bytes.",
            )
        self._limits.costly_reads.take(address_of(request.scope))
        picture = io.BytesIO()
        # A fixed mask saves trying all eight, which would hold up the event loop.
        segno.make_qr(link, mask=2).save(picture, kind="svg", light="#fff", omitsize=True)
        headers = {"Cache-Control": "private, max-age=86400"}
        return Response(picture.getvalue(), headers=headers, media_type="image/svg+xml")

    def _page(self, request: Request, title: str, description: str) -> Response:
        # Links are relative, so the page works under any path that a proxy gives it.
        depth = request.scope["route"].path.count("/") - 1
        values = {
            "root": "../" * depth or "./",
            "lang": "en",
            "title": html.escape(title),
            "description": description,
            "site": msgspec.json.encode(self._site).decode().replace("<", "\\u003c"),
        }
        page = re.sub(r"\{\{(\w+)\}\}", lambda found: values[found[1]], self._template)
        return Response(page, headers={"Cache-Control": "no-cache"}, media_type="text/html")


def _accepted_encodings(request: Request) -> set[str]:
    offers = request.headers.get("accept-encoding", "").lower().replace(" ", "").split(",")
    return {offer.partition(";")[0] for offer in offers if not re.search(r";q=0\.?0*$", offer)}
