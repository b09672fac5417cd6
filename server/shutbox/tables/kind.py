"""A table, as the engine needs to know it."""

import logging
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from itertools import compress
from operator import is_not
from random import Random
from typing import Any, cast

import msgspec
from msgspec.structs import asdict, astuple, replace

from shutbox.engine.kind import Change, Edit, FollowUp, RoomView
from shutbox.games.kind import GameKind
from shutbox.games.rules import Origin
from shutbox.lobbies.rules.state import GivenName
from shutbox.lobbies.rules.state import State as HostedLobby
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.names.masking import Masker
from shutbox.odds import bots
from shutbox.solutions import Solutions
from shutbox.store.records import Listing
from shutbox.tables.audience import TableAudience
from shutbox.tables.listing import LISTED_FIELDS, listing_of
from shutbox.tables.recent import news_of_ending
from shutbox.tables.rules import absence, outcomes, oversight, quick, referee, setup, timed
from shutbox.tables.rules.state import Draft, Hidden, State, is_history_full
from shutbox_protocol.codec import encode
from shutbox_protocol.lobbies import LobbySettings
from shutbox_protocol.messages import Update
from shutbox_protocol.options import NewTable
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import Table, TableFields

# An update already holds what it changed, so storing the value with each would be waste.
WHOLE_EVERY = 32

log = logging.getLogger(__name__)


class _Changes(msgspec.Struct):
    changes: TableFields


class _Value(msgspec.Struct):
    format: int
    table: Table
    hidden: Hidden


_decode_value = msgspec.msgpack.Decoder(_Value).decode
_decode_changes = msgspec.msgpack.Decoder(_Changes).decode


def changes_between(before: Table | None, after: Table) -> TableFields:
    if before is None:
        return cast(TableFields, asdict(after))
    # An edit shares what it leaves alone, so only what it replaced needs comparing.
    replaced = compress(Table.__struct_fields__, map(is_not, astuple(before), astuple(after)))
    changes = {
        name: new for name in replaced if (new := getattr(after, name)) != getattr(before, name)
    }
    return cast(TableFields, changes)


def _fills_history(before: State, after: State, seq: int) -> bool:
    return is_history_full(after, seq) and not is_history_full(before, seq - 1)


