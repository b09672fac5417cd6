"""Messages between instances, by Redis's pub/sub.

A room's message begins with a letter: U for an update, R for a relayed frame, A for a change of
attendance, or X for the room's removal.
"""

import asyncio
import struct
from collections.abc import Callable
from functools import partial

from shutbox.store.contracts import Watcher
from shutbox.store.records import TOKEN_BYTES
from shutbox.store.redis.client import Client

_COMMITTED = struct.Struct(f">x{TOKEN_BYTES}s{TOKEN_BYTES}sII")


class RedisMessages:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._groups = client.groups

    def watch_room(self, code: str, watcher: Watcher | None) -> None:
        listener = partial(self._tell, watcher) if watcher else None
        group = self._groups.of(code)
        self._client.nodes.listen(group, f"{group.channels}t:{code}".encode(), listener)

    def watch_lobby(self, name: str, changed: Callable[[], None] | None) -> None:
        """Listens in every group, since each has its own part of the list."""
        listener = (lambda _: changed()) if changed else None
        for group in self._groups.all:
            self._client.nodes.listen(group, f"{group.channels}l:{name}".encode(), listener)

    def announce(self, lobby: str) -> None:
        self._client.publish(self._groups.of(lobby), f"l:{lobby}", b"")

    def relay(self, code: str, frame: bytes) -> None:
        self._client.publish(
            self._groups.of(code), f"t:{code}", b"R" + self._client.instance + frame
        )

    async def deafness(self, patience: float) -> str | None:
        """A node that is down doesn't count, since it has no messages to miss."""
        nodes = self._client.nodes
        live = [node for node in nodes.all() if not node.is_silent()]
        reasons = await asyncio.gather(*(node.subscriber.deafness(patience) for node in live))
        deaf = (why for node, why in zip(live, reasons, strict=True) if node in nodes.all())
        return next(filter(None, deaf), None)

    def _tell(self, watcher: Watcher, message: bytes | None) -> None:
        instance = self._client.instance
        if message is None or message == b"X":
            watcher.may_be_behind()
        elif message.startswith((self._client.tokens.prefix, instance), 1):
            pass  # This instance sent it, and knows.
        elif message.startswith(b"U"):
            token, before, seq, size = _COMMITTED.unpack_from(message)
            split = _COMMITTED.size + size
            watcher.committed(before, token, seq, message[split:], message[_COMMITTED.size : split])
        elif message.startswith(b"R"):
            watcher.relayed(message[1 + len(instance) :])
        elif message.startswith(b"A"):
            watcher.attendance_changed()
