"""The HTTP routes as one app, which paces requests and answers every failure in JSON."""

from collections.abc import Awaitable, Sequence
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from shutbox.engine.refusals import unavailable
from shutbox.store.contracts import Unavailable
from shutbox.web.callers import address_of
from shutbox.web.limits import MAX_WAITING_FOR_AN_ADDRESS
from shutbox.web.requests import check_target
from shutbox.web.responses import HttpRefusal, refusal_response
from shutbox.web.services import Services
from shutbox_protocol.errors import Refusal

_TOO_MANY = "Too many requests from your network are waiting. Wait a moment."

Group = tuple[str, int] | None  # The word after `/api/` and a path's depth. None is for all others.


def http_app(routes: Sequence[Route], services: Services) -> ASGIApp:
    engine = services.engine

    async def refuse(request: Request, error: Exception) -> Response:
        headers = {}
        if isinstance(error, Refusal):
            refusal = error
        elif isinstance(error, Unavailable):
            engine.health.store_failed(error)
            refusal = unavailable()
        elif isinstance(error, HTTPException) and error.status_code == 405:
            headers["Allow"] = _methods_taken(routes, request)
            refusal = HttpRefusal(405, "bad_message", f"This address takes {headers['Allow']}.")
        else:
            refusal = Refusal("not_found", "There is nothing at this address. Check the link.")
        engine.metrics.refusals.labels(refusal.code).inc()
        response = refusal_response(refusal)
        response.headers.update(headers)
        return response

    def app_for(group: Group) -> ASGIApp:
        app = Starlette(
            routes=[route for route in routes if _group_of(route.path) == group],
            exception_handlers=dict.fromkeys((Refusal, Unavailable, HTTPException), refuse),
        )
        # A redirect would lose the path that a proxy has put before ours.
        app.router.redirect_slashes = False
        return app

    # Starlette tries routes in turn, and trying them all would cost as much as a usual handler.
    apps = {group: app_for(group) for group in {None, *(_group_of(it.path) for it in routes)}}

    def routed(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        path, root = scope["path"], scope.get("root_path", "")
        group = _group_of(path.removeprefix(root) if path.startswith(f"{root}/") else path)
        return apps.get(group, apps[None])(scope, receive, send)

    return _paced(routed, services)


def _group_of(path: str) -> Group:
    parts = path.split("/")
    return (parts[2], len(parts)) if path.startswith("/api/") else None


def _methods_taken(routes: Sequence[Route], request: Request) -> str:
    """Starlette names only those of the first route at the address, and there may be several."""
    here = (route for route in routes if route.matches(request.scope)[0] is Match.PARTIAL)
    return ", ".join(sorted({method for route in here for method in route.methods or ()}))


def _paced(app: ASGIApp, services: Services) -> ASGIApp:
    """Each request waits for its address's CPU share, and is charged to it."""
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
