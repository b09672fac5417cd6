"""The watch socket, which shows one game after another."""

from typing import Literal

from msgspec import Struct

from shutbox_protocol.commands import ClientMessage, Ping
from shutbox_protocol.lobbies import Attend, Here, LobbySettings
from shutbox_protocol.messages import Picks, Reaction, Snapshot, Update
from shutbox_protocol.parties.messages import Choosing, Leaders, Outline, View
from shutbox_protocol.replies import Error, Ok, Pong, ServerMessage

Source = Literal["live", "replay", "bots"]


class Skip(ClientMessage, frozen=True, tag="skip"):
    """Show this socket another game."""


class Showing(ServerMessage, frozen=True, tag="showing"):
    """Another game begins to be shown. A table's `snapshot` follows, or a party's `outline`.

    A match between bots has no `code` or `lobby`, and only a replay has `ended_at`.
    """

    source: Source
    kind: Literal["table", "party"]
    code: str | None
    lobby: str | None
    ended_at: int | None


class FreeSeat(Struct, frozen=True):
    """A listed table at which someone waits for more players."""

    code: str
    lobby: str
    quick: bool
    names: tuple[str, ...]


class Lineup(ServerMessage, frozen=True, tag="lineup"):
    """The lobby, how many of its games are `live`, and a seat that a watcher could take."""

    name: str
    settings: LobbySettings | None  # a hosted lobby's, which say who would be given a seat
    live: int
    free_seat: FreeSeat | None


class Need(Struct, frozen=True):
    """The highest score that would `win` the match, `lead` it or win the `round`, with no tie."""

    to: Literal["win", "lead", "round"]
    at_most: int


class Story(ServerMessage, frozen=True, tag="story"):
    """What a commentator would say of the `snapshot` or `update` that comes next."""

    seq: int
    leaders: tuple[int, ...]  # seats, by whole rounds, or none while all are level
    shut_chance: float | None  # for the seat in turn, with perfect play, given any dice shown
    totals: tuple[int, ...]  # before a roll, those that would let the turn go on
    need: Need | None
    was_best: bool | None  # of the tiles that this update closed, if the choice mattered


WatchCommand = Attend | Skip | Ping
WatchMessage = (
    Showing
    | Lineup
    | Story
    | Snapshot
    | Update
    | Picks
    | Reaction
    | Outline
    | View
    | Choosing
    | Leaders
    | Here
    | Ok
    | Error
    | Pong
)
