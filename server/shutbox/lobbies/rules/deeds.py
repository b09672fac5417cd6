"""What a lobby keeps of each thing that an owner did, so that it can be undone."""

from msgspec import Struct

from shutbox.lobbies.rules.results import Result, Scoring


class Struck(Struct, frozen=True, tag="strike"):
    result: Result
    season: int
    scoring: Scoring


class Merged(Struct, frozen=True, tag="merge"):
    """The league itself keeps the player's share, since each result may add to it."""

    player: str
    into: str


class Renamed(Struct, frozen=True, tag="rename"):
    player: str
    typed: str  # empty if the lobby didn't know it
    allowed: str | None


class SeasonBegun(Struct, frozen=True, tag="season"):
    season: int


Deed = Struck | Merged | Renamed | SeasonBegun


class Done(Struct, frozen=True):
    id: int
    at: int
    deed: Deed
