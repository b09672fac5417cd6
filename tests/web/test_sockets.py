import msgpack
import pytest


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
