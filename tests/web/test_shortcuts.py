"""However the network cuts or joins a client's frames, each command counts once and in order."""

import asyncio
from itertools import pairwise
from random import Random

import msgpack
import pytest
from websockets.frames import Frame, Opcode

from tests.rig.processes import eventually


def framed(opcode, payload, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


def ping(id):
    return msgpack.packb({"type": "ping", "id": id})


async def pongs_for(server, visitors, reads, count):
    """Each of `reads` is written alone, after a round trip that lets the server read the last."""
    wire = await visitors.connect(server, "/ws/lobbies/frames")
    other = await visitors.connect(server, "/ws/lobbies/frames")
    for data in reads:
        wire.socket.transport.write(data)
        await other.ask("ping")
    await wire.until(lambda: len(wire.all("pong")) >= count)
    return [pong["id"] for pong in wire.all("pong")], wire


@pytest.mark.parametrize("seed", range(6))
async def test_frames_that_are_cut_joined_or_fragmented_arrive_whole(server, visitors, seed):
    luck, frames = Random(seed), []
    for id in range(20):
        if luck.random() < 0.3:
            frames.append(framed(Opcode.BINARY, ping(id)[:5], fin=False))
            frames.append(framed(Opcode.PING, b"between"))
            frames.append(framed(Opcode.CONT, ping(id)[5:]))
        else:
            frames.append(framed(Opcode.BINARY, ping(id)))
    rest = b"".join(frames[15:])
    cuts = [0, *sorted(luck.sample(range(1, len(rest)), 8)), len(rest)]
    reads = frames[:15] + [rest[start:end] for start, end in pairwise(cuts)]
    assert (await pongs_for(server, visitors, reads, 20))[0] == list(range(20))


async def test_a_payload_that_looks_like_a_frame_is_not_taken_for_one(server, visitors):
    inner = framed(Opcode.BINARY, ping(666))
    unmasked_head = bytes([0x82, 0x80 | len(inner), 0, 0, 0, 0])
    reads = [unmasked_head, inner, framed(Opcode.BINARY, ping(1))]
    ids, wire = await pongs_for(server, visitors, reads, 1)
    assert ids == [1] and wire.last("error")["code"] == "bad_message"


@pytest.mark.parametrize("padding", [0, 200])
async def test_nor_is_one_that_follows_joined_or_long_frames(server, visitors, padding):
    inner = framed(Opcode.BINARY, ping(666))
    long = framed(Opcode.BINARY, bytes(padding) + inner)
    outer = Frame(Opcode.BINARY, bytes(padding) + inner).serialize(mask=False)
    head = bytes([0x82, 0x80 | outer[1]]) + outer[2 : -len(inner)] + bytes(4)
    first, second, last = (framed(Opcode.BINARY, ping(id)) for id in (1, 2, 3))
    reads = [first + long, long, second + head, inner, last]
    assert (await pongs_for(server, visitors, reads, 3))[0] == [1, 2, 3]


async def test_a_frame_that_is_not_masked_still_breaks_the_socket(server, visitors):
    wire = await visitors.connect(server, "/ws/lobbies/frames")
    wire.socket.transport.write(Frame(Opcode.BINARY, ping(1)).serialize(mask=False))
    assert await wire.closed() == 1002 and wire.all("pong") == []


async def test_a_burst_is_answered_in_order(server, visitors):
    _, ada = await visitors.table(server)
    ids = await asyncio.gather(*(ada.send("sit", name=f"Ada {n}") for n in range(100)))
    await ada.answer(ids[-1])
    assert [ok["id"] for ok in ada.all("ok")][-100:] == ids
    assert ada.table["seats"][0]["name"] == "Ada 99"


@pytest.mark.parametrize("seed", range(3))
async def test_no_frame_overtakes_one_that_waits_for_the_store(server, visitors, seed):
    luck, (_, ada) = Random(seed), await visitors.table(server)
    other = await visitors.connect(server, "/ws/lobbies/frames")
    ids = []
    for number in range(200):
        kind = luck.choice(["sit", "sit", "ping", "unknown", "hello"])
        fields = {"sit": {"name": f"Ada {number}"}, "hello": {"secret": ada.secret}}
        ids.append(await ada.send(kind, **fields.get(kind, {})))
        for _ in range(luck.randrange(6)):
            await other.ask("ping")
    await ada.answer(ids[-1])
    assert [message["id"] for message in ada.heard if "id" in message][-200:] == ids


@pytest.mark.slow
async def test_a_client_that_pings_is_pinged_only_once_it_stops(server, visitors):
    def pings_to(wire):
        def process_event(frame, process=wire.socket.process_event):
            opcodes.append(frame.opcode)
            process(frame)

        opcodes, wire.socket.process_event = [], process_event
        return lambda: opcodes.count(Opcode.PING)

    lively, quiet = [await visitors.connect(server, "/ws/lobbies/main") for _ in range(2)]
    to_lively, to_quiet = pings_to(lively), pings_to(quiet)

    async def quiet_one_is_pinged():
        return await lively.ask("ping") and to_quiet()

    await eventually(quiet_one_is_pinged)
    assert not to_lively()
    await eventually(to_lively)
