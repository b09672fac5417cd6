"""What a finished game gives its lobby's league."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from shutbox_protocol.lobbies import Counts, Finisher, KindOfGame, Points
from shutbox_protocol.table import Level

POINTS_FOR_A_WIN = 3


class Result(Struct, frozen=True):
    code: str
    kind: KindOfGame
    title: str
    ended_at: int
    players: tuple[Finisher, ...]  # best first, and empty if the game doesn't count
    made_up: tuple[str, ...] = ()  # the players who did not type the name that they have in it
    bots_won: tuple[Level, ...] = ()
    stand_ins_won: int = 0  # winning seats whose people made no move
    # The lobby needs these only to decide whether the game counts, and stores neither.
    made_at: int = 0
    begun_by: tuple[str, ...] = ()


class Scoring(Struct, frozen=True, array_like=True):
    """Which games count in a season, and what they earn."""

    counts: Counts = "all"
    points: Points = "place"

    def earned(self, by_place: Finisher) -> Finisher:
        if self.points == "place":
            return by_place
        return replace(by_place, points=POINTS_FOR_A_WIN if by_place.won else 1)


class Earner(NamedTuple):
    """A person who made a move of their own, and was not removed or banned."""

    player: str
    name: str
    merit: tuple[int, ...]  # by the goal and its tie-breaks: higher is better
    won: bool
    total: int
    tie_break_ms: int | None = None


def places_of(merits: Iterable[tuple[int, ...]]) -> list[int]:
    """For merits that are in order, best first. Ties go 1, 1, 3."""
    first: dict[tuple[int, ...], int] = {}
    return [first.setdefault(merit, place) for place, merit in enumerate(merits, 1)]


def finishers(earners: Sequence[Earner], movers: int = 0) -> tuple[Finisher, ...]:
    """One point each, and one more for each of them who finished strictly behind.

    `movers` is how many people made a move of their own, those who were removed included.
    """
    if max(movers, len(earners)) < 2:
        return ()
    merits = sorted(each.merit for each in earners)
    ranked = sorted(earners, key=lambda each: each.merit, reverse=True)
    return tuple(
        Finisher(player, name, 1 + bisect_left(merits, merit), won, total, tie_break_ms)
        for player, name, merit, won, total, tie_break_ms in ranked
    )
