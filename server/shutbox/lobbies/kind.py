"""A hosted lobby, as the engine needs to know it."""

from functools import reduce
from typing import Any

import msgspec

from shutbox.engine.kind import Change, Kind, Scene
from shutbox.engine.labelled import FIRST_FORMAT, Labelled
from shutbox.game.results import Result
from shutbox.lobbies.audience import LobbyAudience
from shutbox.lobbies.rules.state import Draft, State, with_result
from shutbox.lobbies.store_names import LOBBY_KIND
from shutbox_protocol.codec import encode

UNUSED_CLAIM_MS = 7 * 86_400_000
# A result is stored alone, so that its cost doesn't grow with the standings.
WHOLE_EVERY = 32


_decode_value = msgspec.msgpack.Decoder(Labelled[State]).decode
_decode_result = msgspec.msgpack.Decoder(Result).decode
_decode_results = msgspec.msgpack.Decoder(list[Result]).decode


class Lobbies(Kind[State, Draft]):
    name = LOBBY_KIND
    format = FIRST_FORMAT
    shares_commits = True
    keeps_history = False
    counts_everyone = True

    def __init__(self, keep_ms: int) -> None:
        self.longest_keep_ms = keep_ms

    def draft(self, state: State, seq: int, now: int) -> Draft:
        return Draft(state, now)

    def change(self, before: State | None, after: State, events: list[Any], seq: int) -> Change:
        needs_value = None in events or seq % WHOLE_EVERY == 1
        return Change(encode([] if needs_value else events), needs_value, relists=False)

    def value(self, state: State) -> bytes:
        return encode(Labelled(self.format, self.name, state))

    def read(self, value: bytes) -> State:
        return _decode_value(value).state

    def replay(self, state: State, update: bytes) -> State:
        return reduce(with_result, _decode_results(update), state)

    def keep_ms(self, state: State) -> int:
        if state.members or state.has_played:  # A game has been sat at, or has ended.
            return self.longest_keep_ms
        return max(1, min(self.longest_keep_ms, state.claimed_at + UNUSED_CLAIM_MS - state.used_at))

    def audience(self, room: Scene[State]) -> LobbyAudience:
        return LobbyAudience(room)

    def receive(self, draft: Draft, sender: str, message: bytes) -> None:
        draft.enter(_decode_result(message))
