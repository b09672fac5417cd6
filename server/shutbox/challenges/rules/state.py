"""A challenge, into which each go enters once.

Whatever a go or a race needs of the other goes is kept ready, so the last costs what the first did.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal, TypedDict, Unpack

from msgspec import Struct
from msgspec.structs import replace

from shutbox.box.rules import Move
from shutbox.challenges.rules.dice import RULES
from shutbox.names.text import numbered
from shutbox.parties.rules.goes import Go
from shutbox.parties.rules.setup import party_rules
from shutbox.receipts import Receipts
from shutbox_protocol.challenges import MAX_ENTRANTS
from shutbox_protocol.errors import Refusal
from shutbox_protocol.parties.party import HelpStep, PartyRules

MAX_REMEMBERED_GOES = 2000
MAX_RACERS = 8
NAMELESS = "Player"
DAILY_RULES = party_rules(RULES)


class Setup(Struct, frozen=True, kw_only=True):
    """What a challenge's maker chose, and where it stands in its series."""

    code: str
    title: str
    maker: str
    maker_name: str
    made_at: int
    seconds: int
    practise: tuple[int, ...]
    helper: HelpStep
    lobby: str | None
    term: str | None  # its lobby's when it was made. It ends with that term.
    is_homework: bool
    next_code: str  # chosen in advance, so that two requests for the next one make one
    previous: str | None = None
    number: int = 1
    made_from: str = ""  # a keyed hash of its maker's address
    earlier_closings: tuple[int, ...] = ()  # of those before it, back to the oldest open one


