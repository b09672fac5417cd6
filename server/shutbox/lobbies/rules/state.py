"""A hosted lobby, and a draft of its next value."""

import zlib
from collections.abc import Container, Iterable
from functools import cache, lru_cache
from itertools import islice
from random import Random
from typing import Literal, NamedTuple, TypedDict, Unpack

from msgspec import Struct
from msgspec.structs import replace

from shutbox.lobbies.rules import league
from shutbox.lobbies.rules.deeds import Done, Struck
from shutbox.lobbies.rules.invitations import Invitations
from shutbox.lobbies.rules.league import League
from shutbox.lobbies.rules.results import Result, Scoring
from shutbox.names.made_up_names import PICTURES, free_pictures, name_of
from shutbox.room_codes import PARTY_KIND, PERSON_KIND, TERM_KIND, person_code, term_code
from shutbox_protocol.codec import encode
from shutbox_protocol.lobbies import Call, Finisher, LobbySettings, Pad
from shutbox_protocol.parties.party import Picture

MAX_KNOWN = 2000
MAX_REAL_CODES = 2000

# A full league asks for thousands at a time, and there are only about a thousand.
_name_of = cache(name_of)


class Known(Struct, frozen=True, array_like=True, gc=False):
    """Someone whom the lobby knows, and the made-up name that they have or would have."""

    picture: Picture
    number: int  # from 2, once every picture is taken
    is_renamed: bool = False
    is_member: bool = True


class OnRoster(Struct, frozen=True, array_like=True, gc=False):
    """Someone whom the lobby made. The label is for its owners alone."""

    label: str
    name: str = ""  # which everyone sees in place of their made-up name
    added_at: int = 0


class OpenLesson(Struct, frozen=True):
    began_at: int
    ends_at: int
    door_until: int = 0
    taps: dict[str, str] = {}  # for each player who was tapped, the device


class Posted(Struct, frozen=True, array_like=True, gc=False):
    """One of the lobby's challenges."""

    code: str
    closes_at: int
    by_owner: bool


class Debt(NamedTuple):
    """A follow-up that is yet to be delivered."""

    kind: str
    code: str
    message: bytes


class GivenName(NamedTuple):
    name: str
    picture: Picture


class State(Struct, frozen=True, kw_only=True, rename={"known": "members"}):
    name: str
    settings: LobbySettings
    owners: tuple[str, ...]  # the founder first
    maker: str
    claimed_at: int
    used_at: int
    has_played: bool = False
    league: League
    known: dict[str, Known] = {}  # oldest first
    bans: dict[str, str] = {}  # each with a name to know it by
    allowed: dict[str, str] = {}  # for a player, a name that is shown though it would be masked
    # For each player who was joined to another, that other. A seat may still be a former player's.
    joined_to: dict[str, str] = {}
    erased_in: int = 0  # the revision of the last erasure, until the updates before it are deleted
    revision: int = 1  # goes up with each change but a newcomer, since every page then reads again
    rulings: int = 0  # goes up with each change that the lobby's games must be held to
    invitations: Invitations = ()
    own_games: tuple[tuple[str, str], ...] = ()  # the owners' latest: each one's list and code
    call: Call | None = None
    code: str = ""  # empty only until a lobby from before codes is first used
    code_kept_until: int = 0
    link_changed: bool = False  # whether an upgrade made it private, and its code is yet unused
    roster: dict[str, OnRoster] = {}  # oldest first
    lesson: OpenLesson | None = None
    cleared_at: int = 0
    pads: dict[str, Pad] = {}  # by id
    real_codes: str = ""  # of the latest results from real boxes, each followed by a space
    debts: tuple[Debt, ...] = ()
    undoable: tuple[Done, ...] = ()  # oldest first
    undone: tuple[int, ...] = ()  # the latest ids, so that a request can be sent again
    held_until: int = 0  # once it has been given up
    is_removed: bool = False  # whether it is held by an admin's doing, and not its owners'
    absences: tuple[tuple[int, int], ...] = ()  # from and until when it has lately been given up
    challenges: tuple[Posted, ...] = ()


