"""A hosted lobby, and a draft of its next value."""

from typing import NamedTuple, TypedDict, Unpack

from msgspec import Struct
from msgspec.structs import replace

from shutbox.game.invitations import Invitations
from shutbox.game.made_up_names import name_of
from shutbox.game.results import Result
from shutbox.lobbies.rules import league
from shutbox.lobbies.rules.league import League
from shutbox_protocol.lobbies import Call, LobbySettings
from shutbox_protocol.parties.party import Picture


class Member(Struct, frozen=True, array_like=True):
    """Someone who has had a seat here, and the made-up name that they have or would have."""

    picture: Picture
    number: int  # from 2, once every picture is taken
    is_renamed: bool = False


class GivenName(NamedTuple):
    name: str
    picture: Picture


class State(Struct, frozen=True, kw_only=True):
    name: str
    settings: LobbySettings
    owners: tuple[str, ...]
    maker: str
    claimed_at: int
    used_at: int
    has_played: bool = False
    league: League
    members: dict[str, Member] = {}  # oldest first
    bans: dict[str, str] = {}  # each with a name to know it by
    invitations: Invitations = ()
    own_games: tuple[tuple[str, str], ...] = ()  # the owners' latest: each one's list and code
    call: Call | None = None


class Fields(TypedDict, total=False):
    settings: LobbySettings
    owners: tuple[str, ...]
    league: League
    members: dict[str, Member]
    bans: dict[str, str]
    invitations: Invitations
    own_games: tuple[tuple[str, str], ...]
    call: Call | None
    used_at: int


class Draft:
    """Its events are the results that it took in, and None for any other change."""

    def __init__(self, state: State, now: int) -> None:
        self.state = state
        self.now = now
        self.events: list[Result | None] = []

    def set(self, **fields: Unpack[Fields]) -> None:
        if (changed := replace(self.state, **fields)) != self.state:
            self.state = replace(changed, used_at=self.now)
            self.events.append(None)

    def enter(self, result: Result) -> None:
        if self.state.league.receipts.is_news(result.code, result.ended_at, self.now):
            self.state = with_result(self.state, result)
            self.events.append(result)


def with_result(state: State, result: Result) -> State:
    entered, used_at = league.with_result(state.league, result), max(state.used_at, result.ended_at)
    return replace(state, league=entered, has_played=True, used_at=used_at)


def given_name(state: State, player: str) -> GivenName | None:
    """The name that this player must go by here, if they may not choose."""
    member = state.members.get(player)
    if not member or not (member.is_renamed or state.settings.names == "made_up"):
        return None
    name = name_of(member.picture, state.settings.language)
    return GivenName(f"{name} {member.number}" if member.number > 1 else name, member.picture)
