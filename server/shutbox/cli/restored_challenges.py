"""Makes restored challenges agree with their goes and their series.

A backup saves these in any order, and only ensures that a go is no older than a challenge that has
counted it. They are mended before any server starts, since a challenge whose closing has passed
would otherwise be settled without the goes that it has not heard of.
"""

from collections import defaultdict
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from shutbox.admin.kinds import readers, state_in
from shutbox.challenges.rules import state as rules
from shutbox.challenges.rules.setup import point_to_next, tally_for, tally_of
from shutbox.challenges.rules.state import Challenge, Draft, Entrant, Tally, setup_of
from shutbox.engine.refusals import RoomLost
from shutbox.parties.rules import state as parties
from shutbox.parties.rules.goes import go_of
from shutbox.room_codes import CHALLENGE_KIND, PARTY_KIND
from shutbox.store.contracts import Damaged, Store
from shutbox.store.records import RoomSnapshot

_GOES_AT_ONCE = 50


class RestoredChallenges:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._numbers: dict[str, int] = {}  # each challenge's place in its series
        self._closings: dict[str, int] = {}
        self._goes: defaultdict[str, list[str]] = defaultdict(list)  # by challenge
        self._tallies: dict[str, Tally] = {}  # by the challenge that each is owed to

    def note(self, state: Any) -> None:
        """Call this with each room that is restored."""
        if isinstance(state, Challenge) and state.setup:
            self._numbers[state.setup.code] = state.setup.number
            self._closings[state.setup.code] = state.closes_at
        elif isinstance(state, parties.State) and state.party.challenge:
            self._goes[state.party.challenge].append(state.party.code)

    async def bring_into_line(self) -> None:
        """A series is taken in order, since each passes its running score to the next."""
        kind, archive = readers()[CHALLENGE_KIND], self._store.archive
        for code in sorted(self._numbers, key=self._numbers.__getitem__):
            (room,) = await archive.read([code])
            with suppress(Damaged, RoomLost):
                if isinstance(room, RoomSnapshot):
                    draft = Draft(state_in(kind, room), self._store.now())
                    await self._take_goes(draft)
                    self._link_series(draft)
                    if draft.events:
                        until = max(room.kept_until, draft.state.next_closes_at)
                        room = replace(room, value=kind.value(draft.state), value_seq=room.seq)
                        await archive.write([(room.token, replace(room, kept_until=until))])

    async def _take_goes(self, draft: Draft) -> None:
        counted = {entry.code for entry in draft.state.entries.values()}
        codes = [it for it in self._goes[setup_of(draft.state).code] if it not in counted]
        for first in range(0, len(codes), _GOES_AT_ONCE):
            for room in await self._store.archive.read(codes[first : first + _GOES_AT_ONCE]):
                with suppress(Damaged, RoomLost):
                    if isinstance(room, RoomSnapshot):
                        go = go_of(state_in(readers()[PARTY_KIND], room))
                        if go.ended_at:
                            rules.enter(draft, go)
                        elif go.player not in draft.state.entries:
                            draft.record(Entrant(go.player, go.name))

    def _link_series(self, draft: Draft) -> None:
        setup = setup_of(draft.state)
        sent = self._tallies.pop(setup.code, None)
        if sent and (earlier := tally_for(draft.state, sent)) != draft.state.earlier:
            draft.set(earlier=earlier)
        if closes_at := self._closings.get(setup.next_code):
            point_to_next(draft, closes_at)
            self._tallies[setup.next_code] = tally_of(draft.state)
