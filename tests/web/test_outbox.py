"""Frames that go straight to the system's socket keep their place among those that wait."""

import asyncio
import socket
from types import SimpleNamespace

import pytest
import uvicorn
import uvloop
from uvicorn.server import ServerState
from websockets.client import ClientProtocol
from websockets.frames import Frame
from websockets.uri import parse_uri

from shutbox.web.outbox import SOCKETS_AT_ONCE, Outbox
from shutbox.web.uvicorn.accepting import SOCKET
from shutbox.web.uvicorn.shortcuts import ShortcutProtocol
from shutbox_protocol.errors import CloseCode


class Pair:
    """An outbox, and a client who reads only when told to, with little room between them."""

    async def open(self):
        loop = asyncio.get_running_loop()
        self.near, self.far = socket.socketpair()
        self.near.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        self.near.setblocking(False)
        self.far.setblocking(False)
        accepted = loop.create_future()

        async def app(scope, receive, send):
            await receive()
            await send({"type": "websocket.accept"})
            accepted.set_result(Outbox(scope, send, lambda code: None))
            await receive()

        config = uvicorn.Config(app, log_config=None, ws_ping_interval=None)
        self.protocol = ShortcutProtocol(config, ServerState(), {SOCKET: self.near})
        await loop.connect_accepted_socket(lambda: self.protocol, self.near)
        self.client, self.frames = ClientProtocol(parse_uri("ws://box/")), []
        self.client.send_request(self.client.connect())
        self.far.send(b"".join(self.client.data_to_send()))
        self.outbox = await accepted

    def take_in(self, data):
        self.client.receive_data(data)
        assert data and not self.client.parser_exc
        self.frames += [each for each in self.client.events_received() if isinstance(each, Frame)]

    async def read(self, count):
        while len(self.frames) < count:
            self.take_in(await asyncio.get_running_loop().sock_recv(self.far, 2**20))
        return [frame.data for frame in self.frames]


@pytest.fixture(params=[asyncio.new_event_loop, uvloop.new_event_loop], ids=["asyncio", "uvloop"])
def run(request):
    """Gives a scene a pair, on a loop of its own."""

    async def play(scene):
        pair = Pair()
        async with asyncio.timeout(20):
            await pair.open()
            with pair.far:
                await scene(pair)
            await pair.outbox.finish()
            await asyncio.gather(*pair.protocol.tasks)

    def run_here(scene):
        with asyncio.Runner(loop_factory=request.param) as runner:
            runner.run(play(scene))

    return lambda scene: asyncio.to_thread(run_here, scene)


async def test_no_frame_overtakes_the_end_of_one_that_did_not_fit(run):
    async def scene(pair):
        pair.outbox.send(b"a" * 30_000)
        pair.take_in(pair.far.recv(2**20))  # There is room again, before the loop has seen it.
        assert not pair.frames
        pair.outbox.send(b"b")
        assert await pair.read(2) == [b"a" * 30_000, b"b"]
        pair.outbox.send(b"c")
        pair.take_in(pair.far.recv(2**20))  # It has caught up, so this one didn't wait.
        assert pair.frames[-1].data == b"c"

    await run(scene)


async def test_frames_of_every_length_arrive_whole_and_in_order(run):
    async def scene(pair):
        payloads = [bytes([n]) * size for n, size in enumerate((0, 125, 126, 65_535, 65_536, 1))]
        for payload in payloads:
            pair.outbox.send(payload)
        assert await pair.read(len(payloads)) == payloads

    await run(scene)


async def test_the_last_of_a_crowd_waits_for_its_slice_and_nothing_overtakes_that(run):
    async def scene(pair):
        crowd = [SimpleNamespace(send=len)] * SOCKETS_AT_ONCE + [pair.outbox]
        pair.take_in(await asyncio.get_running_loop().sock_recv(pair.far, 2**20))  # the handshake
        slices = Outbox.broadcast(crowd, b"move")
        pair.outbox.send(b"ok")
        assert next(slices)
        with pytest.raises(BlockingIOError):
            pair.far.recv(1)
        assert not next(slices)
        assert await pair.read(2) == [b"move", b"ok"]
        Outbox.broadcast(crowd, b"last")
        pair.outbox.close(CloseCode.NOT_FOUND)
        assert (await pair.read(4))[2:] == [b"last", (4404).to_bytes(2)]

    await run(scene)


async def test_nothing_follows_the_close_of_a_server_that_is_stopping(run):
    async def scene(pair):
        pair.protocol.shutdown()
        pair.outbox.send(b"late")
        assert not pair.far.recv(2**20).endswith(b"late")

    await run(scene)
