"""The tiles that a player has picked, which instances pass to each other and never store."""

from msgspec import Struct

from shutbox.store.contract import now_ms
from shutbox_protocol.messages import Picks


class DatedPicks(Struct, frozen=True, tag_field="type", tag="dated_picks"):
    """Any instance that has picks may repeat them, so the later of two must be known."""

    picks: Picks
    at: int


class PicksWanted(Struct, frozen=True, tag_field="type", tag="picks_wanted"):
    """From an instance that has just begun to listen, and may have missed some."""


def dated(picks: Picks, after: DatedPicks | None) -> DatedPicks:
    return DatedPicks(picks, max(now_ms(), after.at + 1 if after else 0))
