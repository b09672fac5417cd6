"""Lobby lists: read and encoded once, for every socket and request that wants one."""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from shutbox.engine.engine import Engine
from shutbox.engine.kind import Socket
from shutbox.engine.periodic import Periodic, together
from shutbox.lobbies.lists import parties_in
from shutbox_protocol.answers import LobbyList
from shutbox_protocol.codec import encode
from shutbox_protocol.messages import Lobby, LobbyRow
from shutbox_protocol.parties.messages import PartyRow

MAIN_LOBBY = "main"
MAIN_ROWS_FOR_AN_ADDRESS = 5
READ_GAP_SECONDS = 0.3
# A listing that runs out says nothing, so even a quiet lobby is read this often.
REREAD_SECONDS = 3.0

Row = TypeVar("Row", LobbyRow, PartyRow)

log = logging.getLogger(__name__)


class _Feed:
    def __init__(self) -> None:
        self.sockets: set[Socket] = set()
        self.frame = b""
        self.next_body: asyncio.Future[bytes | Exception] | None = None
        self.is_changed = True
        self.read_at = -REREAD_SECONDS

    def next_read_at(self) -> float:
        is_wanted = self.is_changed or not self.sockets
        return self.read_at + (READ_GAP_SECONDS if is_wanted else REREAD_SECONDS)


class Feeds:
    def __init__(self, engine: Engine, *, list_main: bool, cap_main: bool) -> None:
        self._store = engine.store
        self._metrics = engine.metrics
        self._list_main = list_main
        self._cap_main = cap_main
        self._feeds: dict[str, _Feed] = {}
        self.reading = Periodic(self._read_those_due, rest=0.01)
        engine.metrics.lobbies.set_function(lambda: len(self._feeds))

    def enter(self, name: str, socket: Socket) -> None:
        feed = self._feeds.setdefault(name, _Feed())
        if not feed.sockets:
            self._watch(name, lambda: self._heard(feed))
            feed.frame = b""
            self._changed(feed)
        feed.sockets.add(socket)
        if feed.frame:
            socket.send(feed.frame)

    def exit(self, name: str, socket: Socket) -> None:
        feed = self._feeds[name]
        feed.sockets.remove(socket)
        if not feed.sockets:
            self._watch(name, None)

    async def body(self, name: str) -> bytes:
        """The list in JSON, from a read that begins after this call."""
        feed = self._feeds.setdefault(name, _Feed())
        feed.next_body = feed.next_body or asyncio.get_running_loop().create_future()
        self._changed(feed)
        result = await asyncio.shield(feed.next_body)
        if isinstance(result, Exception):
            raise result
        return result

    def _watch(self, name: str, changed: Callable[[], None] | None) -> None:
        for listed in (name, parties_in(name)):
            self._store.messages.watch_lobby(listed, changed)

    def _heard(self, feed: _Feed) -> None:
        self._metrics.lobby_notices.inc()
        self._changed(feed)

    def _changed(self, feed: _Feed) -> None:
        if not feed.is_changed or not feed.frame or feed.next_body:
            feed.is_changed = True
            self.reading.woken.set()

    async def _read_those_due(self) -> float:
        now = monotonic()
        due = [name for name, feed in self._feeds.items() if feed.next_read_at() <= now]
        await together(*map(self._read, due))
        next_read = min((feed.next_read_at() for feed in self._feeds.values()), default=now + 60)
        return next_read - monotonic()

    async def _read(self, name: str) -> None:
        feed = self._feeds[name]
        if not feed.sockets and not feed.next_body:
            del self._feeds[name]
            return
        body, feed.next_body = feed.next_body, None
        feed.is_changed, feed.read_at = False, monotonic()
        try:
            rows = await self._rows(name)
        except Exception as error:
            feed.is_changed = True
            if body:
                body.set_result(error)
            raise
        if body:
            body.set_result(msgspec.json.encode(LobbyList(name, *rows)))
        if feed.sockets and (frame := encode(Lobby(name, *rows))) != feed.frame:
            feed.frame = frame
            for socket in feed.sockets:
                socket.send(frame)

    async def _rows(self, name: str) -> tuple[list[LobbyRow], list[PartyRow]]:
        if name == MAIN_LOBBY and not self._list_main:
            return [], []
        self._metrics.lobby_reads.inc()
        per_maker = MAIN_ROWS_FOR_AN_ADDRESS if name == MAIN_LOBBY and self._cap_main else None
        return await asyncio.gather(
            self._rows_of(LobbyRow, name, per_maker),
            self._rows_of(PartyRow, parties_in(name), per_maker),
        )

    async def _rows_of(self, shape: type[Row], listed: str, per_maker: int | None) -> list[Row]:
        rows = []
        for row, watching in await self._store.listings.rows(listed, per_maker):
            try:
                rows.append(replace(msgspec.msgpack.decode(row, type=shape), watching=watching))
            except (ValueError, TypeError):
                log.error("A row of lobby %r is damaged, and is left out.", listed)
        return rows
