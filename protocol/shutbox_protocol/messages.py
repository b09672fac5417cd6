"""What a server sends on a table's or a lobby's socket."""

from msgspec import Struct

from shutbox_protocol.commands import Emote
from shutbox_protocol.events import Event
from shutbox_protocol.lobbies import Call, Here, LobbySettings
from shutbox_protocol.parties.messages import PartyRow
from shutbox_protocol.replies import Error, Ok, Outage, Pong, ServerMessage
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import KeptOut, Phase, Ranking, RemovedPlayer, Seat, Table, TableFields


class Snapshot(ServerMessage, frozen=True, tag="snapshot"):
    """The whole table. It replaces the client's, even with a lower `seq`."""

    seq: int
    table: Table
    you: str | None
    now: int


class Update(ServerMessage, frozen=True, tag="update"):
    """One stored change. `changes` holds the table's changed fields, each one whole."""

    seq: int
    events: list[Event]
    changes: TableFields


class Presence(ServerMessage, frozen=True, tag="presence"):
    """The seated players who are connected, and the number of other sockets."""

    online: tuple[str, ...]
    watching: int
    host_online: bool


class Offers(ServerMessage, frozen=True, tag="offers"):
    """What this socket's player may do now, beside moves, and a finished match's `ranking`.

    The numbers are seats.
    """

    commands: tuple[str, ...]
    stand_in: tuple[int, ...]
    hurry: tuple[int, ...]
    kick: tuple[int, ...]
    free: tuple[int, ...]
    kept_out: KeptOut | None = None
    let_back: tuple[RemovedPlayer, ...] = ()
    ranking: Ranking | None = None


class Picks(ServerMessage, frozen=True, tag="picks"):
    """The tiles that the seat in turn has picked, and not yet confirmed."""

    seat: int
    step: int
    tiles: tuple[int, ...]


class Reaction(ServerMessage, frozen=True, tag="reaction"):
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


class Lobby(ServerMessage, frozen=True, tag="lobby"):
    """A lobby's whole list."""

    name: str
    tables: list[LobbyRow]
    parties: list[PartyRow]
    settings: LobbySettings | None
    owners: tuple[str, ...]
    call: Call | None
    revision: int


Message = (
    Snapshot
    | Update
    | Ok
    | Error
    | Pong
    | Outage
    | Presence
    | Offers
    | Picks
    | Reaction
    | Lobby
    | Here
)
