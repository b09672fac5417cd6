"""What a server sends on a party's socket. Each replaces the one of its type before it."""

from typing import Literal

from msgspec import Struct

from shutbox_protocol.parties.party import (
    DiceSharing,
    Partner,
    PartyOutline,
    PartyPlayer,
    PartyRules,
    Picture,
    Share,
    Stage,
    TieBreak,
)
from shutbox_protocol.replies import Error, Ok, Outage, Pong, ServerMessage
from shutbox_protocol.table import KeptOut, Phase, Turn

Barrier = Literal["last_round", "locked"]
EarlyEnd = Literal["ended_early", "no_round", "stopped"]


class Outline(ServerMessage, frozen=True, tag="outline"):
    """The party's options and hosts. It comes before the first `view`."""

    party: PartyOutline
    starting_tiles: tuple[int, ...] = ()


class PartyScene(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Where a party is. Only a screen gets `players`, `has_room` and all of `split`.

    `has_room` is whether a newcomer could join, if the party were not locked. A party that ended
    before its last round, or with no winner, has `early_end` and `rounds_ended`. `size` counts
    seats, and `pairs` those that two people share.
    """

    phase: Phase
    round: int
    step: int
    paused: bool
    stage: Stage | None
    host_away: bool
    deadline: int | None
    roll: tuple[int, ...] | None
    split: tuple[Share, ...]
    size: int
    still_in: int
    pairs: int = 0
    winners: tuple[int, ...] = ()
    players: tuple[PartyPlayer | None, ...] | None = None
    has_room: bool = False
    early_end: EarlyEnd | None = None
    rounds_ended: int = 0


class View(ServerMessage, frozen=True, tag="view"):
    """What this socket shows. `seat` and `me` are left out for someone who is not playing.

    `barrier` is why someone with no seat can't take one. Once the party is over, `level` is how
    many others share this player's place, `tie_break` is what broke a tie of theirs, and
    `missed_scores` has what they were given for each round that they missed.
    """

    party: PartyScene
    you: str | None
    now: int
    seat: int | None = None
    me: PartyPlayer | None = None
    hosting: bool = False
    removed: bool = False
    kept_out: KeptOut | None = None
    barrier: Barrier | None = None
    level: int = 0
    tie_break: TieBreak | None = None
    missed_scores: tuple[int, ...] = ()


class MadeForYou(Struct, frozen=True):
    """A decision that was made at random, since the player's own did not come in time."""

    step: int
    choice: int | tuple[int, ...]


class OwnTurn(ServerMessage, frozen=True, tag="turn"):
    """A player's own box, and their answer to this step. For a pair, it is `chooser`'s go."""

    turn: Turn
    chosen: int | tuple[int, ...] | None = None
    made_for_you: MadeForYou | None = None
    chooser: str | None = None


class Choosing(ServerMessage, frozen=True, tag="choosing"):
    """How many this step still waits for. A screen is also told their seats."""

    step: int
    count: int
    seats: tuple[int, ...] | None = None


class Leader(Struct, frozen=True, omit_defaults=True):
    """A player near the top."""

    seat: int
    name: str
    picture: Picture | None
    total: int
    shuts: int
    place: int
    tie_break_ms: int | None = None
    partner: Partner | None = None


class Leaders(ServerMessage, frozen=True, tag="leaders"):
    """The first five, best first, once a round has ended. `level` more share the last's place.

    `tie_break` is what broke any tie that one of them was in.
    """

    leaders: tuple[Leader, ...]
    level: int = 0
    tie_break: TieBreak | None = None


class MaskedText(Struct, frozen=True):
    """A player's name, or with no `seat` the title, that the room is not shown as typed."""

    seat: int | None
    typed: str
    shown: str


class RemovedGuest(Struct, frozen=True):
    """Someone whom a host removed, and can let back."""

    player: str
    name: str
    picture: Picture | None


class HostNotes(ServerMessage, frozen=True, tag="host_notes"):
    """What only a party's hosts are told."""

    masked: tuple[MaskedText, ...]
    can_allow: bool
    removed: tuple[RemovedGuest, ...]


class PartyRow(Struct, frozen=True, kw_only=True):
    """A party as a lobby lists it."""

    code: str
    title: str
    phase: Phase
    rules: PartyRules
    turn_seconds: int
    dice: DiceSharing
    size: int
    is_open: bool
    round: int
    watching: int


PartyMessage = (
    Outline | View | OwnTurn | Choosing | Leaders | HostNotes | Ok | Error | Pong | Outage
)
