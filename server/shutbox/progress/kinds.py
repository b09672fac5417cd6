"""A term and a lesson's report, as the engine needs to know them."""

from collections.abc import Collection, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from shutbox.engine.kind import Change, FollowUp, Kind, PlainDraft
from shutbox.lobbies.codes import outlasting
from shutbox.progress.rules import term
from shutbox.progress.rules.term import Debt, Report, Term
from shutbox.room_codes import REPORT_KIND, TERM_KIND, report_code
from shutbox_protocol.codec import encode

# An emptied room stays, so that late news doesn't fill it again. A party sends its answers anew
# with each change, for as long as it is kept.
_EMPTY_MS = 30 * 86_400_000

S = TypeVar("S", Term, Report)


class _KeptWithLobby(Kind[S, PlainDraft[S]]):
    keeps_history = False

    def __init__(self, lobby_ms: int) -> None:
        self._keep_ms = outlasting(lobby_ms)

    def draft(self, state: S, seq: int, now: int) -> PlainDraft[S]:
        return PlainDraft(state, now=now)

    def first_draft(self) -> PlainDraft[S]:
        return PlainDraft(self.state_type())

    def change(self, before: S | None, after: S, events: list[Any], seq: int) -> Change:
        # The history holds none of the state, so what is erased leaves no copy.
        return Change(encode(seq), needs_value=True, relists=False)

    def keep_ms(self, state: S) -> int:
        return min(_EMPTY_MS, self._keep_ms) if state.is_over else self._keep_ms


class Terms(_KeptWithLobby[Term]):
    name = TERM_KIND
    state_type = Term
    shares_commits = True
    updates_kept = 8
    lists_debts = True
    is_big = True

    def receive(self, draft: PlainDraft[Term], sender: str, message: bytes) -> None:
        draft.state = term.after(draft.state, term.decode_news(message), draft.now)

    def follow_ups(self, state: Term) -> Sequence[FollowUp]:
        """One debt at a time, so that an erasure never overtakes the report that it is for."""
        return _follow_ups(state, state.debts[0]) if state.debts else ()

    def settle(self, draft: PlainDraft[Term], delivered: Collection[FollowUp]) -> None:
        if all(each in delivered for each in self.follow_ups(draft.state)):
            draft.state = replace(draft.state, debts=draft.state.debts[1:])


def _follow_ups(state: Term, debt: Debt) -> list[FollowUp]:
    return [FollowUp(REPORT_KIND, report_code(state.code, it), debt.message) for it in debt.lessons]


class Reports(_KeptWithLobby[Report]):
    name = REPORT_KIND
    state_type = Report
    updates_kept = 2

    def receive(self, draft: PlainDraft[Report], sender: str, message: bytes) -> None:
        draft.state = term.report_after(draft.state, term.decode_news(message))
