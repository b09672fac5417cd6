"""What a server sends on a socket."""

from typing import Any

from msgspec import Struct

from shutbox_protocol.commands import Emote
from shutbox_protocol.errors import ErrorCode
from shutbox_protocol.events import Event
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import Phase, Seat, Table


class _Message(Struct, frozen=True, tag_field="type", omit_defaults=True):
    pass


class Snapshot(_Message, frozen=True, tag="snapshot"):
    """The whole table. It replaces the client's, even with a lower `seq`."""

    seq: int
    table: Table
    you: str | None
    now: int


class Update(_Message, frozen=True, tag="update"):
    """One stored change. `changes` holds the table's changed fields, each one whole."""

    seq: int
    events: list[Event]
    changes: dict[str, Any]


class Ok(_Message, frozen=True, tag="ok"):
    """The command with this `id` was accepted."""

    id: int


class Error(_Message, frozen=True, tag="error"):
    """A command was refused."""

    code: ErrorCode
    message: str
    id: int | None = None


class Pong(_Message, frozen=True, tag="pong"):
    """The answer to `ping`."""

    now: int
    id: int | None = None


class Outage(_Message, frozen=True, tag="outage"):
    """The store is not answering. A snapshot follows when it does."""


class Presence(_Message, frozen=True, tag="presence"):
    """The seated players who are connected, and the number of other sockets."""

    online: tuple[str, ...]
    watching: int
    host_online: bool


class Picks(_Message, frozen=True, tag="picks"):
    """The tiles that the seat in turn has picked, and not yet confirmed."""

    seat: int
    step: int
    tiles: tuple[int, ...]


class Reaction(_Message, frozen=True, tag="reaction"):
    """A reaction from a seat, or from a spectator if `seat` is null."""

    seat: int | None
    emote: Emote


class LobbyRow(Struct, frozen=True, kw_only=True):
    """A table as a lobby lists it."""

    code: str
    title: str
    phase: Phase
    rules: Rules
    turn_seconds: int
    coach: bool
    quick: bool
    seats: tuple[Seat | None, ...]
    free_seats: int
    round: int
    watching: int


class Lobby(_Message, frozen=True, tag="lobby"):
    """A lobby's whole list."""

    name: str
    tables: list[LobbyRow]


Message = Snapshot | Update | Ok | Error | Pong | Outage | Presence | Picks | Reaction | Lobby
