"""The JSON bodies of the routes for challenges."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from shutbox_protocol.options import PartyRuleChoices
from shutbox_protocol.parties.party import HelpStep, PartyRules, Picture, Share, Status

MAX_ENTRANTS = 1000
MIN_SECONDS = 5
MAX_SECONDS = 30 * 86_400
USUAL_SECONDS = 7 * 86_400
USUAL_ROUNDS = 3

GoState = Literal["not_begun", "begun", "finished"]
DiceTotal = Annotated[int, Meta(ge=2, le=12)]


class NewChallenge(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """It closes after `seconds`. With `practise`, every second roll makes one of those totals.

    `name` is the caller's. `table` is the code of their finished `shareable` table, which gives
    the challenge its dice, its rules and its first go.
    """

    title: str | UnsetType = UNSET
    rules: PartyRuleChoices | UnsetType = UNSET
    lobby: str | None = None
    seconds: Annotated[int, Meta(ge=MIN_SECONDS, le=MAX_SECONDS)] = USUAL_SECONDS
    practise: Annotated[tuple[DiceTotal, ...], Meta(max_length=11)] = ()
    helper: HelpStep | UnsetType = UNSET
    name: str | None = None
    table: str | None = None


class NewChallengeGo(Struct, frozen=True, forbid_unknown_fields=True):
    """With `paced`, every roll waits for the player. A later `name` replaces the first."""

    name: str | None = None
    paced: bool = False


class Ranked(Struct, frozen=True, omit_defaults=True):
    """A finished go. Its `code` is only for those who have finished, until the closing."""

    player: str
    name: str
    total: int
    shuts: int
    place: int
    picture: Picture | None = None
    code: str | None = None


class SeriesRow(Struct, frozen=True):
    """How many of a series' challenges someone has won, or leads while they are open."""

    player: str
    name: str
    picture: Picture | None
    wins: int


class ChallengeCard(Struct, frozen=True, kw_only=True):
    """A challenge in brief. `number` counts its series from 1, and `maker_name` may be empty.

    `begun` and `finished` count goes. Homework is what an owner sets for a class.
    """

    code: str
    title: str
    rules: PartyRules
    closes_at: int
    closed: bool
    lobby: str | None
    maker: str
    maker_name: str
    is_homework: bool
    practise: tuple[int, ...]
    number: int
    begun: int
    finished: int


class Challenge(ChallengeCard, frozen=True, kw_only=True):
    """`players` have finished, best first. `series` is the running score, with this one in it.

    `seed` is null until the caller has finished, or it has closed.
    """

    commitment: str
    seed: str | None
    helper: HelpStep
    spoken: bool
    players: list[Ranked]
    previous: str | None
    next: str | None
    series: list[SeriesRow]


class Step(Struct, frozen=True):
    """One roll of a go, and the tiles that it closed. None were closed if it ended the turn."""

    dice: tuple[int, ...]
    tiles: tuple[int, ...]


class Parting(Struct, frozen=True):
    """The first roll of a round at which two goes differ. Both had `open` before it."""

    round: int
    number: int
    open: tuple[int, ...]
    own: Step
    theirs: Step
    own_score: int
    their_score: int


class OwnGo(Struct, frozen=True, kw_only=True):
    """The caller at a challenge. A go that `is_late` finished after the closing, and has no place.

    Once they have finished, `rival` is the best other player, and `partings` are from their go.
    """

    player: str
    state: GoState
    code: str | None
    is_late: bool
    may_close: bool
    may_repeat: bool
    rival: str | None
    partings: list[Parting]


class Racer(Struct, frozen=True):
    """Someone who has finished, as they stood after the same roll.

    `step` is null if their turn had ended before it. `scores` has no round that is still a secret.
    """

    player: str
    name: str
    picture: Picture | None
    step: Step | None
    open: tuple[int, ...]
    status: Status
    scores: tuple[int, ...]


class Race(Struct, frozen=True):
    """What the `size` others who have finished did with the roll that the caller last answered.

    That is roll `number` of `round`, and the caller's own `step`, which is null before their first
    move. `split` counts all who had that roll, and `racers` are the best few.
    """

    size: int
    round: int
    number: int
    step: Step | None
    split: list[Share]
    racers: list[Racer]


class ListedChallenge(ChallengeCard, frozen=True, kw_only=True):
    """`state` is the caller's own go. `unseen` counts the results that are news to them."""

    made_at: int
    helper: HelpStep
    state: GoState
    waits: bool
    unseen: int = 0


class Challenges(Struct, frozen=True):
    """Those that are open come first, the soonest to close at the top."""

    challenges: list[ListedChallenge]


class MemberGo(Struct, frozen=True):
    """How far a member has got. `label` is the owners' own note."""

    player: str
    name: str
    picture: Picture | None
    label: str
    state: GoState
    is_late: bool
    total: int | None


class MemberGoes(Struct, frozen=True):
    """Every member who is no owner."""

    members: list[MemberGo]


class DayBoard(Struct, frozen=True):
    """The goes of a lobby's people at one daily box, best first."""

    date: str
    players: list[Ranked]


class MonthRow(Struct, frozen=True):
    """Each day gives one point, and one more for everyone in the lobby who finished behind."""

    player: str
    name: str
    picture: Picture | None
    points: int
    played: int
    place: int


class DailyBoard(Struct, frozen=True):
    """Today and the six days before it, the latest first, and this month so far."""

    days: list[DayBoard]
    month: list[MonthRow]
