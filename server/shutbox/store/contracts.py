"""What every store promises, as a few small contracts.

A call fails with `Unavailable` after about `TIMEOUT_SECONDS`. A store has one or more parts, such
as a Cluster's groups of keys. A call that asks every part leaves out those that don't answer, and
fails only if none does.

A room is "gathering" while it is a quick-play table that still takes players. Its "maker" is a
keyed hash of the address that made it.
"""

from collections.abc import AsyncIterator, Callable, Collection, Sequence
from typing import Protocol

from shutbox.store.records import Attendance, Lease, Record, RoomSnapshot, Write

TIMEOUT_SECONDS = 3.0
CATCH_UP_UPDATES = 64
LEASE_MS = 8_000
# A gap in service that is shorter than this can't be told from the gap between two renewals.
UNSERVED_MS = 3_000
ATTENDANCE_MS = 180_000
LISTED_MS = 15_000
LOBBY_ROWS = 50
# Far more rooms than one address can keep listed, so that its rooms can't push out everyone else's.
LOBBY_SCAN = 10_000


class CannotOpen(Exception):
    """The store can't be used. The message tells the operator what to do."""


class Unavailable(Exception):
    """That part of the store did not answer, or is full. A write may or may not be stored."""

    def __init__(self, reason: str = "", part: int = 0) -> None:
        super().__init__(reason)
        self.part = part


class Damaged(Exception):
    """What is stored for one room makes no sense. Other rooms are fine."""


class Rooms(Protocol):
    """Each room's value and history."""

    async def commit(self, writes: Sequence[Write]) -> Sequence[bytes | Exception | None]:
        """Store and publish all of each write, or nothing if its room changed since it was read.

        Each result is the room's token now, or None for a conflict. A write whose reply was lost
        counts once and is reported as stored. A new room that is gathering is stored only if its
        lobby has no other. The rooms are all in one part, so it is one round trip.
        """

    async def load(self, code: str, since: int = 0) -> Record | None:
        """Read a room. It includes the history from `since` if that is short and not packed."""

    async def tokens(self, codes: Sequence[str]) -> list[bytes]:
        """Each room's current token, empty where there is no room. They are all in one part."""

    async def history(self, code: str, after: int, limit: int) -> list[bytes] | None:
        """Up to `limit` updates after that `seq`, or None if there is no such room."""

    async def updates_at(self, code: str, seqs: Sequence[int]) -> list[bytes] | None:
        """The updates with these ascending `seqs`, or None if there is no such room."""

    async def forget(self, code: str, seqs: range) -> None:
        """Delete the oldest updates of a room whose history nobody reads."""

    async def pack(self, room: RoomSnapshot) -> None:
        """Store a finished room in less space, if it still has the snapshot's token.

        It keeps the snapshot's `value`, `packed` and last entry. It reads as it did before.
        """

    async def remove(self, code: str, token: bytes) -> bool:
        """Delete a room with its history, if `tokens` would still give `token` for it.

        False if the room has changed, or there was none.
        """


class Timers(Protocol):
    """When each room is next due. A commit sets it."""

    async def due(
        self, before: int, limit: int, skipping: Collection[int] = ()
    ) -> list[tuple[str, int]]:
        """Codes with due times up to `before`, earliest first. `skipping` names parts to omit."""

    async def postpone(self, code: str, token: bytes | None, due: int | None) -> None:
        """Replace a due time, if the room still has `token`. With None, whatever its token."""


class Presence(Protocol):
    """Which instances are alive, and who is connected to each."""

    instance: str
    """This one's name, which is new at each start."""

    async def instances(self) -> frozenset[str]:
        """The names of those whose leases have not ended. It changes nothing."""

    async def renew(self, lease_ms: int = LEASE_MS) -> Lease:
        """Extend this instance's lease to `lease_ms` from now. It may also clear expired data."""

    async def attend(self, code: str, here: Attendance, lobby: str | None = None) -> Attendance:
        """Record who is connected here, and return who is connected to other live instances.

        The record lasts `ATTENDANCE_MS`, or until this instance's lease ends. If it has a member,
        the room stays on the list of `lobby` for `LISTED_MS`, as a new listing does.
        """


class Listings(Protocol):
    """Each lobby's rooms. A commit places them."""

    async def rows(self, lobby: str, per_maker: int | None) -> list[tuple[bytes, int]]:
        """Rows with their spectators: up to `LOBBY_ROWS` waiting and as many playing.

        Each section is newest first, and only its first `LOBBY_SCAN` rooms are looked at.
        """

    async def keep_waiting(self, lobby: str, code: str) -> None:
        """Keep a waiting room on this list for another `LISTED_MS`, though nobody is at it."""

    async def fullest_gathering(self, lobby: str) -> str | None: ...

    def can_gather(self, lobby: str, code: str) -> bool:
        """Whether this code is one that a gathering room in that lobby may have."""


