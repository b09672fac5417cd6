"""Finds seats for everyone who asks for quick play, a lobby at a time."""

import asyncio
from contextlib import suppress
from functools import partial
from itertools import islice
from time import monotonic
from typing import NamedTuple

from shutbox.engine.engine import Engine
from shutbox.engine.jobs import together
from shutbox.engine.refusals import DamagedRoom, NoSuchRoom, RoomLost
from shutbox.games.openings import Openings, new_origin
from shutbox.tables.rules import quick
from shutbox.tables.rules.state import Draft, State, seat_of
from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import new_code
from shutbox_protocol.lobbies import LobbySettings
from shutbox_protocol.table import MAX_SEATS, Table

PATIENCE_SECONDS = 5
_TABLES_AT_ONCE = 50


class _Asker(NamedTuple):
    address: str
    settings: LobbySettings | None
    code: asyncio.Future[str | Exception]


class QuickPlay:
    """One task seats a lobby's queue, so a crowd doesn't race itself for the same four seats."""

    def __init__(self, engine: Engine, openings: Openings[State, Draft]) -> None:
        self._engine = engine
        self._listings = engine.listings
        self._openings = openings
        self._queues: dict[str, dict[str, _Asker]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def hold_seat(self, player: str, address: str, lobby: str) -> str:
        hosted = await self._openings.door.admit(lobby, player, address)
        if lobby not in self._queues:
            self._queues[lobby] = {}
            self._tasks.add(task := asyncio.create_task(self._serve(lobby)))
            task.add_done_callback(self._tasks.discard)
        settings = hosted.settings if hosted else None
        asker = _Asker(address, settings, asyncio.get_running_loop().create_future())
        code = await asyncio.shield(self._queues[lobby].setdefault(player, asker).code)
        if isinstance(code, Exception):
            raise code
        return code

    async def finish(self) -> None:
        await asyncio.gather(*self._tasks)

    async def _serve(self, lobby: str) -> None:
        queue, seated_at = self._queues[lobby], monotonic()
        try:
            while queue:
                if monotonic() > seated_at + PATIENCE_SECONDS:
                    raise Refusal("unavailable", "Quick play is very busy. Try again.")
                first = next(iter(queue))
                await self._seat_some(lobby, list(islice(queue, MAX_SEATS * _TABLES_AT_ONCE)))
                if first not in queue:
                    seated_at = monotonic()
        except Exception as error:
            for asker in queue.values():
                asker.code.set_result(error)
        finally:
            del self._queues[lobby]

    async def _seat_some(self, lobby: str, players: list[str]) -> None:
        """Whoever loses a race with another instance stays in the queue."""
        if code := await self._listings.fullest_gathering(lobby):
            await self._join(lobby, code, players)
        else:
            fours = [players[n : n + MAX_SEATS] for n in range(0, len(players), MAX_SEATS)]
            await together(*(self._open(lobby, four) for four in fours))

    async def _join(self, lobby: str, code: str, players: list[str]) -> None:
        settings = self._queues[lobby][players[-1]].settings

        def hold(draft: Draft) -> None:
            if settings:
                quick.follow_lobby(draft, settings)
            for player in players:
                if quick.is_gathering(draft.table) and None in draft.table.seats:
                    quick.hold(draft, player)

        try:
            with suppress(NoSuchRoom), self._engine.borrow(self._openings.kind, code) as room:
                await room.submit(hold)
                self._answer(lobby, room.state.table, players)
        except DamagedRoom:
            # Left there, it would be in every quick game's way.
            await self._engine.remove(code, partial(self._is_damaged, code))

    async def _is_damaged(self, code: str) -> bool:
        try:
            await self._engine.read(self._openings.kind, code)
        except RoomLost as loss:
            return isinstance(loss, DamagedRoom)
        return False

    async def _open(self, lobby: str, players: list[str]) -> None:
        code = next(code for code in iter(new_code, "") if self._listings.can_gather(lobby, code))
        first = self._queues[lobby][players[0]]
        origin = new_origin(self._engine, first.address, code)
        draft = quick.new_quick_table(origin, lobby, players[0], first.settings)
        for player in players[1:]:
            quick.hold(draft, player)
        if await self._engine.create(self._openings.kind, code, draft):
            self._answer(lobby, draft.table, players)

    def _answer(self, lobby: str, table: Table, players: list[str]) -> None:
        for player in players:
            if seat_of(table, player) is not None:
                self._queues[lobby].pop(player).code.set_result(table.code)
