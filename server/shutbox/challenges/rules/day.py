"""Where a total stands among a day's goes, and a lobby's own board of the days."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from shutbox.lobbies.rules.results import places_of
from shutbox_protocol.challenges import MonthRow, Ranked
from shutbox_protocol.daily import Band, DayStanding
from shutbox_protocol.parties.party import Picture

# The lowest total of each bar of the day's chart. A perfect go has a bar to itself.
BANDS = (0, 1, 6, 11, 21, 31, 46)
BAND_RANGES = list(zip(BANDS, [*(least - 1 for least in BANDS[1:]), None], strict=True))


def standing_of(own: int, counted: Mapping[int, int]) -> DayStanding:
    """Equal totals share a place. If no go has this total, it is taken to be not counted yet."""
    totals = {own: 1, **counted}
    in_band: Counter[int] = Counter()
    for total, players in totals.items():
        in_band[band_of(total)] += players
    bands = [
        Band(least, most, in_band[least], is_own=least == band_of(own))
        for least, most in BAND_RANGES
    ]
    ahead = sum(players for total, players in totals.items() if total < own)
    return DayStanding(ahead + 1, sum(totals.values()), totals[own] - 1, bands)


def band_of(total: int) -> int:
    return BANDS[bisect_right(BANDS, total) - 1]


class DayPlayer(NamedTuple):
    """One of a lobby's people, with their total and shuts for each date that they finished."""

    player: str
    name: str
    picture: Picture | None
    days: Mapping[str, tuple[int, int]]


def day_board(people: Iterable[DayPlayer], date: str) -> list[Ranked]:
    played = [(each, *each.days[date]) for each in people if date in each.days]
    played.sort(key=lambda each: (each[1], -each[2]))
    places = places_of((total, shuts) for _, total, shuts in played)
    return [
        Ranked(who.player, who.name, total, shuts, place, who.picture)
        for (who, total, shuts), place in zip(played, places, strict=True)
    ]


def month_board(people: Sequence[DayPlayer], boards: Iterable[Sequence[Ranked]]) -> list[MonthRow]:
    points: Counter[str] = Counter()
    played: Counter[str] = Counter()
    for board in boards:
        level = Counter(row.place for row in board)
        for row in board:
            behind = len(board) - (row.place - 1) - level[row.place]
            points[row.player] += 1 + behind
            played[row.player] += 1
    best_first = sorted(
        (it for it in people if it.player in played), key=lambda it: -points[it.player]
    )
    places = places_of((points[it.player],) for it in best_first)
    return [
        MonthRow(it.player, it.name, it.picture, points[it.player], played[it.player], place)
        for it, place in zip(best_first, places, strict=True)
    ]
