"""One run of the server: its parts, put together."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from starlette.routing import Router, WebSocketRoute
from starlette.types import Receive, Scope, Send

from shutbox.admin.backups.daily import DailyBackups
from shutbox.admin.backups.statuses import BackupStatuses
from shutbox.admin.finding.catalogue import Catalogue
from shutbox.admin.finding.search import Search
from shutbox.admin.kinds import LONE_KINDS, STATUS_ROOMS
from shutbox.admin.moderation.words_room import WordsRoom
from shutbox.admin.record import RecordKind, RecordRoom
from shutbox.admin.reports.flagged_words import FlaggedWords
from shutbox.admin.reports.flags import FlagsKind, FlagsRoom
from shutbox.admin.status.sampler import Sampler
from shutbox.api import ROUTES
from shutbox.challenges.calendar import Calendar
from shutbox.challenges.closing import settling
from shutbox.challenges.goes import Goes
from shutbox.challenges.kind import Challenges, Days
from shutbox.challenges.making import Making
from shutbox.challenges.preview import preview_of
from shutbox.challenges.reader import ChallengeReader
from shutbox.engine.engine import Engine
from shutbox.games.door import Door
from shutbox.games.openings import Openings
from shutbox.games.seats import Seats
from shutbox.games.socket import People
from shutbox.games.upkeep import Upkeep
from shutbox.lobbies.blocks import Blocks, BlocksRoom
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.codes import CodeAliases, Codes
from shutbox.lobbies.directory import Directory
from shutbox.lobbies.feeds import Feeds
from shutbox.lobbies.hosts import Hosts
from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.listed_games import ListedGames
from shutbox.lobbies.owner_requests import LobbyApi
from shutbox.lobbies.reader import AnyGame, Reader
from shutbox.lobbies.socket import LobbyParts, lobby_socket
from shutbox.lobbies.staff import StaffRoom
from shutbox.lobbies.ties import Ties
from shutbox.me.limits import PeopleLimits
from shutbox.me.views import Views
from shutbox.names.masking import Masker
from shutbox.parties.kind import Parties
from shutbox.parties.routes import PartyApi
from shutbox.parties.socket import party_socket
from shutbox.people.kind import Persons
from shutbox.people.pointers import Pointers
from shutbox.people.register import Register
from shutbox.people.sockets import DeviceSockets, Notices
from shutbox.progress.kinds import Reports, Terms
from shutbox.progress.reader import ProgressReader
from shutbox.rosters.cards import Cards
from shutbox.rosters.lists.route import ListReader
from shutbox.settings import Settings
from shutbox.site.pages import Pages
from shutbox.solutions import Solutions
from shutbox.store import store_at
from shutbox.tables.kind import Tables
from shutbox.tables.quick_play import QuickPlay
from shutbox.tables.recent import RecentMatches
from shutbox.tables.routes import TableApi
from shutbox.tables.socket import table_socket
from shutbox.watching.channels import Channels
from shutbox.watching.programme import Programmer
from shutbox.watching.show import Studio
from shutbox.watching.socket import watch_socket
from shutbox.web.callers import behind
from shutbox.web.http_app import http_app
from shutbox.web.limits import Limits
from shutbox.web.notices import SocketNotices
from shutbox.web.outbox import Outbox
from shutbox.web.responses import with_headers
from shutbox.web.services import Services
from shutbox.web.shared_answers import SharedAnswers


class Instance:
    def __init__(self, settings: Settings) -> None:
        # The kinds of room, on one engine
        solutions = Solutions()
        masker, pause_ms = Masker(settings.masked_words), int(settings.bot_pause * 1000)
        tables = Tables(solutions, pause_ms, limits_history=settings.rate_limits, masker=masker)
        keep_ms = settings.keep_ms
        parties = Parties(
            pause_ms, limits_history=settings.rate_limits, masker=masker, keep_ms=keep_ms
        )
        challenges = Challenges(keep_ms, lambda closed: settling(engine, goes, claims, closed))
        lobbies, aliases = Lobbies(settings.lobby_ms), CodeAliases()
        days = Days(keep_ms)
        persons, pointers, notices = Persons(settings.lobby_ms), Pointers(), Notices()
        terms, reports = Terms(settings.lobby_ms), Reports(settings.lobby_ms)
        store = store_at(
            settings.store, settings.keep_ms, settings.replicas, settings.disposable_store
        )
        kinds = (tables, parties, lobbies, aliases, days, persons, pointers, notices)
        more_kinds = (terms, reports, challenges, recent := RecentMatches())
        self.engine = engine = Engine(store, (*kinds, *more_kinds, *LONE_KINDS), Outbox.broadcast)
        self.limits = limits = Limits(settings)
        engine.metrics.sockets.set_function(lambda: limits.sockets)
        answers = SharedAnswers(engine.token_of, limits, masker)
        services = Services(settings, engine, limits, answers, solutions)

        # People
        register = Register(engine, persons, pointers)
        people = People(register, DeviceSockets(engine, register, notices), Seats(engine, register))

        # Lobbies
        games: dict[str, AnyGame] = {"table": tables, "party": parties}
        record, blocks = RecordRoom(engine, RecordKind()), BlocksRoom(engine, Blocks())
        staff = StaffRoom(engine, register, record.note)
        claims = Claims(engine, lobbies, blocks, Codes(engine, aliases))
        ties = Ties(engine, claims, register)
        hosts = Hosts(engine, claims, register, staff, settings)
        door = Door(engine, claims, ties, hosts, limits)
        reader = Reader(engine, claims, games, settings, masker)
        feeds = Feeds(engine, reader, masker)
        directory = Directory(engine, claims, reader, games, settings, masker)
        listed_games = ListedGames(engine, reader, games)
        upkeep = Upkeep(engine, claims, door, directory)

        # Games
        table_openings = Openings(services, tables, door)
        party_openings = Openings(services, parties, door)
        quick_play = QuickPlay(engine, table_openings)
        table_api = TableApi(services, tables, table_openings)
        party_api = PartyApi(services, parties, party_openings)

        # Challenges
        goes = Goes(engine, parties, limits)
        challenge_reader = ChallengeReader(engine, challenges, ties, masker)
        making = Making(engine, (challenges, parties, tables), goes, door, claims)

        # Watching
        replayed = recent if settings.main_lobby else None
        programmer = Programmer(engine, replayed, claims, directory, reader)
        channels = Channels(Studio(engine, solutions, tables, parties), programmer, masker)

        # Admins
        self._words = words = WordsRoom(engine, masker, channels.mask_again)
        catalogue = Catalogue(engine, register)
        self._notices = SocketNotices(settings, limits)
        sampler = Sampler(engine, (tables, parties), limits, self._notices)
        engine.metrics.uncounted.update(STATUS_ROOMS)
        backup_statuses = BackupStatuses(engine, staff)
        backups = DailyBackups(engine, settings, backup_statuses)
        admins_parts = [
            *(backups, backup_statuses, sampler, words, staff, hosts, catalogue, blocks, record),
            Search(engine, catalogue, limits),
            FlagsRoom(engine, FlagsKind()),
            FlaggedWords(engine, catalogue, claims, challenge_reader),
        ]

        # Sockets
        lobby_parts = LobbyParts(feeds, claims, ties, listed_games, masker, people.sockets)
        self.socket_routes = [
            WebSocketRoute("/ws/tables/{code}", table_socket(services, table_openings, people)),
            WebSocketRoute("/ws/parties/{code}", party_socket(services, party_openings, people)),
            WebSocketRoute("/ws/lobbies/{name}", lobby_socket(services, lobby_parts)),
            WebSocketRoute(
                "/ws/lobbies/{name}/watch", watch_socket(services, lobby_parts, channels)
            ),
        ]

        # HTTP. A route's handler asks for any of these parts by its class.
        titles = {"table": table_api.title, "party": party_api.title}
        pages = Pages(services, masker, titles, partial(preview_of, challenge_reader))
        parts = [
            *(services, engine, limits, masker, pages),
            *(table_api, tables, quick_play, party_api, parties),
            *(LobbyApi(engine, claims, ties, reader, directory), claims, door),
            *(feeds, directory, listed_games),
            *(Cards(engine, register, claims), ProgressReader(engine, terms, reports)),
            ListReader(limits.are_on),
            *(challenges, goes, challenge_reader, making, Calendar(engine, days, solutions)),
            *(register, people.seats, ties, PeopleLimits(limits.are_on)),
            Views(services, register, ties, masker),
            *admins_parts,
        ]
        by_class = {type(part): part for part in parts}
        self.http_routes = [pages.assets, *(it.served_by(by_class) for it in ROUTES), pages.pages]

        web = with_headers(http_app(self.http_routes, services), settings.public_url)
        sockets = Router(self.socket_routes, redirect_slashes=False)
        self._web = behind(settings.trusted_proxies, web)
        self._sockets = behind(settings.trusted_proxies, sockets)
        self._jobs = (
            words.polling,
            feeds.reading,
            upkeep.rounds,
            *backups.jobs,
            *hosts.jobs,
            people.sockets.checking,
            channels.directing,
            programmer.reading,
            sampler.sampling,
        )
        self._finishers = (directory.finish, quick_play.finish, channels.finish, sampler.finish)

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._notices.look_at(scope)
        await (self._sockets if scope["type"] == "websocket" else self._web)(scope, receive, send)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(self.engine.running(*self._jobs))
            await self._words.begin()
            for finish in self._finishers:
                stack.push_async_callback(finish)
            yield
