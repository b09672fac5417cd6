"""The JSON bodies of a party's routes."""

from typing import Literal

from msgspec import Struct

from shutbox_protocol.parties.events import PartyUpdate
from shutbox_protocol.parties.party import Party, Picture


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

    kind: Literal["table", "party"]


class ReportRow(Struct, frozen=True, kw_only=True):
    """One player in the host's report. Times are for the `decisions` that they made themselves."""

    seat: int
    player: str
    name: str
    picture: Picture | None
    place: int
    total: int
    shuts: int
    scores: tuple[int, ...]
    accuracy: float | None
    decisions: int
    thinking_ms: int
    wrong_tries: int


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
