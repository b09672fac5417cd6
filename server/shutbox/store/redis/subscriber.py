"""The connection that listens to channels, and notices when it has gone deaf."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic

from redis.asyncio.connection import AbstractConnection

from shutbox.store.contracts import TIMEOUT_SECONDS, Unavailable
from shutbox.store.redis.keys import PREFIX
from shutbox.store.redis.link import LINK_ERRORS, Command, Connector, drop, send

PING_SECONDS = 1.0
CHECK_SECONDS = 2.0
# With no listeners, a break loses nothing, so checks are rare. The first listener brings one on.
IDLE_SECONDS = 15.0
_RECONNECT_SECONDS = 0.25

Listener = Callable[[bytes | None], None]
"""Gets each message. None means that the subscription has begun, and some may have been missed."""

log = logging.getLogger(__name__)


class Subscriber:
    """Keeps one connection subscribed, on the Redis that takes the writes.

    A commit is published only if another instance listens. So each instance also subscribes to a
    twin of each channel, named `CHANNEL INSTANCE`, and `commit.lua` compares the two counts.
    """

    def __init__(
        self,
        connect: Connector,
        instance: bytes,
        count_on_primary: Callable[[bytes], Awaitable[int]],
        *,
        is_cluster: bool,
    ) -> None:
        self._connect = connect
        self._twin_suffix = b" " + instance
        # In a Cluster, a message on a plain channel would be sent to every node.
        self._verbs = ("SUNSUBSCRIBE", "SSUBSCRIBE") if is_cluster else ("UNSUBSCRIBE", "SUBSCRIBE")
        self._count_on_primary = count_on_primary
        self._listeners: dict[bytes, Listener] = {}
        self._changed: set[bytes] = set()
        self._wake = asyncio.Event()
        self._subscribed = asyncio.Event()
        self._has_listeners = asyncio.Event()
        self._answered = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._last_break = "it has not subscribed yet"

    def start(self) -> None:
        self._task = asyncio.create_task(self._stay_subscribed())

    async def stop(self) -> None:
        if self._task:
            await end(self._task)

    def listen(self, channel: bytes, listener: Listener | None) -> None:
        if listener:
            self._listeners[channel] = listener
            self._has_listeners.set()
        else:
            del self._listeners[channel]
            if not self._listeners:
                self._has_listeners.clear()
        self._changed.add(channel)
        self._wake.set()

    async def deafness(self, patience: float) -> str | None:
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await self._subscribed.wait()
        return None if self._subscribed.is_set() else self._last_break

    async def _stay_subscribed(self) -> None:
        while True:
            connection, next_try_at = self._connect(), monotonic() + _RECONNECT_SECONDS
            try:
                await self._serve(connection)
            except Exception as error:
                self._last_break = str(error) or "Redis went silent"
                if not isinstance(error, LINK_ERRORS):
                    log.exception("The subscription to Redis failed, and will begin again.")
            finally:
                await drop(connection)
            await asyncio.sleep(next_try_at - monotonic())

    async def _serve(self, connection: AbstractConnection) -> None:
        """Listen until the connection breaks.

        Not with a `TaskGroup`: before Python 3.13, a failed child leaves its parent half cancelled.
        """
        own = f"{PREFIX}i:{secrets.token_hex(8)}".encode()
        async with asyncio.timeout(TIMEOUT_SECONDS):
            await connection.connect()
            await send(connection, [("SUBSCRIBE", own)])
            await connection.read_response()
            await self._require_primary(own)
        self._changed = set(self._listeners)
        work = (self._write(connection), self._read(connection), self._keep_checking(own))
        jobs = [asyncio.create_task(job) for job in work]
        self._subscribed.set()
        try:
            done, _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            self._subscribed.clear()
            await end(*jobs)

    async def _keep_checking(self, own: bytes) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(IDLE_SECONDS):
                    await self._has_listeners.wait()
            await self._require_primary(own)

    async def _require_primary(self, own: bytes) -> None:
        """After a failover this connection is still alive, but the new primary doesn't count it."""
        with suppress(Unavailable):
            if not await self._count_on_primary(own):
                raise ConnectionError("its subscription is not on the Redis that takes the writes")

    async def _write(self, connection: AbstractConnection) -> None:
        # redis-py silently reconnects when it is asked to write to a closed connection.
        while connection.is_connected:
            self._wake.clear()
            changed, self._changed = self._changed, set()
            commands: list[Command] = [
                (self._verbs[channel in self._listeners], channel, channel + self._twin_suffix)
                for channel in changed
            ]
            self._answered.clear()
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await send(connection, [*commands, ("PING",)])
                await self._answered.wait()
            with suppress(TimeoutError):
                async with asyncio.timeout(PING_SECONDS if self._listeners else IDLE_SECONDS):
                    await self._wake.wait()
        raise ConnectionError("the connection was closed")

    async def _read(self, connection: AbstractConnection) -> None:
        while True:
            match await connection.read_response():
                case [b"message" | b"smessage", channel, message]:
                    self._tell(channel, message)
                case [b"subscribe" | b"ssubscribe", channel, _]:
                    self._tell(channel, None)
                case [b"sunsubscribe", channel, _] if channel in self._listeners:
                    self.listen(channel, self._listeners[channel])  # Its slot may have moved.
                case [b"pong", _] | b"PONG":
                    self._answered.set()

    def _tell(self, channel: bytes, message: bytes | None) -> None:
        if listener := self._listeners.get(channel):
            try:
                listener(message)
            except Exception:
                log.exception("A message on %r could not be handled.", channel)


async def end(*tasks: asyncio.Task[None]) -> None:
    """Cancel these until they end, since a library can swallow a cancellation."""
    while running := [task for task in tasks if task.cancel()]:
        await asyncio.wait(running, timeout=_RECONNECT_SECONDS)
    await asyncio.gather(*tasks, return_exceptions=True)
