"""A party with its secrets, and a draft of its next value."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple, TypedDict, Unpack

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from shutbox.box.moves import Choice
from shutbox.box.rules import Box, Dice, Move
from shutbox.lobbies.rules.invitations import Invitations
from shutbox.lobbies.rules.keeping_out import Barred
from shutbox.names.masking import Masker
from shutbox.progress.rules.sums import AnswerLog
from shutbox_protocol.parties.events import PartyEvent
from shutbox_protocol.parties.party import (
    Partner,
    Party,
    PartyPlayer,
    PartyRules,
    Picture,
    Share,
    Stage,
)
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import Phase

Sitter = PartyPlayer | Partner
"""One person in a seat: its player, or their partner."""


class Tally(Struct, frozen=True, array_like=True):
    """What is kept about one player, for their place and for the host's report."""

    entropy: str = ""
    misses: int = 0  # decisions in a row that were made for them
    round_ms: int = 0  # thinking time in this round, for the tie-break
    clock_ms: int = 0  # the same, for the rounds that have ended
    decisions: int = 0  # how many they made themselves
    thinking_ms: int = 0  # the time that those took
    wrong_tries: int = 0  # only from before format 5, since `Hidden.logs` now counts them
    missed: tuple[int, ...] = ()  # the rounds for which they got the worst score
    # The step and the choice that were last made for them. Their next answer clears it.
    made_for_them: tuple[int, Choice] | None = None
    was_cut_off: bool = False  # they answered a step that never ended
    aided: tuple[int, ...] = ()  # the rounds in which the clock, a stand-in or a partner chose

    @property
    def has_moved(self) -> bool:
        return self.decisions > 0 or self.was_cut_off


class RemovedSeat(Struct, frozen=True, array_like=True):
    """What is kept of someone who was removed, in case they are let back."""

    player: PartyPlayer
    tally: Tally
    seat: int | None  # None unless they were removed while this party was playing


class Masks(Struct, frozen=True, array_like=True):
    """The masked form of each typed name that needs one, worked out as its player sits."""

    edition: str = ""  # of the word list that checked every name, or empty if no one list did
    shown: dict[str, str] = {}


class Worst(Struct, frozen=True, array_like=True):
    """What a round that has ended costs someone who missed it."""

    score: int
    clock_ms: int


class Played(Struct, frozen=True, array_like=True, gc=False):
    """One roll of a go, and the tiles that it closed, if any."""

    dice: Dice
    tiles: Move


Path = tuple[tuple[Played, ...], ...]
"""Each round of a go, as far as it has been played."""


class Hidden(Struct, frozen=True, kw_only=True):
    """What the server knows about a party and never sends."""

    seed: bytes
    next_code: str  # chosen in advance, so that two rematches are one
    previous: str | None = None  # the party that this is a rematch of
    maker: str
    made_at: int
    tallies: tuple[Tally, ...] = ()  # for each seat
    worsts: tuple[Worst, ...] = ()  # for each round
    totals: dict[int, tuple[int, int]] = {}  # for each total of the dice: asked, and wrong tries
    logs: dict[str, AnswerLog] = {}  # by player, whether or not they still have a seat
    choosers: dict[int, str] = {}  # by seat, whose go it is, where it is not the seat's player's
    term: str | None = None  # the code of the room that is owed the logs
    is_lesson: bool = False  # whether an owner of its lobby hosts it
    has_pupils: bool = False  # whether any has had a seat, even if their lobby is gone since
    removed: tuple[str, ...] = ()
    renamed: tuple[str, ...] = ()  # players who may no longer choose a name
    barred: Barred = {}
    removed_seats: dict[str, RemovedSeat] = {}  # of those removed most recently
    removed_movers: tuple[str, ...] = ()  # recent players who were removed after making a move
    offline: tuple[str, ...] = ()  # at a full party in a lobby, those whom newcomers may replace
    readmitted: tuple[str, ...] = ()  # those who lost a seat, and whom a lock doesn't stop
    masks: Masks = Masks()
    allowed: tuple[str, ...] = ()  # the texts that a host has unmasked
    allowed_by_lobby: dict[str, str] = {}  # for a player, the name that an owner has unmasked
    invitations: Invitations = ()
    rolls: int = 0  # in this round
    clock_from: int = 0  # when this stage would have begun, had its clock never stopped
    stopped_at: int | None = None  # when the clock stopped, for a pause or with everyone away
    ended_at: int = 0  # when the party ended with a result
    finished_at: int = 0  # when it ended, with a result or not
    last_step: int = 0  # the latest close step that ended
    closes_at: int = 0  # when a go's challenge closes
    path: Path | None = None  # of a go, unless it began before format 6
    is_copy: bool = False  # whether it is a go whose moves were made, and counted, at a table
    # The store's seq of each update of the public history.
    public_seqs: tuple[int, ...] = field(default=(), name="marks")


