"""Hosted lobbies: their settings, their league, and their socket's own frames."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from shutbox_protocol.commands import ClientMessage, Ping, Secret
from shutbox_protocol.options import RuleChoices, TurnSeconds
from shutbox_protocol.parties.party import MAX_PLAYERS, HelpStep, Language, Naming, Picture
from shutbox_protocol.people import Figure
from shutbox_protocol.replies import ServerMessage
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import Level

MAX_PAD_PLAYERS = 30
MAX_PAD_ROUNDS = 20

KindOfGame = Literal["table", "party", "real_box", "challenge"]
Purpose = Literal["class", "club", "family"]
Counts = Literal["all", "owners"]
Points = Literal["place", "win"]
Belonging = Literal["owner", "member", "visitor", "waiting", "banned"]
Unlisted = Literal["name", "blocked", "no_directory"]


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
    purpose: Purpose = "club"
    spoken: bool = False
    counts: Counts = "all"
    points: Points = "place"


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
    purpose: Purpose | UnsetType = UNSET
    spoken: bool | UnsetType = UNSET
    counts: Counts | UnsetType = UNSET
    points: Points | UnsetType = UNSET


class Call(Struct, frozen=True):
    """The latest party that an owner called everyone to, and when."""

    code: str
    at: int


class WhichPlayer(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of a request about one person. A ban is listed under its `name`."""

    player: str
    name: str = ""


