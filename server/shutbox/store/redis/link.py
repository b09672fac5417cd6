"""One connection to Redis, which is replaced when it fails or goes silent."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import hiredis
from redis.asyncio.connection import AbstractConnection, ConnectionPool
from redis.exceptions import (
    NoScriptError,
    ReadOnlyError,
    RedisClusterException,
    RedisError,
    ResponseError,
)

from shutbox.store.contracts import TIMEOUT_SECONDS, Unavailable
from shutbox.store.redis.scripts import scripts
from shutbox.store.redis.urls import Address

Argument = str | bytes | int
Command = tuple[Argument, ...]
Connector = Callable[[], AbstractConnection]

LINK_ERRORS = (RedisError, RedisClusterException, OSError, TimeoutError)
_TRIES = 2


def connector(options: dict[str, Any], address: Address | None) -> Connector:
    """Makes connections that never retry or time out by themselves, whatever the URL says.

    redis-py would silently resend and resubscribe, and we need to know of every break.
    """
    options = {
        **{name: value for name, value in options.items() if not name.startswith("sentinel_")},
        **({"host": address[0], "port": address[1]} if address else {}),
        "protocol": 2,
        "socket_timeout": None,
        "socket_connect_timeout": TIMEOUT_SECONDS,
        "retry_on_timeout": False,
        "health_check_interval": 0,
        "decode_responses": False,
    }
    connect: Connector = ConnectionPool(**options).make_connection
    return connect


async def drop(connection: AbstractConnection) -> None:
    with suppress(*LINK_ERRORS):
        await connection.disconnect(nowait=True)


async def send(connection: AbstractConnection, commands: list[Command]) -> None:
    # redis-py's own packing would look at each argument in Python.
    packed = [hiredis.pack_command(command) for command in commands]  # type: ignore[arg-type]
    await connection.send_packed_command(b"".join(packed), False)


class Link:
    """For one caller at a time, and for commands that are safe to send twice."""

    def __init__(self, connect: Connector) -> None:
        self._connection = connect()

    async def exchange(self, commands: list[Command], *, blocks_ms: int = 0) -> list[Any]:
        """Send the commands together. A reply that is an error is returned in its place.

        `blocks_ms` is added to the time limit, for a command that blocks.
        """
        for _ in range(_TRIES):
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS / _TRIES + blocks_ms / 1000):
                    replies = await self._pipeline(commands)
                    if any(isinstance(reply, NoScriptError) for reply in replies):
                        loads: list[Command] = [
                            ("SCRIPT", "LOAD", script.text) for script in scripts().values()
                        ]
                        replies = (await self._pipeline(loads + commands))[len(loads) :]
                    return replies
            except LINK_ERRORS as error:
                await self.close()
                failure = error
        raise Unavailable(str(failure) or "Redis did not answer in time") from failure

    async def close(self) -> None:
        await drop(self._connection)

    async def _pipeline(self, commands: list[Command]) -> list[Any]:
        connection = self._connection
        await send(connection, commands)
        replies = []
        for _ in commands:
            try:
                replies.append(await connection.read_response())
            except ResponseError as error:
                if isinstance(error, ReadOnlyError) or "READONLY" in str(error):
                    raise  # Reconnect: after a failover, the host name leads to the new primary.
                replies.append(error)
        return replies
