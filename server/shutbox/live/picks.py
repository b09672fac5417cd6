"""The tiles that a player has picked, which instances pass to each other and never store."""

from collections.abc import Iterator

from msgspec import Struct

from shutbox_protocol.messages import Picks
from shutbox_protocol.table import Turn


class DatedPicks(Struct, frozen=True, tag_field="type", tag="dated_picks"):
    """Any instance that has picks may repeat them, so the later of two must be known."""

    picks: Picks
    at: int


class PicksWanted(Struct, frozen=True, tag_field="type", tag="picks_wanted"):
    """From an instance that has just begun to listen, and may have missed some."""


class SharedPicks:
    """One table's latest picks, and what this instance has yet to ask or tell the others."""

    __slots__ = ("is_owed", "is_wanted", "latest")

    def __init__(self) -> None:
        self.latest: DatedPicks | None = None
        self.is_wanted = False
        self.is_owed = False

    def of(self, turn: Turn | None) -> DatedPicks | None:
        """The latest, if they are for this step."""
        return self.latest if turn and self.latest and self.latest.picks.step == turn.step else None

    def dated(self, picks: Picks, now: int) -> DatedPicks:
        return DatedPicks(picks, max(now, self.latest.at + 1 if self.latest else 0))

    def take(self, picks: DatedPicks) -> bool:
        """False if later ones are known."""
        if self.latest and picks.at <= self.latest.at:
            return False
        self.latest = picks
        return True

    def to_relay(
        self, turn: Turn | None, is_watched_elsewhere: bool
    ) -> Iterator[PicksWanted | DatedPicks]:
        if self.is_wanted and is_watched_elsewhere:
            self.is_wanted = False
            yield PicksWanted()
        if self.is_owed and (picks := self.of(turn)):
            self.is_owed = False
            yield picks
