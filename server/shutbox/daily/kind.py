"""A day, as the engine needs to know it."""

from typing import Any

import msgspec

from shutbox.daily.rules.day import Day, Draft, with_go
from shutbox.engine.kind import Change, Kind
from shutbox.parties.goes import DAY_KEEP_MS, DAY_KIND, Go
from shutbox_protocol.codec import encode

# A go is stored alone, so that the codes that a day remembers are seldom written.
WHOLE_EVERY = 16


class _Value(msgspec.Struct):
    format: int
    kind: str
    state: Day


_decode_value = msgspec.msgpack.Decoder(_Value).decode
_decode_go = msgspec.msgpack.Decoder(Go).decode
_decode_goes = msgspec.msgpack.Decoder(list[Go]).decode


class Days(Kind[Day, Draft]):
    name = DAY_KIND
    format = 3
    shares_commits = True
    keeps_history = False

    def draft(self, state: Day, seq: int, now: int) -> Draft:
        return Draft(state)

    def change(self, before: Day | None, after: Day, events: list[Any], seq: int) -> Change:
        return Change(encode(events), seq % WHOLE_EVERY == 1, relists=False)

    def value(self, state: Day) -> bytes:
        return encode(_Value(self.format, self.name, state))

    def read(self, value: bytes) -> Day:
        return _decode_value(value).state

    def replay(self, state: Day, update: bytes) -> Day:
        for go in _decode_goes(update):
            state = with_go(state, go.code, go.ended_at, go.total)
        return state

    def keep_ms(self, state: Day) -> int:
        return DAY_KEEP_MS

    def receive(self, draft: Draft, sender: str, message: bytes) -> None:
        go = _decode_go(message)
        if draft.state.receipts.is_news(go.code, go.ended_at):
            draft.state = with_go(draft.state, go.code, go.ended_at, go.total)
            draft.events.append(go)
