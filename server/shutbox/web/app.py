"""The ASGI app."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, cast

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Router, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from shutbox.live.health import unavailable
from shutbox.live.instance import Instance
from shutbox.settings import Settings
from shutbox.store.contract import Unavailable
from shutbox.web.api import Api
from shutbox.web.headers import with_headers
from shutbox.web.learning import Learning
from shutbox.web.limits import Limits
from shutbox.web.pages import Pages
from shutbox.web.requests import HttpRefusal
from shutbox.web.responses import refusal_response
from shutbox.web.sockets import LobbyConversation, SocketEndpoint, TableConversation
from shutbox_protocol.errors import Refusal


class App:
    """Serve it, or mount it in another app. Only calling it and `lifespan` are public."""

    def __init__(self, settings: Settings) -> None:
        self.instance = instance = Instance(settings)
        limits = Limits(settings)
        instance.metrics.sockets.set_function(lambda: limits.sockets)
        web = Starlette(
            routes=[
                *Api(instance, limits).routes(),
                *Learning(instance, limits).routes(),
                *Pages(settings, instance, limits).routes(),
            ],
            exception_handlers=dict.fromkeys((Refusal, Unavailable, HTTPException), self._refuse),
            lifespan=self.lifespan,
        )
        # A redirect would lose the path that a proxy has put before ours.
        web.router.redirect_slashes = False
        table_socket = SocketEndpoint(TableConversation, instance, limits)
        lobby_socket = SocketEndpoint(LobbyConversation, instance, limits)
        sockets = Router(
            [
                WebSocketRoute("/ws/tables/{code}", table_socket),
                WebSocketRoute("/ws/lobbies/{name}", lobby_socket),
            ],
            redirect_slashes=False,
        )
        self._web = _behind(settings.trusted_proxies, with_headers(web))
        self._sockets = _behind(settings.trusted_proxies, sockets)
        self._running: AsyncExitStack | None = None
        self._starting = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._running and scope["type"] != "lifespan":
            await self._start()  # Starlette gives a mounted app no lifespan events.
        await (self._sockets if scope["type"] == "websocket" else self._web)(scope, receive, send)

    @asynccontextmanager
    async def lifespan(self, parent: object = None) -> AsyncIterator[None]:
        """Open the store and run the clocks. Give it to the app that mounts this one."""
        await self._start()
        try:
            yield
        finally:
            if self._running:
                await self._running.aclose()
            self._running = None

    async def _start(self) -> None:
        async with self._starting:
            if not self._running:
                stack = AsyncExitStack()
                await stack.enter_async_context(self.instance.running())
                self._running = stack

    async def _refuse(self, request: Request, error: Exception) -> Response:
        headers = {}
        if isinstance(error, Refusal):
            refusal = error
        elif isinstance(error, Unavailable):
            self.instance.health.store_failed(error)
            refusal = unavailable()
        elif isinstance(error, HTTPException) and error.status_code == 405 and error.headers:
            headers = dict(error.headers)
            refusal = HttpRefusal(405, "bad_message", f"This address takes {headers['Allow']}.")
        else:
            refusal = Refusal("not_found", "There is nothing at this address. Check the link.")
        self.instance.metrics.refusals.labels(refusal.code).inc()
        response = refusal_response(refusal)
        response.headers.update(headers)
        return response


def _behind(proxies: tuple[str, ...], app: ASGIApp) -> ASGIApp:
    """Take the caller's address from X-Forwarded-For, when one of these proxies sent it."""
    return cast(ASGIApp, ProxyHeadersMiddleware(cast(Any, app), list(proxies))) if proxies else app
