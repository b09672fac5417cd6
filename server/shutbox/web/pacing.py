"""What every HTTP request goes through: it is refused by size, waits its turn, and is charged."""

from functools import partial

from starlette.types import ASGIApp, Receive, Scope, Send

from shutbox.web.addresses import address_of
from shutbox.web.limits import MAX_TARGET_BYTES, MAX_WAITING_FOR_AN_ADDRESS
from shutbox.web.responses import HttpRefusal, refusal_response
from shutbox.web.services import Services
from shutbox_protocol.errors import Refusal

_TOO_MANY = "Too many requests from your network are waiting. Wait a moment."


def check_target(scope: Scope) -> None:
    """Nothing that reads a path or a query then needs a limit of its own on their length."""
    path, query = scope["path"].encode(errors="replace"), scope.get("query_string", b"")
    if len(path) + len(query) > MAX_TARGET_BYTES:
        message = f"A request's path and query can have up to {MAX_TARGET_BYTES} bytes."
        raise HttpRefusal(414, "bad_message", message)


def paced(app: ASGIApp, services: Services) -> ASGIApp:
    services.engine.metrics.registry.register(services.limits.shares)

    async def refuse(refusal: Refusal, scope: Scope, receive: Receive, send: Send) -> None:
        services.engine.metrics.refusals.labels(refusal.code).inc()
        response = refusal_response(refusal)
        response.headers["Connection"] = "close"
        await response(scope, receive, send)

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            check_target(scope)
        except Refusal as refusal:
            await refuse(refusal, scope, receive, send)
        else:
            await app(scope, receive, send)

    async def in_turn(scope: Scope, receive: Receive, send: Send) -> None:
        share = services.limits.shares.of(address_of(scope))
        if share.waiting() >= MAX_WAITING_FOR_AN_ADDRESS:
            await share.timed(refuse(Refusal("rate_limited", _TOO_MANY), scope, receive, send))
        else:
            await share.run(partial(answer, scope, receive, send))

    return in_turn
