"""The JSON bodies of the daily box's routes."""

from msgspec import Struct

from shutbox_protocol.parties.party import PartyRules


class NewGo(Struct, frozen=True, forbid_unknown_fields=True):
    """With `paced`, every roll waits for the player. A go that has begun stays as it is."""

    paced: bool = False


class OwnDay(Struct, frozen=True):
    """The `code` of the caller's go, if they have one. `finished` counts everyone's."""

    code: str | None
    rules: PartyRules
    finished: int


class Total(Struct, frozen=True):
    """How many finished goes came to this total."""

    total: int
    players: int


class Band(Struct, frozen=True):
    """How many goes came to a total in this range. The last band has no `most`."""

    least: int
    most: int | None
    players: int
    is_own: bool


class DayStanding(Struct, frozen=True):
    """Where one total stands among a day's `size` goes. `level` others share its place."""

    place: int
    size: int
    level: int
    bands: list[Band]


class DayTotals(Struct, frozen=True, omit_defaults=True):
    """A day's finished goes, the lowest total first. `standing` is of the total asked about."""

    date: str
    number: int
    players: int
    totals: list[Total]
    standing: DayStanding | None = None
