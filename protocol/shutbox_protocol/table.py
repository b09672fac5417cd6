"""The table: everything that is public about a match, and nothing else."""

from typing import Literal, TypedDict

from msgspec import Struct

from shutbox_protocol.rules import Count, Rules

MAX_SEATS = 4

Phase = Literal["waiting", "playing", "finished"]
Level = Literal["easy", "medium", "expert"]
KeptOut = Literal["removed", "banned"]


class Seat(Struct, frozen=True, omit_defaults=True):
    """A person or a bot at the table."""

    player: str
    name: str
    bot: Level | None
    away: bool
    held_until: int | None = None
    removed: bool = False


class RemovedPlayer(Struct, frozen=True):
    """Someone whom the host removed, and can let back."""

    player: str
    name: str


class Turn(Struct, frozen=True, omit_defaults=True):
    """The decision that is due, with every legal answer."""

    step: int
    round: int
    seat: int
    open: tuple[int, ...]
    dice: tuple[int, ...] | None
    can_roll: tuple[int, ...]
    moves: tuple[tuple[int, ...], ...]
    deadline: int | None
    hurried: bool = False


class LastTurn(Struct, frozen=True):
    """How the latest turn ended."""

    seat: int
    round: int
    dice: tuple[int, ...]
    open: tuple[int, ...]
    score: int


class Standing(Struct, frozen=True):
    """A seat's results so far."""

    total: int
    rounds_won: int
    shuts: int


class Ranking(Struct, frozen=True):
    """How a match ended. A removed player's seat has no place in it."""

    seats: tuple[int, ...]  # from first to last
    counts: tuple[Count, ...]  # what decided, then the tie-break if it parted any two seats
    margin: int | None  # the winners' lead in the first count, if anyone won and anyone lost


class Table(Struct, frozen=True, kw_only=True):
    """One match, as everyone sees it."""

    code: str
    title: str
    host: str | None
    lobby: str | None
    rules: Rules
    turn_seconds: int
    coach: bool
    quick: bool
    phase: Phase
    starts_at: int | None
    seats: tuple[Seat | None, ...]
    removed: tuple[str, ...]
    turn: Turn | None
    last_turn: LastTurn | None
    round: int
    scores: tuple[tuple[int | None, ...], ...]
    standings: tuple[Standing | None, ...]
    winners: tuple[int, ...]
    commitment: str
    salt: str | None
    seed: str | None
    next: str | None
    absent_host: str | None = None
    stopped: bool = False
    shareable: bool = False


class TableFields(TypedDict, total=False):
    """Any of a table's fields, each one whole."""

    code: str
    title: str
    host: str | None
    lobby: str | None
    rules: Rules
    turn_seconds: int
    coach: bool
    quick: bool
    phase: Phase
    starts_at: int | None
    seats: tuple[Seat | None, ...]
    removed: tuple[str, ...]
    turn: Turn | None
    last_turn: LastTurn | None
    round: int
    scores: tuple[tuple[int | None, ...], ...]
    standings: tuple[Standing | None, ...]
    winners: tuple[int, ...]
    commitment: str
    salt: str | None
    seed: str | None
    next: str | None
    absent_host: str | None
    stopped: bool
    shareable: bool
