"""Frames and bodies that are changed at random crash nothing."""

import json
from random import Random

import msgpack

from shutbox_protocol import new_secret

ODD_VALUES = [
    None,
    True,
    -1,
    2**64 - 1,
    -(2**63),
    1.5,
    "",
    "\x00",
    "é" * 300,
    [],
    [[]],
    {},
    {"a": 1},
]


BINARY_VALUES = [b"\xff", msgpack.ExtType(5, b"x"), msgpack.Timestamp(2**62), {1: 2}, float("nan")]


def mutated(luck, sample, pack, values):
    fields = dict(sample)
    for _ in range(luck.randrange(3)):
        fields[luck.choice([*sample, "extra"])] = luck.choice(values)
    data = bytearray(pack(fields))
    for _ in range(luck.randrange(3)):
        at = luck.randrange(len(data) or 1)
        data[at : at + luck.randrange(3)] = luck.randbytes(luck.randrange(3))
    return bytes(data)


async def test_mutated_frames_crash_no_socket_and_change_no_table(server, visitors):
    """They come from the player who is not in turn, so none of them is a legal command."""
    code, _, bo = await visitors.match(server, server)
    before, luck = await visitors.state(server, code), Random(1)
    samples = [
        {"type": "sit", "name": "Bo", "entropy": "b2"},
        {"type": "roll", "step": 1, "count": 2, "id": 0},
        {"type": "close", "step": 1, "tiles": [1, 2]},
        {"type": "pick", "step": 1, "tiles": [1]},
        {"type": "kick", "seat": 0, "player": "x"},
        {"type": "add_bot", "level": "easy", "seat": 2},
        {"type": "stand_in", "seat": 0},
        {"type": "configure", "title": "x", "rules": {"tiles": 12}, "lobby": "a"},
        {"type": "react", "emote": "wow"},
        {"type": "rematch"},
    ]
    for _ in range(60):
        for _ in range(100):
            frame = mutated(luck, luck.choice(samples), msgpack.packb, ODD_VALUES + BINARY_VALUES)
            await bo.socket.send(frame)
        assert await bo.ask("ping") == "pong"
    assert len(bo.all("error")) > 5000 and "Traceback" not in server.log()
    assert await visitors.state(server, code) == before


async def test_mutated_bodies_are_taken_or_refused_and_never_crash(server, visitors):
    luck, statuses = Random(2), set()
    sample = {"title": "x", "rules": {"tiles": 9}, "seats": 2, "lobby": "fuzz", "turn_seconds": 5}
    for _ in range(600):
        body = mutated(luck, sample, lambda fields: json.dumps(fields).encode(), ODD_VALUES)
        response = await visitors.post(server, "/api/tables", new_secret(), content=body)
        statuses.add((response.status_code, *response.json()))
    assert statuses == {(201, "code"), (400, "code", "message")}
