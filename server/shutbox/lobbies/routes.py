"""A lobby's route and its socket."""

from collections.abc import Awaitable
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import Scope, Send

from shutbox.game.text import clean_lobby
from shutbox.lobbies.feeds import Feeds
from shutbox.web.conversation import Conversation, SocketEndpoint
from shutbox.web.limits import address_of
from shutbox.web.requests import query
from shutbox.web.services import Services
from shutbox_protocol.codec import CommandReader
from shutbox_protocol.commands import Command
from shutbox_protocol.errors import Refusal


class LobbyRoutes:
    def __init__(self, services: Services, feeds: Feeds) -> None:
        self._services = services
        self._feeds = feeds

    def routes(self) -> list[BaseRoute]:
        conversation = partial(LobbyConversation, self._feeds, self._services)
        return [
            Route("/api/lobbies/{name}", self.lobby),
            WebSocketRoute("/ws/lobbies/{name}", SocketEndpoint(conversation)),
        ]

    async def lobby(self, request: Request) -> Response:
        query(request)
        self._services.limits.costly_reads.take(address_of(request.scope))
        listing = await self._feeds.body(clean_lobby(request.path_params["name"]))
        return Response(listing, media_type="application/json")


class LobbyConversation(Conversation):
    reader = CommandReader(Command)

    def __init__(self, feeds: Feeds, services: Services, scope: Scope, send: Send) -> None:
        super().__init__(services, scope, send)
        self._feeds = feeds
        self._lobby: str | None = None

    def _begin(self) -> None:
        self._lobby = clean_lobby(self._params["name"])
        self._feeds.enter(self._lobby, self._outbox)

    def _do(self, command: Command) -> Awaitable[int]:
        raise Refusal("bad_message", 'A lobby\'s socket takes only "ping".')

    def _end(self) -> None:
        if self._lobby:
            self._feeds.exit(self._lobby, self._outbox)
            self._lobby = None
