"""What every store promises."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Protocol

from msgspec import Struct

from shutbox.store.outcomes import Then

TIMEOUT_SECONDS = 3.0
CATCH_UP_UPDATES = 64
LEASE_MS = 8_000
ATTENDANCE_MS = 180_000
LISTED_MS = 15_000
LOBBY_ROWS = 50
# Far more than one address has sockets to keep listed, so its skipped rows can't hide the rest.
LOBBY_SCAN = 10_000


class CannotOpen(Exception):
    """The store can't be used. The message tells the operator what to do."""


class Unavailable(Exception):
    """The store did not answer, or has no room. A write's outcome is open."""


class Damaged(Exception):
    """What is stored for one table makes no sense. Other tables are fine."""


class Section(IntEnum):
    """The parts of a lobby's list, in order."""

    OPEN = 0
    FULL = 1
    PLAYING = 2


class Listing(Struct, frozen=True):
    """A table's place in a lobby."""

    lobby: str
    section: Section
    made_at: int
    maker: str
    quick_seats: int  # seats taken at a quick-play table that wants more players, else 0
    row: bytes


class Write(Struct):
    """One change to one table."""

    code: str
    expected: bytes  # the token that was read, or empty for a new table
    seq: int
    value: bytes  # the whole table, or empty to keep the value of an earlier write
    update: bytes
    due: int | None = None
    relist: bool = False  # whether `listing` replaces the stored one
    listing: Listing | None = None


class Record(Struct):
    """A table as stored."""

    seq: int
    token: bytes
    value: bytes  # of the last write that had one
    later: list[bytes]  # the updates of every write after that one
    entries: list[tuple[bytes, bytes]]  # (token, update) from the asked `seq` to this one


class Attendance(Struct, frozen=True):
    """Who is connected to a table: seated players and the host, and how many others."""

    players: frozenset[str] = frozenset()
    watching: int = 0


class Lease(Struct):
    instances: frozenset[str]  # those that are alive
    lapsed: bool  # whether this one's had run out, so that its attendance may be forgotten


class Watcher(Protocol):
    """Hears what other instances do at one table. Any message may be lost."""

    def committed(self, before: bytes, token: bytes, seq: int, value: bytes, update: bytes) -> None:
        """A write followed the one whose token was `before`. Its `value` may be empty."""

    def relayed(self, frame: bytes) -> None: ...

    def attendance_changed(self) -> None: ...

    def may_be_behind(self) -> None:
        """Watching has begun or resumed, or the table was removed."""


class Store(Protocol):
    """Every method that waits fails with `Unavailable` after about `TIMEOUT_SECONDS`."""

    address_key: bytes
    """A random key that all instances share, for hashing addresses."""

    now: Callable[[], int]
    """The time of deadlines and leases, on which all instances agree."""

    is_shared: bool
    """Whether several processes can serve from it."""

    async def open(self, *, serving: bool = True) -> None:
        """Get ready, or raise `CannotOpen` and leave the data untouched."""

    async def close(self) -> None:
        """Finish the commits in flight and give up the lease."""

    async def probe(self, *, with_headroom: bool = False) -> None:
        """Return only if a write would succeed now, and with headroom, a good many more."""

    async def deafness(self, patience: float) -> str | None:
        """Why other instances can't be heard, if that is still so after that many seconds."""

    async def load(self, code: str, since: int = 0) -> Record | None:
        """Read a table, with its entries from `since` if those are few enough to catch up on."""

    async def tokens(self, codes: Sequence[str]) -> list[bytes]:
        """Each table's current token, empty where there is no table."""

    def commit(self, write: Write, then: Then[bytes | None]) -> None:
        """Store and publish all of `write`, or nothing if the table changed since it was read.

        The result is the write's own token, or None. A write whose reply was lost counts once
        and is reported as stored. A new quick-play table is stored only if its lobby has none
        that wants players. Writes that wait together share a round trip.
        """

    async def history(self, code: str, after: int, limit: int) -> list[bytes] | None:
        """Up to `limit` updates after that `seq`, or None if there is no such table."""

    async def remove(self, code: str) -> bool:
        """Delete a table with its history. False if there was none."""

    async def due(self, before: int, limit: int) -> list[tuple[str, int]]:
        """Codes with their due times up to `before`, earliest first."""

    async def postpone(self, code: str, token: bytes | None, due: int | None) -> None:
        """Replace a due time, if the table still has `token` or that is None."""

    def watch_table(self, code: str, watcher: Watcher | None) -> None:
        """Begin to watch a table, or with None, stop."""

    def watch_lobby(self, name: str, changed: Callable[[], None] | None) -> None:
        """Begin to hear when a lobby's list may have changed, or with None, stop."""

    async def relay(self, code: str, frame: bytes) -> None:
        """Pass a frame to the table's watchers on other instances, without storing it."""

    async def renew(self) -> Lease:
        """Stay alive for another `LEASE_MS`. Expired data may be cleared on the way."""

    async def attend(self, code: str, here: Attendance) -> Attendance:
        """Record who is connected here, and return who is connected to other live instances.

        It lasts `ATTENDANCE_MS`, while this instance's lease does. Any player in it keeps the
        table on its lobby's list for `LISTED_MS`, which is also how long a new listing lasts.
        """

    async def lobby(self, name: str, per_maker: int | None) -> list[tuple[bytes, int]]:
        """Rows with their spectators: up to `LOBBY_ROWS` waiting and as many playing.

        Each section is newest first, and only its first `LOBBY_SCAN` tables are looked at.
        """

    async def fullest_quick_table(self, lobby: str) -> str | None: ...
