"""uvicorn's server, which here accepts a connection only when it has a file to spare for it."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from shutbox.web.limits import MAX_WAITING_FOR_AN_ADDRESS
from shutbox.web.notices import Notice
from shutbox.web.shares import Share
from shutbox.web.uvicorn.heads import SHARE, LimitedHeadProtocol

SOCKET = "shutbox.socket"  # its name in a connection's state
IDLE_SECONDS_WHEN_FULL = 1
CONNECTION_SECONDS = 0.0001  # what it costs to accept one and to close it
_PAUSE_SECONDS = 0.02
# Enough that a busy loop keeps up with a crowd, and few enough that workers share it.
_ACCEPTED_AT_ONCE = 16

log = logging.getLogger(__name__)


class CappedServer(uvicorn.Server):
    """The event loop would accept until no file was left, not even one for the store.

    Connections past `most_connections` wait in the system's queue. Those of an address that is
    past its share wait unread. `payer_at` says whose share a peer's connection is charged to.
    """

    def __init__(
        self,
        config: uvicorn.Config,
        most_connections: int,
        payer_at: Callable[[str], Callable[[], Share]],
    ) -> None:
        super().__init__(config)
        self._payer_at = payer_at
        self._held: set[asyncio.Task[None]] = set()
        self._most_connections = most_connections
        self._full = Notice(log)
        self._failed = Notice(log)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        assert sockets
        (listener,) = sockets
        listener.setblocking(False)
        self._accepting = asyncio.create_task(self._accept_from(listener))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._accepting.cancel()
        with suppress(asyncio.CancelledError):
            await self._accepting
        for task in self._held:
            task.cancel()
        await asyncio.gather(*self._held, return_exceptions=True)
        await super().shutdown(sockets)

    async def _accept_from(self, listener: socket.socket) -> None:
        loop = asyncio.get_running_loop()
        while True:
            room = min(await self._room(), _ACCEPTED_AT_ONCE)
            try:
                accepted = [await loop.sock_accept(listener)]
            except ConnectionError:
                continue  # The caller hung up while it waited.
            except OSError as error:
                self._failed.give(f"Can't accept a connection: {error.strerror}.")
                await asyncio.sleep(_PAUSE_SECONDS)
                continue
            with suppress(OSError):
                while len(accepted) < room:
                    accepted.append(listener.accept())
            await asyncio.gather(
                *(self._take(connection, peer[0]) for connection, peer in accepted)
            )

    async def _take(self, connection: socket.socket, host: str) -> None:
        payer = self._payer_at(host)
        (share := payer()).charge(CONNECTION_SECONDS)
        if share.may_play():
            await self._serve_connection(connection, payer)
        elif share.waiting() >= MAX_WAITING_FOR_AN_ADDRESS:
            connection.close()
        else:
            self._held.add(task := asyncio.create_task(self._serve_in_turn(connection, payer)))
            task.add_done_callback(self._held.discard)

    async def _serve_in_turn(self, connection: socket.socket, payer: Callable[[], Share]) -> None:
        try:
            await payer().turn_to_play()
        except asyncio.CancelledError:
            connection.close()
            raise
        await self._serve_connection(connection, payer)

    async def _room(self) -> int:
        """Wait until there is room, and return how much."""
        connections = self.server_state.connections
        while len(connections) + len(self._held) >= self._most_connections:
            self._full.give(
                f"All {self._most_connections} connections that the limit on open files allows "
                "are in use. Idle ones are closed, and new ones wait. Raise it with ulimit -n."
            )
            for connection in list(connections):
                if isinstance(connection, LimitedHeadProtocol):
                    connection.drop_if_idle_for(IDLE_SECONDS_WHEN_FULL)
            await asyncio.sleep(_PAUSE_SECONDS)
        return self._most_connections - len(connections) - len(self._held)

    async def _serve_connection(
        self, connection: socket.socket, payer: Callable[[], Share]
    ) -> None:
        try:
            # Only uvloop sets this by itself. Without it, an `ok` waits 40 ms behind its update.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            connection.setblocking(False)
            state = {SOCKET: connection, SHARE: payer}
            await asyncio.get_running_loop().connect_accepted_socket(
                lambda: LimitedHeadProtocol(self.config, self.server_state, state), connection
            )
        except Exception as error:  # One bad connection must not end the accepting of others.
            connection.close()
            if not isinstance(error, OSError):
                log.exception("A connection could not be set up.")
