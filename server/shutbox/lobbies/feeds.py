"""Lobby lists: read and encoded once, for every socket and request that wants one."""

import asyncio
from collections.abc import Callable
from time import monotonic

import msgspec
from msgspec.structs import astuple

from shutbox.engine.engine import Engine
from shutbox.engine.kind import Socket
from shutbox.engine.periodic import Periodic
from shutbox.lobbies.reader import Reader
from shutbox.lobbies.store_names import parties_in
from shutbox_protocol.answers import LobbyList
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import Refusal
from shutbox_protocol.messages import Lobby

READ_GAP_SECONDS = 0.3
# A listing that runs out says nothing, so even a quiet lobby is read this often.
REREAD_SECONDS = 3.0


class _Feed:
    def __init__(self) -> None:
        self.sockets: set[Socket] = set()
        self.lobby: LobbyList | None = None
        self.frames: dict[bool, bytes] = {}  # of `lobby`: for walls, and for others
        self.next_body: asyncio.Future[bytes | Exception] | None = None
        self.is_changed = True
        self.read_at = -REREAD_SECONDS

    def next_read_at(self) -> float:
        is_wanted = self.is_changed or not self.sockets
        return self.read_at + (READ_GAP_SECONDS if is_wanted else REREAD_SECONDS)


class Feeds:
    def __init__(self, engine: Engine, reader: Reader) -> None:
        self._store = engine.store
        self._metrics = engine.metrics
        self._side_by_side = engine.side_by_side
        self._reader = reader
        self._feeds: dict[str, _Feed] = {}
        self.reading = Periodic(self._read_those_due, rest=0.01)
        engine.metrics.lobbies.set_function(lambda: len(self._feeds))

    def enter(self, name: str, socket: Socket) -> None:
        feed = self._feeds.setdefault(name, _Feed())
        if not feed.sockets:
            self._watch(name, lambda: self._heard(feed))
            feed.lobby = None
            self._changed(feed)
        feed.sockets.add(socket)
        if feed.lobby:
            self._send(feed, feed.lobby, socket)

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
        if not feed.is_changed or not feed.lobby or feed.next_body:
            feed.is_changed = True
            self.reading.woken.set()

    async def _read_those_due(self) -> float:
        now = monotonic()
        due = [name for name, feed in self._feeds.items() if feed.next_read_at() <= now]
        await self._side_by_side.run(map(self._read, due))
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
            lobby = await self._reader.read(name)
        except Exception as error:
            feed.is_changed = True
            if body:
                body.set_result(error)
            if isinstance(error, Refusal):
                return  # Its room can't be read, which has been logged or will pass.
            raise
        if body:
            body.set_result(msgspec.json.encode(lobby))
        if feed.sockets and lobby != feed.lobby:
            feed.lobby, feed.frames = lobby, {}
            for socket in feed.sockets:
                self._send(feed, lobby, socket)

    def _send(self, feed: _Feed, lobby: LobbyList, socket: Socket) -> None:
        if (is_wall := "wall" in socket.wishes) not in feed.frames:
            shown = self._reader.masked(lobby) if is_wall else lobby
            feed.frames[is_wall] = encode(Lobby(*astuple(shown)))
        socket.send(feed.frames[is_wall])
