"""A party, as the engine needs to know it."""

from collections.abc import Collection, Mapping, Sequence
from functools import reduce
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from shutbox.engine.kind import Change, Edit, FollowUp, RoomView
from shutbox.games.kind import GameKind
from shutbox.games.rules import Origin
from shutbox.lobbies.rules.keeping_out import without_entry
from shutbox.lobbies.rules.lessons import LessonOver
from shutbox.lobbies.rules.state import GivenName
from shutbox.lobbies.store_names import parties_in
from shutbox.names.masking import Masker
from shutbox.parties.audience import PartyAudience
from shutbox.parties.rules import clock, oversight, referee, seating, setup, standings, steps
from shutbox.parties.rules.goes import DAY_KEEP_MS, go_of
from shutbox.parties.rules.referee import HOST_GRACE_SECONDS
from shutbox.parties.rules.state import (
    Circumstances,
    Draft,
    Reply,
    State,
    head_count,
    hosts_of,
    is_go,
    other_in,
    player_in,
    rules_of,
    sitters,
    with_reply,
)
from shutbox.people.rules.news import Outcome
from shutbox.room_codes import CHALLENGE_KIND, DAY_KIND, PARTY_KIND, TERM_KIND, day_code
from shutbox.store.records import Listing, Section
from shutbox_protocol.codec import encode
from shutbox_protocol.lobbies import LobbySettings
from shutbox_protocol.parties.commands import NewParty
from shutbox_protocol.parties.events import PartyUpdate
from shutbox_protocol.parties.messages import PartyRow
from shutbox_protocol.parties.party import Party
from shutbox_protocol.people import KindOfPlay
from shutbox_protocol.rules import Rules

_decode_replies = msgspec.msgpack.Decoder(list[Reply]).decode


