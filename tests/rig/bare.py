"""Clients light enough that one process can be a thousand of them."""

import asyncio
import gzip
import json
import re
from contextlib import AsyncExitStack, suppress
from itertools import count
from time import monotonic
from typing import NamedTuple

import msgspec
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from shutbox_protocol import new_secret

PATIENCE_SECONDS = 300


class Answer(NamedTuple):
    status: int
    body: bytes

    def json(self):
        assert self.status < 400, self
        return json.loads(gzip.decompress(self.body) if self.body[:1] == b"\x1f" else self.body)


class Line:
    """A socket that keeps only the last message of each type."""

    def __init__(self, socket):
        self.socket, self.last, self.table, self.errors = socket, {}, {}, []
        self.on_message, self.heard_at = lambda message: None, monotonic()
        self._ids, self._answers, self._changed = count(1), {}, asyncio.Event()
        self.reader = asyncio.create_task(self._read())

    async def _read(self):
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                message = msgspec.msgpack.decode(frame)
                self.last[kind := message["type"]] = message
                self.heard_at = monotonic()
                if kind in ("snapshot", "update"):
                    self.table |= message.get("table") or message["changes"]
                elif kind in ("outline", "view"):
                    self.table |= message["party"]
                elif kind == "error":
                    self.errors.append(message)
                if "id" in message:
                    self._answers[message["id"]] = message
                self.on_message(message)
                self._changed.set()
        self._changed.set()

    async def until(self, check):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (result := check()):
                if self.reader.done():
                    raise ConnectionError(f"Closed with {self.socket.close_code}: {self.errors}")
                self._changed.clear()
                await self._changed.wait()
        return result

    async def ask(self, type, **fields):
        id = next(self._ids)
        await self.socket.send(msgspec.msgpack.encode({"type": type, "id": id, **fields}))
        return await self.until(lambda: self._answers.pop(id, None))

    async def do(self, type, **fields):
        answer = await self.ask(type, **fields)
        assert answer["type"] != "error", (type, answer)

    def move(self):
        """A command for the decision that this player is asked for, at a table or a party."""
        if "view" in self.last:
            turn = self.last.get("turn", {}).get("turn")
            is_asked = turn and turn["step"] == self.table["step"]
        else:
            turn, you = self.table["turn"], self.last["snapshot"]["you"]
            is_asked = turn and self.table["seats"][turn["seat"]]["player"] == you
        if is_asked and turn["moves"]:
            return {"type": "close", "step": turn["step"], "tiles": turn["moves"][0]}
        if is_asked and turn["can_roll"]:
            return {"type": "roll", "step": turn["step"], "count": turn["can_roll"][0]}
        return None

    def is_over(self):
        return self.table["phase"] == "finished"

    async def play_out(self):
        while (move := await self.until(lambda: self.is_over() or self.move())) is not True:
            await self.do(**move)


class Device(AsyncExitStack):
    """One person's connections, from `source`, or through a proxy on behalf of `address`."""

    def __init__(self, port, *, source="127.0.0.1", address=None, secret=None):
        super().__init__()
        self.port, self.source, self.secret = port, source, secret or new_secret()
        self.headers = {"X-Forwarded-For": address} if address else {}
        self._idle = []

    async def request(self, method, target, body=b"", **headers):
        """It reuses an idle connection, as a browser does. Empty headers are left out."""
        body = body if isinstance(body, bytes) else json.dumps(body, ensure_ascii=False).encode()
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers = {"Host": "box", "Shutbox-Secret": self.secret} | self.headers | headers
        headers |= {"Accept-Encoding": "gzip, br", "Content-Length": len(body)}
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items() if value != "")
        request = f"{method} {target} HTTP/1.1\r\n{head}\r\n".encode() + body
        while self._idle:
            with suppress(ConnectionError, EOFError):  # The server closes those that idle for long.
                return await self._ask(self._idle.pop(), request)
        return await self._ask(await self._connect(), request)

    async def _ask(self, connection, request):
        reader, writer = connection
        writer.write(request)
        async with asyncio.timeout(PATIENCE_SECONDS):
            said = (await reader.readuntil(b"\r\n\r\n")).lower()
            length = int(re.search(rb"content-length: (\d+)", said)[1])
            answer = Answer(int(said[9:12]), await reader.readexactly(length))
        if b"connection: close" in said:
            writer.close()
        else:
            self._idle.append(connection)
        return answer

    async def json(self, method, target, body=b""):
        return (await self.request(method, target, body)).json()

    async def open(self, path):
        socket = await connect(
            f"ws://127.0.0.1:{self.port}{path}",
            additional_headers=self.headers,
            local_addr=(self.source, 0),
            open_timeout=PATIENCE_SECONDS,
            ping_interval=None,
            compression=None,
            max_size=None,
            proxy=None,
        )
        line = Line(socket)
        self.push_async_callback(lambda: line.reader)
        self.callback(socket.transport.abort)
        return line

    async def enter(self, path, name=None):
        """Say `hello` at a table or a party, and with a name, sit down."""
        line = await self.open(path)
        await line.do("hello", secret=self.secret)
        if name:
            await line.do("sit", name=name)
        return line

    async def _connect(self):
        at = (self.source, 0)
        connection = await asyncio.open_connection("127.0.0.1", self.port, local_addr=at)
        self.callback(connection[1].close)  # This also keeps it from being collected while open.
        return connection
