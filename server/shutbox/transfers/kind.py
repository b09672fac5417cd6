"""A transfer as a room: some bytes, for one taker, for ten minutes."""

from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec.structs import replace

from shutbox.engine.kind import FIRST_FORMAT, SmallKind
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


class Transfers(SmallKind[Transfer, Draft]):
    name = "transfer"
    state_type = Transfer

    def draft(self, state: Transfer, seq: int, now: int) -> Draft:
        return Draft(state, now)

    def keep_ms(self, state: Transfer) -> int:
        return state.until - state.changed_at
