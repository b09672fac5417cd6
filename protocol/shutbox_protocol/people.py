"""The JSON bodies of the routes under `/api/me`, and of the page's own at `/api/browser`."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from shutbox_protocol.commands import MAX_SECRET_LENGTH, MIN_SECRET_LENGTH
from shutbox_protocol.parties.party import Picture
from shutbox_protocol.rules import Rules

MAX_PEOPLE_IN_A_BROWSER = 100
MAX_RULE_SETS = 200
MATCHES_PLOTTED = 50
MAX_FIGURE = 2**53

KindOfPlay = Literal["table", "party", "go"]
Best = Literal["best_round", "best_match"]
Secret = Annotated[str, Meta(min_length=MIN_SECRET_LENGTH, max_length=MAX_SECRET_LENGTH)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Figure = Annotated[int, Meta(ge=0, le=MAX_FIGURE)]
Average = Annotated[float, Meta(ge=0, le=MAX_FIGURE)]


class MeChoices(Struct, frozen=True, forbid_unknown_fields=True):
    """What is left out stays as it is."""

    name: str | UnsetType = UNSET
    picture: Picture | UnsetType = UNSET


class OwnLobby(Struct, frozen=True):
    """A hosted lobby of which the person is a member or an owner."""

    name: str
    is_owner: bool
    title: str


class Device(Struct, frozen=True):
    """A signed-in secret. `system` is such as "iPad", or empty. `used_at` is to the hour."""

    device: str
    current: bool
    system: str
    used_at: int


class Place(Struct, frozen=True):
    """A game at which the person sits or hosts, as `player`. `date` is a go's day."""

    code: str
    kind: KindOfPlay
    player: str
    is_host: bool
    at: int
    date: str | None


class PlayedGame(Struct, frozen=True):
    """A finished game. `size` counts bots too, and `beaten` has the records that it beat.

    The game's own pages last until about `kept_until`. A go has its day's `date`, or its
    `challenge`.
    """

    code: str
    kind: KindOfPlay
    ended_at: int
    total: int
    place: int
    size: int
    won: bool
    shuts: int
    rules: Rules
    beaten: tuple[Best, ...]
    date: str | None
    kept_until: int
    challenge: str | None = None


class Records(Struct, frozen=True):
    """The turns in which nobody chose for the person, at tables and parties with these rules.

    `best_match` is a total, a number of shuts, or the rounds to a shut. `recent` has the latest
    matches' averages for a turn, oldest first: points, or shuts where those decide the match.
    """

    rules: Rules
    matches: Count
    turns: Count
    points: Figure
    shuts: Count
    best_round: Figure
    best_match: Figure | None
    recent: Annotated[tuple[Average, ...], Meta(max_length=MATCHES_PLOTTED)]


class PlayedDay(Struct, frozen=True):
    """A finished go at the daily box. One that came from a browser may have only its date."""

    date: str
    code: str | None = None
    total: Annotated[int, Meta(ge=0, le=1000)] | None = None
    shuts: Annotated[int, Meta(ge=0, le=3)] = 0


class Me(Struct, frozen=True):
    """A person whom the server keeps. Lists have the latest first, and `name` may be empty.

    `recent` and `days` have only the last few. `former` has the players who were joined to this
    one. `open_keys` counts the one-time keys that would still work. `roster` is the name of
    the lobby whose roster made them, if one did.
    """

    player: str
    name: str
    picture: Picture
    played: int
    shuts: int
    streak: int
    lobbies: list[OwnLobby]
    devices: list[Device]
    records: list[Records]
    places: list[Place]
    recent: list[PlayedGame]
    days: list[PlayedDay]
    former: tuple[str, ...]
    has_lasting_key: bool
    open_keys: int
    roster: str | None = None


class PlayedGames(Struct, frozen=True):
    """The newest first."""

    games: list[PlayedGame]


class Rival(Struct, frozen=True):
    """Someone met more than once, with the name that they last had then, or an empty one."""

    player: str
    name: str
    wins: int
    losses: int
    draws: int


class Rivals(Struct, frozen=True):
    """Whoever was met most often comes first."""

    rivals: list[Rival]


class OwnBand(Struct, frozen=True):
    """On how many days a person's total was in this range. The last band has no `most`."""

    least: int
    most: int | None
    days: int


class DailyRecord(Struct, frozen=True):
    """Every day that a person finished, the latest first."""

    days: list[PlayedDay]
    best_streak: int
    spread: list[OwnBand]


class Export(Struct, frozen=True):
    """All that the server keeps about a person. It holds no secret or key."""

    format: Literal["shutbox-person"]
    person: Me
    games: list[PlayedGame]
    rivals: list[Rival]
    daily: DailyRecord
    challenges: list[str] = []


class NewKey(Struct, frozen=True, forbid_unknown_fields=True):
    """Without `lasting`, a key works once, for ten minutes."""

    lasting: bool = False


class SignInKey(Struct, frozen=True):
    """A key, in groups of four characters. `seconds` is how long it works, unless it is lasting."""

    key: str
    seconds: int | None


class CardHolder(Struct, frozen=True):
    """Whom a key signs in, if a roster made them. For anyone else's key, `player` is null."""

    player: str | None


class OtherPerson(Struct, frozen=True, forbid_unknown_fields=True):
    """A secret that is signed in as the person to be joined to the caller."""

    secret: Secret


class BrowserHistory(Struct, frozen=True, forbid_unknown_fields=True):
    """What a browser added up for itself, before the server kept people.

    `counted` are finished games that are in `records` already. `games` are any others that the
    person sat at or hosted. `runs` has the first and last date of each streak.
    """

    records: Annotated[list[Records], Meta(max_length=MAX_RULE_SETS)] = []
    days: Annotated[list[PlayedDay], Meta(max_length=50)] = []
    runs: Annotated[list[tuple[str, str]], Meta(max_length=50)] = []
    counted: Annotated[list[str], Meta(max_length=50)] = []
    games: Annotated[list[str], Meta(max_length=100)] = []
    lobbies: Annotated[list[str], Meta(max_length=100)] = []


class BrowserSecrets(Struct, frozen=True, forbid_unknown_fields=True):
    """The secrets that a browser still has."""

    secrets: Annotated[list[Secret], Meta(max_length=MAX_PEOPLE_IN_A_BROWSER)] = []


class BrowserPerson(Struct, frozen=True):
    """Someone who is signed in on this browser."""

    secret: str
    player: str
    name: str
    picture: Picture
    former: tuple[str, ...]
    roster: str | None = None


class BrowserPeople(Struct, frozen=True):
    """Those of the request, and then those of its cookie. `signed_out` secrets are refused."""

    people: list[BrowserPerson]
    signed_out: list[str]
