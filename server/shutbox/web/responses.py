"""What HTTP sends back: JSON answers, refusals with their statuses, and the headers on all."""

import re
from typing import Generic, TypeVar
from urllib.parse import urlsplit

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from shutbox_protocol.answers import Problem
from shutbox_protocol.errors import ErrorCode, Refusal

T = TypeVar("T", covariant=True)
Value = TypeVar("Value")

JSON = "application/json"

_STATUSES: dict[ErrorCode, int] = {
    "bad_message": 400,
    "not_allowed": 403,
    "not_found": 404,
    "rate_limited": 429,
    "unavailable": 503,
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; connect-src 'self'"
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


class Encoded(Response, Generic[T]):
    """A `T` that is ready to send, for a handler that doesn't encode it anew for each request."""

    media_type = JSON

    @staticmethod
    def of(value: Value) -> "Encoded[Value]":
        return Encoded(msgspec.json.encode(value))


class HttpRefusal(Refusal):
    """A refusal whose status is more exact than its code's usual one."""

    def __init__(self, status: int, code: ErrorCode, message: str) -> None:
        super().__init__(code, message)
        self.status = status


def accepted_encodings(request: Request) -> set[str]:
    offers = request.headers.get("accept-encoding", "").lower().replace(" ", "").split(",")
    return {offer.partition(";")[0] for offer in offers if not re.search(r";q=0\.?0*$", offer)}


def gzipped_if_accepted(request: Request, plain: bytes, gzipped: bytes) -> Encoded[T]:
    """`gzipped` is empty for an answer that is too short to be worth it."""
    if gzipped and "gzip" in accepted_encodings(request):
        return Encoded(gzipped, headers={"Content-Encoding": "gzip", "Vary": "Accept-Encoding"})
    return Encoded(plain)


def refusal_response(refusal: Refusal) -> Response:
    status = (
        refusal.status if isinstance(refusal, HttpRefusal) else _STATUSES.get(refusal.code, 409)
    )
    problem = Problem(refusal.code, refusal.message, refusal.reason)
    response = Response(msgspec.json.encode(problem), status, media_type=JSON)
    if status in (429, 503):
        response.headers["Retry-After"] = "1"
    elif status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif status in (408, 413):
        response.headers["Connection"] = "close"
    return response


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
