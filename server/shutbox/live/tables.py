"""Making, reading and changing tables."""

import hmac
import secrets
from time import monotonic
from typing import Any

from shutbox.game.setup import Origin
from shutbox.game.state import Draft, State
from shutbox.live.change import Change, ChangePath, Edit
from shutbox.live.health import unavailable
from shutbox.live.room import Room
from shutbox.live.rooms import NoSuchTable, reading
from shutbox.live.stored import read_update, state_of
from shutbox.store.contract import Damaged, Store
from shutbox.store.outcomes import Then, awaited
from shutbox_protocol.dice import SEED_BYTES
from shutbox_protocol.links import CODE_ALPHABET, CODE_LENGTH

HISTORY_PAGE = 500


def new_origin(maker: str, now: int, code: str | None = None) -> Origin:
    return Origin(code or _new_code(), _new_code(), secrets.token_bytes(SEED_BYTES), maker, now)


def maker_of(store: Store, address: str) -> str:
    return hmac.digest(store.address_key, address.encode(), "sha256")[:8].hex()


def _new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


class Tables:
    def __init__(self, path: ChangePath) -> None:
        self._path = path
        self._store = path.store
        self.pause_ms = path.pause_ms

    async def read(self, code: str) -> tuple[int, State]:
        """A table's `seq` and state, from the store and not the cache."""
        with reading(code):
            if record := await self._store.load(code):
                return record.seq, state_of(record)
        raise NoSuchTable

    async def history(self, code: str, after: int) -> tuple[list[Any], bool]:
        """One page of updates as plain data, and whether more follow."""
        with reading(code):
            frames = await self._store.history(code, after, HISTORY_PAGE + 1)
            if frames is None:
                raise NoSuchTable
            return list(map(read_update, frames[:HISTORY_PAGE])), len(frames) > HISTORY_PAGE

    async def create(self, draft: Draft) -> bool:
        """Store a new table. False if its code is taken, or a quick-play table wants players."""
        if self._path.health.is_down:
            raise unavailable()
        began = monotonic()
        write = self._path.write(draft, draft.state, b"", 0)
        try:
            token = await awaited(self._store.commit, write)
        except Damaged:
            return False
        self._path.count(write, began, token)
        return token is not None

    async def loaded(self, room: Room) -> State:
        if room.state is None:
            async with room.line:
                if room.state is None:
                    await self._path.rooms.reload(room)
        assert room.state
        return room.state

    def submit(self, room: Room, edit: Edit, then: Then[int]) -> None:
        """Apply `edit` to the table as the store holds it. The result is the bytes stored."""
        room.line.join(Change(self._path, room, edit, then).start)

    async def change(self, room: Room, edit: Edit) -> int:
        """`submit`, for a caller that waits."""
        return await awaited(self.submit, room, edit)
