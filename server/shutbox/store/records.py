"""What goes into a store, and what comes out."""

import os
from enum import IntEnum
from itertools import count

from msgspec import Struct

TOKEN_BYTES = 16


class Section(IntEnum):
    """The parts of a lobby's list, in order."""

    OPEN = 0
    FULL = 1
    PLAYING = 2


class Listing(Struct, frozen=True):
    """A room's place in a lobby."""

    lobby: str
    section: Section
    made_at: int
    maker: str  # a keyed hash of the address that made the room
    gathered: int  # seats taken at a quick-play table that still takes players, else 0
    row: bytes


class Relisting(Struct, frozen=True):
    """Takes a room off the list that it was on, and gives it this place, if any."""

    old_lobby: str | None
    new: Listing | None


class Write(Struct):
    """One change to one room. With no `update` it changes nothing, and only compares."""

    code: str
    expected: bytes  # the token that was read, or empty for a new room
    seq: int = 0
    value: bytes = b""  # the whole state, or empty to keep the value of an earlier write
    update: bytes = b""
    due: int | None = None
    keep_ms: int | None = None  # until it expires, or None for the store's default
    relisting: Relisting | None = None


class Record(Struct):
    """A room as stored."""

    seq: int
    token: bytes
    value: bytes  # of the last write that had one
    later: list[bytes]  # the updates of every write after that one
    entries: list[tuple[bytes, bytes]]  # (token, update) from the asked `seq` to this one


class RoomSnapshot(Struct):
    """All that is stored of one room, in a form that any store can take."""

    code: str
    seq: int
    token: bytes
    value_seq: int
    value: bytes
    entries: list[tuple[int, bytes, bytes]]  # (seq, token, update), in order
    due: int | None
    kept_until: int
    listing: Listing | None
    packed: bytes = b""  # the updates before `entries`, compressed

    @property
    def size(self) -> int:
        """The bytes of its value and its history."""
        loose = sum(len(token) + len(update) for _, token, update in self.entries)
        return len(self.value) + len(self.packed) + loose


class Attendance(Struct, frozen=True):
    """Who is connected to a room: its members, and how many others."""

    players: frozenset[str] = frozenset()
    watching: int = 0


class Lease(Struct):
    """What an instance learns as it renews its lease."""

    instances: frozenset[str]  # the live ones, each named once for each part of the store
    lapsed: bool  # whether this instance's lease had run out, which voids its attendance
    served_since: int | None = None  # when a shared store last went from no instance to one


class Tokens:
    """Makes the token that identifies a write. Each is unique across instances and restarts."""

    def __init__(self) -> None:
        self.prefix = os.urandom(TOKEN_BYTES // 2)
        self._numbers = count(int.from_bytes(self.prefix) << (TOKEN_BYTES * 4))

    def new(self) -> bytes:
        return next(self._numbers).to_bytes(TOKEN_BYTES)
