"""The kinds of room, for whatever reads a whole store."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from shutbox.admin.backups.statuses import StatusesKind
from shutbox.admin.moderation.words import WordsKind
from shutbox.admin.record import RecordKind
from shutbox.admin.reports.flags import FlagsKind
from shutbox.admin.status.activity import ActivityKind
from shutbox.challenges.kind import Challenges, Days
from shutbox.engine.kind import Kind
from shutbox.engine.lone_rooms import LoneKind
from shutbox.engine.values import label_of, state_of
from shutbox.lobbies.blocks import Blocks
from shutbox.lobbies.codes import CodeAliases
from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.staff import StaffKind
from shutbox.parties.kind import Parties
from shutbox.people.kind import Persons
from shutbox.people.pointers import Pointers
from shutbox.people.sockets import Notices
from shutbox.progress.kinds import Reports, Terms
from shutbox.solutions import Solutions
from shutbox.store.contracts import Damaged
from shutbox.store.packed import updates_after_value
from shutbox.store.records import RoomSnapshot
from shutbox.tables.kind import Tables
from shutbox.tables.recent import RecentMatches

LONE_KINDS: tuple[LoneKind[Any], ...] = (
    WordsKind(),
    Blocks(),
    StaffKind(),
    FlagsKind(),
    StatusesKind(),
    RecordKind(),
    ActivityKind(),
)
# Servers write these by themselves, so they count as no moves, and any two stores differ in them.
STATUS_ROOMS = (ActivityKind.code, StatusesKind.code)
# An earlier release stored these for ten minutes. Nothing reads them, and they are not damaged.
RETIRED_KIND = "transfer"
# `list` and a search leave these out. They are the server's own.
NOT_LISTED = (
    *(kind.name for kind in (Days, CodeAliases, Pointers, Notices, Terms, Reports)),
    *(kind.name for kind in LONE_KINDS),
    RecentMatches.name,
    RETIRED_KIND,
)


@cache
def readers() -> Mapping[str, Kind[Any, Any]]:
    """Every kind, by name."""
    kinds: tuple[Kind[Any, Any], ...] = (
        Tables(Solutions(), pause_ms=0, limits_history=False),
        Parties(pause_ms=0, limits_history=False),
        Lobbies(keep_ms=0),
        Challenges(keep_ms=0),
        Days(keep_ms=0),
        CodeAliases(),
        Persons(keep_ms=0),
        Pointers(),
        Notices(),
        RecentMatches(),
        Terms(lobby_ms=0),
        Reports(lobby_ms=0),
        *LONE_KINDS,
    )
    return {kind.name: kind for kind in kinds}


def listed_state(value: bytes, later: list[bytes]) -> object:
    """None for one of the server's own rooms. Raises `Damaged` or `RoomLost`."""
    if (name := label_of(value).kind) in NOT_LISTED:
        return None
    if not (kind := readers().get(name)):
        raise Damaged("its kind is unknown")
    return state_of(kind, value, later)


def state_in(kind: Kind[Any, Any], room: RoomSnapshot) -> Any:
    return state_of(kind, room.value, updates_after_value(room))
