import asyncio
import json
import socket
import time

import msgpack
import pytest
from websockets.frames import Frame, Opcode

from shutbox.cli.open_files import allow_many_sockets
from shutbox.web import limits, token_bucket
from tests.rig.processes import eventually


async def until_refused(request, at_most):
    for count in range(at_most):
        if (response := await request()).status_code == 429:
            assert response.json()["code"] == "rate_limited"
            return count
    return None


async def test_a_flood_gets_rate_limited_and_then_1008(serve, visitors):
    _, ada, bo = await visitors.table(server := serve(), server)
    for _ in range(1000):
        ada.socket.protocol.send_binary(msgpack.packb({"type": "ping"}))
    ada.socket.send_data()
    assert await ada.closed() == 1008
    assert len(ada.all("pong")) > 150 and ada.last("error")["code"] == "rate_limited"
    assert await bo.ask("ping") == "pong"


@pytest.mark.parametrize("opcode", [Opcode.PING, Opcode.PONG, Opcode.CONT])
async def test_a_flood_of_frames_that_are_no_commands_gets_1008(server, visitors, opcode):
    wire = await visitors.connect(server, "/ws/lobbies/flood")
    flood = Frame(opcode, b"", fin=opcode != Opcode.CONT).serialize(mask=True) * 1000
    wire.socket.transport.write(Frame(Opcode.BINARY, b"", fin=False).serialize(mask=True) + flood)
    assert await wire.closed() == 1008


async def test_long_headers_are_refused_on_a_new_connection_or_a_used_one(server, visitors):
    for size, status in ((40_000, 431), (30_000, 200), (30_000, 200), (40_000, 431)):
        response = await visitors.http.get(f"{server.url}/healthz", headers={"x": "x" * size})
        assert response.status_code == status
    assert "32768 bytes" in response.json()["message"]


@pytest.mark.parametrize("cut", [b"{}GET", b"Connection"], ids=["in its body", "in the next"])
async def test_a_request_may_be_answered_while_more_is_on_its_way(server, cut):
    head = b"GET /healthz HTTP/1.1\r\nHost: box\r\n"
    both = head + b"Content-Length: 2\r\n\r\n{}" + head + b"Connection: close\r\n\r\n"
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(both[: both.index(cut)])
    first = await reader.readuntil(b"\r\n\r\n")
    writer.write(both[both.index(cut) :])
    assert (first + await reader.read()).count(b"HTTP/1.1 200") == 2
    writer.close()


@pytest.mark.slow
async def test_a_request_that_never_ends_is_closed_and_an_open_socket_is_not(server, visitors):
    wire = await visitors.connect(server, "/ws/lobbies/patient")

    async def all_that_answers(request):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(request)
        answer = await reader.read()
        writer.close()
        return answer

    half_a_head = b"GET /healthz HTTP/1.1\r\nHost: box\r\n"
    assert await asyncio.gather(*map(all_that_answers, (b"", half_a_head))) == [b"", b""]
    assert await wire.ask("ping") == "pong"


async def test_a_socket_that_is_stuck_closing_does_not_spoil_the_shutdown(serve, visitors):
    server = serve("--no-rate-limits")
    code, ada = await visitors.table(server)
    others = [await visitors.watch(server, code) for _ in range(10)]
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    stuck = await visitors.watch(server, code, sock=narrow)
    stuck.socket.transport.pause_reading()
    for _ in range(400):  # Enough snapshots to fill the kernel's buffers, and too few for 1013.
        await stuck.send("hello", secret=ada.secret)
    await stuck.send("sit", name="Last")
    await ada.until(lambda: ada.table["seats"][0]["name"] == "Last")
    stuck.socket.transport.write(Frame(Opcode.CLOSE, b"").serialize(mask=True))
    await eventually(lambda: server.metric("shutbox_sockets") == 11)
    assert await asyncio.to_thread(server.stop) == 0
    assert {await wire.closed() for wire in (ada, *others)} == {1012}


async def test_a_socket_that_never_says_hello_is_closed(server, visitors):
    code = await visitors.create(server)
    polite = await visitors.watch(server, code)
    silent = await visitors.connect(server, f"/ws/tables/{code}")
    assert await silent.closed() == 1008 and "10 seconds" in silent.last("error")["message"]
    assert await polite.ask("ping") == "pong"


