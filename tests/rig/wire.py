"""Talking to a real server, with a MessagePack library that is not the server's own."""

import asyncio
from contextlib import AsyncExitStack, suppress
from itertools import count

import httpx
import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from shutbox_protocol import new_secret

# Making one for each client would take longer than most tests' requests.
_TLS = httpx.create_ssl_context(trust_env=False)


class Wire:
    """A bare socket that never reconnects. It keeps all it hears, and fails on a gap."""

    def __init__(self, socket, secret=None):
        self.socket, self.secret = socket, secret
        self.heard, self.table, self.seq, self.you = [], None, None, None
        self._ids = count(1)
        self._changed = asyncio.Event()
        self.reader = asyncio.create_task(self._read())
        self.reader.add_done_callback(lambda _: self._changed.set())

    async def _read(self):
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                self.heard.append(message := msgpack.unpackb(frame))
                if message["type"] == "snapshot":
                    self.table, self.seq, self.you = (
                        message["table"],
                        message["seq"],
                        message["you"],
                    )
                elif message["type"] == "update":
                    assert message["seq"] == self.seq + 1
                    self.table, self.seq = self.table | message["changes"], message["seq"]
                self._changed.set()

    def all(self, type):
        return [message for message in self.heard if message["type"] == type]

    def last(self, type):
        return next((m for m in reversed(self.heard) if m["type"] == type), {})

    def events(self, type):
        return [e for update in self.all("update") for e in update["events"] if e["type"] == type]

    async def until(self, check, seconds=20):
        async with asyncio.timeout(seconds):
            while not (result := check()):
                if self.reader.done():
                    self.reader.result()
                    raise ConnectionError(
                        f"Closed with {self.socket.close_code}: {self.heard[-2:]}"
                    )
                self._changed.clear()
                await self._changed.wait()
        return result

    async def follows_until(self, check, seconds=20):
        """For what may take many moves. The time limit is for each message on the way."""
        while not check():
            count = len(self.heard)
            await self.until(lambda count=count: len(self.heard) > count, seconds)

    async def reaches(self, seq):
        await self.until(lambda: self.seq >= seq)

    async def send(self, type, **fields):
        """Send a command, and return its id."""
        id = next(self._ids)
        await self.socket.send(msgpack.packb({"type": type, "id": id, **fields}))
        return id

    async def answer(self, id):
        return await self.until(
            lambda: next((m for m in reversed(self.heard) if m.get("id") == id), None)
        )

    async def ask(self, type, **fields):
        """Send a command, and return "ok" or its error's code."""
        answer = await self.answer(await self.send(type, **fields))
        return answer.get("code", answer["type"])

    async def do(self, type, **fields):
        assert await self.ask(type, **fields) == "ok", self.last("error")

    def next_move(self):
        turn = self.table["turn"]
        if turn["moves"]:
            return {"type": "close", "step": turn["step"], "tiles": turn["moves"][0]}
        return {"type": "roll", "step": turn["step"], "count": 2}

    def is_in_turn(self):
        turn = self.table["turn"]
        return bool(turn) and self.table["seats"][turn["seat"]]["player"] == self.you

    async def move(self):
        await self.do(**self.next_move())

    async def play_out(self, *, badly=False):
        """`badly` closes as many low tiles as it can, which is nearly always a mistake."""
        while True:
            await self.follows_until(lambda: self.table["phase"] == "finished" or self.is_in_turn())
            if not (turn := self.table["turn"]):
                return
            worst = {"tiles": turn["moves"][-1]} if badly and turn["moves"] else {}
            await self.do(**self.next_move() | worst)

    async def closed(self, seconds=20):
        async with asyncio.timeout(seconds):
            await self.reader
        return self.socket.close_code

    async def close(self):
        await self.socket.close()
        await self.reader


class Asker:
    """Has the routes under one path. A subclass's `ask` gives the bare response."""

    async def do(self, method, path="", body=None, **options):
        response = await self.ask(method, path, body, **options)
        assert response.is_success, response.text
        return response.json()

    async def refusal(self, method, path="", body=None, **options):
        """Its code and reason."""
        response = await self.ask(method, path, body, **options)
        assert response.is_error, response.text
        return response.json()["code"], response.json().get("reason")


class Visitors(AsyncExitStack):
    """Makes requests and sockets, and closes them all at the end of a test."""

    async def __aenter__(self):
        client = httpx.AsyncClient(timeout=20, trust_env=False, verify=_TLS)
        self.http = await self.enter_async_context(client)
        self.host_secret = new_secret()
        return self

    async def get(self, server, path, **params):
        return await self.http.get(server.url + path, params=params or None)

    async def post(self, server, path, secret=None, headers=None, **request):
        headers = {"Authorization": f"Bearer {secret or self.host_secret}"} | (headers or {})
        return await self.http.post(server.url + path, headers=headers, **request)

    async def create(self, server, **options):
        response = await self.post(server, "/api/tables", json=options)
        assert response.status_code == 201, response.text
        return response.json()["code"]

    async def state(self, server, code):
        return (await self.get(server, f"/api/tables/{code}")).json()

    async def history(self, server, code):
        updates = []
        while True:
            page = (
                await self.get(server, f"/api/tables/{code}/history", after=len(updates))
            ).json()
            updates += page["updates"]
            if not page["more"]:
                return updates

    async def connect(self, server, path, secret=None, **options):
        url = "ws" + server.url.removeprefix("http") + path
        socket = await connect(url, close_timeout=0.5, ping_interval=None, proxy=None, **options)
        self.push_async_callback((wire := Wire(socket, secret)).close)
        return wire

    async def watch(self, server, code, secret=None, **options):
        wire = await self.connect(server, f"/ws/tables/{code}", secret, **options)
        await wire.do("hello", secret=secret)
        return wire

    async def sit(self, server, code, secret=None):
        wire = await self.watch(server, code, secret or new_secret())
        await wire.do("sit", name="Player", entropy="e1")
        return wire

    async def table(self, *servers, **options):
        """A new table with a player on each of `servers`. The first is its host."""
        code = await self.create(servers[0], **options)
        wires = [await self.sit(servers[0], code, self.host_secret)]
        wires += [await self.sit(server, code) for server in servers[1:]]
        return code, *wires

    async def match(self, *servers, **options):
        code, *wires = await self.table(*servers, **options)
        await wires[0].do("start")
        for wire in wires:
            await wire.until(lambda wire=wire: wire.table["turn"])
        return code, *wires
