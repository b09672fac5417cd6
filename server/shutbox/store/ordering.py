"""The order of a lobby's list and of the directory, which is the same in every store."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from shutbox.store.contracts import LOBBY_ROWS
from shutbox.store.records import Section

Room = TypeVar("Room")
_RANKS_A_PERSON = 10**10  # more than any time in seconds


def fill_list(
    newest_in: Callable[[Section], Iterable[tuple[str, Room]]], per_maker: int | None
) -> list[Room]:
    """The rooms that a lobby's list shows. `newest_in` yields a section's (maker, room) pairs."""
    rooms: list[Room] = []
    made: Counter[str] = Counter()
    for section in Section:
        limit = LOBBY_ROWS + (len(rooms) if section == Section.PLAYING else 0)
        for maker, room in newest_in(section):
            if len(rooms) == limit:
                break
            made[maker] += 1
            if per_maker is None or made[maker] <= per_maker:
                rooms.append(room)
    return rooms


def rank_of(crowd: int, now_ms: int) -> int:
    """One number that orders the directory by crowd, and then by time."""
    return crowd * _RANKS_A_PERSON + now_ms // 1000


def crowd_of(rank: int) -> int:
    return rank // _RANKS_A_PERSON
