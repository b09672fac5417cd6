"""All that the commands know of the kinds of room."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import msgpack
from msgspec.structs import replace

from shutbox.challenges.kind import Days
from shutbox.engine.kind import Kind
from shutbox.engine.refusals import RoomLost
from shutbox.engine.values import label_of, state_of
from shutbox.lobbies.blocks import Blocks
from shutbox.lobbies.codes import CodeAliases
from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.rules import state as lobbies
from shutbox.lobbies.store_names import lobby_code
from shutbox.parties.goes import day_code
from shutbox.parties.kind import Parties
from shutbox.parties.rules import state as parties
from shutbox.solutions import Solutions
from shutbox.store.contracts import Damaged
from shutbox.store.packed import complete_history_of, unpack, updates_after_value
from shutbox.store.records import RoomSnapshot
from shutbox.tables.kind import Tables
from shutbox.transfers.kind import Transfers

# The server keeps these for itself, or only for minutes.
NOT_LISTED = (Blocks.name, Days.name, Transfers.name, CodeAliases.name)
ONE_TIME = (Transfers.name,)


@cache
def readers() -> Mapping[str, Kind[Any, Any]]:
    """Every kind, by name."""
    kinds: tuple[Kind[Any, Any], ...] = (
        Tables(Solutions(), pause_ms=0, limits_history=False),
        Parties(pause_ms=0, limits_history=False),
        Lobbies(keep_ms=0),
        Days(),
        Blocks(),
        CodeAliases(),
        Transfers(),
    )
    return {kind.name: kind for kind in kinds}


def state_in(kind: Kind[Any, Any], room: RoomSnapshot) -> Any:
    return state_of(kind, room.value, updates_after_value(room))


def is_readable(room: RoomSnapshot) -> bool:
    try:
        if kind := readers().get(label_of(room.value).kind):
            state_in(kind, room)
            if kind.keeps_history:
                _check_history(room)
            else:
                unpack(room.packed)
    except (Damaged, RoomLost):
        return False
    return kind is not None


def _check_history(room: RoomSnapshot) -> None:
    """A replay or a report reads updates that the room's state no longer needs."""
    updates = complete_history_of(room)
    try:
        for update in updates:
            msgpack.decode(update)
    except (ValueError, RecursionError):
        raise Damaged("its history can't be read") from None


def receives_results(code: str) -> bool:
    return code.startswith((lobby_code(""), day_code("")))


def with_newcomers(state: Any, later: Any) -> Any:
    """Only a member earns points, and a game in the backup may have seated some since `state`."""
    if not isinstance(state, lobbies.State) or later.claimed_at != state.claimed_at:
        return state
    joined = {
        player: known
        for player, known in later.known.items()
        if known.is_member and not lobbies.is_member(state, player) and player not in state.bans
    }
    return replace(state, known=state.known | joined)


def without_invitations(state: Any) -> Any:
    """The same object, if it has none."""
    if isinstance(state, lobbies.State) and state.invitations:
        return replace(state, invitations=())
    if isinstance(state, parties.State) and state.hidden.invitations:
        return replace(state, hidden=replace(state.hidden, invitations=()))
    return state
