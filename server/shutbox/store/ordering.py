"""Which of a lobby's rooms its list has room for."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from shutbox.store.contracts import LOBBY_ROWS
from shutbox.store.records import Section

Room = TypeVar("Room")
_SECONDS = 10**10


def fill_list(
    newest_in: Callable[[Section], Iterable[tuple[str, Room]]], per_maker: int | None
) -> list[Room]:
    """`newest_in` gives a section's rooms with their makers, and is read no further than needed."""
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
    return crowd * _SECONDS + now_ms // 1000


def crowd_of(rank: int) -> int:
    return rank // _SECONDS
