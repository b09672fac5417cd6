"""The party: everything that is public about it, and nothing else."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct, defstruct

from shutbox_protocol.rules import HOUSE_RULES, PARTY_RULES, OneDie, Scoring, Split, Start, Tiles
from shutbox_protocol.table import Phase

MAX_PLAYERS = 200

DiceSharing = Literal["same", "own"]
Naming = Literal["typed", "made_up"]
# A tag such as "de". Which ones a server accepts depends on the translations it was built with.
Language = str
HelpStep = Literal["off", "pips", "total", "sum", "fits"]
Colour = Literal["red", "blue", "green", "yellow", "purple", "pink"]
Stage = Literal["roll", "close", "shown", "round_over"]
Status = Literal["in", "out", "shut", "late"]
TieBreak = Literal["shuts", "speed", "both"]
"""What gave different places to players with the same total."""

# A type checker can't follow a class that is made at run time, so it gets this stub.
# A test keeps its fields the same as the real ones.
if TYPE_CHECKING:

    class PartyRules(Struct, frozen=True):
        tiles: Tiles = 9
        one_die: OneDie = "high_closed"
        split: Split = "any"
        scoring: Scoring = "sum"
        rounds: int = 5
        start: Start = "all"
        two_at_most: bool = False

else:
    PartyRules = defstruct(
        "PartyRules",
        [(name, HOUSE_RULES[name].type, HOUSE_RULES[name].default) for name in PARTY_RULES],
        module=__name__,
        namespace={"__doc__": "A party's house rules."},
        frozen=True,
    )


class Picture(Struct, frozen=True):
    """What a made-up name looks like, for someone who can't read it."""

    emoji: str
    colour: Colour


class Partner(Struct, frozen=True):
    """The second of two people who share a device and a seat."""

    player: str
    name: str
    picture: Picture | None


class PartyPlayer(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One player. `open`, `dice`, `status` and `score` are for this round.

    `tie_break_ms` is their thinking time, where it parted them from someone who is level.
    """

    player: str
    name: str
    picture: Picture | None
    away: bool
    scores: tuple[int, ...]
    total: int
    shuts: int
    place: int
    status: Status
    open: tuple[int, ...]
    dice: tuple[int, ...] | None
    score: int | None
    tie_break_ms: int | None = None
    partner: Partner | None = None


class Share(Struct, frozen=True):
    """How many players closed these tiles. No tiles means that they had no move."""

    tiles: tuple[int, ...]
    players: int


class PartyOutline(Struct, frozen=True, kw_only=True):
    """What seldom changes about a party."""

    code: str
    title: str
    host: str | None
    cohosts: tuple[str, ...]
    lobby: str | None
    rules: PartyRules
    turn_seconds: int
    dice: DiceSharing
    names: Naming
    language: Language
    helper: HelpStep
    locked: bool
    commitment: str
    next: str | None
    daily: str | None = None
    paced: bool = False
    challenge: str | None = None
    practise: tuple[int, ...] = ()


class Party(PartyOutline, frozen=True, kw_only=True):
    """A party, as anyone may see it."""

    phase: Phase
    round: int
    step: int
    stage: Stage | None
    paused: bool
    host_away: bool
    deadline: int | None
    roll: tuple[int, ...] | None
    split: tuple[Share, ...]
    players: tuple[PartyPlayer | None, ...]
    winners: tuple[int, ...]
    salt: str | None
    seed: str | None
