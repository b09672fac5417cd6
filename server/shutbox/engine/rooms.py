"""This instance's cache of rooms."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from shutbox.engine.kind import Broadcast, D, Kind, Socket, State
from shutbox.engine.room import Room, WorkQueues
from shutbox.engine.values import RecentStates
from shutbox.store.contracts import Store

AnyRoom = Room[Any, Any]


class Rooms:
    """A room is cached while it has a socket or a borrower."""

    def __init__(self, store: Store, queues: WorkQueues, broadcast: Broadcast) -> None:
        self._store = store
        self._queues = queues
        self._broadcast = broadcast
        # Until a room is loaded, callers may take its code for different kinds.
        self._by_code: dict[str, dict[str, AnyRoom]] = {}
        self._borrowers: Counter[AnyRoom] = Counter()
        self.recent = RecentStates()

    def __len__(self) -> int:
        return len(self._by_code)

    def __iter__(self) -> Iterator[AnyRoom]:
        return (room for rooms in self._by_code.values() for room in rooms.values())

    def loaded(self, code: str) -> AnyRoom | None:
        return next((room for room in self._by_code.get(code, {}).values() if room.token), None)

    def known(self, kind: Kind[State, Any], code: str, token: bytes) -> tuple[int, State] | None:
        """A room's `seq` and state, if this instance has them for that token."""
        room = self._by_code.get(code, {}).get(kind.name)
        if room and token and room.token == token:
            return room.seq, room.state
        return self.recent.at(kind, code, token)

    @contextmanager
    def borrow(self, kind: Kind[State, D], code: str) -> Iterator[Room[State, D]]:
        rooms = self._by_code.setdefault(code, {})
        if kind.name not in rooms:
            shared = (self._store, self._queues, self._broadcast, self.recent)
            rooms[kind.name] = Room(kind, code, *shared)
        room = rooms[kind.name]
        self._borrowers[room] += 1
        try:
            yield room
        finally:
            self._borrowers[room] -= 1
            if not self._borrowers[room]:
                del self._borrowers[room], rooms[kind.name]
                if kind.is_big and room.token:
                    self.recent.keep(kind, code, room.token, room.seq, room.state)
                if not rooms:
                    del self._by_code[code]

    @contextmanager
    def visit(self, room: AnyRoom, socket: Socket, player: str | None) -> Iterator[None]:
        """Keep a socket in a room that the caller has borrowed."""
        with self.borrow(room.kind, room.code):
            try:
                room.enter(socket, player)
                yield
            finally:
                room.exit(socket)
