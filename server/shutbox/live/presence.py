"""Who is connected to each table, across all instances."""

from collections import Counter
from itertools import islice
from time import monotonic

from shutbox.live.chores import Chore, together
from shutbox.live.room import Room
from shutbox.live.rooms import Rooms
from shutbox.store.contract import ATTENDANCE_MS, LEASE_MS, LISTED_MS, Attendance, Store
from shutbox_protocol.codec import encode
from shutbox_protocol.messages import Presence

PRESENCE_GAP_SECONDS = 0.5
_GATHER_SECONDS = 0.05
_RENEW_SECONDS = LEASE_MS / 4000
_RELIST_SECONDS = LISTED_MS / 3000
_REWRITE_SECONDS = ATTENDANCE_MS / 3000
_AT_ONCE = 200


def attendance_here(room: Room | None) -> Attendance:
    if room is None or room.state is None:
        return Attendance()
    table, sockets = room.state.table, Counter(room.sockets.values())
    seated = {seat.player for seat in table.seats if seat}
    return Attendance(
        frozenset(
            player
            for player in (*seated, table.host, table.absent_host)
            if player and player in sockets
        ),
        len(room.sockets) - sum(sockets[player] for player in seated),
    )


def known_online(room: Room) -> frozenset[str]:
    return attendance_here(room).players | room.elsewhere.players


class Attendant:
    """Writes this instance's attendance to the store, and tells sockets the sum of everyone's."""

    def __init__(self, store: Store, rooms: Rooms) -> None:
        self._store = store
        self._rooms = rooms
        self.chore = Chore(self._attend, rest=_GATHER_SECONDS)
        self._unwritten: set[str] = set()
        self._untold: set[str] = set()
        self._instances: frozenset[str] = frozenset()
        self._next_renewal = self._next_relisting = self._next_rewrite = 0.0

    def crowd_changed(self, code: str) -> None:
        self._unwritten.add(code)
        self.chore.wake()

    async def online(self, room: Room) -> frozenset[str]:
        """The seated players and host who are connected anywhere, fresh from the store."""
        room.elsewhere = await self._store.attend(room.code, attendance_here(room))
        return known_online(room)

    async def write_changes(self) -> None:
        await together(*map(self._write, list(islice(self._unwritten, _AT_ONCE))))

    async def _attend(self) -> float:
        now, rooms = monotonic(), self._rooms.by_code
        if now >= self._next_renewal:
            lease = await self._store.renew()
            if lease.lapsed or lease.instances != self._instances or now >= self._next_rewrite:
                self._unwritten.update(rooms)
                self._next_rewrite = now + _REWRITE_SECONDS
            self._instances, self._next_renewal = lease.instances, now + _RENEW_SECONDS
        if now >= self._next_relisting:
            listed = (code for code, room in rooms.items() if room.state and room.state.table.lobby)
            self._unwritten.update(listed)
            self._next_relisting = now + _RELIST_SECONDS
        await self.write_changes()
        self._untold = {code for code in self._untold if not self._tell(rooms.get(code))}
        if self._unwritten or self._untold:
            return _GATHER_SECONDS
        return min(self._next_renewal, self._next_relisting) - monotonic()

    async def _write(self, code: str) -> None:
        room = self._rooms.by_code.get(code)
        self._unwritten.discard(code)
        try:
            elsewhere = await self._store.attend(code, attendance_here(room))
        except BaseException:
            self._unwritten.add(code)
            raise
        if room:
            room.elsewhere = elsewhere
            self._untold.add(code)
            for message in room.picks.to_relay(room.turn, elsewhere != Attendance()):
                await self._store.relay(code, encode(message))

    def _tell(self, room: Room | None) -> bool:
        """Send `presence` to those who need it. False if it is too soon after the last."""
        if room is None or room.state is None:
            return True
        if monotonic() < room.next_presence_at:
            return False
        table, here = room.state.table, attendance_here(room)
        online = here.players | room.elsewhere.players
        frame = encode(
            Presence(
                tuple(seat.player for seat in table.seats if seat and seat.player in online),
                here.watching + room.elsewhere.watching,
                table.host in online,
            )
        )
        if frame != room.presence:
            room.presence, room.next_presence_at = frame, monotonic() + PRESENCE_GAP_SECONDS
            room.broadcast(frame)
        else:
            for socket in room.without_presence:
                socket.send(frame)
        room.without_presence.clear()
        return True