class WhichParty(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of a call. With `once`, a party that was called and is not over is called again."""

    code: str
    once: bool = False


class Joining(Struct, frozen=True, forbid_unknown_fields=True):
    """The body by which someone becomes a member."""

    code: str


class DoorSign(Struct, frozen=True, omit_defaults=True):
    """What anyone may know of a hosted lobby, which is enough to play at one of its games.

    A member who goes by a made-up name there is also told their own `name` and `picture`.
    """

    standing: Belonging
    private: bool
    locked: bool
    names: Naming
    helper: HelpStep
    name: str | None = None
    picture: Picture | None = None
    spoken: bool = False
    has_pupils: bool = False


class MemberRow(Struct, frozen=True):
    """A member, under the name that the league has for them, if any. Only owners see a `label`."""

    player: str
    name: str
    picture: Picture | None
    label: str = ""


class Members(Struct, frozen=True):
    """A lobby's members, the oldest first."""

    members: list[MemberRow]


class Merge(Struct, frozen=True, forbid_unknown_fields=True):
    """Two rows of the standings that belong to one person."""

    player: str
    into: str


class NewSeason(Struct, frozen=True, forbid_unknown_fields=True):
    """`season` is the new season's number. With it, a request that is sent twice counts once."""

    season: int | None = None


class Undoable(Struct, frozen=True, omit_defaults=True):
    """Something that an owner did, and that any owner can undo `until` then.

    A strike has the result's `code` and `ended_at`, and its title as `name`, and whether it
    `is_challenge`. A merge has the `player` and `name` of the row that went `into` another. A
    rename has the `player` and their made-up `name`. A new season has its number.
    """

    id: int
    kind: Literal["strike", "merge", "rename", "season"]
    until: int
    name: str = ""
    into: str = ""
    player: str = ""
    code: str = ""
    ended_at: int = 0
    season: int = 0
    is_challenge: bool = False


class UndoList(Struct, frozen=True):
    """The latest first. `hold_ms` is for how long giving the lobby up could be undone."""

    undoable: list[Undoable]
    now: int
    hold_ms: int


class Undo(Struct, frozen=True, forbid_unknown_fields=True):
    """The body by which an owner undoes something."""

    id: int


class Hold(Struct, frozen=True):
    """Until when the name of a lobby that was given up is held, or null if it is not.

    `title` is null unless the caller was an owner, and so can bring the lobby back. No owner can
    if it `is_removed`, by one of the server's admins.
    """

    until: int | None = None
    title: str | None = None
    is_removed: bool = False


class Person(Struct, frozen=True, omit_defaults=True):
    """Someone who is here, or banned. A member or an owner has no `standing`."""

    player: str
    name: str
    standing: Belonging | None = None
    masked: bool = False


class Bans(Struct, frozen=True):
    """Who is kept out, the latest last."""

    bans: list[Person]


class People(Struct, frozen=True, kw_only=True):
    """Everyone that a lobby's owners deal with, other than the owners themselves.

    `waiting` are at its locked door, and `here` attend it. `seated` only have a seat at one of its
    games: they are offline, or share a device. Those three lists are in order of name.
    `allowed` have a name that an owner has unmasked.
    """

    waiting: list[Person]
    here: list[Person]
    seated: list[Person]
    members: list[Person]
    banned: list[Person]
    allowed: list[Person] = []


class LeagueRow(Struct, frozen=True):
    """One player's season. Players who are level on points and wins share a `place`."""

    player: str
    name: str
    points: int
    played: int
    wins: int
    picture: Picture | None = None
    place: int = 0


class Finisher(Struct, frozen=True, omit_defaults=True, gc=False):
    """What one person earned in one game. `tie_break_ms` is their time, if it decided a tie."""

    player: str
    name: str
    points: int
    won: bool
    total: int
    tie_break_ms: int | None = None


class RecentResult(Struct, frozen=True, kw_only=True):
    """A game that counted, with the first five of the `size` who earned points in it.

    `winners` is how many of them all won, and `bots_won` has the level of each bot that did.
    `stand_ins_won` counts the winning seats whose people made no move.
    """

    code: str
    kind: KindOfGame
    title: str
    season: int
    ended_at: int
    kept_until: int
    size: int
    players: list[Finisher]
    winners: int = 0
    bots_won: tuple[Level, ...] = ()
    stand_ins_won: int = 0


class RealScore(Struct, frozen=True, forbid_unknown_fields=True):
    """A member's total at a real box. `name` is for one whom the league has no name for yet."""

    player: str
    total: Figure
    name: str = ""


class RealResult(Struct, frozen=True, forbid_unknown_fields=True):
    """A game at a real box. It counts once for its `id`, and replaces the pad with that `id`."""

    id: Annotated[str, Meta(min_length=1, max_length=128)]
    players: Annotated[list[RealScore], Meta(max_length=MAX_PLAYERS)]
    title: str = ""


class PadLine(Struct, frozen=True, forbid_unknown_fields=True):
    """One member on a score pad. A round that they have yet to play is null."""

    player: str
    scores: Annotated[tuple[Figure | None, ...], Meta(max_length=MAX_PAD_ROUNDS)]
    name: str = ""


class PadChoices(Struct, frozen=True, forbid_unknown_fields=True):
    """A whole score pad. `version` is that of the pad which it replaces, or 0 for a new one."""

    players: Annotated[tuple[PadLine, ...], Meta(max_length=MAX_PAD_PLAYERS)]
    rounds: Annotated[int, Meta(ge=1, le=MAX_PAD_ROUNDS)]
    version: int = 0
    title: str = ""


class Pad(Struct, frozen=True):
    """A game at a real box that is still going on."""

    id: str
    title: str
    rounds: int
    players: tuple[PadLine, ...]
    version: int
    changed_at: int


class Standings(Struct, frozen=True):
    """A season's table, best first. `seasons` are those that can be read.

    `counts` and `points` are that season's, which the lobby's settings may have moved on from.
    """

    season: int
    players: list[LeagueRow]
    seasons: list[int]
    results: list[RecentResult]
    pads: list[Pad] = []
    counts: Counts = "all"
    points: Points = "place"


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
    """Say who is reading a lobby, so that its owners see them."""

    secret: Secret | None = None
    name: str = ""
    code: str | None = None
    knock: bool = False
    game: str | None = None


class Here(ServerMessage, frozen=True, tag="here"):
    """The answer to `attend`. Only an owner is told `people` and `code`."""

    you: str
    people: list[Person] | None = None
    standing: Belonging = "visitor"
    code: str | None = None


LobbyCommand = Ping | Attend
