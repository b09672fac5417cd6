"""The kinds of room, as the commands need them to read what is stored."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from shutbox.challenges.kind import Days
from shutbox.engine.kind import Kind
from shutbox.engine.values import state_of
from shutbox.lobbies.blocks import Blocks
from shutbox.lobbies.codes import CodeAliases
from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.store_names import lobby_code
from shutbox.parties.goes import day_code
from shutbox.parties.kind import Parties
from shutbox.solutions import Solutions
from shutbox.store.packed import updates_after_value
from shutbox.store.records import RoomSnapshot
from shutbox.tables.kind import Tables
from shutbox.transfers.kind import Transfers

# `list` leaves these out. They are the server's own, or last only minutes.
NOT_LISTED = (Blocks.name, Days.name, Transfers.name, CodeAliases.name)
# `restore` leaves these out. They work once, and may have been used since the backup.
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


def receives_results(code: str) -> bool:
    """Whether games send their results to the room with this code."""
    return code.startswith((lobby_code(""), day_code("")))
