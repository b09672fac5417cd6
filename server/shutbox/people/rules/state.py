"""A person, and a draft of their next value."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Literal, TypedDict, Unpack

from msgspec import Struct
from msgspec.structs import replace

from shutbox_protocol.parties.party import Picture
from shutbox_protocol.people import KindOfPlay

LONGEST_UNNOTED_MS = 3_600_000  # how far behind a device's `used_at` can be


class SignedIn(Struct, frozen=True, array_like=True):
    """One of a person's devices."""

    system: str
    used_at: int
    since: int = 0


class Key(Struct, frozen=True, array_like=True):
    """A key that signs a device in. The key itself is never stored."""

    is_lasting: bool
    made_by: str  # the device
    stored_at: int  # when its pointer was last written


class Whereabouts(Struct, frozen=True, array_like=True):
    """A game that a person can go back to."""

    kind: KindOfPlay
    player: str
    is_host: bool
    at: int
    date: str | None = None


class Followed(Struct, frozen=True, array_like=True, gc=False):
    """A challenge that a person has come to. They have `seen` this many others' results."""

    seen: int = 0
    is_dismissed: bool = False


class Tie(IntEnum):
    """How a person stood to a lobby when it was last noted. Weaker ties are forgotten first."""

    NAMED = 0  # by an owner, who may be a stranger
    VISITED = 1
    OWNED = 2


class Tally(Struct, frozen=True, array_like=True, gc=False):
    """A person's own turns under one set of rules. `Records` explains the fields."""

    matches: int = 0
    turns: int = 0
    points: int = 0
    shuts: int = 0
    best_round: int | None = None
    best_match: int | None = None
    recent: tuple[float, ...] = ()


class Meetings(Struct, frozen=True, array_like=True, gc=False):
    """How a person has done against one other. The other's name is not kept here."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    own_name: str = ""  # as the other last saw it

    @property
    def count(self) -> int:
        return self.wins + self.losses + self.draws


class Debt(Struct, frozen=True, array_like=True):
    """A follow-up that is yet to be delivered. `name` is a lobby's, a device's or a player's."""

    to: Literal["person", "lobby", "blocks", "pointer", "sockets"]
    name: str
    message: bytes


class Person(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Lists have the oldest first. The longest stay encoded, so that a result decodes little."""

    player: str
    kept_since: int
    name: str = ""
    picture: Picture | None = None
    roster: str | None = None  # the name of the lobby that made them, and that they belong to
    devices: dict[str, SignedIn] = {}  # by the `player_of` each one's secret
    keys: dict[str, Key] = {}  # by digest
    former: tuple[str, ...] = ()  # the players who were joined to this one
    places: dict[str, Whereabouts] = {}  # by code
    challenges: dict[str, Followed] = {}  # by code
    lobbies: dict[str, Tie] = {}  # those that may name them
    played: int = 0
    shuts: int = 0
    games: dict[str, bytes] = {}  # for each code, a `history.Game`
    horizon: int = 0  # as in `Receipts`
    records: dict[str, Tally] = {}  # by `records.key_of` their rules
    imported: dict[str, bytes] = {}  # for each player, the tallies that came from their browsers
    rivals: dict[bytes, Meetings] = {}  # by player, as bytes
    days: bytes = b""  # see `days.py`
    # Either of these leaves an empty room, which tells the person's devices what became of them.
    joined_to: str | None = None
    is_erased: bool = False
    debts: tuple[Debt, ...] = ()

    @property
    def players(self) -> tuple[str, ...]:
        """Every `player` by which a room may know them."""
        return (self.player, *self.former)

    @property
    def is_gone(self) -> bool:
        return self.is_erased or self.joined_to is not None


class Fields(TypedDict, total=False):
    name: str
    picture: Picture | None
    devices: dict[str, SignedIn]
    keys: dict[str, Key]
    former: tuple[str, ...]
    places: dict[str, Whereabouts]
    challenges: dict[str, Followed]
    lobbies: dict[str, Tie]
    played: int
    shuts: int
    games: dict[str, bytes]
    horizon: int
    records: dict[str, Tally]
    imported: dict[str, bytes]
    rivals: dict[bytes, Meetings]
    days: bytes
    debts: tuple[Debt, ...]


@dataclass
class Draft:
    state: Person
    now: int
    events: list[Any] = field(default_factory=list)

    def set(self, **fields: Unpack[Fields]) -> None:
        self.state = replace(self.state, **fields)

    def owe(self, *debts: Debt) -> None:
        self.set(debts=tuple(dict.fromkeys([*self.state.debts, *debts])))
