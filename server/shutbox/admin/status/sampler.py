"""An instance samples what it has going on, and leaves that in the store for the others to read."""

import asyncio
import random
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from shutbox.admin.status.activity import (
    MAX_ON_NOW,
    Activity,
    ActivityKind,
    OwnSample,
    Sample,
    with_sample,
)
from shutbox.engine.engine import Engine
from shutbox.engine.jobs import Periodic
from shutbox.engine.lone_rooms import LoneRoom
from shutbox.games.kind import GameKind
from shutbox.room_codes import LOBBY_KIND
from shutbox.store.contracts import TIMEOUT_SECONDS, Unavailable
from shutbox.wall_time import now_ms
from shutbox.web.limits import Limits
from shutbox.web.notices import SocketNotices
from shutbox_protocol.admin import Trouble
from shutbox_protocol.errors import Refusal

SAMPLE_SECONDS = 10  # longer than a lease, so that a dead instance is gone by the next sample
SAMPLES_A_SECOND = 4  # of all instances together. Past this, the gap above grows.
_ROOMS_AT_ONCE = 200


class Sampler:
    def __init__(
        self,
        engine: Engine,
        games: Sequence[GameKind[Any, Any]],
        limits: Limits,
        notices: SocketNotices,
    ) -> None:
        self._engine = engine
        self._games = games
        self._limits = limits
        self._notices = notices
        self._room = LoneRoom(engine, ActivityKind())
        self._stored = Sample()
        self._instances = 1
        self.started_at = now_ms()
        self.sampling = Periodic(self._take_sample)

    async def own(self) -> OwnSample:
        """This instance, at this moment."""
        crowds, playing, goes = Counter[str](), set[str | None](), 0
        for number, room in enumerate(self._engine.attended(), 1):
            if number % _ROOMS_AT_ONCE == 0:
                await asyncio.sleep(0)
            kind, people = room.kind, set(room.sockets.values()) - {None}  # A show has no player.
            if kind.name == LOBBY_KIND:
                crowds[room.code] = len(people)
            elif isinstance(kind, GameKind) and people and kind.ended_at(room.state) is None:
                if has_begun := kind.has_begun(room.state):
                    playing |= people.intersection(kind.seated(room.state))
                if kind.kind_of_play(room.state) == "go":
                    goes += has_begun
                else:
                    crowds[room.code] = len(people)
        sample = Sample(
            games=sum(kind.games_begun for kind in self._games),
            sockets=self._limits.sockets,
            playing=len(playing),
            goes=goes,
            attended=len(crowds),
            crowds=dict(crowds.most_common(MAX_ON_NOW)),
            troubles=self._troubles(),
        )
        most = max(len(playing), *(kind.largest_begun for kind in self._games))
        stored = self._stored
        return OwnSample(self._engine.instance, sample, stored.games, most, stored.playing)

    async def everyones(self, own: OwnSample) -> tuple[Activity, int] | None:
        """The activity with `own` in it, and how many instances there are, if it can be read."""
        with suppress(Refusal, Unavailable):
            stored, alive = await self._room.read(), await self._alive()
            return with_sample(stored, own, alive, self._engine.now()), len(alive)
        return None

    async def finish(self) -> None:
        with suppress(Refusal, Unavailable, TimeoutError):
            async with asyncio.timeout(TIMEOUT_SECONDS):
                if (own := await self.own()).sample.games > own.games_stored:
                    await self._store(own)

    async def _take_sample(self) -> float:
        own = await self.own()
        quiet = Sample(games=own.games_stored)
        if own.sample != quiet or self._stored != quiet:
            with suppress(Refusal, Unavailable):  # The next sample makes up for it.
                await self._store(own)
        # Workers start together, and would otherwise race for the room each time.
        return max(SAMPLE_SECONDS, self._instances / SAMPLES_A_SECOND) * random.uniform(0.9, 1.1)

    async def _store(self, own: OwnSample) -> None:
        alive, sample = await self._alive(), own.sample
        self._instances = len(alive)
        if len(alive) == 1:  # Nobody would read the rest.
            own = own._replace(sample=Sample(sample.games))

        def edit(before: Activity) -> Activity:
            after = with_sample(before, own, alive, self._engine.now())
            # Visitors alone make no room, since a restore or a copy needs an empty store.
            return after if before != Activity() or after.hours or own.sample.crowds else before

        await self._room.change(edit)
        self._stored = sample
        if sum(kind.games_begun for kind in self._games) == sample.games:
            for kind in self._games:
                kind.largest_begun = 0

    async def _alive(self) -> frozenset[str]:
        return await self._engine.instances() | {self._engine.instance}

    def _troubles(self) -> tuple[Trouble, ...]:
        found: dict[Trouble, bool] = {
            "store": bool(self._engine.health.down),
            "deaf": self._engine.health.is_deaf,
            "sockets_blocked": self._notices.are_sockets_blocked(),
            "nearly_full": self._notices.is_nearly_full(),
        }
        return tuple(trouble for trouble, is_so in found.items() if is_so)
