"""The JSON bodies of the daily box's routes."""

from msgspec import Struct


class NewGo(Struct, frozen=True, forbid_unknown_fields=True):
    """With `paced`, every roll waits for the player. A go that has begun stays as it is."""

    paced: bool = False


class Total(Struct, frozen=True):
    """How many finished goes came to this total."""

    total: int
    players: int


class DayTotals(Struct, frozen=True):
    """A day's finished goes, the lowest total first."""

    date: str
    number: int
    players: int
    totals: list[Total]
