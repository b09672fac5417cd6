"""One table under load: its sockets, and whether each hears every update."""

import asyncio
from contextlib import suppress
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from shutbox_protocol import Refusal, new_secret
from shutbox_protocol.calls import request_table
from shutbox_protocol.codec import encode
from shutbox_protocol.links import Link

ANSWER_SECONDS = 10
ROUNDS = 20


class Gap(Exception):
    """A socket got an update that did not follow the last."""


class LoadedTable:
    """Its sockets never reconnect, since that would hide what is being measured."""

    def __init__(self) -> None:
        self.turn: dict[str, Any] | None = None
        self._sockets: list[ClientConnection] = []
        self._readers: list[asyncio.Task[None]] = []
        self._seq = 0  # the update that every socket should hear next
        self._behind: set[ClientConnection] = set()
        self._failure: Exception | None = None
        self._settled = asyncio.Event()

    async def open(self, server: str, players: int, spectators: int) -> None:
        host = new_secret()
        link = await request_table(server, host, title="Load test", rules={"rounds": ROUNDS})
        self._seq, url = 1, Link.parse(link).socket
        for number in range(players + spectators):
            socket = await connect(url, compression=None, ping_interval=None, close_timeout=1)
            self._sockets.append(socket)
            self._readers.append(asyncio.create_task(self._read(socket)))
            self._behind = {socket}
            await self._ask(socket, {"type": "hello", "secret": new_secret() if number else host})
            if number < players:
                await self._change(socket, {"type": "sit", "name": "Load test"})
        await self._change(self._sockets[0], {"type": "start"})

    async def move(self) -> None:
        """Return once the last socket has heard of it."""
        assert self.turn
        moves, step = self.turn["moves"], self.turn["step"]
        move = {"type": "close", "tiles": moves[0]} if moves else {"type": "roll", "count": 2}
        await self._change(self._sockets[self.turn["seat"]], {**move, "step": step})

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))
        await asyncio.gather(*self._readers)

    async def _change(self, socket: ClientConnection, command: dict[str, Any]) -> None:
        self._seq += 1
        self._behind = set(self._sockets)
        await self._ask(socket, command)

    async def _ask(self, socket: ClientConnection, command: dict[str, Any]) -> None:
        if not self._failure:
            self._settled.clear()
            async with asyncio.timeout(ANSWER_SECONDS):
                with suppress(ConnectionClosed):  # Its reader knows why.
                    await socket.send(encode(command))
                await self._settled.wait()
        if self._failure:
            raise self._failure

    async def _read(self, socket: ClientConnection) -> None:
        seq = 0
        try:
            while True:
                message = msgspec.msgpack.decode(await socket.recv(decode=False))
                if message["type"] == "error":
                    raise Refusal(message["code"], message["message"])
                if message["type"] == "update" and message["seq"] != seq + 1:
                    raise Gap(f"Update {message['seq']} came after {seq}.")
                if message["type"] in ("snapshot", "update"):
                    seq = message["seq"]
                    self._heard(socket, seq, message.get("table") or message["changes"])
        except Exception as error:
            self._failure = self._failure or error
            self._settled.set()

    def _heard(self, socket: ClientConnection, seq: int, fields: dict[str, Any]) -> None:
        if seq == self._seq and socket in self._behind:
            self._behind.remove(socket)
            if not self._behind:
                self.turn = fields.get("turn", self.turn)
                self._settled.set()
