"""A party with its secrets, and a draft of its next value."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple, TypedDict, Unpack

from msgspec import Struct
from msgspec.structs import asdict, replace

from shutbox.box.moves import Choice
from shutbox.lobbies.rules.invitations import Invitations
from shutbox.lobbies.rules.keeping_out import Barred
from shutbox.names.masking import Masker
from shutbox_protocol.parties.events import PartyEvent
from shutbox_protocol.parties.party import Party, PartyPlayer, PartyRules, Share, Stage
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import Phase


class Tally(Struct, frozen=True, array_like=True):
    """What is kept about one player, for their place and for the host's report."""

    entropy: str = ""
    misses: int = 0  # decisions in a row that were made for them
    round_ms: int = 0  # this round's time for the tie-break
    clock_ms: int = 0  # the same, for the rounds that have ended
    decisions: int = 0  # their own
    thinking_ms: int = 0  # over those
    wrong_tries: int = 0
    missed: tuple[int, ...] = ()  # the rounds for which they got the worst score
    made_for_them: tuple[int, Choice] | None = None  # the latest, and its step, until they answer
    was_cut_off: bool = False  # they answered a step that never ended

    @property
    def has_moved(self) -> bool:
        return self.decisions > 0 or self.was_cut_off


class RemovedSeat(Struct, frozen=True, array_like=True):
    """What is kept of someone who was removed, in case they are let back."""

    player: PartyPlayer
    tally: Tally
    seat: int | None  # if they lost it during this party


class Masks(Struct, frozen=True, array_like=True):
    """Each typed name is masked once, as it comes. Those that are not here need no mask."""

    edition: str = ""  # of the masker that saw every one of them, if one did
    shown: dict[str, str] = {}


class Worst(Struct, frozen=True, array_like=True):
    """What a round that has ended costs someone who missed it."""

    score: int
    clock_ms: int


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
    removed: tuple[str, ...] = ()
    renamed: tuple[str, ...] = ()  # players who may no longer choose a name
    barred: Barred = {}
    removed_seats: dict[str, RemovedSeat] = {}  # the latest
    removed_movers: tuple[str, ...] = ()  # the latest who were removed after making a move
    offline: tuple[str, ...] = ()  # while a listed party is full, those who would make way
    readmitted: tuple[str, ...] = ()  # those who lost a seat, and whom a lock doesn't stop
    masks: Masks = Masks()
    allowed: tuple[str, ...] = ()  # the texts that a host has unmasked
    allowed_by_lobby: dict[str, str] = {}  # for a player, the name that an owner has unmasked
    invitations: Invitations = ()
    rolls: int = 0  # in this round
    clock_from: int = 0  # when this stage would have begun, had its clock never stopped
    stopped_at: int | None = None  # since when the party has been paused, or resting
    ended_at: int = 0  # when the party ended with a result
    last_step: int = 0  # the latest close step that ended
    marks: tuple[int, ...] = ()  # the store's seq of each entry of the public history


class Answer(Struct, frozen=True, array_like=True, tag="a"):
    seat: int
    choice: Choice
    ms: int


class WrongTry(Struct, frozen=True, array_like=True, tag="w"):
    seat: int


Note = Answer | WrongTry
"""What happens within a step. It is stored alone, so its cost doesn't grow with the party."""


class Pending(Struct, frozen=True):
    """This step so far."""

    waiting: frozenset[int] = frozenset()
    answers: dict[int, Answer] = {}
    tries: dict[int, int] = {}


def with_note(pending: Pending, note: Note) -> Pending:
    if isinstance(note, WrongTry):
        count = pending.tries.get(note.seat, 0) + 1
        return replace(pending, tries=pending.tries | {note.seat: count})
    answers = pending.answers | {note.seat: note}
    return Pending(pending.waiting - {note.seat}, answers, pending.tries)


class State(Struct, frozen=True):
    party: Party
    hidden: Hidden
    pending: Pending


class Shown(TypedDict, total=False):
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


class Concealed(TypedDict, total=False):
    previous: str | None
    tallies: tuple[Tally, ...]
    worsts: tuple[Worst, ...]
    totals: dict[int, tuple[int, int]]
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
    marks: tuple[int, ...]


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
        self.events: list[PartyEvent | Note] = []
        self._next_seq = seq + 1

    def show(self, **fields: Unpack[Shown]) -> None:
        self.party = replace(self.party, **fields)

    def hide(self, **fields: Unpack[Concealed]) -> None:
        self.hidden = replace(self.hidden, **fields)

    def announce(self, event: PartyEvent) -> None:
        self.events.append(event)
        if self.hidden.marks[-1:] != (self._next_seq,):
            self.hide(marks=(*self.hidden.marks, self._next_seq))

    def note(self, note: Note) -> None:
        self.events.append(note)
        self.pending = with_note(self.pending, note)

    def wait_for(self, seats: frozenset[int]) -> None:
        self.pending = replace(self.pending, waiting=seats)

    def forget_step(self) -> None:
        self.pending = Pending()

    def set_outline(self, party: Party) -> None:
        """For the options, which `show` leaves alone."""
        self.party = party

    def set_seat(self, seat: int, player: PartyPlayer | None, tally: Tally | None = None) -> None:
        """The seat may be the first past the end."""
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


def is_asking(party: Party) -> bool:
    """Whether its stage takes answers, and doesn't only show what happened."""
    return party.stage in ("roll", "close")


def seated(party: Party) -> Iterator[tuple[int, PartyPlayer]]:
    return ((seat, player) for seat, player in enumerate(party.players) if player)


def size_of(party: Party) -> int:
    return sum(1 for player in party.players if player)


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
    return None


def hosts_of(party: Party) -> tuple[str, ...]:
    return (party.host, *party.cohosts) if party.host else ()
