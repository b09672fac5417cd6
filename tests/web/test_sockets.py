import json
from random import Random

import msgpack
import pytest

from shutbox_protocol import new_secret


async def test_an_update_comes_before_its_ok_and_no_change_gets_only_ok(server, visitors):
    _, ada = await visitors.table(server)
    await ada.do("sit", name="Player", entropy="e1")
    kinds = [message["type"] for message in ada.heard if message["type"] != "presence"]
    assert kinds == ["snapshot", "ok", "update", "ok", "ok"]


async def test_only_ping_is_answered_before_hello(server, visitors):
    wire = await visitors.connect(server, f"/ws/tables/{await visitors.create(server)}")
    assert (await wire.ask("start"), await wire.ask("ping")) == ("bad_message", "pong")
    assert wire.last("pong")["now"] > 1_700_000_000_000
    await wire.do("hello")
    assert wire.you is None and await wire.ask("sit", name="x") == "not_allowed"


async def test_an_unknown_table_gets_not_found_and_4404(server, visitors):
    wire = await visitors.connect(server, "/ws/tables/BCDF2345")
    assert (await wire.ask("hello"), await wire.closed()) == ("not_found", 4404)


async def test_someone_who_sends_anothers_player_as_their_secret_is_a_stranger(server, visitors):
    code, ada = await visitors.match(server)
    eve = await visitors.watch(server, code, ada.you)
    assert eve.you != ada.you and await eve.ask(**ada.next_move()) == "not_allowed"


async def test_a_roll_sent_twice_counts_once(server, visitors):
    _, ada = await visitors.match(server)
    roll = ada.next_move()
    assert [await ada.ask(**roll), await ada.ask(**roll)] == ["ok", "stale"]
    assert len(ada.events("rolled")) == 1


@pytest.mark.parametrize(
    ("frame", "message"),
    [
        ('{"type": "ping"}', "binary frames"),
        (b"", "one MessagePack map"),
        (b"\xc1", "one MessagePack map"),
        (b"\xdd\xff\xff\xff\xff", "one MessagePack map"),
        (b"\x82\xa4type\xa3sit\xa4name\xa1\xff", "one MessagePack map"),
        (b"\x91" * 4000 + b"\x00", "nested too deeply"),
        (msgpack.packb({"type": "ping"}) * 2, "one MessagePack map"),
        ({}, 'It needs a "type"'),
        ({"type": "rol\n"}, 'Unknown type "rol\\n". The types are hello, ping, sit,'),
        ({"type": "sit"}, '"name" is missing. It must be text.'),
        ({"type": "sit", "name": "x" * 25}, "up to 24 characters"),
        ({"type": "sit", "name": "x", "entropy": "a,b"}, "up to 64 letters and digits"),
        ({"type": "sit", "name": "x", "entropy": "a\n"}, "up to 64 letters and digits"),
        ({"type": "roll", "step": 1, "count": True}, '"count" must be a whole number.'),
        ({"type": "roll", "step": 1, "count": 2, "dice": [6, 6]}, 'Unknown field "dice"'),
        ({"type": "close", "step": 1, "tiles": "9"}, "a list of up to 12 whole numbers"),
        ({"type": "configure", "rules": {"tils": 9}}, 'Unknown rule "tils"'),
        ({"type": "configure", "seats": 2}, 'Unknown field "seats"'),
    ],
)
async def test_a_bad_frame_is_explained_and_the_socket_stays_open(server, visitors, frame, message):
    _, ada = await visitors.table(server)
    is_map = isinstance(frame, dict)
    await ada.socket.send(msgpack.packb(frame | {"id": 77}) if is_map else frame)
    assert await ada.ask("ping") == "pong"
    error = ada.last("error")
    assert (error["code"], error.get("id"), ada.seq) == ("bad_message", 77 if is_map else None, 2)
    assert message in error["message"]


async def test_a_frame_over_4_kib_closes_with_1009(server, visitors):
    _, ada = await visitors.table(server)
    await ada.socket.send(bytes(4096))
    assert await ada.ask("ping") == "pong"
    await ada.socket.send(bytes(4097))
    assert await ada.closed() == 1009


async def test_a_text_frame_that_is_not_utf8_leaves_no_traceback(server, visitors):
    _, ada = await visitors.table(server)
    await ada.socket.send(b"\xff", text=True)
    assert await ada.closed() == 1007 and "Traceback" not in server.log()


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
