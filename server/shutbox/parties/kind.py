"""A party, as the engine needs to know it."""

from collections.abc import Collection, Mapping
from functools import reduce
from random import Random
from typing import Any

import msgspec

from shutbox.engine.kind import Change, Edit, FollowUp, Scene
from shutbox.engine.labelled import Labelled
from shutbox.lobbies.game_kind import GameKind
from shutbox.lobbies.rules.keeping_out import Barred
from shutbox.lobbies.rules.results import Result
from shutbox.lobbies.rules.state import GivenName
from shutbox.lobbies.store_names import parties_in
from shutbox.names.masking import Masker
from shutbox.parties.audience import PartyAudience
from shutbox.parties.goes import DAY_KEEP_MS, owed_to_day
from shutbox.parties.listing import listing_of
from shutbox.parties.rules import clock, oversight, seating, steps
from shutbox.parties.rules.referee import HOST_GRACE_SECONDS
from shutbox.parties.rules.state import (
    Circumstances,
    Draft,
    Reply,
    State,
    hosts_of,
    seated,
    with_reply,
)
from shutbox.store.records import Listing
from shutbox_protocol.codec import encode
from shutbox_protocol.parties.events import PartyUpdate
from shutbox_protocol.table import KeptOut

_decode_value = msgspec.msgpack.Decoder(Labelled[State]).decode
_decode_replies = msgspec.msgpack.Decoder(list[Reply]).decode


class Parties(GameKind[State, Draft]):
    name = "party"
    format = 4
    shares_commits = True

    def __init__(
        self, pause_ms: int, *, limits_history: bool, masker: Masker | None = None
    ) -> None:
        self.given = Circumstances(pause_ms, Random(), limits_history, masker)

    def draft(self, state: State, seq: int, now: int) -> Draft:
        return Draft(state, seq, now, self.given)

    def change(self, before: State | None, after: State, events: list[Any], seq: int) -> Change:
        if before and before.party is after.party and before.hidden is after.hidden:
            return Change(encode(events), needs_value=False, relists=False)
        public = [event for event in events if not isinstance(event, Reply)]
        relists = listing_of(after) != (listing_of(before) if before else None)
        return Change(encode(PartyUpdate(len(after.hidden.public_seqs), public)), True, relists)

    def value(self, state: State) -> bytes:
        return encode(Labelled(self.format, self.name, state))

    def read(self, value: bytes) -> State:
        return _decode_value(value).state

    def replay(self, state: State, update: bytes) -> State:
        pending = reduce(with_reply, _decode_replies(update), state.pending)
        return State(state.party, state.hidden, pending)

    def keep_ms(self, state: State) -> int | None:
        return DAY_KEEP_MS if state.party.daily else None

    def audience(self, room: Scene[State]) -> PartyAudience:
        return PartyAudience(room, self.given.masker)

    def due(self, state: State, now: int) -> int | None:
        return clock.due_time(state, self.given.pause_ms)

    def resume(self, draft: Draft, at: int) -> None:
        clock.resume(draft, at)

    async def when_due(self, state: State, online: Collection[str]) -> Edit[Draft]:
        return steps.advance

    def members(self, state: State) -> tuple[Collection[str], Collection[str]]:
        return [player.player for _, player in seated(state.party)], hosts_of(state.party)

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
        return listing_of(state)

    def owed(self, state: State) -> FollowUp | None:
        return owed_to_day(state) or super().owed(state)

    def lobby_name(self, state: State) -> str | None:
        return state.party.lobby

    def made_at(self, state: State) -> int:
        return state.hidden.made_at

    def in_charge(self, state: State) -> Collection[str]:
        return hosts_of(state.party)

    def ended_at(self, state: State) -> int | None:
        return state.hidden.ended_at if state.party.phase == "finished" else None

    def result(self, state: State) -> Result:
        return oversight.result_of(state)

    def stop(self, draft: Draft) -> None:
        oversight.stop(draft)

    def expel(self, draft: Draft, player: str) -> None:
        oversight.expel(draft, player)

    def bar(self, draft: Draft, player: str, reason: KeptOut) -> None:
        oversight.bar(draft, player, reason)

    def unbar(self, draft: Draft, player: str) -> None:
        oversight.unbar(draft, player)

    def allow(self, draft: Draft, player: str, name: str | None) -> None:
        oversight.allow(draft, player, name)

    def add_host(self, draft: Draft, player: str) -> None:
        oversight.add_host(draft, player)

    def barred(self, state: State) -> Barred:
        return state.hidden.barred

    def unlist(self, draft: Draft) -> None:
        oversight.unlist(draft)

    def named(self, state: State) -> Collection[str]:
        return oversight.named(state)

    def rename(self, draft: Draft, player: str, given: GivenName) -> None:
        oversight.rename(draft, player, *given)