class Directory(Protocol):
    """An index of public lobbies. It may be out of date, so readers check each lobby's room."""

    async def put(self, name: str, crowd: int, keep_ms: int) -> None:
        """Add or update an entry. It may also clear those with no crowd for over `keep_ms`."""

    async def drop(self, name: str) -> None: ...

    async def top(self, most: int) -> list[tuple[str, int]]:
        """Names with their crowds: the largest first, and then the latest put."""


class Archive(Protocol):
    """Snapshots of rooms, for backups and copies. Their times are by `Store.now`."""

    async def count(self) -> int:
        """About how many rooms there are."""

    def codes(self, skipping: Collection[int] = ()) -> AsyncIterator[list[str]]:
        """Every room's code, expired or not, a few at a time. One may come twice.

        A store of several parts leaves out those in `skipping`.
        """

    async def read(self, codes: Sequence[str]) -> Sequence[RoomSnapshot | Damaged | None]: ...

    async def write(self, rooms: Sequence[tuple[bytes, RoomSnapshot]]) -> None:
        """Store each snapshot if its room now has the paired token, which is empty for no room."""

    def ranks(self) -> AsyncIterator[list[tuple[str, int]]]:
        """The directory's entries, a few at a time."""

    async def add_ranks(self, ranks: Sequence[tuple[str, int]], kept_until: int) -> None: ...

    async def set_address_key(self, key: bytes) -> None: ...

    async def is_served(self) -> bool:
        """Whether a server is running on the store."""

    async def unfinished(self) -> str:
        """The command that began to fill the store and has not finished, or an empty string."""

    async def set_unfinished(self, command: str) -> None:
        """The mark lasts as long as any room. This returns once all earlier writes are safe."""


class Watcher(Protocol):
    """Hears what other instances do at one room."""

    def committed(self, before: bytes, token: bytes, seq: int, value: bytes, update: bytes) -> None:
        """A write followed the one whose token was `before`. Its `value` may be empty."""

    def relayed(self, frame: bytes) -> None: ...

    def attendance_changed(self) -> None: ...

    def may_be_behind(self) -> None:
        """Watching has begun or resumed, or the room was removed."""


class Messages(Protocol):
    """What instances tell each other. Any message may be lost."""

    def watch_room(self, code: str, watcher: Watcher | None) -> None:
        """Begin to watch a room, or with None, stop."""

    def watch_lobby(self, name: str, changed: Callable[[], None] | None) -> None:
        """Begin to hear when a lobby's list may have changed, or with None, stop."""

    def announce(self, lobby: str) -> None:
        """Tell a lobby's watchers, here too, that something beside its list has changed."""

    def relay(self, code: str, frame: bytes) -> None:
        """Pass a frame to the room's watchers on other instances, without storing it."""

    async def deafness(self, patience: float) -> str | None:
        """Why other instances can't be heard, if they still can't after `patience` seconds."""


class Store(Protocol):
    rooms: Rooms
    timers: Timers
    presence: Presence
    listings: Listings
    directory: Directory
    messages: Messages
    archive: Archive

    is_shared: bool
    """Whether several processes can serve from it."""

    parts: int
    """How many parts it has. One can be down while the others answer."""

    token_now: Callable[[str], bytes] | None
    """A room's token as `Rooms.tokens` gives it, from a store that needs no round trip for that."""

    def part_of(self, code: str) -> int:
        """Only what comes before a `#` counts."""

    @property
    def address_key(self) -> bytes:
        """A random key that all instances share, for hashing addresses.

        It lasts as long as any room does. It is empty if nothing has ever served from the store.
        """

    def now(self) -> int:
        """The time of deadlines and leases, on which all instances agree."""

    async def open(
        self, *, serving: bool = True, read_only: bool = False, to_fill: bool = False
    ) -> None:
        """Get ready, or raise `CannotOpen` and leave the data untouched.

        A server opens it with `serving`, which upgrades an older layout. So does `to_fill`, which
        also refuses a store that may evict rooms. `read_only` reads any layout and changes nothing.
        A store that an earlier release is serving is always refused.
        """

    async def close(self) -> None: ...

    async def probe(self, part: int = 0, *, with_headroom: bool = False) -> None:
        """Raise unless a write would succeed now, or `with_headroom`, a good many writes."""
