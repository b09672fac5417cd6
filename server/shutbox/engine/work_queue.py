"""How one part of the engine leaves work for another, without either knowing the other."""

import asyncio
from collections.abc import Iterable
from itertools import islice
from typing import Generic, TypeVar

Item = TypeVar("Item")


class WorkQueue(Generic[Item]):
    """First come, first served. An item waits at most once, which bounds the queue."""

    def __init__(self, woken: asyncio.Event) -> None:
        self._items: dict[Item, None] = {}
        self.woken = woken
        self.is_closed = False

    def __len__(self) -> int:
        return len(self._items)

    def add(self, item: Item) -> None:
        if not self._items:
            self.woken.set()
        self._items[item] = None

    def extend(self, items: Iterable[Item]) -> None:
        for item in items:
            self.add(item)

    def close(self) -> None:
        """Its worker ends when it is empty, so nothing that needs an answer may be added."""
        self.is_closed = True
        self.woken.set()

    def take(self, most: int) -> list[Item]:
        taken = list(islice(self._items, most))
        for item in taken:
            del self._items[item]
        return taken