class Fields(TypedDict, total=False):
    settings: LobbySettings
    owners: tuple[str, ...]
    league: League
    known: dict[str, Known]
    bans: dict[str, str]
    allowed: dict[str, str]
    joined_to: dict[str, str]
    erased_in: int
    rulings: int
    invitations: Invitations
    own_games: tuple[tuple[str, str], ...]
    call: Call | None
    used_at: int
    code: str
    code_kept_until: int
    link_changed: bool
    roster: dict[str, OnRoster]
    lesson: OpenLesson | None
    cleared_at: int
    pads: dict[str, Pad]
    real_codes: str
    debts: tuple[Debt, ...]
    undoable: tuple[Done, ...]
    undone: tuple[int, ...]
    held_until: int
    is_removed: bool
    absences: tuple[tuple[int, int], ...]
    challenges: tuple[Posted, ...]


class Enrolment(NamedTuple):
    player: str
    known: Known
    at: int


Event = Result | Enrolment
"""A change that is stored alone, for a reader to replay."""

NeedsValue = Literal["needs_value"]
NEEDS_VALUE: NeedsValue = "needs_value"
"""Stands among a draft's events for any other change, which stores the whole lobby."""


class Draft:
    def __init__(self, state: State, now: int) -> None:
        self.state = state
        self.now = now
        self.events: list[Event | NeedsValue] = []

    def set(self, **fields: Unpack[Fields]) -> None:
        if (changed := replace(self.state, **fields)) != self.state:
            self.state = replace(changed, used_at=self.now, revision=changed.revision + 1)
            self.events.append(NEEDS_VALUE)

    def rule(self, **fields: Unpack[Fields]) -> None:
        """Make a change that the lobby's games must be held to."""
        if replace(self.state, **fields) != self.state:
            self.set(**fields)
            self.set(rulings=self.state.rulings + 1)

    def record(self, event: Event) -> None:
        self.state = after(self.state, event)
        self.events.append(event)

    def tell_people(self, players: Iterable[str], news: Struct) -> None:
        message = encode(news)
        self._owe([Debt(PERSON_KIND, person_code(player), message) for player in players])

    def tell_parties(self, codes: Iterable[str], news: Struct) -> None:
        self._owe([Debt(PARTY_KIND, code, encode(news)) for code in codes])

    def tell_term(self, news: Struct) -> None:
        self._owe([Debt(TERM_KIND, term_of(self.state), encode(news))])

    def _owe(self, debts: list[Debt]) -> None:
        self.set(debts=tuple(dict.fromkeys([*self.state.debts, *debts])))

    def note_paid(self, debts: Container[Debt]) -> None:
        """No page needs to hear of it."""
        if (left := tuple(it for it in self.state.debts if it not in debts)) != self.state.debts:
            self.state = replace(self.state, debts=left)
            self.events.append(NEEDS_VALUE)

    def note_forgotten(self, erased_in: int) -> None:
        """The updates before that erasure are deleted. No page needs to hear of it."""
        if self.state.erased_in == erased_in != 0:
            self.state = replace(self.state, erased_in=0)
            self.events.append(NEEDS_VALUE)

    def enter(self, result: Result) -> None:
        """A result that comes again counts for nothing, but may bring a name that was replaced."""
        result = by_person(self.state, result)
        state, everyone = self.state, result.players
        if was_absent(state, result.made_at) and was_absent(state, result.ended_at):
            return
        if state.league.receipts.is_news(result.code, result.ended_at, self.now):
            # Someone may have been banned or erased while it was on its way.
            players = tuple(
                state.league.scoring.earned(each)
                for each in (everyone if _counts(state, result) else ())
                if each.player in state.known and each.player not in state.bans
            )
            made_up = tuple(
                each.player
                for each in players
                if each.player in result.made_up or given_name(state, each.player)
            )
            self.record(replace(result, players=players, made_up=made_up, made_at=0, begun_by=()))
        else:
            by_its_host = {
                each.player: each.name
                for each in everyone
                if each.player in result.made_up
                and each.name != made_up_name(state, each.player).name
            }
            self.set(
                league=league.with_names(state.league, result.code, by_its_host),
                undoable=tuple(_with_names(it, result.code, by_its_host) for it in state.undoable),
            )


def _counts(state: State, result: Result) -> bool:
    if state.league.scoring.counts == "all" or result.kind == "real_box":
        return True
    return any(is_owner(state, player) for player in result.begun_by)


def _with_names(done: Done, code: str, names: dict[str, str]) -> Done:
    """A result that was struck must not come back with a name that has since been replaced."""
    if not (isinstance(done.deed, Struck) and done.deed.result.code == code):
        return done
    return replace(done, deed=replace(done.deed, result=league.renamed(done.deed.result, names)))


