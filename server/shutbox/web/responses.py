"""JSON answers, and refusals with their statuses."""

import re
from typing import Generic, TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from shutbox_protocol.answers import Problem
from shutbox_protocol.errors import ErrorCode, Refusal

T = TypeVar("T", covariant=True)
Value = TypeVar("Value")

JSON = "application/json"
BYTES = "application/octet-stream"

_STATUSES: dict[ErrorCode, int] = {
    "bad_message": 400,
    "not_allowed": 403,
    "not_found": 404,
    "rate_limited": 429,
    "unavailable": 503,
}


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
