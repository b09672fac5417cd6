"""How a room from a backup differs once it is restored."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from shutbox.cli.stored_kinds import (
    ONE_TIME,
    readers,
    state_in,
    with_newcomers,
    without_invitations,
)
from shutbox.engine.kind import FollowUp, Kind
from shutbox.engine.refusals import RoomLost
from shutbox.engine.values import label_of, state_of
from shutbox.store.contracts import Damaged, Store
from shutbox.store.records import Whole
from shutbox_protocol.errors import Refusal

_MOST_RECEIVERS_CACHED = 100


class RestoredRooms:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._receivers: dict[str, Any] = {}

    async def prepare(self, room: Whole) -> Whole | None:
        """One that can't be read is restored as it is, for whoever opens it to report."""
        with suppress(Damaged, RoomLost):
            if (name := label_of(room.value).kind) in ONE_TIME:
                return None
            if kind := readers().get(name):
                room = _without_keys(kind, room)
                return await self._due_if_owing(kind, room)
        return room

    def catch_up(self, stored: Whole, later: Whole) -> Whole:
        with suppress(Damaged, RoomLost):
            if kind := readers().get(label_of(stored.value).kind):
                state = with_newcomers(state_in(kind, stored), state_in(kind, later))
                return replace(stored, value=kind.value(state), value_seq=stored.seq)
        return stored

    async def _due_if_owing(self, kind: Kind[Any, Any], room: Whole) -> Whole:
        """Its result may have arrived after the receiver was read, and before it was itself."""
        if room.due is None:
            state = state_in(kind, room)
            if (follow_up := kind.owed(state)) and await self._is_news(room.code, follow_up):
                return replace(room, due=kind.ended_at(state) or self._store.now())
        return room

    async def _is_news(self, sender: str, follow_up: FollowUp) -> bool:
        """A repeat would do no harm, but a week's worth would hold up the games in play."""
        kind = readers()[follow_up.kind]
        with suppress(Damaged, Refusal):
            if state := await self._receiver(kind, follow_up.code):
                draft = kind.draft(state, 0, self._store.now())
                kind.receive(draft, sender, follow_up.message)
                return bool(draft.events)
        return True

    async def _receiver(self, kind: Kind[Any, Any], code: str) -> Any:
        """None if it has gone, or comes later in the backup."""
        if code not in self._receivers and (record := await self._store.rooms.load(code)):
            if len(self._receivers) == _MOST_RECEIVERS_CACHED:
                del self._receivers[next(iter(self._receivers))]
            self._receivers[code] = state_of(kind, record.value, record.later)
        return self._receivers.get(code)


def _without_keys(kind: Kind[Any, Any], room: Whole) -> Whole:
    """A key that works once may have been used or revoked since the backup."""
    state = state_of(kind, room.value)
    cleared = without_invitations(state)
    return room if cleared is state else replace(room, value=kind.value(cleared))