class Answer(Struct, frozen=True, array_like=True, tag="a"):
    seat: int
    choice: Choice
    ms: int


class WrongTry(Struct, frozen=True, array_like=True, tag="w"):
    seat: int
    tiles: Box = 0


Reply = Answer | WrongTry
"""What a player sends in a step. It is stored alone, so its cost doesn't grow with the party."""


class Pending(Struct, frozen=True):
    """The current step, by seat: who must still answer, the answers, and the wrong tries."""

    waiting: frozenset[int] = frozenset()
    answers: dict[int, Answer] = {}
    tries: dict[int, int] = {}
    picks: dict[int, tuple[Box, ...]] = {}  # the tiles of those tries


def with_reply(pending: Pending, reply: Reply) -> Pending:
    if isinstance(reply, WrongTry):
        count = pending.tries.get(reply.seat, 0) + 1
        picks = pending.picks | {reply.seat: (*pending.picks.get(reply.seat, ()), reply.tiles)}
        return replace(pending, tries=pending.tries | {reply.seat: count}, picks=picks)
    answers = pending.answers | {reply.seat: reply}
    return Pending(pending.waiting - {reply.seat}, answers, pending.tries, pending.picks)


class State(Struct, frozen=True):
    party: Party
    hidden: Hidden
    pending: Pending


class PartyChanges(TypedDict, total=False):
    """The party's fields that change once it is set up."""

    cohosts: tuple[str, ...]
    next: str | None
    phase: Phase
    round: int
    step: int
    stage: Stage | None
    paused: bool
    host_away: bool
    deadline: int | None
    roll: tuple[int, ...] | None
    split: tuple[Share, ...]
    players: tuple[PartyPlayer | None, ...]
    winners: tuple[int, ...]
    salt: str | None
    seed: str | None


class HiddenChanges(TypedDict, total=False):
    """The fields of `Hidden` that change."""

    previous: str | None
    tallies: tuple[Tally, ...]
    worsts: tuple[Worst, ...]
    totals: dict[int, tuple[int, int]]
    logs: dict[str, AnswerLog]
    choosers: dict[int, str]
    term: str | None
    is_lesson: bool
    has_pupils: bool
    finished_at: int
    removed: tuple[str, ...]
    renamed: tuple[str, ...]
    barred: Barred
    removed_seats: dict[str, RemovedSeat]
    removed_movers: tuple[str, ...]
    offline: tuple[str, ...]
    readmitted: tuple[str, ...]
    masks: Masks
    allowed: tuple[str, ...]
    allowed_by_lobby: dict[str, str]
    invitations: Invitations
    rolls: int
    clock_from: int
    stopped_at: int | None
    last_step: int
    ended_at: int
    closes_at: int
    path: Path
    is_copy: bool
    public_seqs: tuple[int, ...]


class Circumstances(NamedTuple):
    """What a decision needs from the server."""

    pause_ms: int
    luck: Random
    limits_history: bool = False
    masker: Masker | None = None


