"""The JSON bodies of HTTP answers."""

from typing import Literal

from msgspec import Struct

from shutbox_protocol.errors import ErrorCode
from shutbox_protocol.lobbies import Call, LobbySettings, Unlisted
from shutbox_protocol.messages import LobbyRow, Update
from shutbox_protocol.parties.messages import PartyRow
from shutbox_protocol.table import Ranking, Table

Aim = Literal["shut", "score"]
PlayedBy = Literal["player", "bot", "stand_in", "both"]
HighlightKind = Literal[
    "shut", "perfect", "sharpest", "round", "choices", "lucky", "unlucky", "stand_in"
]


class TableCode(Struct, frozen=True):
    """The table or party that was made, or that holds a seat for the caller."""

    code: str


class TableState(Struct, frozen=True):
    """A table as it stands."""

    seq: int
    table: Table


class HistoryPage(Struct, frozen=True):
    """Updates in order, as they were sent."""

    updates: list[Update]
    more: bool


class LobbyList(Struct, frozen=True):
    """A lobby as it stands. `revision` changes whenever its standings may have."""

    name: str
    tables: list[LobbyRow]
    parties: list[PartyRow]
    settings: LobbySettings | None
    owners: tuple[str, ...]
    call: Call | None
    revision: int


class OwnedLobby(LobbyList, frozen=True):
    """The same, for an owner. `unlisted` is why a public lobby is not in the directory."""

    code: str
    unlisted: Unlisted | None
    link_changed: bool


class LobbyCode(Struct, frozen=True):
    """What a lobby's code leads to."""

    kind: Literal["lobby"]
    name: str


class Site(Struct, frozen=True):
    """What the page needs to know about its server. `backups_kept` is 0 if it makes none."""

    public_url: str | None
    build: str
    main_lobby: bool
    hosts: Literal["anyone", "invited"] = "anyone"
    site_name: str = ""
    contact: str = ""
    keep_days: float = 7
    lobby_days: float = 400
    backups_kept: int = 0


class MoveOdds(Struct, frozen=True):
    """The odds of what a move leaves."""

    tiles: tuple[int, ...]
    shut_chance: float
    expected_score: float


class RollOdds(Struct, frozen=True):
    """The odds when this many dice are about to be rolled."""

    count: int
    shut_chance: float
    expected_score: float


class Odds(Struct, frozen=True):
    """A position under perfect play. `moves` and `rolls` are ranked best first for `aim`."""

    shut_chance: float
    expected_score: float
    moves: list[MoveOdds]
    rolls: list[RollOdds]
    aim: Aim


class Mistake(Struct, frozen=True):
    """A choice of tiles, or of how many dice, beside the best one."""

    seq: int
    round: int
    open: tuple[int, ...]
    dice: tuple[int, ...] | None
    chosen: int | tuple[int, ...]
    best: int | tuple[int, ...]
    cost: float


class TurnReview(Struct, frozen=True):
    """What the dice, the player's own choices and those made for them did to one turn."""

    round: int
    luck: float
    skill: float
    score: int
    unaided: bool
    stand_in: float = 0.0
    played_by: PlayedBy = "player"


class Balance(Struct, frozen=True):
    """A seat's match, rounded to `decimals` so that `luck`, `skill` and `stand_in` make `gain`."""

    decimals: int
    result: int  # points, or shuts
    par: float  # what perfect play expects of as many turns
    gain: float  # how much better `result` is than `par`
    luck: float
    skill: float
    stand_in: float


class SeatReview(Struct, frozen=True, kw_only=True):
    """One seat's match."""

    choices: int
    accuracy: float | None
    par: float
    luck: float
    skill: float
    turns: list[TurnReview]
    mistakes: list[Mistake]
    stand_in: float = 0.0
    played_by: PlayedBy = "player"
    accuracy_percent: int | None = None
    best_choices: int
    played_for: bool  # the clock or a stand-in made every choice that there was
    balance: Balance


class Highlight(Struct, frozen=True):
    """The best thing about a seat's match, and the turns that it speaks of, if any."""

    seat: int
    kind: HighlightKind
    turns: tuple[TurnReview, ...] = ()


class KeyChoice(Struct, frozen=True, kw_only=True):
    """The choice that mattered most in a go: a mistake, or a move that beat the obvious one.

    A mistake has `best`, and the other has `obvious`, which is to close the highest tiles. `worth`
    is the difference that it made to the chance to shut, and `was_shut` is how its box ended.
    """

    round: int
    open: tuple[int, ...]
    dice: tuple[int, ...] | None
    chosen: int | tuple[int, ...]
    best: int | tuple[int, ...] | None
    obvious: tuple[int, ...] | None
    worth: float
    was_shut: bool


class Review(Struct, frozen=True):
    """A finished match beside perfect play. A party's has only `aim`, `seats` and `key_choice`."""

    aim: Aim
    seats: list[SeatReview | None]
    ranking: Ranking | None = None
    highlights: tuple[Highlight, ...] = ()  # the rarest first
    solo_gain: int | None = None  # `gain` in whole points, for someone who played alone for points
    key_choice: KeyChoice | None = None  # only for a go at the daily box


class Success(Struct, frozen=True):
    """An answer that has nothing more to say."""

    ok: bool


class Problem(Struct, frozen=True, omit_defaults=True):
    """A refused request."""

    code: ErrorCode
    message: str
    reason: str | None = None


class Invitation(Struct, frozen=True):
    """A key that gives its first user the rights of whoever asked for it, until that time."""

    key: str
    until: int


class Acceptance(Struct, frozen=True, forbid_unknown_fields=True):
    """The body that uses an invitation or a sign-in key."""

    key: str
