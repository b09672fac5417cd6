"""How a host's table and a rematch come to be."""

import secrets
from contextlib import suppress

from shutbox.engine.engine import Engine
from shutbox.engine.refusals import RoomLost
from shutbox.engine.room import Room
from shutbox.tables.kind import Tables
from shutbox.tables.rules import referee, setup
from shutbox.tables.rules.state import Draft, State
from shutbox_protocol.dice import SEED_BYTES
from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import new_code
from shutbox_protocol.options import NewTable


class Openings:
    def __init__(self, engine: Engine, kind: Tables) -> None:
        self._engine = engine
        self.kind = kind

    def origin(self, address: str, code: str) -> setup.Origin:
        maker, seed = self._engine.maker_of(address), secrets.token_bytes(SEED_BYTES)
        return setup.Origin(code, new_code(), seed, maker, self._engine.store.now())

    async def store(self, draft: Draft) -> bool:
        return await self._engine.create(self.kind, draft.table.code, draft)

    async def host(self, player: str, address: str, options: NewTable) -> str:
        while True:
            draft = setup.new_table(self.origin(address, new_code()), player, options)
            if await self.store(draft):
                return draft.table.code

    async def rematch(self, room: Room[State, Draft], player: str | None, address: str) -> int:
        """The new table is stored before `next` names it, so a crash between does no harm."""

        def check(draft: Draft) -> None:
            referee.require_rematch(draft.table, player)

        await room.submit(check)
        state = await room.load()
        if state.table.next:
            return 0
        assert player
        origin = self.origin(address, state.hidden.next_code)
        if not await self.store(setup.rematch_of(state.table, origin, player)):
            previous = None
            with suppress(RoomLost):
                previous = (await self._engine.read(self.kind, origin.code))[1].hidden.previous
            if previous != room.code:
                raise Refusal("not_allowed", "This table can't have a rematch. Make a new one.")
        return await room.submit(referee.point_to_rematch)