class Entry(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """Someone who has begun. The fields after `name` are of their go, once it has finished."""

    name: str
    code: str = ""
    ended_at: int = 0
    total: int = 0
    shuts: int = 0
    is_late: bool = False

    @property
    def is_ranked(self) -> bool:
        return bool(self.code) and not self.is_late


class Wins(Struct, frozen=True, array_like=True, gc=False):
    name: str
    count: int


class Tally(Struct, frozen=True):
    """A series' running score, which each challenge owes the next. A later `version` is higher."""

    version: int = 0
    wins: dict[str, Wins] = {}


Splits = dict[tuple[int, int], dict[Move, int]]
"""For each round and roll, how many goes made each move."""


class Challenge(Struct, frozen=True, omit_defaults=True):
    """The daily box has no `setup`. It takes any number, so it has `receipts` and no `entries`."""

    seed: bytes
    key: bytes  # makes the codes of its goes; the seed can't, since whoever finishes sees it
    totals: dict[int, int] = {}
    receipts: Receipts = Receipts(horizon=0)
    rules: PartyRules = DAILY_RULES
    closes_at: int = 0  # or 0 for a day that was stored without it
    splits: Splits = {}
    setup: Setup | None = None
    entries: dict[str, Entry] = {}  # by player
    racers: tuple[Go, ...] = ()  # the best few, best first
    leaders: tuple[str, ...] = ()  # all who share first place
    earlier: Tally = Tally()  # of the challenges before this one
    left_out: frozenset[str] = frozenset()  # of `earlier`: erased or removed before it was made
    next_closes_at: int = 0  # once the next in its series is open
    result: bytes | None = None  # for its lobby's league, once it has closed, or empty for none

    @property
    def finished(self) -> int:
        return sum(self.totals.values())

    def is_closed(self, now: int) -> bool:
        return 0 < self.closes_at <= now


def setup_of(challenge: Challenge) -> Setup:
    assert challenge.setup
    return challenge.setup


class Entrant(Struct, frozen=True):
    """Someone begins, or changes their name."""

    player: str
    name: str


Event = Go | Entrant
"""A change that is stored alone, for a reader to replay."""

NeedsValue = Literal["needs_value"]
NEEDS_VALUE: NeedsValue = "needs_value"


class Fields(TypedDict, total=False):
    closes_at: int
    setup: Setup
    earlier: Tally
    next_closes_at: int
    result: bytes


@dataclass
class Draft:
    state: Challenge
    now: int
    events: list[Event | NeedsValue] = field(default_factory=list)

    def set(self, **fields: Unpack[Fields]) -> None:
        self.state = replace(self.state, **fields)
        self.events.append(NEEDS_VALUE)

    def record(self, event: Event) -> None:
        self.state = after(self.state, event)
        self.events.append(event)


def require_room_for_newcomer(challenge: Challenge, now: int) -> None:
    if challenge.is_closed(now):
        raise Refusal("wrong_phase", "This challenge has closed. You can see how it went.")
    if len(challenge.entries) >= MAX_ENTRANTS:
        message = f"This challenge has its {MAX_ENTRANTS} players, which is the limit."
        raise Refusal("table_full", message)


def enrol(draft: Draft, player: str, name: str | None, formers: Collection[str] = ()) -> None:
    """`name` has been cleaned. Without one, someone who has begun keeps the name that they have.

    It is told apart from the names in the series' score, but for those of the player's `formers`.
    """
    entries = draft.state.entries
    if not (entry := entries.get(player)):
        require_room_for_newcomer(draft.state, draft.now)
    elif name in (None, entry.name):
        return
    named, own = draft.state.earlier.wins | entries, {player, *formers}
    others = (each.name for other, each in named.items() if other not in own)
    shown = numbered(name or _earlier_name(draft.state, player) or NAMELESS, others)
    if not entry or shown != entry.name:
        draft.record(Entrant(player, shown))


def _earlier_name(challenge: Challenge, player: str) -> str:
    """The one under which they made this challenge, or else played earlier in its series."""
    setup, wins = setup_of(challenge), challenge.earlier.wins.get(player)
    return (setup.maker_name if player == setup.maker else "") or (wins.name if wins else "")


def enter(draft: Draft, go: Go) -> None:
    if not has_counted(draft.state, go, draft.now):
        draft.record(go)


def has_counted(challenge: Challenge, go: Go, now: int) -> bool:
    if not challenge.setup:
        return not challenge.receipts.is_news(go.code, go.ended_at, now)
    entry = challenge.entries.get(go.player)
    return bool(entry and entry.code)


def close(draft: Draft) -> None:
    if not draft.state.is_closed(draft.now):
        draft.set(closes_at=draft.now)


def merit_of(go: Go | Entry) -> tuple[int, int]:
    """Less is better: the lowest total wins, and the most shuts break a tie."""
    return go.total, -go.shuts


def after(challenge: Challenge, event: Event) -> Challenge:
    entries = challenge.entries
    if isinstance(event, Entrant):
        entry = replace(entries.get(event.player, Entry("")), name=event.name)
        return replace(challenge, entries=entries | {event.player: entry})
    if not challenge.setup:
        receipts = challenge.receipts.having_seen(
            event.code, event.ended_at, most=MAX_REMEMBERED_GOES
        )
        return _with_counts(replace(challenge, receipts=receipts), event)
    # A backup may hold a go, and not its player's entry.
    name = entries[event.player].name if event.player in entries else event.name
    is_late = event.ended_at > challenge.closes_at
    entry = Entry(name, event.code, event.ended_at, event.total, event.shuts, is_late)
    challenge = replace(challenge, entries=entries | {event.player: entry})
    return challenge if is_late else _with_counts(_with_racer(challenge, event), event)


def _with_counts(challenge: Challenge, go: Go) -> Challenge:
    splits = dict(challenge.splits)
    for round, steps in enumerate(go.path, 1):
        for number, step in enumerate(steps, 1):
            split, tiles = splits.get((round, number), {}), step.tiles
            splits[round, number] = split | {tiles: split.get(tiles, 0) + 1}
    totals = challenge.totals | {go.total: challenge.totals.get(go.total, 0) + 1}
    return replace(challenge, totals=totals, splits=splits)


def _with_racer(challenge: Challenge, go: Go) -> Challenge:
    racers, leaders = challenge.racers, challenge.leaders
    if not racers or merit_of(go) < merit_of(racers[0]):
        leaders = (go.player,)
    elif merit_of(go) == merit_of(racers[0]):
        leaders = (*leaders, go.player)
    in_order = sorted([*racers, go._replace(name="")], key=lambda it: (merit_of(it), it.ended_at))
    return replace(challenge, racers=tuple(in_order[:MAX_RACERS]), leaders=leaders)
