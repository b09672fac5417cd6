"""The three ways a table comes to be: by a host, by quick play and as a rematch."""

from contextlib import suppress

from shutbox.game import referee, setup
from shutbox.game.state import Draft
from shutbox.live.quick_play import QuickPlay
from shutbox.live.room import Room
from shutbox.live.rooms import Rooms, TableLost
from shutbox.live.tables import Tables, maker_of, new_origin
from shutbox.store.contract import Store
from shutbox_protocol.errors import Refusal
from shutbox_protocol.options import NewTable


class Openings:
    def __init__(self, store: Store, rooms: Rooms, tables: Tables) -> None:
        self._store = store
        self._rooms = rooms
        self._tables = tables
        self.quick_play = QuickPlay(store, rooms, tables)

    async def host(self, player: str, address: str, options: NewTable) -> str:
        while True:
            draft = setup.new_table(
                new_origin(maker_of(self._store, address), self._store.now()), player, options
            )
            if await self._tables.create(draft):
                return draft.table.code

    async def rematch(self, room: Room, player: str | None, address: str) -> None:
        """The new table is stored before `next` names it, so a crash between does no harm."""

        def check(draft: Draft) -> None:
            referee.require_rematch(draft.table, player)

        await self._tables.change(room, check)
        state = await self._tables.loaded(room)
        if state.table.next:
            return
        assert player
        origin = new_origin(
            maker_of(self._store, address), self._store.now(), state.hidden.next_code
        )
        if not await self._tables.create(setup.rematch_of(state.table, origin, player)):
            previous = None
            with suppress(TableLost):
                previous = (await self._tables.read(origin.code))[1].hidden.previous
            if previous != room.code:
                raise Refusal("not_allowed", "This table can't have a rematch. Make a new one.")
        await self._tables.change(room, referee.point_to_rematch)
