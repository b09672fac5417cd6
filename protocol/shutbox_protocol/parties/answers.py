"""The JSON bodies of a party's routes."""

from typing import Literal

from msgspec import Struct

from shutbox_protocol.parties.events import PartyUpdate
from shutbox_protocol.parties.party import Partner, Party, Picture, TieBreak

Played = Literal["own", "helped", "stand_in", "late"]
"""Who made a round's moves: the player, the player and the clock, a stand-in, or nobody."""


class PartyState(Struct, frozen=True):
    """A party as it stands."""

    seq: int
    party: Party


class PartyHistoryPage(Struct, frozen=True):
    """A party's updates in order."""

    updates: list[PartyUpdate]
    more: bool


class CodeKind(Struct, frozen=True):
    """What a code leads to."""

    kind: Literal["table", "party", "challenge"]


class ReportRow(Struct, frozen=True, kw_only=True):
    """One player in the host's report.

    Their place is by `total` and `shuts`. Every figure after `away` is of their own play alone.
    Each of a pair has a row, with the other as `partner`. There `wrong_tries` and the figures
    after it are their own, and the rest are the seat's.
    """

    seat: int
    player: str
    name: str
    picture: Picture | None
    partner: Partner | None = None
    place: int | None
    total: int
    shuts: int
    scores: tuple[int, ...]
    tie_break_ms: int | None = None
    played: tuple[Played, ...] = ()
    away: bool = False
    own_rounds: int = 0
    own_total: int = 0
    own_shuts: int = 0
    own_average: float | None = None
    choices: int = 0
    best_choices: int = 0
    accuracy: float | None
    accuracy_percent: int | None = None
    decisions: int
    thinking_ms: int
    seconds_per_decision: float | None = None
    wrong_tries: int
    asked: int = 0
    right_first: int = 0
    right_first_percent: int | None = None


class HardTotal(Struct, frozen=True):
    """A total of the dice, how often a player had to make it, and the wrong tries at it."""

    total: int
    asked: int
    wrong_tries: int


class Report(Struct, frozen=True):
    """For the host alone: players by place, and totals with the most wrong tries first."""

    code: str
    title: str
    made_at: int
    players: list[ReportRow]
    totals: list[HardTotal]
    rounds: int = 0
    rounds_ended: int = 0
    unfinished_round: int | None = None
    tie_break: TieBreak | None = None
