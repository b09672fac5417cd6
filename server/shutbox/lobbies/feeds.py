"""Lobby lists: read and encoded once, for every socket and request that wants one."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import NamedTuple, Protocol

import msgspec
from msgspec.structs import astuple

from shutbox.engine.engine import Engine
from shutbox.engine.jobs import Periodic
from shutbox.lobbies.claims import Claim
from shutbox.lobbies.masks import masked_list
from shutbox.lobbies.reader import Reader
from shutbox.lobbies.store_names import MAIN_LOBBY, parties_in
from shutbox.names.masking import Masker
from shutbox.web.token_bucket import TokenBucket
from shutbox_protocol.answers import LobbyList
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import Refusal
from shutbox_protocol.messages import Lobby

READ_GAP_SECONDS = 0.3
# These requests needn't wait for that gap, which a child's own signing in has often just begun.
PROMPT_READS_A_SECOND, PROMPT_READS_AT_ONCE = 1, 2
# No message tells of a listing that expires, so even a quiet lobby is read this often.
REREAD_SECONDS = 3.0
# No request pays for this work, so past these rates the gaps above grow.
REREADS_A_SECOND = 50
LIST_BYTES_A_SECOND = 40_000_000  # to one lobby's sockets
_REREAD_EARLY_SECONDS = 0.5  # so that quiet lobbies share a round
_READS_AT_ONCE = 8
_SLICE_SECONDS = 0.002


class Reading(NamedTuple):
    began_at: float
    claim: Claim | None
    lobby: LobbyList
    json: bytes
    frames: dict[bool, bytes]  # by `wants_masked`, since a wall's list is masked
    edition: str  # of the masker


class Follower(Protocol):
    """A socket, which itself decides whether it may be shown a reading."""

    wants_masked: bool

    def show(self, reading: Reading) -> None: ...

    async def follow(self, reading: Reading) -> None:
        """Show a new reading, and enter or leave the lobby's room if that has changed."""


class _Feed:
    def __init__(self) -> None:
        self.followers: set[Follower] = set()
        self.latest: Reading | None = None
        self.next: asyncio.Future[Reading | Exception] | None = None
        self.is_changed = True
        self.read_at = -REREAD_SECONDS
        self.prompt_reads = TokenBucket(PROMPT_READS_A_SECOND, PROMPT_READS_AT_ONCE)

    def next_read_at(self, reread_seconds: float) -> float:
        if self.followers and not self.is_changed:
            return self.read_at + reread_seconds
        sent = len(self.latest.frames[False]) * len(self.followers) if self.latest else 0
        gap = 0 if self.next and self.prompt_reads.left() >= 1 else READ_GAP_SECONDS
        return self.read_at + max(gap, sent / LIST_BYTES_A_SECOND)


class Feeds:
    def __init__(self, engine: Engine, reader: Reader, masker: Masker) -> None:
        self._watch_lobby = engine.watch_lobby
        self._metrics = engine.metrics
        self._parallel = engine.parallel
        self._reader = reader
        self._masker = masker
        self._feeds: dict[str, _Feed] = {}
        self.reading = Periodic(self._read_those_due, rest=0.01)
        engine.metrics.lobbies.set_function(lambda: len(self._feeds))

    def enter(self, name: str, follower: Follower) -> None:
        feed = self._feeds.setdefault(name, _Feed())
        if not feed.followers:
            self._watch(name, lambda: self._heard(feed))
            feed.latest = None
        feed.followers.add(follower)
        # Any other lobby may have turned private since the latest reading.
        self._greet(feed, follower, feed.latest if name == MAIN_LOBBY else None)

    def greet(self, name: str, follower: Follower, claim: Claim | None) -> None:
        """Show the list as soon as there is a reading of the lobby as it is in `claim`."""
        feed = self._feeds[name]
        is_current = feed.latest and feed.latest.claim == claim
        self._greet(feed, follower, feed.latest if is_current else None)

    def exit(self, name: str, follower: Follower) -> None:
        feed = self._feeds[name]
        feed.followers.remove(follower)
        if not feed.followers:
            self._watch(name, None)

    async def fresh(self, name: str) -> Reading:
        """A reading that begins after this call."""
        feed = self._feeds.setdefault(name, _Feed())
        feed.next = feed.next or asyncio.get_running_loop().create_future()
        self._changed(feed)
        result = await asyncio.shield(feed.next)
        if isinstance(result, Exception):
            raise result
        return result

    def _greet(self, feed: _Feed, follower: Follower, reading: Reading | None) -> None:
        if reading and follower.wants_masked in reading.frames:
            follower.show(reading)
        else:
            self._changed(feed)

    def _watch(self, name: str, changed: Callable[[], None] | None) -> None:
        for listed in (name, parties_in(name)):
            self._watch_lobby(listed, changed)

    def _heard(self, feed: _Feed) -> None:
        self._metrics.lobby_notices.inc()
        self._changed(feed)

    def _changed(self, feed: _Feed) -> None:
        if not feed.is_changed or not feed.latest or feed.next:
            feed.is_changed = True
            self.reading.woken.set()

    async def _read_those_due(self) -> float:
        now, feeds = monotonic(), self._feeds
        reread = max(REREAD_SECONDS, len(feeds) / REREADS_A_SECOND)
        early = reread - _REREAD_EARLY_SECONDS
        due = [name for name, feed in feeds.items() if feed.next_read_at(early) <= now]
        for first in range(0, len(due), _READS_AT_ONCE):
            await self._parallel.run(map(self._read, due[first : first + _READS_AT_ONCE]))
        next_read = min((feed.next_read_at(reread) for feed in feeds.values()), default=now + 60)
        return next_read - monotonic()

    async def _read(self, name: str) -> None:
        feed = self._feeds[name]
        if not feed.followers and not feed.next:
            del self._feeds[name]
            return
        asked, feed.next = feed.next, None
        if asked and monotonic() < feed.read_at + READ_GAP_SECONDS:
            feed.prompt_reads.take()
        feed.is_changed, feed.read_at = False, monotonic()
        try:
            reading = await self._reading_of(name, feed)
        except Exception as error:
            feed.is_changed = True
            if asked:
                asked.set_result(error)
            if isinstance(error, Refusal):
                return  # Its room can't be read, which has been logged or will pass.
            raise
        if asked:
            asked.set_result(reading)
        if feed.latest and feed.latest.began_at > reading.began_at:
            return
        feed.latest = reading
        pause_at = feed.read_at + _SLICE_SECONDS
        for follower in list(feed.followers):
            if monotonic() > pause_at:
                await asyncio.sleep(0)
                pause_at = monotonic() + _SLICE_SECONDS
            if feed.latest is reading and follower.wants_masked in reading.frames:
                await follower.follow(reading)

    async def _reading_of(self, name: str, feed: _Feed) -> Reading:
        began_at, (claim, lobby) = feed.read_at, await self._reader.read(name)
        edition = self._masker.edition
        if feed.latest and (feed.latest.lobby, feed.latest.edition) == (lobby, edition):
            reading = feed.latest._replace(began_at=began_at, claim=claim)
        else:
            frames = {False: encode(Lobby(*astuple(lobby)))}
            reading = Reading(began_at, claim, lobby, msgspec.json.encode(lobby), frames, edition)
        if True not in reading.frames and any(each.wants_masked for each in feed.followers):
            allowed = set(claim.state.allowed.values()) if claim else ()
            masked = await masked_list(self._masker, lobby, allowed)
            reading.frames[True] = encode(Lobby(*astuple(masked)))
        return reading
