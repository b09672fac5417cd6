"""Which of a lobby's games are most worth watching or joining. Pure."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from shutbox.lobbies.directory import people_at
from shutbox_protocol.messages import LobbyRow
from shutbox_protocol.parties.messages import PartyRow
from shutbox_protocol.table import MAX_SEATS
from shutbox_protocol.watching import Source


class Game(NamedTuple):
    source: Source
    kind: Literal["table", "party"] = "table"
    code: str | None = None
    lobby: str | None = None
    is_spare: bool = False


BOTS = Game("bots")
SPARE_BOTS = Game("bots", is_spare=True)  # to skip to, when there is no other game


def live_games(rows: Iterable[tuple[str, LobbyRow | PartyRow]]) -> list[Game]:
    """The best first. Each row comes with the name of its lobby."""
    playing = [(lobby, row) for lobby, row in rows if row.phase == "playing" and _people_in(row)]
    playing.sort(key=lambda each: _interest(each[1]), reverse=True)
    return [
        Game("live", "party" if isinstance(row, PartyRow) else "table", row.code, lobby)
        for lobby, row in playing
    ]


def table_to_join(tables: Iterable[LobbyRow]) -> LobbyRow | None:
    """The one at which most people wait. Quick play comes first, since it starts by itself."""
    waiting = [row for row in tables if row.free_seats and _people_in(row)]
    return max(waiting, key=lambda row: (row.quick, _people_in(row)), default=None)


def _people_in(row: LobbyRow | PartyRow) -> int:
    return row.size if isinstance(row, PartyRow) else len(people_at(row))


def _interest(row: LobbyRow | PartyRow) -> tuple[int, bool, float, int]:
    """People who play each other, then any contest, then a near finish, then a crowd."""
    players = row.size if isinstance(row, PartyRow) else sum(map(bool, row.seats))
    progress = min(1, row.round / row.rules.rounds)
    return min(_people_in(row), MAX_SEATS), players > 1, progress, row.watching
