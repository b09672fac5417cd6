"""A challenge, as the engine needs to know it."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from functools import reduce
from typing import Any

import msgspec

from shutbox.challenges.rules import state as rules
from shutbox.challenges.rules.setup import take_tally, tally_of
from shutbox.challenges.rules.state import NEEDS_VALUE, Challenge, Draft, Event, Tally
from shutbox.engine.kind import Change, Edit, FollowUp, Kind
from shutbox.parties.rules.goes import DAY_KEEP_MS, Go
from shutbox.room_codes import CHALLENGE_KIND, DAY_KIND, LOBBY_KIND, lobby_code
from shutbox_protocol.codec import encode

# A go or an entrant is stored alone, so that the long lists are seldom written.
WHOLE_EVERY = 16
# A go that ended just before the closing has this long to be stored.
SETTLE_AFTER_MS = 1000

_decode_news = msgspec.msgpack.Decoder(Go | Tally).decode
_decode_events = msgspec.msgpack.Decoder(list[Event]).decode

Settle = Callable[[Challenge], Awaitable[Edit[Draft]]]


class Challenges(Kind[Challenge, Draft]):
    name = CHALLENGE_KIND
    format = 5
    state_type = Challenge
    shares_commits = True
    keeps_history = False
    is_big = True

    def __init__(self, keep_ms: int, settle: Settle | None = None) -> None:
        """`settle` works out a closed challenge's result. A kind that only reads needs none."""
        self._keep_ms = keep_ms
        self._settle = settle

    def draft(self, state: Challenge, seq: int, now: int) -> Draft:
        return Draft(state, now)

    def change(
        self, before: Challenge | None, after: Challenge, events: list[Any], seq: int
    ) -> Change:
        needs_value = NEEDS_VALUE in events or seq % WHOLE_EVERY == 1 or len(events) > WHOLE_EVERY
        return Change(encode([] if needs_value else events), needs_value, relists=False)

    def replay(self, state: Challenge, update: bytes) -> Challenge:
        return reduce(rules.after, _decode_events(update), state)

    def keep_ms(self, state: Challenge) -> int:
        return self._keep_ms if state.setup else DAY_KEEP_MS

    def kept_until(self, state: Challenge) -> int:
        """Its people find the next challenge through this one, for as long as that is open."""
        return max(state.closes_at + self._keep_ms, state.next_closes_at)

    def due(self, state: Challenge, now: int) -> int | None:
        is_unsettled = state.setup and state.setup.lobby and state.result is None
        return state.closes_at + SETTLE_AFTER_MS if is_unsettled else None

    async def when_due(self, state: Challenge, online: Collection[str]) -> Edit[Draft]:
        if self._settle and self.due(state, 0):
            return await self._settle(state)
        return await super().when_due(state, online)

    def follow_ups(self, state: Challenge) -> Sequence[FollowUp]:
        owed, setup = [], state.setup
        if setup and setup.lobby and state.result:
            owed.append(FollowUp(LOBBY_KIND, lobby_code(setup.lobby), state.result))
        if setup and state.next_closes_at:
            owed.append(FollowUp(CHALLENGE_KIND, setup.next_code, encode(tally_of(state))))
        return owed

    def receive(self, draft: Draft, sender: str, message: bytes) -> None:
        if isinstance(news := _decode_news(message), Tally):
            take_tally(draft, news)
        else:
            rules.enter(draft, news)


class Days(Challenges):
    """The daily box's challenges are stored under a name of their own."""

    name = DAY_KIND
