"""The matches that ended last in `main`: one small room. A hosted lobby has its league's."""

import msgspec

from shutbox.engine.kind import FIRST_FORMAT, FollowUp, PlainDraft, SmallKind
from shutbox_protocol.codec import encode

RECENT_CODE = "O:recent"
MATCHES_KEPT = 5


class Recent(msgspec.Struct, frozen=True):
    matches: tuple[tuple[int, str], ...] = ()  # each one's end and code, the latest first
    format: int = FIRST_FORMAT
    kind: str = "recent"


class RecentMatches(SmallKind[Recent, PlainDraft[Recent]]):
    name = Recent().kind
    state_type = Recent
    keeps_history = False
    shares_commits = True

    def draft(self, state: Recent, seq: int, now: int) -> PlainDraft[Recent]:
        return PlainDraft(state)

    def first_draft(self) -> PlainDraft[Recent]:
        return PlainDraft(Recent())

    def receive(self, draft: PlainDraft[Recent], sender: str, message: bytes) -> None:
        matches = {*draft.state.matches, (msgspec.msgpack.decode(message, type=int), sender)}
        if (recent := Recent(tuple(sorted(matches, reverse=True)[:MATCHES_KEPT]))) != draft.state:
            draft.state = recent


def news_of_ending(ended_at: int) -> FollowUp:
    return FollowUp(RecentMatches.name, RECENT_CODE, encode(ended_at))
