"""What a store holds, read one room at a time."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from msgspec import Struct

from shutbox.cli.stored_kinds import NOT_LISTED, readers
from shutbox.engine.refusals import RoomLost
from shutbox.engine.values import label_of, state_of
from shutbox.lobbies.rules import state as lobbies
from shutbox.parties.rules import state as parties
from shutbox.store.contracts import Damaged, Store
from shutbox.tables.rules import state as tables


class Item(Struct):
    """A row of `shutbox list`."""

    kind: str
    code: str | None
    bytes: int
    age_seconds: int | None = None
    lobby: str | None = None
    host: str | None = None
    maker: str | None = None


class _Facts(NamedTuple):
    code: str | None
    made_at: int
    lobby: str | None
    host: str | None
    maker: str


async def items_in(store: Store) -> AsyncIterator[Item]:
    async for code, size in store.rooms.scan():
        try:
            record = await store.rooms.load(code)
            if not record or (name := label_of(record.value).kind) in NOT_LISTED:
                continue
            if not (kind := readers().get(name)):
                raise Damaged("its kind is unknown")
            facts = _facts_of(state_of(kind, record.value, record.later))
        except (Damaged, RoomLost):
            yield Item("unreadable", code, size)
        else:
            age = max(0, store.now() - facts.made_at) // 1000
            yield Item(kind.name, facts.code, size, age, facts.lobby, facts.host, facts.maker)


def _facts_of(state: tables.State | parties.State | lobbies.State) -> _Facts:
    if isinstance(state, lobbies.State):
        owner = next(iter(state.owners), None)
        return _Facts(None, state.claimed_at, state.name, owner, state.maker)
    game = state.table if isinstance(state, tables.State) else state.party
    return _Facts(game.code, state.hidden.made_at, game.lobby, game.host, state.hidden.maker)
