"""Copies one store into another, a few rooms at a time, and reads back what it wrote."""

from collections import Counter
from collections.abc import Callable, Collection
from enum import Enum

from msgspec.structs import replace

from shutbox.store.contracts import Damaged, Store
from shutbox.store.packed import history_of
from shutbox.store.records import RoomSnapshot

_SAME_TIME_MS = 2000


class Outcome(Enum):
    COPIED = "copied and checked"
    ALREADY_THERE = "already there"
    EXPIRED = "left, because they have expired"
    DAMAGED = "not copied: damaged in FROM"
    DIFFERENT = "not copied: TO has a different room with that code"
    CHANGED = "not as written when read back. Is a server running on TO?"


class Copy:
    """Each room is written whole or not at all, so a broken-off copy can be run again."""

    def __init__(self, source: Store, target: Store, may_differ: Collection[str] = ()) -> None:
        """If the target has another room under a code in `may_differ`, that is no fault."""
        self._may_differ = may_differ
        self._source, self._target = source.archive, target.archive
        self._keys = source.address_key, target.address_key
        self._now, self._source_now = target.now, source.now
        self._latest_expiry = 0
        self.outcomes: Counter[Outcome] = Counter()
        self.faults: list[tuple[str, Outcome]] = []

    async def copy_address_key(self) -> bool:
        """False if the target keeps its own key, which hashed the addresses in its rooms."""
        key, its_own = self._keys
        if key and its_own and key != its_own and await self._target.count():
            return False
        if key:
            await self._target.set_address_key(key)
        return True

    async def copy_rooms(self, report: Callable[[int, int], None]) -> None:
        """`report` is told how many rooms are done, and how many there are."""
        total = await self._source.count()
        async for codes in self._source.codes():
            await self._copy(codes)
            report(done := self.outcomes.total(), max(done, total))
        async for ranks in self._source.ranks():
            await self._target.add_ranks(ranks, self._latest_expiry)

    async def _copy(self, codes: list[str]) -> None:
        rooms, theirs = await self._source.read(codes), await self._target.read(codes)
        skew = self._now() - self._source_now()
        for room in rooms:
            if isinstance(room, RoomSnapshot):
                room.kept_until += skew
        writes: list[tuple[bytes, RoomSnapshot]] = []
        for code, room, there in zip(codes, rooms, theirs, strict=True):
            if isinstance(room, Damaged):
                self._note(code, Outcome.DAMAGED)
            elif not room or room.kept_until <= self._now():
                self._note(code, Outcome.EXPIRED)
            else:
                self._latest_expiry = max(self._latest_expiry, room.kept_until)
                if isinstance(there, RoomSnapshot) and _is_up_to_date(there, room):
                    self._note(code, Outcome.ALREADY_THERE)
                elif there is None or (
                    isinstance(there, RoomSnapshot) and _comes_from(room, there)
                ):
                    writes.append((there.token if there else b"", room))
                elif code in self._may_differ:
                    self._note(code, Outcome.ALREADY_THERE)
                else:
                    self._note(code, Outcome.DIFFERENT)
        await self._target.write(writes)
        written = await self._target.read([room.code for _, room in writes])
        for (_, room), found in zip(writes, written, strict=True):
            if isinstance(found, RoomSnapshot) and is_same(room, found):
                self._note(room.code, Outcome.COPIED)
            else:
                has_expired = room.kept_until <= self._now()
                self._note(room.code, Outcome.EXPIRED if has_expired else Outcome.CHANGED)

    def _note(self, code: str, outcome: Outcome) -> None:
        self.outcomes[outcome] += 1
        if outcome in (Outcome.DAMAGED, Outcome.DIFFERENT, Outcome.CHANGED):
            self.faults.append((code, outcome))


def _is_up_to_date(there: RoomSnapshot, room: RoomSnapshot) -> bool:
    if there.token == room.token:  # An earlier copy may have had a lower --keep-days.
        return there.kept_until > room.kept_until - _SAME_TIME_MS
    return _comes_from(there, room)


def _comes_from(later: RoomSnapshot, earlier: RoomSnapshot) -> bool:
    """Whether `later` is the room `earlier`, unchanged or with more changes."""
    if later.token == earlier.token or any(entry[1] == earlier.token for entry in later.entries):
        return True
    try:  # A packed history has no tokens, so compare the updates.
        return bool(later.packed) and history_of(later)[: earlier.seq] == history_of(earlier)
    except Damaged:
        return False


def is_same(one: RoomSnapshot, other: RoomSnapshot) -> bool:
    """Their expiries may differ a little, since a store rounds them by its own clock."""
    is_on_time = abs(one.kept_until - other.kept_until) < _SAME_TIME_MS
    return is_on_time and replace(one, kept_until=other.kept_until) == other
