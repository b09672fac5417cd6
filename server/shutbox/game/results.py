"""What a finished game gives its lobby's league, or its day's totals."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from shutbox_protocol.lobbies import Finisher, KindOfGame


class Result(Struct, frozen=True):
    code: str
    kind: KindOfGame
    title: str
    ended_at: int
    players: tuple[Finisher, ...]  # best first, and empty if the game doesn't count


class Go(Struct, frozen=True, array_like=True):
    """A finished go at the daily box."""

    code: str
    ended_at: int
    total: int


class Earner(NamedTuple):
    """A person who was there at the end."""

    player: str
    name: str
    merit: tuple[int, ...]  # by the goal and its tie-breaks: higher is better
    won: bool
    total: int


def finishers(earners: Sequence[Earner]) -> tuple[Finisher, ...]:
    """One point each, and one more for each of them who finished strictly behind."""
    if len(earners) < 2:
        return ()
    merits = sorted(each.merit for each in earners)
    ranked = sorted(earners, key=lambda each: each.merit, reverse=True)
    return tuple(
        Finisher(each.player, each.name, 1 + merits.index(each.merit), each.won, each.total)
        for each in ranked
    )
