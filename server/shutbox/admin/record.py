"""What admins have done. It holds no name or title, so that erasing a person leaves none here."""

import logging
from collections.abc import Collection
from contextlib import suppress

import msgspec

from shutbox.engine.kind import FIRST_FORMAT, Edit, PlainDraft
from shutbox.engine.lone_rooms import LoneKind, LoneRoom
from shutbox_protocol.admin import DeedKind
from shutbox_protocol.errors import Refusal

RECORD_DAYS = 90
MAX_DEEDS = 1000
_RECORD_MS = RECORD_DAYS * 86_400_000
_SWEEP_GAP_MS = 3_600_000

log = logging.getLogger(__name__)


class Entry(msgspec.Struct, frozen=True, array_like=True):
    at: int
    by: str  # the admin's player, or empty for a command
    deed: DeedKind
    target: str


class Record(msgspec.Struct, frozen=True):
    entries: tuple[Entry, ...] = ()  # the oldest first
    format: int = FIRST_FORMAT
    kind: str = "record"


def with_entry(record: Record, entry: Entry) -> Record:
    return Record((*record.entries, entry)[-MAX_DEEDS:])


class RecordKind(LoneKind[Record]):
    name, code = Record().kind, "O:record"
    state_type = Record

    def keep_ms(self, state: Record) -> int:
        return _RECORD_MS

    def due(self, state: Record, now: int) -> int | None:
        return state.entries[0].at + _RECORD_MS if state.entries else None

    async def when_due(self, state: Record, online: Collection[str]) -> Edit[PlainDraft[Record]]:
        def forget_the_oldest(draft: PlainDraft[Record]) -> None:
            entries, until = draft.state.entries, draft.now - _RECORD_MS
            if entries and entries[0].at <= until:
                draft.state = Record(tuple(it for it in entries if it.at > until + _SWEEP_GAP_MS))

        return forget_the_oldest


class RecordRoom(LoneRoom[Record]):
    async def note(self, by: str, deed: DeedKind, target: str) -> None:
        """The deed is done, so this never fails. The log has it too, but for its target."""
        log.info("Admin %s: %s.", by, deed)
        entry = Entry(self._engine.now(), by, deed, target)
        with suppress(Refusal):
            await self.change(lambda record: with_entry(record, entry))
