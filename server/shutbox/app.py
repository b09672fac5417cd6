"""The ASGI app: every kind of room on one engine, and their routes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Router, WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from shutbox.engine.engine import Engine
from shutbox.engine.refusals import unavailable
from shutbox.game.masking import Masker
from shutbox.lobbies.blocks import Blocks
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.door import Door
from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.routes import LobbyRoutes
from shutbox.parties.kind import Parties
from shutbox.parties.routes import PartyRoutes
from shutbox.settings import Settings
from shutbox.site.pages import Pages
from shutbox.site.routes import SiteRoutes
from shutbox.site.titles import Titles
from shutbox.solutions import Solutions
from shutbox.store import store_at
from shutbox.store.contracts import Unavailable
from shutbox.tables.kind import Tables
from shutbox.tables.routes import TableRoutes
from shutbox.web.headers import with_headers
from shutbox.web.limits import Limits
from shutbox.web.notices import SocketNotices
from shutbox.web.proxies import behind
from shutbox.web.requests import HttpRefusal
from shutbox.web.responses import refusal_response
from shutbox.web.services import Services
from shutbox.web.shared_answers import SharedAnswers
from shutbox_protocol.errors import CloseCode, Refusal


class App:
    """Serve it, or mount it in another app. Only calling it and `lifespan` are public."""

    def __init__(self, settings: Settings) -> None:
        self._solutions = solutions = Solutions()
        masker, pause_ms = Masker(settings.masked_words), int(settings.bot_pause * 1000)
        tables = Tables(solutions, pause_ms, limits_history=settings.rate_limits)
        parties = Parties(pause_ms, limits_history=settings.rate_limits, masker=masker)
        lobbies, blocks = Lobbies(settings.lobby_ms), Blocks()
        store = store_at(settings.store, settings.keep_ms)
        self.engine = engine = Engine(store, [tables, parties, lobbies, blocks])
        limits = Limits(settings)
        engine.metrics.sockets.set_function(lambda: limits.sockets)
        answers = SharedAnswers(engine.token_of, limits)
        services = Services(settings, engine, limits, answers, solutions)
        claims = Claims(engine, lobbies, blocks)
        door = Door(engine, claims)
        self._table_routes = TableRoutes(services, tables, door)
        party_routes = PartyRoutes(services, parties, door)
        self._lobby_routes = LobbyRoutes(
            services, claims, {"table": tables, "party": parties}, masker
        )
        titles = {
            "table": Titles(services, self._table_routes.title_of),
            "party": Titles(services, party_routes.title_of),
        }
        routes = [
            *SiteRoutes(services).routes(),
            *self._table_routes.routes(),
            *party_routes.routes(),
            *self._lobby_routes.routes(),
            *Pages(services, titles).routes(),
        ]
        web = Starlette(
            routes=[route for route in routes if not isinstance(route, WebSocketRoute)],
            exception_handlers=dict.fromkeys((Refusal, Unavailable, HTTPException), self._refuse),
            lifespan=self.lifespan,
        )
        # A redirect would lose the path that a proxy has put before ours.
        web.router.redirect_slashes = False
        sockets = Router(
            [route for route in routes if isinstance(route, WebSocketRoute)], redirect_slashes=False
        )
        self._web = behind(settings.trusted_proxies, with_headers(web, settings.public_url))
        self._sockets = behind(settings.trusted_proxies, sockets)
        self._notices = SocketNotices(settings, limits)
        self._has_stopped = False
        self._running: AsyncExitStack | None = None
        self._starting = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            if self._has_stopped:
                await _turn_away(scope, receive, send)
                return
            if not self._running:
                await self._start()  # Starlette gives a mounted app no lifespan events.
            self._notices.look_at(scope)
        await (self._sockets if scope["type"] == "websocket" else self._web)(scope, receive, send)

    @asynccontextmanager
    async def lifespan(self, parent: object = None) -> AsyncIterator[None]:
        """Open the store and run the clocks. Give it to the app that mounts this one."""
        await self._start()
        self._has_stopped = False
        try:
            yield
        finally:
            self._has_stopped = True
            if self._running:
                await self._running.aclose()
            self._running = None

    async def _start(self) -> None:
        async with self._starting:
            if not self._running:
                stack = AsyncExitStack()
                stack.push_async_callback(self._solutions.finish)
                await stack.enter_async_context(self.engine.running(*self._lobby_routes.jobs))
                stack.push_async_callback(self._lobby_routes.finish)
                stack.push_async_callback(self._table_routes.finish)
                self._running = stack

    async def _refuse(self, request: Request, error: Exception) -> Response:
        headers = {}
        if isinstance(error, Refusal):
            refusal = error
        elif isinstance(error, Unavailable):
            self.engine.health.store_failed(error)
            refusal = unavailable()
        elif isinstance(error, HTTPException) and error.status_code == 405 and error.headers:
            headers = dict(error.headers)
            refusal = HttpRefusal(405, "bad_message", f"This address takes {headers['Allow']}.")
        else:
            refusal = Refusal("not_found", "There is nothing at this address. Check the link.")
        self.engine.metrics.refusals.labels(refusal.code).inc()
        response = refusal_response(refusal)
        response.headers.update(headers)
        return response


async def _turn_away(scope: Scope, receive: Receive, send: Send) -> None:
    """After its lifespan, nothing would stop an instance that a request had started again."""
    if scope["type"] == "websocket":
        socket = WebSocket(scope, receive, send)
        await socket.accept()
        await socket.close(CloseCode.RESTARTING)
    else:
        refusal = Refusal("unavailable", "This server is stopping. Try again in a moment.")
        await with_headers(refusal_response(refusal))(scope, receive, send)
