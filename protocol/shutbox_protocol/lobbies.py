"""Hosted lobbies: their settings, their league, and their socket's own frames."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from shutbox_protocol.commands import ClientMessage, Ping, Secret
from shutbox_protocol.options import RuleChoices, TurnSeconds
from shutbox_protocol.parties.party import HelpStep, Language, Naming, Picture
from shutbox_protocol.replies import ServerMessage
from shutbox_protocol.rules import Rules

KindOfGame = Literal["table", "party"]


class LobbySettings(Struct, frozen=True, kw_only=True):
    """What a lobby's owners have chosen."""

    title: str
    about: str = ""
    rules: Rules = Rules()
    turn_seconds: int = 30
    names: Naming = "typed"
    language: Language = "en"
    helper: HelpStep = "off"
    locked: bool = False
    public: bool = False


class LobbyChoices(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The body of `PUT /api/lobbies/{name}`. A setting that is left out keeps its value."""

    title: str | UnsetType = UNSET
    about: str | UnsetType = UNSET
    rules: RuleChoices | UnsetType = UNSET
    turn_seconds: TurnSeconds | UnsetType = UNSET
    names: Naming | UnsetType = UNSET
    language: Language | UnsetType = UNSET
    helper: HelpStep | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    public: bool | UnsetType = UNSET


class Call(Struct, frozen=True):
    """The latest party that an owner called everyone to, and when."""

    code: str
    at: int


class WhichPlayer(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of a ban or a renaming. `name` is only to remind the owners who that was."""

    player: str
    name: str = ""


class WhichParty(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of a call."""

    code: str


class Merge(Struct, frozen=True, forbid_unknown_fields=True):
    """Two rows of the standings that are one person."""

    player: str
    into: str


class NewSeason(Struct, frozen=True, forbid_unknown_fields=True):
    """With `season`, the number that it is to have, it counts once if it is sent twice."""

    season: int | None = None


class Person(Struct, frozen=True):
    """Someone who is here, or banned."""

    player: str
    name: str


class Bans(Struct, frozen=True):
    """Who is kept out, the latest last."""

    bans: list[Person]


class LeagueRow(Struct, frozen=True):
    """One player's season."""

    player: str
    name: str
    points: int
    played: int
    wins: int
    picture: Picture | None = None


class Finisher(Struct, frozen=True):
    """What one person earned in one game."""

    player: str
    name: str
    points: int
    won: bool
    total: int


class RecentResult(Struct, frozen=True, kw_only=True):
    """A game that counted, with the first five of the `size` who earned points in it."""

    code: str
    kind: KindOfGame
    title: str
    season: int
    ended_at: int
    kept_until: int
    size: int
    players: list[Finisher]


class Standings(Struct, frozen=True):
    """A season's table, best first. `seasons` are those that can be read."""

    season: int
    players: list[LeagueRow]
    seasons: list[int]
    results: list[RecentResult]


class DirectoryRow(Struct, frozen=True):
    """A public lobby, and how many people have a seat in it."""

    name: str
    title: str
    about: str
    playing: int


class Directory(Struct, frozen=True):
    """The public lobbies, the busiest first."""

    lobbies: list[DirectoryRow]


class Attend(ClientMessage, frozen=True, tag="attend"):
    """Be among those whom a hosted lobby's owners see."""

    secret: Secret
    name: str = ""


class Here(ServerMessage, frozen=True, tag="here"):
    """The answer to `attend`. Only an owner is told `people`."""

    you: str
    people: list[Person] | None = None


LobbyCommand = Ping | Attend
