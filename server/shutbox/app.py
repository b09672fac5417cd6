"""The ASGI app, which starts and stops an instance."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from starlette.routing import Router
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from shutbox.engine.engine import Engine
from shutbox.instance import Instance
from shutbox.settings import Settings
from shutbox.web.callers import home_of, is_among
from shutbox.web.responses import refusal_response, with_headers
from shutbox.web.shares import Share
from shutbox_protocol.errors import CloseCode, Refusal


class App:
    """Serve it, or mount it in another app. Only calling it and `lifespan` are public."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._instance = Instance(settings)
        self._lifespans = Router(lifespan=self.lifespan)
        self._has_stopped = False
        self._running: AsyncExitStack | None = None
        self._starting = asyncio.Lock()

    @property
    def engine(self) -> Engine:
        return self._instance.engine

    def payer_at(self, peer: str) -> Callable[[], Share]:
        """Whose CPU share pays for a connection. A proxy's is free: its callers pay by request."""
        if is_among(self._settings.trusted_proxies, peer):
            return Share
        return partial(self._instance.limits.shares.of, home_of(peer))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._lifespans(scope, receive, send)
        elif self._has_stopped:
            await _turn_away(scope, receive, send)
        else:
            if not self._running:
                await self._start()  # Starlette gives a mounted app no lifespan events.
            await self._instance.serve(scope, receive, send)

    @asynccontextmanager
    async def lifespan(self, parent: object = None) -> AsyncIterator[None]:
        """Open the store and run the clocks. Give it to the app that mounts this one."""
        if self._has_stopped:
            # This may be another event loop, and the old instance's locks belong to the last.
            self._instance, self._starting = Instance(self._settings), asyncio.Lock()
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
                await stack.enter_async_context(self._instance.running())
                self._running = stack


async def _turn_away(scope: Scope, receive: Receive, send: Send) -> None:
    """After its lifespan, nothing would stop an instance that a request had started again."""
    if scope["type"] == "websocket":
        socket = WebSocket(scope, receive, send)
        await socket.accept()
        await socket.close(CloseCode.RESTARTING)
    else:
        refusal = Refusal("unavailable", "This server is stopping. Try again in a moment.")
        await with_headers(refusal_response(refusal))(scope, receive, send)
