"""A person, as the engine needs to know them."""

from collections.abc import Collection, Sequence
from typing import Any

import msgspec

from shutbox.engine.kind import FOR_GOOD_MS, Change, FollowUp, Kind
from shutbox.people.pointers import Pointer, Pointers, device_code
from shutbox.people.rules import devices, endings, history
from shutbox.people.rules.news import Dismissal, Handover, Outcome, SignOut
from shutbox.people.rules.state import LONGEST_UNNOTED_MS, Debt, Draft, Person
from shutbox.room_codes import (
    BLOCKS_CODE,
    BLOCKS_KIND,
    LOBBY_KIND,
    NOTICES_CODE,
    NOTICES_KIND,
    PERSON_KIND,
    lobby_code,
    person_code,
)
from shutbox_protocol.codec import encode

_decode_news = msgspec.msgpack.Decoder(Outcome | Handover | SignOut | Dismissal).decode


class Persons(Kind[Person, Draft]):
    name = PERSON_KIND
    format = 4
    state_type = Person
    shares_commits = True
    keeps_history = False
    updates_kept = 8
    lists_debts = True

    def __init__(self, keep_ms: int) -> None:
        # A use is stored only this often, so a person is kept for that much longer.
        self.unnoted_ms = min(LONGEST_UNNOTED_MS, keep_ms // 10)
        self.usual_keep_ms = keep_ms + self.unnoted_ms

    def draft(self, state: Person, seq: int, now: int) -> Draft:
        return Draft(state, now)

    def change(self, before: Person | None, after: Person, events: list[Any], seq: int) -> Change:
        # The history holds none of the state, so an erased person leaves no copy.
        return Change(encode(seq), needs_value=True, relists=False)

    def keep_ms(self, state: Person) -> int:
        """A joined person's room forwards for good, since their keys and secrets lead through it.

        Otherwise their first secret would become a new person, whom lobbies take for the heir.
        """
        return FOR_GOOD_MS if state.joined_to else self.usual_keep_ms

    def follow_ups(self, state: Person) -> Sequence[FollowUp]:
        return list(map(follow_up_for, state.debts))

    def settle(self, draft: Draft, delivered: Collection[FollowUp]) -> None:
        draft.set(debts=tuple(d for d in draft.state.debts if follow_up_for(d) not in delivered))

    def receive(self, draft: Draft, sender: str, message: bytes) -> None:
        person, news = draft.state, _decode_news(message)
        if isinstance(news, SignOut):
            devices.sign_out_all(draft, devices.covered_by(person, news))
        elif isinstance(news, Dismissal):
            if person.roster:
                endings.erase(draft)
        elif person.joined_to:
            endings.pass_on(draft, person.joined_to, news)
        elif isinstance(news, Outcome):
            if not person.is_erased:
                history.receive(draft, news)
        elif person.is_erased:
            draft.owe(*endings.remains_of(news.person, draft.now))
        else:
            endings.take_over(draft, news.person)


def follow_up_for(debt: Debt) -> FollowUp:
    match debt.to:
        case "person":
            return FollowUp(PERSON_KIND, person_code(debt.name), debt.message)
        case "lobby":
            return FollowUp(LOBBY_KIND, lobby_code(debt.name), debt.message)
        case "blocks":
            return FollowUp(BLOCKS_KIND, BLOCKS_CODE, debt.message)
        case "pointer":
            return FollowUp(Pointers.name, device_code(debt.name), encode(Pointer.bar()))
        case "sockets":
            return FollowUp(NOTICES_KIND, NOTICES_CODE, debt.message)
