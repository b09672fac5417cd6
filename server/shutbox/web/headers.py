"""The headers on every HTTP answer."""

import re
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
# All that a policy can name: no wildcard, nothing that ends a directive, and no IPv6 address.
_HOST = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?", re.ASCII | re.IGNORECASE)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    # A private table's address is its key.
    (b"referrer-policy", b"no-referrer"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"permissions-policy", b"camera=(), microphone=(), geolocation=()"),
]


def _policy(scope: Scope, public_host: str) -> bytes:
    """Safari 15 doesn't count the page's own socket as 'self', so the policy names its host.

    A proxy may have ended TLS, so both schemes are named. It may have rewritten Host too, and then
    the public URL has the one that the browser used.
    """
    asked = next((value for name, value in scope["headers"] if name == b"host"), b"")
    hosts = filter(_HOST.fullmatch, dict.fromkeys((asked.decode("latin-1"), public_host)))
    return (_POLICY + "".join(f" ws://{host} wss://{host}" for host in hosts)).encode()


def with_headers(app: ASGIApp, public_url: str | None = None) -> ASGIApp:
    public_host = urlsplit(public_url or "").netloc

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = (b"content-security-policy", _policy(scope, public_host))
                headers = [*message["headers"], policy, *_HEADERS]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append((b"cache-control", b"no-store"))
                message["headers"] = headers
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped
