"""The browser client as it was built: its page's template, and the assets that it loads."""

import hashlib
import mimetypes

from starlette.requests import Request
from starlette.responses import Response

from shutbox.locales import STATIC, languages
from shutbox.web.responses import accepted_encodings
from shutbox_protocol.errors import Refusal

_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


class ClientMissing(Exception):
    def __str__(self) -> str:
        return "The browser client is not built. In the checkout, run: make run"


class Bundle:
    """Everything is read at start-up, so a rebuild can't change it under a running server."""

    def __init__(self) -> None:
        try:
            self.template = (STATIC / "index.html").read_text("utf-8")
            self._assets = {file.name: file.read_bytes() for file in (STATIC / "assets").iterdir()}
            languages()
        except FileNotFoundError:
            raise ClientMissing from None
        self.build = hashlib.sha256(" ".join(sorted(self._assets)).encode()).hexdigest()[:12]

    async def asset(self, request: Request) -> Response:
        name: str = request.path_params["name"]
        if name not in self._assets:
            raise Refusal("not_found", "There is no such file. Reload the page.")
        kind = _TYPES.get(name[name.rfind(".") :]) or mimetypes.guess_type(name)[0]
        headers = {
            "Cache-Control": "public, max-age=31536000, immutable",
            "Vary": "Accept-Encoding",
        }
        accepted = accepted_encodings(request)
        for encoding, suffix in (("br", ".br"), ("gzip", ".gz")):
            if encoding in accepted and name + suffix in self._assets:
                name, headers["Content-Encoding"] = name + suffix, encoding
                break
        return Response(self._assets[name], headers=headers, media_type=kind)
