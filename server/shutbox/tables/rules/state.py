"""A table with its secrets, and a draft of its next value."""

from typing import TypedDict, TypeVar, Unpack

from msgspec import Struct, field
from msgspec.structs import replace

from shutbox.lobbies.rules.keeping_out import Barred
from shutbox_protocol.events import Event
from shutbox_protocol.table import Seat, Table, TableFields, Turn

T = TypeVar("T")

MAX_CHANGES = 1000


class Aided(Struct, frozen=True, array_like=True):
    """The turns in which the clock or a stand-in chose for a person."""

    turns: int = 0
    rounds: tuple[int, ...] = ()  # the latest, as far back as the table has scores


class Hidden(Struct, frozen=True, kw_only=True):
    """What the server knows about a table and never sends.

    A change to it costs a write of the whole state, so a person's usual move leaves it alone.
    """

    seed: bytes
    next_code: str  # chosen in advance, so that two requests for a rematch open the same table
    maker: str  # a keyed hash of the address that made the table
    made_at: int
    entropy: tuple[str, ...]
    misses: tuple[int, ...]  # decisions in a row that the clock made, for each seat
    previous: str | None = None  # the table that this is a rematch of
    last_step: int = field(default=0, name="step")  # the step that ended the match
    ended_at: int = 0  # when the match ran to its end
    waiting_since: int = 0  # when a bot's or stand-in's pause began
    bots_hurried: bool = False
    # The seats whose people have made a move. Formats before 4 did not note them.
    moved: tuple[int, ...] | None = None
    aided: dict[int, Aided] = {}  # by seat
    former: tuple[str, ...] = ()  # recent players who gave up a seat, and are in the history
    given_names: dict[str, str] = {}  # for each player whose name the lobby has replaced
    barred: Barred = {}
    removed_names: dict[str, str] = {}  # by player, for those most recently removed or banned
    opener: str | None = None  # its first host. Quick play has none.
    earlier_openers: tuple[str, ...] = ()  # of the tables that led to this rematch
    round_step: int = 0  # at a shareable table, the step that began this round


class HiddenFields(TypedDict, total=False):
    """The fields of `Hidden` that can change."""

    entropy: tuple[str, ...]
    misses: tuple[int, ...]
    previous: str | None
    last_step: int
    ended_at: int
    waiting_since: int
    bots_hurried: bool
    moved: tuple[int, ...]
    aided: dict[int, Aided]
    former: tuple[str, ...]
    given_names: dict[str, str]
    barred: Barred
    removed_names: dict[str, str]
    earlier_openers: tuple[str, ...]
    round_step: int


class State(Struct, frozen=True):
    table: Table
    hidden: Hidden


class Draft:
    """One change in the making. The state that it starts from is never touched."""

    __slots__ = ("_updates", "before", "events", "hidden", "now", "table")

    def __init__(self, state: State, now: int, updates: int = 0) -> None:
        """`updates` is the length of the table's history, or 0 if the server sets no limit."""
        self.before = state
        self.table = state.table
        self.hidden = state.hidden
        self.now = now
        self.events: list[Event] = []
        self._updates = updates

    def show(self, **fields: Unpack[TableFields]) -> None:
        self.table = replace(self.table, **fields)

    def hide(self, **fields: Unpack[HiddenFields]) -> None:
        self.hidden = replace(self.hidden, **fields)

    def set_seat(self, number: int, seat: Seat | None) -> None:
        self.show(seats=with_item(self.table.seats, number, seat))

    @property
    def is_history_full(self) -> bool:
        return self._updates >= MAX_CHANGES and is_history_full(self.before, self._updates)

    @property
    def turn(self) -> Turn:
        assert self.table.turn
        return self.table.turn

    @property
    def state(self) -> State:
        return State(self.table, self.hidden)


def is_history_full(state: State, updates: int) -> bool:
    """Whether the history has room only for what starts the match and finishes it."""
    moves = state.table.turn.step if state.table.turn else state.hidden.last_step
    return updates - moves >= MAX_CHANGES


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def seat_of(table: Table, player: str | None) -> int | None:
    for number, seat in enumerate(table.seats):
        if seat and seat.player == player:
            return number
    return None


def occupied(table: Table) -> list[int]:
    return [number for number, seat in enumerate(table.seats) if seat]


def is_removed(table: Table, number: int) -> bool:
    """Formats before 4 named a removed player only in `table.removed`."""
    seat = table.seats[number]
    return bool(seat and (seat.removed or seat.player in table.removed))


def present(table: Table) -> list[int]:
    """The seats of people who are not away."""
    return [n for n, seat in enumerate(table.seats) if seat and not seat.bot and not seat.away]
