"""A transfer as a room: some bytes, for one taker, for ten minutes."""

from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec.structs import replace

from shutbox.engine.kind import Change, Kind
from shutbox.engine.labelled import FIRST_FORMAT
from shutbox.engine.refusals import NoSuchRoom
from shutbox_protocol.errors import Refusal

TRANSFER_SECONDS = 600
# No table, party or lobby has a code that begins so.
TRANSFER_PREFIX = "X:"


class Transfer(msgspec.Struct, frozen=True):
    sealed: bytes  # empty once it is erased
    until: int
    changed_at: int
    taker: str | None = None
    format: int = FIRST_FORMAT
    kind: str = "transfer"

    def check(self, now: int) -> None:
        """One that was withdrawn is as good as gone. One that was taken still says so."""
        if now >= self.until or not (self.sealed or self.taker):
            raise NoSuchTransfer


class NoSuchTransfer(NoSuchRoom):
    def __init__(self) -> None:
        Refusal.__init__(self, "not_found", "No transfer has that id. Make a new one.")


@dataclass
class Draft:
    state: Transfer
    now: int
    events: list[Any] = field(default_factory=list)

    @classmethod
    def new(cls, sealed: bytes, now: int) -> "Draft":
        return cls(Transfer(sealed, now + TRANSFER_SECONDS * 1000, now), now)

    def take(self, taker: str) -> None:
        """Its taker may ask again until it is erased, since the answer may have been lost."""
        self.state.check(self.now)
        if self.state.taker is None:
            self.state = replace(self.state, taker=taker, changed_at=self.now)
        elif self.state.taker != taker or not self.state.sealed:
            raise Refusal("wrong_phase", "This transfer has been taken. Make a new one.")

    def erase(self) -> None:
        self.state.check(self.now)
        if self.state.sealed:
            self.state = replace(self.state, sealed=b"", changed_at=self.now)


class Transfers(Kind[Transfer, Draft]):
    name = "transfer"
    format = FIRST_FORMAT

    def draft(self, state: Transfer, seq: int, now: int) -> Draft:
        return Draft(state, now)

    def change(
        self, before: Transfer | None, after: Transfer, events: list[Any], seq: int
    ) -> Change:
        # The history holds none of the bytes, so erasing leaves no copy.
        return Change(msgspec.msgpack.encode({"seq": seq}), needs_value=True, relists=False)

    def value(self, state: Transfer) -> bytes:
        return msgspec.msgpack.encode(state)

    def read(self, value: bytes) -> Transfer:
        return msgspec.msgpack.decode(value, type=Transfer)

    def keep_ms(self, state: Transfer) -> int:
        return state.until - state.changed_at
