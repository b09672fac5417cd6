"""The connection that listens to channels, and notices when it has gone deaf."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from redis.asyncio.connection import AbstractConnection

from shutbox.store.contract import TIMEOUT_SECONDS
from shutbox.store.redis.link import LINK_ERRORS, Command, Connector, drop, send

PING_SECONDS = 1.0
SILENCE_SECONDS = 4.0
_RECONNECT_SECONDS = 0.25

Listener = Callable[[bytes | None], None]
"""Gets each message, and None whenever the subscription begins, since some may be missed."""

log = logging.getLogger(__name__)


class Subscriber:
    """With each channel it takes a silent one, that name and then `mark`. By counting both, a
    script can tell whether anyone else is listening.
    """

    def __init__(self, connect: Connector, mark: bytes) -> None:
        self._connect = connect
        self._mark = mark
        self._listeners: dict[bytes, Listener] = {}
        self._changed: set[bytes] = set()
        self._wake = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._task = asyncio.create_task(self._stay_subscribed())

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    def listen(self, channel: bytes, listener: Listener | None) -> None:
        if listener:
            self._listeners[channel] = listener
        else:
            del self._listeners[channel]
        self._changed.add(channel)
        self._wake.set()

    async def _stay_subscribed(self) -> None:
        # A task group that is cancelled as its link breaks raises only the link's error.
        while self._task and not self._task.cancelling():
            connection = self._connect()
            self._changed = set(self._listeners)
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS):
                    await connection.connect()
                async with asyncio.timeout(SILENCE_SECONDS) as silence, asyncio.TaskGroup() as both:
                    both.create_task(self._write(connection))
                    both.create_task(self._read(connection, silence))
            except* LINK_ERRORS as errors:
                log.debug("The subscription to Redis broke: %r", errors.exceptions[0])
            finally:
                await drop(connection)
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _write(self, connection: AbstractConnection) -> None:
        verb = {True: "SUBSCRIBE", False: "UNSUBSCRIBE"}
        # redis-py reconnects unseen when it is asked to write to a closed connection.
        while connection.is_connected:
            self._wake.clear()
            changed, self._changed = self._changed, set()
            commands: list[Command] = [
                (verb[channel in self._listeners], channel, channel + self._mark)
                for channel in changed
            ]
            await send(connection, [*commands, ("PING",)])
            with suppress(TimeoutError):
                async with asyncio.timeout(PING_SECONDS):
                    await self._wake.wait()
        raise ConnectionError("the connection was closed")

    async def _read(self, connection: AbstractConnection, silence: asyncio.Timeout) -> None:
        loop = asyncio.get_running_loop()
        while True:
            match await connection.read_response():
                case [b"message", channel, message]:
                    self._tell(channel, message)
                case [b"subscribe", channel, _]:
                    self._tell(channel, None)
                case [b"pong", _] | b"PONG" if not silence.expired():
                    silence.reschedule(loop.time() + SILENCE_SECONDS)

    def _tell(self, channel: bytes, message: bytes | None) -> None:
        if listener := self._listeners.get(channel):
            try:
                listener(message)
            except Exception:
                log.exception("A message on %r could not be handled.", channel)
