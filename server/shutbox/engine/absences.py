"""Asks each room's kind what to do about members who are offline, or who have come back."""

from contextlib import suppress
from time import monotonic
from typing import Any

from shutbox.engine.kind import Edit
from shutbox.engine.periodic import Periodic
from shutbox.engine.presence import Presence
from shutbox.engine.rooms import AnyRoom, Rooms
from shutbox.engine.side_by_side import SideBySide
from shutbox_protocol.errors import Refusal

_CHECK_SECONDS = 1


class Absences:
    """It needs no due time in the store: whoever is kept waiting has a socket somewhere."""

    def __init__(self, rooms: Rooms, presence: Presence, side_by_side: SideBySide) -> None:
        self._rooms = rooms
        self._presence = presence
        self._side_by_side = side_by_side
        self.checking = Periodic(self._check)

    async def _check(self) -> float:
        await self._side_by_side.run(self._settle(room) for room in self._rooms if _edit_for(room))
        return _CHECK_SECONDS

    async def _settle(self, room: AnyRoom) -> None:
        await self._presence.attend(room)
        if edit := _edit_for(room):
            with suppress(Refusal):  # The room is gone or the store is down. Its sockets know.
                await room.submit(edit)


def _edit_for(room: AnyRoom) -> Edit[Any] | None:
    if not room.is_watched:
        return None
    seconds = {player: monotonic() - since for player, since in room.offline_since.items()}
    return room.kind.when_absent(room.state, room.online, seconds)