class Tables(GameKind[State, Draft]):
    name = "table"
    format = 6
    is_crowded = False
    is_for_hosts = False

    def __init__(
        self,
        solutions: Solutions,
        pause_ms: int,
        *,
        limits_history: bool,
        masker: Masker | None = None,
    ) -> None:
        self.mask = masker.mask if masker else str
        self._solutions = solutions
        self._pause_ms = pause_ms
        self._limits_history = limits_history
        self._luck = Random()

    def draft(self, state: State, seq: int, now: int) -> Draft:
        return Draft(state, now, seq if self._limits_history else 0)

    def change(self, before: State | None, after: State, events: list[Any], seq: int) -> Change:
        changes = changes_between(before.table if before else None, after.table)
        update = encode(Update(seq, events, changes))
        is_usual_move = len(changes) == 1 and "turn" in changes
        if not is_usual_move:
            _decode_changes(update)  # What can't be read back is never stored.
        needs_value = before is None or seq % WHOLE_EVERY == 1 or before.hidden != after.hidden
        if self._limits_history and before and _fills_history(before, after, seq):
            log.warning("Table %s has reached the limit of its history.", after.table.code)
        is_listed = after.table.lobby or (before and before.table.lobby)
        return Change(
            update, needs_value, bool(is_listed) and not LISTED_FIELDS.isdisjoint(changes)
        )

    def value(self, state: State) -> bytes:
        return encode(_Value(self.format, state.table, state.hidden))

    def read(self, value: bytes) -> State:
        stored = _decode_value(value)
        return State(stored.table, stored.hidden)

    def replay(self, state: State, update: bytes) -> State:
        return State(replace(state.table, **_decode_changes(update).changes), state.hidden)

    def audience(self, room: RoomView[State]) -> TableAudience:
        return TableAudience(room, self._limits_history, self.mask)

    def due(self, state: State, now: int) -> int | None:
        return timed.due_time(state, now, self._pause_ms)

    def resume(self, draft: Draft, at: int) -> None:
        timed.resume(draft, at)

    def is_timed_by_presence(self, state: State) -> bool:
        return quick.is_gathering(state.table)

    async def when_due(self, state: State, online: Collection[str]) -> Edit[Draft]:
        table = state.table
        needs_solver = any(seat and seat.bot == "expert" for seat in table.seats)
        solution = await self._solutions.of(table.rules) if needs_solver else None

        def edit(draft: Draft) -> None:
            if draft.table.phase != table.phase:
                return  # What was gathered is for another phase.
            if quick.is_gathering(table):
                quick.check_holds(draft, online)
            elif (turn := draft.table.turn) and (seat := draft.table.seats[turn.seat]):
                due = self.due(draft.before, draft.now)
                if due and due <= draft.now:
                    level = seat.bot or "easy"
                    choice = bots.choose(level, turn, solution, table.rules, self._luck)
                    timed.move_for_seat(draft, choice)

        return edit

    def members(self, state: State) -> tuple[Collection[str], Collection[str]]:
        table = state.table
        hosts = [host for host in (table.host, table.absent_host) if host]
        return [seat.player for seat in table.seats if seat and not seat.bot], hosts

    def when_absent(
        self, state: State, online: Collection[str], offline_seconds: Mapping[str, float]
    ) -> Edit[Draft] | None:
        table = state.table
        overdue = {p for p, seconds in offline_seconds.items() if seconds >= absence.GRACE_SECONDS}
        is_missed = overdue and overdue & absence.missed(table, online)
        if is_missed or absence.has_host_returned(table, online):
            return partial(absence.go_on_without, overdue=overdue, online=online)
        return None

    def list_name(self, state: State) -> str | None:
        return state.table.lobby

    def listing(self, state: State, seq: int) -> Listing | None:
        return listing_of(state, self._limits_history and is_history_full(state, seq))

    # As a game

    def has_begun(self, state: State) -> bool:
        return bool(state.hidden.moved)

    def public(self, state: State) -> Table:
        return state.table

    def new(
        self, origin: Origin, host: str, options: NewTable, lobby: LobbySettings | None
    ) -> Draft:
        return setup.new_table(origin, host, options, lobby)

    def require_rematch(self, state: State, player: str | None) -> Collection[str]:
        referee.require_rematch(state, player)
        return ()  # Whoever asks for a table's rematch hosts it, in their own right.

    named_players = staticmethod(setup.named_players)
    rematch = staticmethod(setup.rematch_of)
    point_to_rematch = staticmethod(referee.point_to_rematch)

    def rules(self, state: State) -> Rules:
        return state.table.rules

    final_seats = staticmethod(outcomes.final_seats)

    def follow_ups(self, state: State) -> Sequence[FollowUp]:
        owed = super().follow_ups(state)
        if state.table.lobby == MAIN_LOBBY and state.hidden.ended_at and state.hidden.moved:
            return [*owed, news_of_ending(state.hidden.ended_at)]
        return owed

    # As its lobby deals with it

    result = staticmethod(oversight.result_of)
    named = staticmethod(oversight.named)
    stop = staticmethod(oversight.stop)
    expel = staticmethod(oversight.expel)
    bar = staticmethod(oversight.bar)
    unbar = staticmethod(oversight.unbar)
    restore_name = staticmethod(oversight.restore_name)
    unlist = staticmethod(oversight.unlist)

    def follow_lobby(self, draft: Draft, hosted: HostedLobby) -> None:
        quick.follow_lobby(draft, hosted.settings)

    def in_charge(self, state: State) -> Collection[str]:
        players, hosts = self.members(state)
        return hosts or players

    def rename(self, draft: Draft, player: str, given: GivenName) -> None:
        oversight.rename(draft, player, given.name)
