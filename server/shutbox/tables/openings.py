"""How a host's table and a rematch come to be."""

from contextlib import suppress

from shutbox.engine.refusals import RoomLost
from shutbox.engine.room import Room
from shutbox.games.origins import new_origin
from shutbox.lobbies.door import Door
from shutbox.lobbies.rulings import enforce
from shutbox.tables.kind import Tables
from shutbox.tables.rules import referee, setup
from shutbox.tables.rules.state import Draft, State
from shutbox.web.services import Services
from shutbox_protocol.errors import Refusal
from shutbox_protocol.options import NewTable


class Openings:
    def __init__(self, services: Services, kind: Tables, door: Door) -> None:
        self.door = door
        self._engine = services.engine
        self._limits = services.limits
        self.kind = kind

    async def store(self, draft: Draft) -> bool:
        return await self._engine.create(self.kind, draft.table.code, draft)

    async def host(self, player: str, address: str, options: NewTable) -> str:
        hosted = await self.door.admit(options.lobby, player, address)
        while True:
            origin = new_origin(self._engine, address)
            draft = setup.new_table(origin, player, options, hosted.settings if hosted else None)
            if await self.store(draft):
                await self.door.keep_listed(hosted, player, self.kind, origin.code, draft.state)
                return origin.code

    async def rematch(self, room: Room[State, Draft], player: str | None, address: str) -> int:
        """The new table is stored before `next` names it, so a crash between does no harm."""

        def check(draft: Draft) -> None:
            referee.require_rematch(draft.before, player)

        await room.submit(check)
        state = await room.load()
        assert player
        hosted = await self.door.admit(state.table.lobby, player, address)
        if state.table.next:
            return 0
        self._limits.may_make_room(address)
        origin = new_origin(self._engine, address, state.hidden.next_code)
        draft = setup.rematch_of(state, origin, player, is_hosted=hosted is not None)
        enforce(self.kind, draft, hosted)
        if await self.store(draft):
            await self.door.keep_listed(hosted, player, self.kind, origin.code, draft.state)
        else:
            previous = None
            with suppress(RoomLost):
                previous = (await self._engine.read(self.kind, origin.code))[1].hidden.previous
            if previous != room.code:
                raise Refusal("not_allowed", "This table can't have a rematch. Make a new one.")
        return await room.submit(referee.point_to_rematch)
