"""A socket is not blamed for a pong that the server has yet to read."""

import asyncio
import socket

import pytest
import uvicorn
from websockets.asyncio.client import connect

from shutbox.web.shares import Share
from shutbox.web.shortcut import shortcut_in
from shutbox.web.uvicorn.accepting import SOCKET, CappedServer
from shutbox.web.uvicorn.guards import SLICE_BYTES
from shutbox.web.uvicorn.shortcuts import ShortcutProtocol
from tests.rig.processes import eventually


class SpentShare(Share):
    """Holds back reading until `renew`."""

    def __init__(self):
        self.is_spent, self.held = True, []

    def may_play(self):
        return not self.is_spent

    def when_it_may_play(self, go_on):
        self.held.append(go_on)

    def renew(self):
        self.is_spent = False
        while self.held:
            self.held.pop()()


@pytest.mark.parametrize("unread_in", ["the protocol", "the kernel"])
async def test_a_socket_that_waits_for_its_share_times_out_only_once_all_is_read(unread_in):
    share, accepted = SpentShare(), asyncio.Future()

    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        shortcut_in(scope).charge_to(lambda: share)
        accepted.set_result(shortcut_in(scope))
        while (await receive())["type"] == "websocket.receive":
            pass

    # The test itself says when the first ping's time is up.
    config = uvicorn.Config(
        app,
        lifespan="off",
        ws=ShortcutProtocol,
        ws_ping_interval=3600,
        ws_ping_timeout=0.01,
        log_config=None,
    )
    server = CappedServer(config, 10, lambda peer: Share)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        url = f"ws://127.0.0.1:{listener.getsockname()[1]}"
        async with connect(url, compression=None) as client:
            protocol = await accepted
            await client.send(bytes(2 * SLICE_BYTES if unread_in == "the protocol" else 1))
            await eventually(lambda: share.held)
            if unread_in == "the kernel":
                await client.send(b"more")
                await eventually(lambda: has_bytes(protocol.app_state[SOCKET]))

            protocol.keepalive_timeout()
            assert not protocol.close_sent

            def is_closed_once_read():
                share.renew()
                return client.close_code

            assert await eventually(is_closed_once_read) == 1011
        server.should_exit = True
        await serving


def has_bytes(connection):
    try:
        return connection.recv(1, socket.MSG_PEEK)
    except BlockingIOError:
        return False