class Draft:
    """One change in the making. The state that it starts from is never touched."""

    def __init__(self, state: State, seq: int, now: int, given: Circumstances) -> None:
        self.party, self.hidden, self.pending = state.party, state.hidden, state.pending
        self.now = now
        self.given = given
        self.events: list[PartyEvent | Reply] = []
        self._next_seq = seq + 1

    def show(self, **fields: Unpack[PartyChanges]) -> None:
        self.party = replace(self.party, **fields)

    def hide(self, **fields: Unpack[HiddenChanges]) -> None:
        self.hidden = replace(self.hidden, **fields)

    def announce(self, event: PartyEvent) -> None:
        self.events.append(event)
        if self.hidden.public_seqs[-1:] != (self._next_seq,):
            self.hide(public_seqs=(*self.hidden.public_seqs, self._next_seq))

    def record(self, reply: Reply) -> None:
        self.events.append(reply)
        self.pending = with_reply(self.pending, reply)

    def wait_for(self, seats: frozenset[int]) -> None:
        self.pending = replace(self.pending, waiting=seats)

    def forget_chooser(self, seat: int) -> None:
        self.hide(choosers={at: who for at, who in self.hidden.choosers.items() if at != seat})

    def forget_tries(self, seat: int) -> None:
        tries, picks = dict(self.pending.tries), dict(self.pending.picks)
        del tries[seat], picks[seat]
        self.pending = replace(self.pending, tries=tries, picks=picks)

    def clear_pending(self) -> None:
        self.pending = Pending()

    def set_options(self, party: Party) -> None:
        """Replace the whole party, since `show` can't change its options."""
        self.party = party

    def set_seat(self, seat: int, player: PartyPlayer | None, tally: Tally | None = None) -> None:
        """Fill or empty a seat. One past the last adds a seat."""
        players, tallies = self.party.players, self.hidden.tallies
        self.show(players=(*players[:seat], player, *players[seat + 1 :]))
        if tally:
            self.hide(tallies=(*tallies[:seat], tally, *tallies[seat + 1 :]))

    @property
    def rules(self) -> Rules:
        return rules_of(self.party.rules)

    @property
    def state(self) -> State:
        return State(self.party, self.hidden, self.pending)


@cache
def rules_of(rules: PartyRules) -> Rules:
    """A party is played for the lowest total, as the default goal has it."""
    return Rules(**asdict(rules))


def is_go(party: Party) -> bool:
    """Whether it is one player's go at a challenge. No other party lacks a host."""
    return party.host is None


def is_asking(party: Party) -> bool:
    """Whether the party is taking answers. Its other stages only show what happened."""
    return party.stage in ("roll", "close")


def seated(party: Party) -> Iterator[tuple[int, PartyPlayer]]:
    return ((seat, player) for seat, player in enumerate(party.players) if player)


def sitters(party: Party) -> Iterator[tuple[int, Sitter]]:
    """Everyone with a seat, and so both of each pair."""
    for seat, player in enumerate(party.players):
        if player:
            yield seat, player
            if player.partner:
                yield seat, player.partner


def size_of(party: Party) -> int:
    """How many seats are taken."""
    return sum(1 for player in party.players if player)


def head_count(party: Party) -> int:
    return sum(2 if player.partner else 1 for player in party.players if player)


def player_in(party: Party, seat: int) -> PartyPlayer:
    player = party.players[seat]
    assert player
    return player


def has_places(party: Party) -> bool:
    """Nobody has a place until a round has ended, nor in a party that an owner stopped."""
    if party.phase == "finished":
        return bool(party.winners)
    return any(player.scores for _, player in seated(party))


def seat_of(party: Party, player: str | None) -> int | None:
    for seat, each in enumerate(party.players):
        if each and each.player == player:
            return seat
    # Partners come second, so that a move from a seat's own player pays nothing for them.
    return next((seat for seat, each in sitters(party) if each.player == player), None)


def sitter_of(party: Party, player: str) -> Sitter | None:
    return next((each for _, each in sitters(party) if each.player == player), None)


def other_in(shared: PartyPlayer, player: str) -> Partner | None:
    """Whoever shares this seat with `player`."""
    if shared.player == player:
        return shared.partner
    return Partner(shared.player, shared.name, shared.picture)


def without(shared: PartyPlayer, player: str) -> PartyPlayer | None:
    """The seat once `player` has left it, or None if they had it alone."""
    other = other_in(shared, player)
    return replace(shared, **asdict(other), partner=None) if other else None


def with_name(shared: PartyPlayer, player: str, name: str, picture: Picture | None) -> PartyPlayer:
    """The seat, with another name for one of its people."""
    if shared.player == player:
        return replace(shared, name=name, picture=picture)
    return replace(shared, partner=Partner(player, name, picture))


def chooser_in(state: State, seat: int) -> str:
    return state.hidden.choosers.get(seat) or player_in(state.party, seat).player


def has_moved(state: State, seat: int) -> bool:
    return state.hidden.tallies[seat].has_moved or seat in state.pending.answers


def hosts_of(party: Party) -> tuple[str, ...]:
    return (party.host, *party.cohosts) if party.host else ()
