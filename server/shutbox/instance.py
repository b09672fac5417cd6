"""One run of the server: every kind of room on one engine, and their routes."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from starlette.routing import Route, Router, WebSocketRoute
from starlette.types import Receive, Scope, Send

from shutbox.challenges.kind import Days
from shutbox.challenges.routes import DailyRoutes
from shutbox.engine.engine import Engine
from shutbox.games.door import Door
from shutbox.games.upkeep import Upkeep
from shutbox.lobbies.blocks import Blocks
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.codes import Codes, Signposts
from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.routes import LobbyRoutes
from shutbox.names.masking import Masker
from shutbox.parties.kind import Parties
from shutbox.parties.routes import PartyRoutes
from shutbox.settings import Settings
from shutbox.site.pages import Pages
from shutbox.site.routes import SiteRoutes
from shutbox.site.titles import Titles
from shutbox.solutions import Solutions
from shutbox.store import store_at
from shutbox.tables.kind import Tables
from shutbox.tables.routes import TableRoutes
from shutbox.transfers.kind import Transfers
from shutbox.transfers.routes import TransferRoutes
from shutbox.web.addresses import behind
from shutbox.web.headers import with_headers
from shutbox.web.http_app import http_app
from shutbox.web.limits import Limits
from shutbox.web.notices import SocketNotices
from shutbox.web.outbox import Outbox
from shutbox.web.services import Services
from shutbox.web.shared_answers import SharedAnswers


class Instance:
    def __init__(self, settings: Settings) -> None:
        solutions = Solutions()
        masker, pause_ms = Masker(settings.masked_words), int(settings.bot_pause * 1000)
        tables = Tables(solutions, pause_ms, limits_history=settings.rate_limits, masker=masker)
        parties = Parties(pause_ms, limits_history=settings.rate_limits, masker=masker)
        lobbies, blocks, signposts = Lobbies(settings.lobby_ms), Blocks(), Signposts()
        days, transfers = Days(), Transfers()
        store = store_at(
            settings.store, settings.keep_ms, settings.replicas, settings.disposable_store
        )
        kinds = (tables, parties, lobbies, blocks, signposts, days, transfers)
        self.engine = engine = Engine(store, kinds, Outbox.broadcast)
        self.limits = limits = Limits(settings)
        engine.metrics.sockets.set_function(lambda: limits.sockets)
        answers = SharedAnswers(engine.token_of, limits)
        services = Services(settings, engine, limits, answers, solutions)
        claims = Claims(engine, lobbies, blocks, Codes(engine, signposts))
        door = Door(engine, claims, limits)
        self._table_routes = TableRoutes(services, tables, door)
        party_routes = PartyRoutes(services, parties, door)
        self._lobby_routes = LobbyRoutes(
            services, claims, {"table": tables, "party": parties}, masker
        )
        self._upkeep = Upkeep(engine, claims, door, self._lobby_routes.listed)
        titles = {
            "table": Titles(services, self._table_routes.title_of),
            "party": Titles(services, party_routes.title_of),
        }
        routes = [
            *SiteRoutes(services, claims).routes(),
            *self._table_routes.routes(),
            *party_routes.routes(),
            *self._lobby_routes.routes(),
            *DailyRoutes(services, days, parties).routes(),
            *TransferRoutes(services, transfers).routes(),
            *Pages(services, titles).routes(),
        ]
        web = http_app([route for route in routes if isinstance(route, Route)], services)
        sockets = Router(
            [route for route in routes if isinstance(route, WebSocketRoute)], redirect_slashes=False
        )
        self._web = behind(settings.trusted_proxies, with_headers(web, settings.public_url))
        self._sockets = behind(settings.trusted_proxies, sockets)
        self._notices = SocketNotices(settings, limits)

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._notices.look_at(scope)
        await (self._sockets if scope["type"] == "websocket" else self._web)(scope, receive, send)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(
                self.engine.running(self._upkeep.rounds, *self._lobby_routes.jobs)
            )
            stack.push_async_callback(self._lobby_routes.finish)
            stack.push_async_callback(self._table_routes.finish)
            yield