def after(state: State, event: Event) -> State:
    if isinstance(event, Enrolment):
        return replace(state, known=_with(state, event.player, event.known), used_at=event.at)
    entered, used_at = league.with_result(state.league, event), max(state.used_at, event.ended_at)
    if event.kind == "real_box":
        codes = f"{state.real_codes}{event.code} "[-MAX_REAL_CODES * (len(event.code) + 1) :]
        state = replace(state, real_codes=codes)
    return replace(
        state, league=entered, has_played=True, used_at=used_at, revision=state.revision + 1
    )


def chosen_scoring(settings: LobbySettings) -> Scoring:
    return Scoring(settings.counts, settings.points)


def was_absent(state: State, at: int) -> bool:
    """Whether the lobby was given up at that time, so that anyone could play under its name."""
    return any(began_at < at <= ended_at for began_at, ended_at in state.absences)


def term_began_at(state: State) -> int:
    return state.cleared_at or state.claimed_at


def term_of(state: State) -> str:
    """The code of the room that has its members' progress."""
    return term_code(state.name, term_began_at(state))


def player_now(state: State, player: str | None) -> str:
    """The player under whom the lobby keeps all that concerns this one. Empty for None."""
    return state.joined_to.get(player, player) if player else ""


def formers_of(state: State, player: str) -> list[str]:
    return [former for former, heir in state.joined_to.items() if heir == player]


def is_owner(state: State, player: str | None) -> bool:
    return player_now(state, player) in state.owners


def is_member(state: State, player: str | None) -> bool:
    known = state.known.get(player_now(state, player))
    return bool(known and known.is_member)


def is_banned(state: State, player: str | None) -> bool:
    return player_now(state, player) in state.bans


def is_pupil(state: State, player: str) -> bool:
    """Whether they are on the roster and go by a made-up name, unlike a club's regulars."""
    return player in state.roster and not state.roster[player].name


def pupils_of(state: State) -> list[str]:
    return [player for player, own in state.roster.items() if not own.name]


def given_name(state: State, player: str) -> GivenName | None:
    """The name that this player must go by here, if they may not choose."""
    known, own = state.known.get(player_now(state, player)), state.roster.get(player)
    if state.settings.names == "made_up" or (known and known.is_renamed) or (own and not own.name):
        return made_up_name(state, player)
    return GivenName(own.name, known.picture) if own and known else None


def name_on_roster(state: State, player: str) -> GivenName:
    return given_name(state, player) or made_up_name(state, player)


def made_up_name(state: State, player: str) -> GivenName:
    known = state.known.get(player := player_now(state, player))
    picture, number = (known.picture, known.number) if known else (_spare_picture(state, player), 1)
    name = _name_of(picture, state.settings.language)
    return GivenName(f"{name} {number}" if number > 1 else name, picture)


def _spare_picture(state: State, player: str) -> Picture:
    """An owner is shown on the daily board without being a member, and must not look like one."""
    if player not in state.owners:
        return picture_of(player)
    taken = tuple(each.picture for each in state.known.values())
    return _free_picture(state.name, taken, state.owners.index(player))


@lru_cache(maxsize=256)  # An owner's desk asks twice a second, and this ranks every picture.
def _free_picture(lobby: str, taken: tuple[Picture, ...], place: int) -> Picture:
    return next(islice(free_pictures(taken, Random(lobby)), place, None))


def picture_of(player: str) -> Picture:
    """For someone to whom the lobby has given none. It is always the same, and may be another's."""
    return PICTURES[zlib.crc32(player.encode()) % len(PICTURES)]


def by_person(state: State, result: Result) -> Result:
    """Someone who had two seats, as two players who are now joined, earns by the better one."""
    if not any(each.player in state.joined_to for each in result.players):
        return result
    best: dict[str, Finisher] = {}
    for each in result.players:
        best.setdefault(player_now(state, each.player), each)
    players = tuple(replace(each, player=person) for person, each in best.items())
    made_up = tuple(person for person, each in best.items() if each.player in result.made_up)
    return replace(result, players=players, made_up=made_up)


def _with(state: State, player: str, newcomer: Known) -> dict[str, Known]:
    return within_limit(state, state.known | {player: newcomer})


def within_limit(state: State, known: dict[str, Known]) -> dict[str, Known]:
    """The oldest make way, of those with no row in the standings and no name to be held to."""
    if len(known) <= MAX_KNOWN:
        return known
    kept = state.league.rows.keys() | state.roster.keys()
    spare = (each for each, it in known.items() if not (it.is_renamed or each in kept))
    gone = set(islice(spare, len(known) - MAX_KNOWN))
    return {each: it for each, it in known.items() if each not in gone}
