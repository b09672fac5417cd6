"""What a lobby's rulings do to one of its games: its bans, its lock and its names. Pure."""

from collections.abc import Callable, Collection
from typing import Any

from shutbox.engine.kind import D, State
from shutbox.lobbies.listed_kind import ListedKind
from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.state import State as HostedLobby
from shutbox.lobbies.rules.state import (
    formers_of,
    given_name,
    is_banned,
    made_up_name,
    player_now,
    was_absent,
)


def seat(
    kind: ListedKind[Any, D],
    draft: D,
    hosted: HostedLobby | None,
    player: str,
    sit: Callable[[D, str | None], None],
) -> None:
    given = None
    if hosted:
        door.require_welcome(hosted, player)
        given = given_name(hosted, player)
    _lift_bar(kind, draft, hosted, player)
    sit(draft, given.name if given else None)
    enforce(kind, draft, hosted, [player])


def makes_member(
    kind: ListedKind[State, Any], state: State, hosted: HostedLobby, player: str
) -> bool:
    """Whether a seat here makes a member. An old game's doesn't: anyone may have its code."""
    is_open = kind.ended_at(state) is None and not is_stray(kind, state, hosted)
    return is_open and not door.why_not_sit(hosted, player)


def meet(kind: ListedKind[Any, D], draft: D, hosted: HostedLobby | None, player: str) -> None:
    """As a player connects, apply a ban that the game has missed, or lift one that has gone."""
    if hosted:
        enforce(kind, draft, hosted, [player])
    elif kind.ended_at(draft.state) is None:
        kind.unbar(draft, player)


def enforce(
    kind: ListedKind[Any, D],
    draft: D,
    hosted: HostedLobby | None,
    players: Collection[str] | None = None,
) -> None:
    """Hold these players of a game, or all of them, to the lobby's bans, lock and names."""
    if hosted is None or kind.lobby_name(draft.state) != hosted.name:
        return
    if is_stray(kind, draft.state, hosted):
        kind.unlist(draft)
        return
    kind.follow_lobby(draft, hosted)
    seated = set(kind.seated(draft.state))
    for player in everyone(kind, draft.state) if players is None else players:
        if given := given_name(hosted, player):
            kind.rename(draft, player, given)
        kind.allow(draft, player, hosted.allowed.get(player_now(hosted, player)))
        match door.why_not_sit(hosted, player):
            case "banned":
                kind.bar(draft, player, "banned")
            case "locked" if player in seated:
                kind.expel(draft, player)
            case None:
                _lift_bar(kind, draft, hosted, player)


def enforce_on(kind: ListedKind[Any, D], draft: D, hosted: HostedLobby, player: str) -> None:
    """Enforce the rulings on one player or watcher. Skip a finished game they weren't in."""
    if kind.ended_at(draft.state) is None or player in everyone(kind, draft.state):
        enforce(kind, draft, hosted, [player])


def give_name_back(
    typed: str, kind: ListedKind[Any, D], draft: D, hosted: HostedLobby, player: str
) -> None:
    """Undo a rename. `typed` is empty if the lobby never knew their name."""
    if typed and kind.lobby_name(draft.state) == hosted.name and not given_name(hosted, player):
        kind.restore_name(draft, player, made_up_name(hosted, player).name, typed)
    enforce_on(kind, draft, hosted, player)


def pardon(kind: ListedKind[Any, D], draft: D, hosted: HostedLobby, player: str) -> None:
    """Let a player back in once their ban is lifted."""
    if kind.lobby_name(draft.state) == hosted.name and not is_banned(hosted, player):
        kind.unbar(draft, player)


def add_host(kind: ListedKind[Any, D], draft: D, hosted: HostedLobby, player: str) -> None:
    """Make an owner a host of the party that another owner has called everyone to."""
    if kind.lobby_name(draft.state) == hosted.name:
        kind.add_host(draft, player)
        kind.follow_lobby(draft, hosted)


def erase(kind: ListedKind[Any, D], draft: D, hosted: HostedLobby, player: str) -> None:
    """Replace the name of a player whom the lobby has erased, and keep them out."""
    if kind.lobby_name(draft.state) == hosted.name and player in everyone(kind, draft.state):
        kind.rename(draft, player, made_up_name(hosted, player))
        kind.allow(draft, player, None)
        kind.bar(draft, player, "banned" if is_banned(hosted, player) else "removed")


def players_at(
    kind: ListedKind[State, Any], state: State, hosted: HostedLobby, player: str
) -> list[str]:
    """The person that `player` is, and each former player of theirs whom the game knows."""
    person = player_now(hosted, player)
    formers = formers_of(hosted, person)
    return [person, *(each for each in formers if each in everyone(kind, state))]


def _lift_bar(kind: ListedKind[Any, D], draft: D, hosted: HostedLobby | None, player: str) -> None:
    """Let in a player who is not banned. One who was removed must first be a member again."""
    was_removed = kind.barred(draft.state).get(player) == "removed"
    if not (hosted and was_removed) or door.belongs(hosted, player):
        kind.unbar(draft, player)


def predates(kind: ListedKind[State, Any], state: State, hosted: HostedLobby) -> bool:
    """Whether the game was over before the lobby was claimed, or came and went during a hold."""
    ended_at = kind.ended_at(state) or 0
    is_of_a_hold = was_absent(hosted, kind.made_at(state)) and was_absent(hosted, ended_at)
    return 0 < ended_at < hosted.claimed_at or is_of_a_hold


def is_stray(kind: ListedKind[State, Any], state: State, hosted: HostedLobby) -> bool:
    """Whether a stranger listed this unfinished game here while nobody hosted the lobby."""
    is_its = door.is_its_game(hosted, kind.made_at(state), kind.in_charge(state))
    return not is_its and kind.ended_at(state) is None


def everyone(kind: ListedKind[State, Any], state: State) -> list[str]:
    return list(dict.fromkeys([*kind.named(state), *kind.hosts(state)]))
