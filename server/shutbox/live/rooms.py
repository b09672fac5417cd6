"""This instance's cache of tables, and keeping it true to the store."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from time import monotonic

from shutbox.live.chores import Chore, together
from shutbox.live.room import Room, Socket
from shutbox.live.stored import NewerFormat
from shutbox.store.batcher import Batcher
from shutbox.store.contract import Damaged, Store
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import CloseCode, Refusal
from shutbox_protocol.messages import Error

AUDIT_SECONDS = 4.0
_AT_ONCE = 200

log = logging.getLogger(__name__)


class TableLost(Refusal):
    """This instance can't serve the table at all. Its sockets are closed with `close_code`."""

    close_code = CloseCode.SERVER_ERROR


class NoSuchTable(TableLost):
    close_code = CloseCode.NOT_FOUND

    def __init__(self) -> None:
        super().__init__(
            "not_found", "No table has that code. Check it, or ask the host for a new link."
        )


class NewerTable(TableLost):
    close_code = CloseCode.RESTARTING

    def __init__(self) -> None:
        super().__init__("unavailable", "The server is being upgraded. Try again in a moment.")


@contextmanager
def reading(code: str) -> Iterator[None]:
    """Turns what can be wrong with one stored table into its refusal."""
    try:
        yield
    except NewerFormat:
        raise NewerTable from None
    except Damaged as error:
        log.error("Table %s is damaged: %s.", code, error)
        raise TableLost("unavailable", "This table is damaged. Please make a new one.") from None


class Rooms:
    """A room lasts while it has a socket or a borrower, and is watched while it has a socket."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.by_code: dict[str, Room] = {}
        self.on_crowd: Callable[[str], None] = lambda code: None
        self.tokens: Batcher[str, bytes] = Batcher(store.tokens)
        self.chore = Chore(self._keep_true)
        self._doubted: set[Room] = set()
        self._next_audit = 0.0

    @contextmanager
    def borrow(self, code: str) -> Iterator[Room]:
        room = self.by_code.get(code)
        if room is None:
            room = self.by_code[code] = Room(code, self.doubt, self.on_crowd, self._store.now)
        room.borrowers += 1
        try:
            yield room
        finally:
            room.borrowers -= 1
            self._drop_if_idle(room)

    def enter(self, room: Room, socket: Socket, player: str | None) -> None:
        """Add a socket to a borrowed room. Its snapshot follows as soon as there is one."""
        if not room.sockets:
            self._store.watch_table(room.code, room)
        room.sockets[socket] = player
        if room.state:
            room.send_snapshot(socket)
        else:
            self.doubt(room)

    def exit(self, room: Room, socket: Socket) -> None:
        del room.sockets[socket]
        room.without_presence.discard(socket)
        if not room.sockets:
            self._store.watch_table(room.code, None)
        self.on_crowd(room.code)
        self._drop_if_idle(room)

    def doubt(self, room: Room) -> None:
        """Have a room reloaded soon."""
        if room.sockets:
            self._doubted.add(room)
            self.chore.wake()

    async def reload(self, room: Room) -> None:
        """Bring a room and its sockets to what the store holds. The caller heads its line."""
        since, token = room.seq, room.token
        try:
            with reading(room.code):
                record = await self._store.load(room.code, since)
                if record is None:
                    raise NoSuchTable
                room.adopt(record, since, token)
        except TableLost as lost:
            room.forget()
            for socket in room.sockets:
                socket.send(encode(Error(lost.code, lost.message)))
                socket.close(lost.close_code)
            raise

    def _drop_if_idle(self, room: Room) -> None:
        if not room.sockets and not room.borrowers:
            del self.by_code[room.code]
            self._doubted.discard(room)

    async def _keep_true(self) -> float:
        if monotonic() >= self._next_audit:
            await self._audit()
            self._next_audit = monotonic() + AUDIT_SECONDS
        await together(*map(self._settle, list(islice(self._doubted, _AT_ONCE))))
        return 0 if self._doubted else self._next_audit - monotonic()

    async def _audit(self) -> None:
        """Find what no message told us: a lost last update, or a store that went back in time."""
        rooms = list(self.by_code.values())
        for first in range(0, len(rooms), _AT_ONCE):
            some = rooms[first : first + _AT_ONCE]
            known = [room.token for room in some]
            stored = await self._store.tokens([room.code for room in some])
            for room, before, token in zip(some, known, stored, strict=True):
                if token != before and room.token == before and not room.line.is_busy:
                    self.doubt(room)

    async def _settle(self, room: Room) -> None:
        async with room.line:
            self._doubted.discard(room)
            try:
                with suppress(TableLost):
                    await self.reload(room)
            except BaseException:
                self.doubt(room)
                raise