class Parties(GameKind[State, Draft]):
    name = PARTY_KIND
    format = 6
    state_type = State
    shares_commits = True
    is_crowded = True
    is_for_hosts = True

    def __init__(
        self, pause_ms: int, *, limits_history: bool, masker: Masker | None = None, keep_ms: int = 0
    ) -> None:
        self._keep_ms = keep_ms
        self.given = Circumstances(pause_ms, Random(), limits_history, masker)

    def draft(self, state: State, seq: int, now: int) -> Draft:
        return Draft(state, seq, now, self.given)

    def change(self, before: State | None, after: State, events: list[Any], seq: int) -> Change:
        if before and before.party is after.party and before.hidden is after.hidden:
            return Change(encode(events), needs_value=False, relists=False)
        public = [event for event in events if not isinstance(event, Reply)]
        relists = _listing_of(after) != (_listing_of(before) if before else None)
        return Change(encode(PartyUpdate(len(after.hidden.public_seqs), public)), True, relists)

    def replay(self, state: State, update: bytes) -> State:
        pending = reduce(with_reply, _decode_replies(update), state.pending)
        return State(state.party, state.hidden, pending)

    def keep_ms(self, state: State) -> int | None:
        if not is_go(state.party):
            return None
        return DAY_KEEP_MS if state.party.daily else self._keep_ms

    def kept_until(self, state: State) -> int:
        return state.hidden.closes_at + self._keep_ms

    def audience(self, room: RoomView[State]) -> PartyAudience:
        return PartyAudience(room, self.given.masker)

    def due(self, state: State, now: int) -> int | None:
        return clock.due_time(state, self.given.pause_ms)

    def resume(self, draft: Draft, at: int) -> None:
        clock.resume(draft, at)

    async def when_due(self, state: State, online: Collection[str]) -> Edit[Draft]:
        return steps.advance

    def seat_names(self, state: State) -> Mapping[str, str]:
        party = state.party
        return {
            it.player: it.name for seat, it in sitters(party) if not player_in(party, seat).away
        }

    def members(self, state: State) -> tuple[Collection[str], Collection[str]]:
        return [player.player for _, player in sitters(state.party)], hosts_of(state.party)

    def when_absent(
        self, state: State, online: Collection[str], offline_seconds: Mapping[str, float]
    ) -> Edit[Draft] | None:
        party, hosts = state.party, hosts_of(state.party)
        if party.host_away and any(host in online for host in hosts):
            return lambda draft: draft.show(host_away=False)
        are_gone = all(offline_seconds.get(host, 0) >= HOST_GRACE_SECONDS for host in hosts)
        if hosts and are_gone and party.phase == "playing" and not party.host_away:
            return lambda draft: draft.show(host_away=True)
        offline = seating.long_offline(state, online, offline_seconds)
        if offline != state.hidden.offline:
            return lambda draft: draft.hide(offline=offline)
        return None

    def list_name(self, state: State) -> str | None:
        return state.party.lobby and parties_in(state.party.lobby)

    def listing(self, state: State, seq: int) -> Listing | None:
        return _listing_of(state)

    def follow_ups(self, state: State) -> Sequence[FollowUp]:
        owed, hidden = list(super().follow_ups(state)), state.hidden
        if (term := hidden.term) and hidden.finished_at and hidden.logs:
            owed.append(FollowUp(TERM_KIND, term, encode(oversight.sums_of(state, term))))
        if hidden.ended_at and (date := state.party.daily):
            owed.insert(0, FollowUp(DAY_KIND, day_code(date), encode(go_of(state))))
        elif hidden.ended_at and (challenge := state.party.challenge):
            owed.insert(0, FollowUp(CHALLENGE_KIND, challenge, encode(go_of(state))))
        return owed

    def receive(self, draft: Draft, sender: str, message: bytes) -> None:
        oversight.end_with_lesson(draft, msgspec.msgpack.decode(message, type=LessonOver))

    # As a game

    def has_begun(self, state: State) -> bool:
        """A go is made with its first roll, which its player may only look at."""
        return bool(state.hidden.path) if is_go(state.party) else state.party.step > 0

    def public(self, state: State) -> Party:
        return state.party

    def new(
        self, origin: Origin, host: str, options: NewParty, lobby: LobbySettings | None
    ) -> Draft:
        return setup.new_party(origin, host, options, self.given, lobby)

    def require_rematch(self, state: State, player: str | None) -> Collection[str]:
        referee.require_rematch(state, player)
        return hosts_of(state.party)

    named_players = staticmethod(setup.named_players)

    def rematch(
        self, state: State, origin: Origin, host: str, *, is_hosted: bool, erased: Collection[str]
    ) -> Draft:
        return setup.rematch_of(state, origin, self.given, is_hosted=is_hosted, erased=erased)

    point_to_rematch = staticmethod(referee.point_to_rematch)

    def rules(self, state: State) -> Rules:
        return rules_of(state.party.rules)

    final_seats = staticmethod(standings.final_seats)

    def outcomes(self, state: State) -> list[Outcome]:
        """The two of a pair were not each other's rivals."""
        party, outcomes = state.party, super().outcomes(state)
        if is_go(party):
            go = replace(outcomes[0], challenge=party.challenge, closes_at=state.hidden.closes_at)
            return [] if state.hidden.is_copy else [go]
        for number, (seat, sitter) in enumerate(sitters(party)):
            if other := other_in(player_in(party, seat), sitter.player):
                places = without_entry(outcomes[number].places, other.player)
                outcomes[number] = replace(outcomes[number], places=places)
        return outcomes

    def date(self, state: State) -> str | None:
        return state.party.daily

    def kind_of_play(self, state: State) -> KindOfPlay:
        return "go" if is_go(state.party) else "party"

    def is_worth_returning_to(self, state: State, *, is_host: bool) -> bool:
        """A host comes back for the report. A go that was only looked at has not begun."""
        if state.party.challenge:  # Its player comes back by the challenge.
            return False
        is_only_seen = is_go(state.party) and state.party.step == 1
        return is_host or (self.ended_at(state) is None and not is_only_seen)

    # As its lobby deals with it

    result = staticmethod(oversight.result_of)
    named = staticmethod(oversight.named)
    stop = staticmethod(oversight.stop)
    expel = staticmethod(oversight.expel)
    bar = staticmethod(oversight.bar)
    unbar = staticmethod(oversight.unbar)
    restore_name = staticmethod(oversight.restore_name)
    unlist = staticmethod(oversight.unlist)
    allow = staticmethod(oversight.allow)
    follow_lobby = staticmethod(oversight.follow_lobby)
    add_host = staticmethod(oversight.add_host)

    def in_charge(self, state: State) -> Collection[str]:
        return hosts_of(state.party)

    def rename(self, draft: Draft, player: str, given: GivenName) -> None:
        oversight.rename(draft, player, *given)


def _listing_of(state: State) -> Listing | None:
    party = state.party
    if party.lobby is None or party.phase == "finished":
        return None
    is_closed = party.locked or seating.is_too_late(party)
    is_open = not is_closed and seating.seat_for_newcomer(state) is not None
    row = PartyRow(
        code=party.code,
        title=party.title,
        phase=party.phase,
        rules=party.rules,
        turn_seconds=party.turn_seconds,
        dice=party.dice,
        size=head_count(party),
        is_open=is_open,
        round=party.round,
        watching=0,
    )
    waiting = Section.OPEN if is_open else Section.FULL
    section = waiting if party.phase == "waiting" else Section.PLAYING
    hidden = state.hidden
    return Listing(parties_in(party.lobby), section, hidden.made_at, hidden.maker, 0, encode(row))
