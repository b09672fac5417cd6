"""JSON answers and refusals."""

import msgspec
from starlette.responses import Response

from shutbox.web.requests import HttpRefusal
from shutbox_protocol.answers import Problem
from shutbox_protocol.errors import ErrorCode, Refusal

_STATUSES: dict[ErrorCode, int] = {
    "bad_message": 400,
    "not_allowed": 403,
    "not_found": 404,
    "rate_limited": 429,
    "unavailable": 503,
}


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def refusal_response(refusal: Refusal) -> Response:
    status = (
        refusal.status if isinstance(refusal, HttpRefusal) else _STATUSES.get(refusal.code, 409)
    )
    response = json_response(Problem(refusal.code, refusal.message, refusal.reason), status)
    if status in (429, 503):
        response.headers["Retry-After"] = "1"
    elif status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    elif status in (408, 413):
        response.headers["Connection"] = "close"
    return response
