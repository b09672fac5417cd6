"""A table's HTTP routes: those of every game, and quick play."""

import asyncio
from typing import Any

from shutbox.games.openings import Openings
from shutbox.games.routes import GameApi, game_routes
from shutbox.people.callers import Player
from shutbox.tables.display import Display
from shutbox.tables.kind import Tables
from shutbox.tables.quick_play import QuickPlay
from shutbox.tables.rules.review import Reviewer
from shutbox.web.requests import ApiRequest, LobbyName
from shutbox.web.routing import NEW_ROOM
from shutbox.web.services import Services
from shutbox_protocol.answers import HistoryPage, Review, TableCode, TableState
from shutbox_protocol.errors import Refusal
from shutbox_protocol.options import NewTable

_UPDATES_IN_A_SLICE = 25


class TableApi(GameApi):
    noun = "table"
    options_type = NewTable
    state_type = TableState
    history_type = HistoryPage
    is_state_costly = False

    def __init__(self, services: Services, kind: Tables, openings: Openings[Any, Any]) -> None:
        self.openings = openings
        self._engine = services.engine
        self._solutions = services.solutions
        self._kind = kind

    async def state(self, code: str) -> TableState:
        seq, state = await self._engine.read(self._kind, code)
        return TableState(seq, Display(state, self._kind.mask).table())

    async def title(self, code: str) -> str:
        return (await self.state(code)).table.title

    async def history(self, code: str, after: int) -> tuple[list[dict[str, Any]], bool]:
        updates, more = await self._engine.history(self._kind, code, after)
        _, state = await self._engine.read(self._kind, code)
        display = Display(state, self._kind.mask)
        if display.alters_anything:
            for first in range(0, len(updates), _UPDATES_IN_A_SLICE):
                await asyncio.sleep(0)
                for update in updates[first : first + _UPDATES_IN_A_SLICE]:
                    display.alter(update)
        return updates, more

    async def review(self, code: str) -> Review:
        table = (await self._engine.read(self._kind, code))[1].table
        if table.phase != "finished":
            raise Refusal("wrong_phase", "The review is ready once the match is over.")
        self._engine.metrics.answers.inc()
        reviewer = Reviewer(table, await self._solutions.of(table.rules))
        async for updates in self._engine.whole_history(self._kind, code):
            for first in range(0, len(updates), _UPDATES_IN_A_SLICE):
                reviewer.read(updates[first : first + _UPDATES_IN_A_SLICE])
                await asyncio.sleep(0)
        return reviewer.review()


routes = game_routes("tables", TableApi)


@routes.add(
    "POST /api/lobbies/{name}/quick",
    "Hold a seat for the caller at one of a lobby's quick-play tables.",
    cost=NEW_ROOM,
)
async def quick_play(
    tables: QuickPlay, request: ApiRequest, player: Player, lobby: LobbyName
) -> TableCode:
    return TableCode(await tables.hold_seat(player, request.address, lobby))
