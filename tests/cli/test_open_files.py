"""A server that may open only 256 files, as a Mac's shell or a careless unit file allows."""

import asyncio
import resource
import socket
import struct
import subprocess
import sys
from contextlib import AsyncExitStack, suppress

import pytest
from websockets.exceptions import InvalidMessage

from shutbox.cli.open_files import allow_many_sockets
from tests.rig.processes import Server, eventually


def with_files(limit):
    return ("sh", "-c", f'ulimit -n {limit} && exec "$@"', "sh", sys.executable, "-m", "shutbox")


@pytest.fixture
def cramped(tmp_path, redis):
    allow_many_sockets()
    server = Server(tmp_path, store=redis.url, executable=with_files(256)).start()
    yield server
    server.kill()
    assert "Traceback" not in server.log() and "Too many open" not in server.log(), server.log()


async def plays_on_after_redis_restarts(redis, player):
    snapshots, seq = len(player.all("snapshot")), player.seq
    redis.kill()
    assert await player.ask(**player.next_move()) == "unavailable"
    await asyncio.to_thread(redis.start)
    await player.until(lambda: len(player.all("snapshot")) > snapshots)
    await player.move()
    return player.seq > seq


async def test_sockets_past_the_cap_are_told_so_and_leave_files_for_pages_and_redis(
    cramped, redis, visitors
):
    await eventually(lambda: "up to 128 sockets, because it may open 256 files" in cramped.log())
    _, ada = await visitors.match(cramped)

    async def arrive():
        # A connection that this process is too busy to speak on is dropped as idle.
        while True:
            with suppress(InvalidMessage, ConnectionError):
                return await visitors.connect(cramped, "/ws/lobbies/crowd", open_timeout=60)

    crowd = await asyncio.gather(*(arrive() for _ in range(400)))
    await asyncio.gather(*(wire.until(lambda wire=wire: wire.heard) for wire in crowd))
    refused = [wire for wire in crowd if wire.last("error")]
    assert len(refused) == 400 - 127
    for wire in refused:
        assert (wire.last("error")["code"], await wire.closed()) == ("rate_limited", 1008)
    assert cramped.log().count("has its 128 sockets, and is refusing more") == 1
    assert (await visitors.get(cramped, "/")).status_code == 200
    assert await plays_on_after_redis_restarts(redis, ada)


@pytest.mark.parametrize(
    "sent",
    [b"", b"GET /healthz HTTP/1.1\r\nHost: box\r\n\r\n", b"GET /healthz HTTP/1.1\r\n"],
    ids=["nothing", "a request", "half a request"],
)
async def test_idle_http_connections_make_way_for_players_and_redis(cramped, redis, visitors, sent):
    _, ada = await visitors.match(cramped)
    async with AsyncExitStack() as idlers:
        for _ in range(400):
            _, writer = await asyncio.open_connection("127.0.0.1", cramped.port)
            idlers.callback(writer.close)
            writer.write(sent)
        await eventually(lambda: "All 192 connections" in cramped.log())
        assert await plays_on_after_redis_restarts(redis, ada)
        async with asyncio.timeout(15):  # Less than the time after which they would go anyway.
            newcomer = await visitors.connect(cramped, "/ws/lobbies/late", open_timeout=None)
        assert await newcomer.ask("ping") == "pong"


async def test_callers_who_hang_up_while_they_wait_take_no_room(cramped, visitors):
    files = cramped.metric("process_open_fds")
    cramped.pause()
    for _ in range(400):
        with socket.create_connection(("127.0.0.1", cramped.port)) as caller:
            caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    cramped.resume()
    assert (await visitors.get(cramped, "/healthz")).status_code == 200
    await eventually(lambda: cramped.metric("process_open_fds") < files + 10)


def test_a_limit_too_low_to_serve_with_is_refused_at_the_start():
    result = subprocess.run([*with_files(64), "serve"], capture_output=True, text=True, timeout=60)
    assert result.returncode == 1 and "may open 64 files, and Shutbox needs 128" in result.stderr


def test_a_system_that_claims_no_hard_limit_is_asked_for_less_until_it_agrees(monkeypatch):
    """As macOS does. Linux has no such limit to test with."""

    def set_limit(_, limits):
        if limits[0] > 10_240:
            raise ValueError("current limit exceeds maximum limit")

    monkeypatch.setattr(resource, "getrlimit", lambda _: (256, resource.RLIM_INFINITY))
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    assert allow_many_sockets() == 10_240
