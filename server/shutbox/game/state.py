"""A table with its secrets, and a draft of its next value."""

from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from shutbox_protocol.events import Event
from shutbox_protocol.table import Seat, Table, Turn

FORMAT = 2
"""The version of the stored `State`. Raise it when an older program could not keep it whole."""


MAX_CHANGES = 1000


class Hidden(Struct, frozen=True, kw_only=True):
    """What the server knows about a table and never sends.

    A change to it costs a write of the whole state, so a person's usual move leaves it alone.
    """

    seed: bytes
    next_code: str  # chosen in advance, so that two rematches are one
    maker: str  # a keyed hash of the address that made the table
    made_at: int
    entropy: tuple[str, ...]
    misses: tuple[int, ...]  # decisions in a row that the clock made, for each seat
    previous: str | None = None  # the table that this is a rematch of
    last_step: int = field(default=0, name="step")  # the step that ended the match
    waiting_since: int = 0  # when a bot's or stand-in's pause began


class State(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    table: Table
    hidden: Hidden


class Draft:
    """One change in the making. The state that it starts from is never touched.

    Change the table only by `show`, which notes what the update must hold.
    """

    __slots__ = ("_shown", "before", "changes_made", "events", "hidden", "now", "table")

    def __init__(self, state: State, now: int) -> None:
        self.before = state
        self.table = state.table
        self.hidden = state.hidden
        self.now = now
        self.changes_made = 0  # the length of the history, if that is limited
        self.events: list[Event] = []
        self._shown: dict[str, Any] = {}

    def show(self, **fields: Any) -> None:
        self.table = replace(self.table, **fields)
        self._shown |= fields

    def changes(self) -> dict[str, Any]:
        """The table's fields that differ, each one whole."""
        old = self.before.table
        return {name: new for name, new in self._shown.items() if new != getattr(old, name)}

    def hide(self, **fields: Any) -> None:
        self.hidden = replace(self.hidden, **fields)

    def set_seat(self, number: int, seat: Seat | None) -> None:
        self.show(seats=with_item(self.table.seats, number, seat))

    @property
    def is_worn(self) -> bool:
        """Whether the history has room only for what starts the match and finishes it."""
        moves = self.table.turn.step if self.table.turn else self.hidden.last_step
        return self.changes_made - moves >= MAX_CHANGES

    @property
    def turn(self) -> Turn:
        assert self.table.turn
        return self.table.turn

    @property
    def state(self) -> State:
        return State(table=self.table, hidden=self.hidden)


def with_item(items: tuple[Any, ...], index: int, item: object) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])


def seat_of(table: Table, player: str | None) -> int | None:
    for number, seat in enumerate(table.seats):
        if seat and seat.player == player:
            return number
    return None


def occupied(table: Table) -> list[int]:
    return [number for number, seat in enumerate(table.seats) if seat]


def present(table: Table) -> list[int]:
    """The seats of people who are not away."""
    return [n for n, seat in enumerate(table.seats) if seat and not seat.bot and not seat.away]
