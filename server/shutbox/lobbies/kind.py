"""A hosted lobby, as the engine needs to know it."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import reduce
from typing import Any

import msgspec
from msgspec.structs import replace

from shutbox.engine.kind import FIRST_FORMAT, Change, Edit, FollowUp, Kind, Labelled, RoomView
from shutbox.lobbies.audience import LobbyAudience
from shutbox.lobbies.rules import giving_up, identities, lessons
from shutbox.lobbies.rules import state as rules
from shutbox.lobbies.rules.results import Result
from shutbox.lobbies.rules.state import (
    MAX_KNOWN,
    NEEDS_VALUE,
    Debt,
    Draft,
    Event,
    Known,
    State,
    picture_of,
)
from shutbox.lobbies.rules.undoing import UNDO_MS
from shutbox.people.rules.news import Erased, Joined
from shutbox.room_codes import LOBBY_KIND, person_code
from shutbox_protocol.codec import encode

DAY_MS = 86_400_000
UNUSED_CLAIM_MS = 7 * DAY_MS
ERASED_MS = 1000  # A room can't delete itself, so one that is erased expires.
# A result or a newcomer is stored alone, so that its cost doesn't grow with the lobby. A reader
# replays all those since the last whole value, so there are few, and each is small.
WHOLE_EVERY = 16
MOST_PEOPLE_REPLAYED = 40

_decode_result = msgspec.msgpack.Decoder(Result).decode
_decode_news = msgspec.msgpack.Decoder(Joined | Erased).decode
_decode_events = msgspec.msgpack.Decoder(list[Event]).decode


class Lobbies(Kind[State, Draft]):
    name = LOBBY_KIND
    format = 9
    state_type = State
    shares_commits = True
    keeps_history = False
    lists_debts = True
    is_big = True
    counts_everyone = True

    def __init__(self, keep_ms: int) -> None:
        self.longest_keep_ms = keep_ms
        self.hold_ms = min(UNDO_MS, keep_ms)

    def draft(self, state: State, seq: int, now: int) -> Draft:
        return Draft(state, now)

    def change(self, before: State | None, after: State, events: list[Any], seq: int) -> Change:
        people = sum(len(each.players) if isinstance(each, Result) else 1 for each in events)
        needs_value = (
            NEEDS_VALUE in events or seq % WHOLE_EVERY == 1 or people > MOST_PEOPLE_REPLAYED
        )
        return Change(encode([] if needs_value else events), needs_value, relists=False)

    def upgraded(self, stored: Labelled[State]) -> State:
        state = with_members(stored.state) if stored.format == FIRST_FORMAT else stored.state
        # Before a lobby had a purpose, only these were made for a class.
        if stored.format < 6 and state.settings.names == "made_up":
            return replace(state, settings=replace(state.settings, purpose="class"))
        return state

    def replay(self, state: State, update: bytes) -> State:
        return reduce(rules.after, _decode_events(update), state)

    def keep_ms(self, state: State) -> int:
        if giving_up.is_erased(state) and not state.debts:
            return ERASED_MS
        if state.held_until:  # It must outlast its hold, to erase its people and its term.
            return self.longest_keep_ms + UNDO_MS
        if state.known or state.has_played or state.cleared_at or state.challenges:  # It is in use.
            return self.longest_keep_ms
        # At least a day, or a wrong clock or an old backup would make one change delete it.
        left = max(DAY_MS, state.claimed_at + UNUSED_CLAIM_MS - state.used_at)
        return min(self.longest_keep_ms, left)

    def audience(self, room: RoomView[State]) -> LobbyAudience:
        return LobbyAudience(room)

    def has_updates_to_forget(self, state: State) -> bool:
        return bool(state.erased_in)

    def due(self, state: State, now: int) -> int | None:
        """After an erasure it stays due until its old updates are deleted, whoever dies."""
        if state.erased_in:
            return now
        if state.held_until:
            return None if giving_up.is_erased(state) else state.held_until
        return state.lesson.ends_at if state.lesson else None

    async def when_due(self, state: State, online: Collection[str]) -> Edit[Draft]:
        def edit(draft: Draft) -> None:
            draft.note_forgotten(state.erased_in)
            lessons.end_if_due(draft)
            giving_up.erase_if_due(draft)

        return edit

    def follow_ups(self, state: State) -> Sequence[FollowUp]:
        return [FollowUp(*debt) for debt in state.debts]

    def settle(self, draft: Draft, delivered: Collection[FollowUp]) -> None:
        draft.note_paid({Debt(each.kind, each.code, each.message) for each in delivered})

    def receive(self, draft: Draft, sender: str, message: bytes) -> None:
        if not sender.startswith(person_code("")):
            draft.enter(_decode_result(message))
        elif isinstance(news := _decode_news(message), Joined):
            identities.join(draft, news.player, news.former)
        else:
            identities.erase(draft, news.players)


def with_members(state: State) -> State:
    """Format 3 had no private lobbies. Whoever had a seat or a row becomes a member, unless banned.

    Nothing here is random, since each instance works it out until the lobby is stored again.
    """
    known = dict(state.known)
    in_order = sorted(known.values(), key=lambda each: each.number)
    numbers = Counter({each.picture: each.number for each in in_order})
    for player in (*state.league.rows, *state.league.merged):
        if player not in known and len(known) < MAX_KNOWN:
            numbers[picture := picture_of(player)] += 1
            known[player] = Known(picture, numbers[picture])
    known |= {each: replace(known[each], is_member=False) for each in state.bans if each in known}
    return replace(state, known=known, rulings=1, link_changed=not state.settings.public)