@pytest.mark.parametrize("is_trusted", [True, False])
async def test_a_proxy_on_loopback_gives_the_address_and_an_untrusted_one_is_logged(
    serve, visitors, is_trusted
):
    began = time.monotonic()
    server = serve() if is_trusted else serve("--trusted-proxies", "127.0.0.9")

    def guess(address):
        headers = {"X-Forwarded-For": address}
        return visitors.http.get(f"{server.url}/api/tables/BCDF2345", headers=headers)

    assert await until_refused(lambda: guess("2001:db8::1"), 1000) >= 120
    assert await until_refused(lambda: guess("2001:db8::2"), 20) is not None
    assert (await until_refused(lambda: guess("203.0.113.1"), 20) is None) == is_trusted
    told = server.log().count("X-Forwarded-For came from 127.0.0.1, which is not a trusted proxy")
    assert told == 0 if is_trusted else 1 <= told <= 1 + (time.monotonic() - began) // 60


async def test_guessing_codes_is_stopped_on_every_route(serve, visitors):
    server = serve()
    code = await visitors.create(server, title="Hidden")

    def guess():
        return visitors.get(server, "/api/tables/BCDF2345")

    async def right_code_is_refused():
        await until_refused(guess, 1000)
        wire = await visitors.connect(server, f"/ws/tables/{code}")
        page = await visitors.get(server, f"/t/{code}")
        is_refused = await wire.ask("hello") == "rate_limited" and await wire.closed() == 1008
        return is_refused and "Hidden" not in page.text

    assert await until_refused(guess, 1000) >= 120
    await eventually(right_code_is_refused)


@pytest.mark.slow
async def test_an_address_has_its_sockets_and_the_server_a_total(serve, visitors):
    allow_many_sockets()
    most = limits.SOCKETS_FOR_AN_ADDRESS
    server = serve("--max-sockets", most + 1)
    wires = [await visitors.connect(server, "/ws/lobbies/main") for _ in range(most + 1)]
    assert await wires[-1].closed() == 1008 and str(most) in wires[-1].last("error")["message"]
    others = [
        await visitors.connect(server, "/ws/lobbies/a", additional_headers={"X-Forwarded-For": ip})
        for ip in ("203.0.113.1", "203.0.113.2")
    ]
    assert await others[1].closed() == 1008 and "full" in others[1].last("error")["message"]
    assert (await wires[-2].ask("ping"), await others[0].ask("ping")) == ("pong", "pong")


def test_the_addresses_that_are_remembered_are_bounded(monkeypatch):
    monkeypatch.setattr(token_bucket, "MAX_KEYS", 10)
    per_minute = limits.per_minute(1, "things", True)
    for address in range(100):
        per_minute.take(str(address))
    per_minute.take("0")
    with pytest.raises(limits.Refusal):
        per_minute.take("99")


async def test_a_spectator_who_stops_reading_is_closed_with_1013_and_holds_up_nobody(
    serve, visitors
):
    server = serve("--no-rate-limits")
    code, ada = await visitors.table(server)
    # Big updates fill the buffers soon. After 20 seconds, a missed ping would close it with 1011.
    for letter in "abc":
        other = await visitors.sit(server, code)
        await other.do("sit", name="👨\u200d👩\u200d👧\u200d👦" * 10 + letter)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    stalled = await visitors.watch(server, code, sock=narrow)
    stalled.socket.transport.pause_reading()
    while not server.metric("shutbox_slow_readers_total"):
        assert ada.seq < 1500  # About 2 MB: without back-pressure it would never be closed.
        for number in range(100):
            await ada.do("sit", name="👨\u200d👩\u200d👧\u200d👦" * 10 + str(number % 2))
    await ada.until(lambda: ada.last("presence").get("watching") == 0)
    stalled.socket.transport.resume_reading()
    assert await stalled.closed() == 1013 and stalled.seq < ada.seq


async def test_logs_can_be_json_and_metrics_have_a_port_of_their_own(redis, serve, visitors):
    server = serve("--log-format", "JSON", store=redis.url)
    _, ada = await visitors.match(server)
    await ada.ask("start")
    counted = [
        "sockets",
        "moves_total",
        'refusals_total{code="wrong_phase"}',
    ]
    assert [server.metric(f"shutbox_{name}") for name in counted] == [1, 3, 1]
    assert server.metric("shutbox_commit_seconds_count") >= 3  # It also times a sample of play.
    assert (await visitors.get(server, "/metrics")).status_code == 404
    redis.kill()
    await eventually(lambda: "unavailable" in server.log())
    assert [json.loads(line)["level"] for line in server.log().splitlines()] == ["info", "error"]
