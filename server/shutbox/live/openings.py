"""The three ways a table comes to be: by a host, by quick play and as a rematch."""

import hmac
from contextlib import suppress

from shutbox.game import quick, referee, setup
from shutbox.game.state import Draft
from shutbox.live.room import Room
from shutbox.live.rooms import NewerTable, Rooms, TableLost
from shutbox.live.tables import Tables, new_origin
from shutbox.store.contract import Store
from shutbox_protocol.errors import Refusal
from shutbox_protocol.options import NewTable

QUICK_PLAY_MS = 5_000


class Openings:
    def __init__(self, store: Store, rooms: Rooms, tables: Tables) -> None:
        self._store = store
        self._rooms = rooms
        self._tables = tables

    async def host(self, player: str, address: str, options: NewTable) -> str:
        while True:
            draft = setup.new_table(
                new_origin(self._maker(address), self._store.now()), player, options
            )
            if await self._tables.create(draft):
                return draft.table.code

    async def quick_play(self, player: str, address: str, lobby: str) -> str:
        """Hold a seat. Whoever loses a race for a seat or a new table just looks again."""

        def hold(draft: Draft) -> None:
            if not quick.is_gathering(draft.table):
                raise Refusal("wrong_phase", "That match has started.")
            quick.hold(draft, player)

        give_up_at = self._store.now() + QUICK_PLAY_MS
        while self._store.now() < give_up_at:
            if code := await self._store.fullest_quick_table(lobby):
                try:
                    with self._rooms.borrow(code) as room:
                        await self._tables.change(room, hold)
                    return code
                except NewerTable:
                    raise
                except TableLost as lost:
                    if type(lost) is TableLost:
                        # It is damaged, and would stand in the way of every quick game here.
                        await self._store.remove(code)
                except Refusal as refusal:
                    if refusal.code == "unavailable":
                        raise
            else:
                draft = quick.new_quick_table(
                    new_origin(self._maker(address), self._store.now()), lobby, player
                )
                if await self._tables.create(draft):
                    return draft.table.code
        raise Refusal("unavailable", "Quick play is very busy. Try again.")

    async def rematch(self, room: Room, player: str | None, address: str) -> None:
        """The new table is stored before `next` names it, so a crash between does no harm."""

        def check(draft: Draft) -> None:
            referee.require_rematch(draft.table, player)

        await self._tables.change(room, check)
        state = await self._tables.loaded(room)
        if state.table.next:
            return
        assert player
        origin = new_origin(self._maker(address), self._store.now(), state.hidden.next_code)
        if not await self._tables.create(setup.rematch_of(state.table, origin, player)):
            previous = None
            with suppress(TableLost):
                previous = (await self._tables.read(origin.code))[1].hidden.previous
            if previous != room.code:
                raise Refusal("not_allowed", "This table can't have a rematch. Make a new one.")
        await self._tables.change(room, referee.point_to_rematch)

    def _maker(self, address: str) -> str:
        return hmac.digest(self._store.address_key, address.encode(), "sha256")[:8].hex()
