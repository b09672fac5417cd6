"""The shows of games that are being played. Each follows its room as one more watcher."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, suppress
from math import inf
from time import monotonic
from typing import Any

import msgspec
from msgspec import Raw

from shutbox.engine.engine import Engine
from shutbox.games.kind import GameKind
from shutbox.tables.rules.state import State
from shutbox.watching.interest import Game
from shutbox.watching.show import RESULT_SECONDS, Show, Studio, TableShow
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import CloseCode
from shutbox_protocol.messages import Message, Picks, Reaction, Snapshot, Update

UPDATES_AT_ONCE = 3  # More than this become a snapshot.
REACTIONS_AT_ONCE = 2
MAX_FRAMES_HEARD = 200

_decode_message = msgspec.msgpack.Decoder(Message).decode
_decode_fields = msgspec.msgpack.Decoder(dict[str, Raw]).decode


class _Follower:
    """A show's own socket in a game's room."""

    query_flags: frozenset[str] = frozenset()

    def __init__(self) -> None:
        self._frames: deque[bytes] = deque(maxlen=MAX_FRAMES_HEARD)
        self._heard = asyncio.Event()

    def send(self, frame: bytes) -> None:
        self._frames.append(frame)
        self._heard.set()

    def close(self, code: CloseCode) -> None:
        self._heard.set()

    async def frames(self, seconds: float) -> list[bytes]:
        """Wait this long for some."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._heard.wait()
        self._heard.clear()
        return [self._frames.popleft() for _ in range(len(self._frames))]


async def _follow(
    show: Show, stay: ExitStack, engine: Engine, kind: GameKind[Any, Any]
) -> AsyncIterator[tuple[Any, list[bytes]]]:
    """The game's state and its room's frames, for as long as it is in the lobby that listed it."""
    follower, code, until = _Follower(), show.game.code or "", inf
    if not await engine.online_at(kind, code):
        show.moved_at = -inf  # Everyone has left it, so it is passed over until it moves.
    room = await engine.enter(stay, kind, code, follower, None)
    while monotonic() < until:
        frames = await follower.frames(min(until - monotonic(), RESULT_SECONDS))
        if not room.token or kind.lobby_name(room.state) != show.game.lobby:
            return
        if kind.ended_at(room.state) is not None:
            show.has_ended, until = True, min(until, monotonic() + RESULT_SECONDS)
        yield room.state, frames


class LiveTable(TableShow):
    async def _frames(self) -> AsyncIterator[list[bytes]]:
        studio = self._studio
        _, state = await studio.engine.read(studio.tables, self.game.code or "")
        self._solution = await studio.solutions.of(state.table.rules)
        async for state, frames in _follow(self, self._stay, studio.engine, studio.tables):
            heard = list(map(_decode_message, frames))
            yield self._moves_in(heard, state) + _asides_in(heard)

    def _moves_in(self, heard: list[Message], state: State) -> list[bytes]:
        moves = [each for each in heard if isinstance(each, Snapshot | Update)]
        if not moves:
            return []
        if self.is_ready and state.table.turn != self._table.turn:
            self.moved_at = monotonic()
        updates = [each for each in moves if isinstance(each, Update)]
        follows_on = self.is_ready and updates == moves and updates[0].seq == self._seq + 1
        if follows_on and len(updates) <= UPDATES_AT_ONCE:
            return [frame for update in updates for frame in self._advance(update)]
        return self._jump_to(moves[-1].seq, state.table)


def _asides_in(heard: list[Message]) -> list[bytes]:
    picks = [each for each in heard if isinstance(each, Picks)]
    reactions = [each for each in heard if isinstance(each, Reaction)]
    return [encode(each) for each in (*picks[-1:], *reactions[:REACTIONS_AT_ONCE])]


class LiveParty(Show):
    """It passes on what a screen is sent, in which each message replaces the last of its type."""

    _TYPES = tuple(map(encode, ("outline", "view", "leaders", "choosing")))

    def __init__(self, studio: Studio, game: Game, mask: Callable[[str], str]) -> None:
        super().__init__(studio, game, mask)
        self._latest: dict[bytes, dict[str, Raw]] = {}

    def _whole(self) -> list[bytes]:
        return self._encoded(self._latest)

    async def _frames(self) -> AsyncIterator[list[bytes]]:
        studio, step = self._studio, None
        async for state, frames in _follow(self, self._stay, studio.engine, studio.parties):
            news = {bytes(fields["type"]): fields for fields in map(_decode_fields, frames)}
            self._latest |= news
            if self.is_ready and step != state.party.step:
                self.moved_at = monotonic()
            step = state.party.step
            yield self._encoded(news)

    def _encoded(self, messages: dict[bytes, dict[str, Raw]]) -> list[bytes]:
        now = {"now": self._studio.engine.now()}
        found = (messages[name] for name in self._TYPES if name in messages)
        return [encode(fields | now if "now" in fields else fields) for fields in found]
