"""Messages between instances, by Redis's pub/sub. Each begins with a letter for what it is."""

import struct
from collections.abc import Callable
from functools import partial

from shutbox.store.contracts import Watcher
from shutbox.store.redis.client import Client
from shutbox.store.redis.link import Connector
from shutbox.store.redis.subscriber import Subscriber
from shutbox.store.tokens import TOKEN_BYTES

_COMMITTED = struct.Struct(f">x{TOKEN_BYTES}s{TOKEN_BYTES}sII")


class RedisMessages:
    def __init__(self, client: Client, connect: Connector) -> None:
        self._client = client
        self._channels = client.channels
        self.subscriber = Subscriber(
            connect, f"{client.channels}i:".encode(), b" " + client.instance, self.listeners_of
        )

    def watch_room(self, code: str, watcher: Watcher | None) -> None:
        listener = partial(self._tell, watcher) if watcher else None
        self.subscriber.listen(f"{self._channels}t:{code}".encode(), listener)

    def watch_lobby(self, name: str, changed: Callable[[], None] | None) -> None:
        listener = (lambda _: changed()) if changed else None
        self.subscriber.listen(f"{self._channels}l:{name}".encode(), listener)

    def announce(self, lobby: str) -> None:
        self._client.send("PUBLISH", f"{self._channels}l:{lobby}", "")

    def relay(self, code: str, frame: bytes) -> None:
        message = b"R" + self._client.instance + frame
        self._client.send("PUBLISH", f"{self._channels}t:{code}", message)

    async def deafness(self, patience: float) -> str | None:
        return await self.subscriber.deafness(patience)

    async def listeners_of(self, channel: bytes) -> int:
        return int((await self._client.call("PUBSUB", "NUMSUB", channel))[1])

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
