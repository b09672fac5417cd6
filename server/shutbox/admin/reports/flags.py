"""What people have reported to the admins. It is a *flag* here, since a party has a *report*.

A flag holds references and keyed hashes, and no name, title or address.
"""

from collections.abc import Collection, Iterable

import msgspec
from msgspec.structs import replace

from shutbox.engine.kind import FIRST_FORMAT, Edit, PlainDraft
from shutbox.engine.lone_rooms import LoneKind, LoneRoom
from shutbox_protocol.admin import ItemKind
from shutbox_protocol.errors import Refusal

FLAG_DAYS = 14
MAX_WAITING_FLAGS = 300
MAX_DISMISSED_FLAGS = 200
MAX_SENDERS = 20
FLAGS_FROM_AN_ADDRESS = 20
# No flag ever makes way for another. So that a few addresses can't fill the list, each may begin
# fewer once it is crowded.
CROWDED_FROM_FLAGS = 100
FLAGS_FROM_AN_ADDRESS_WHEN_CROWDED = 2

_FLAG_MS = FLAG_DAYS * 86_400_000
_SWEEP_GAP_MS = 3_600_000


class Target(msgspec.Struct, frozen=True, array_like=True):
    """A game's or a lobby's own words, or with a `player`, that player's name there."""

    kind: ItemKind
    id: str
    player: str | None = None


class Flag(msgspec.Struct, frozen=True, array_like=True):
    target: Target
    senders: tuple[bytes, ...]  # a keyed hash for each address, first the one that made it wait
    first_at: int
    last_at: int


class Flags(msgspec.Struct, frozen=True):
    """By id, which is a keyed hash of the target and its words. So new words are a new flag."""

    waiting: dict[str, Flag] = {}
    dismissed: dict[str, Flag] = {}  # the oldest first
    format: int = FIRST_FORMAT
    kind: str = "flags"


def with_flag(flags: Flags, id: str, target: Target, sender: bytes, now: int) -> Flags:
    """A repeat changes nothing. Only a new address brings a dismissed flag back."""
    flag = flags.waiting.get(id) or flags.dismissed.get(id) or Flag(target, (), now, now)
    if sender in flag.senders or len(flag.senders) >= MAX_SENDERS:
        return flags
    if id not in flags.waiting:
        _require_room(flags.waiting.values(), sender)
    senders = (*flag.senders, sender) if id in flags.waiting else (sender, *flag.senders)
    raised = replace(flag, senders=senders, last_at=now)
    return Flags(flags.waiting | {id: raised}, _without(flags.dismissed, [id]))


def _require_room(waiting: Collection[Flag], sender: bytes) -> None:
    is_crowded = len(waiting) >= CROWDED_FROM_FLAGS
    most = FLAGS_FROM_AN_ADDRESS_WHEN_CROWDED if is_crowded else FLAGS_FROM_AN_ADDRESS
    if len(waiting) >= MAX_WAITING_FLAGS or sum(it.senders[0] == sender for it in waiting) >= most:
        message = "Many reports are waiting for this server's admins. Try again another day."
        raise Refusal("rate_limited", message, "reports_waiting")


def with_dismissed(flags: Flags, id: str) -> Flags:
    if id not in flags.waiting:
        return flags
    dismissed = [*flags.dismissed.items(), (id, flags.waiting[id])]
    return Flags(_without(flags.waiting, [id]), dict(dismissed[-MAX_DISMISSED_FLAGS:]))


def without_flags(flags: Flags, ids: Collection[str]) -> Flags:
    return Flags(_without(flags.waiting, ids), _without(flags.dismissed, ids))


def _without(flags: dict[str, Flag], ids: Collection[str]) -> dict[str, Flag]:
    return {id: flag for id, flag in flags.items() if id not in ids}


def _expiries(flags: Flags) -> Iterable[tuple[int, str]]:
    return ((it.last_at + _FLAG_MS, id) for id, it in (flags.waiting | flags.dismissed).items())


class FlagsKind(LoneKind[Flags]):
    name, code = Flags().kind, "O:flags"
    state_type = Flags

    def keep_ms(self, state: Flags) -> int:
        return _FLAG_MS

    def due(self, state: Flags, now: int) -> int | None:
        return min((at for at, _ in _expiries(state)), default=None)

    async def when_due(self, state: Flags, online: Collection[str]) -> Edit[PlainDraft[Flags]]:
        def forget_the_oldest(draft: PlainDraft[Flags]) -> None:
            if (due := self.due(draft.state, draft.now)) and due <= draft.now:
                expired = {id for at, id in _expiries(draft.state) if at <= due + _SWEEP_GAP_MS}
                draft.state = without_flags(draft.state, expired)

        return forget_the_oldest


class FlagsRoom(LoneRoom[Flags]):
    pass
