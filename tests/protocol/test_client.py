import asyncio

import pytest

from shutbox_protocol import Client, create_table, fetch_history, new_secret
from shutbox_protocol.links import Link
from tests.rig.processes import free_port
from tests.rig.proxy import Proxy
from tests.rig.rulebook import check_match
from tests.rig.tabletop import refused


async def play(client):
    async for turn in client.turns():
        await (client.close(turn, turn.moves[0]) if turn.moves else client.roll(turn))


async def test_two_clients_play_a_whole_match(server):
    secret = new_secret()
    link = await create_table(server.url, secret, rules={"tiles": 12, "scoring": "digits"})
    async with Client(link, secret) as ada, Client(link) as bo:
        await ada.sit("Ada")
        await bo.sit("Bo")
        with refused("not_allowed", "Only the host"):
            await bo.start()
        await ada.start()
        await asyncio.gather(play(ada), play(bo))
        assert (ada.seat, bo.seat, ada.table) == (0, 1, bo.table)
    check_match(await fetch_history(link))


@pytest.mark.parametrize("command", [b"start", b"roll"])
async def test_a_command_whose_answer_is_lost_is_sent_again_and_counts_once(server, command):
    secret = new_secret()
    link = await create_table(server.url, secret, rules={"rounds": 1})

    async def lose_next_answer(proxy, sending):
        proxy.lose_reply_to(b"\x82")  # The first byte of any binary frame.
        task = asyncio.create_task(sending)
        await proxy.reply_lost.wait()
        proxy.cut()
        await task

    async with Proxy(server.port) as proxy:
        async with Client(link.replace(str(server.port), str(proxy.port)), secret) as ada:
            await ada.sit("Ada")
            if command == b"start":
                await lose_next_answer(proxy, ada.start())
            else:
                await ada.start()
                await lose_next_answer(proxy, ada.roll(ada.table.turn))
            await play(ada)
        assert proxy.connections == 2
    check_match(await fetch_history(link))


async def test_a_client_that_is_too_fast_slows_down_by_itself(serve):
    secret, heard = new_secret(), []
    link = await create_table(serve().url, secret)
    async with Client(link, secret, on_message=heard.append) as ada:
        while not any(message.get("code") == "rate_limited" for message in heard):
            await asyncio.gather(*(ada.send("ping") for _ in range(20)))
        await ada.sit("Ada")
        assert ada.seat == 0


async def test_a_wrong_code_option_or_address_raises_at_once(server):
    with refused("not_found"):
        await Client(f"{server.url}/t/BCDF2345").__aenter__()
    with refused("bad_message", "22 to 128"):
        await Client(f"{server.url}/t/BCDF2345", "short").__aenter__()
    with refused("bad_message", '"seets"'):
        await create_table(server.url, new_secret(), seets=2)
    nowhere = f"http://127.0.0.1:{free_port()}"
    for attempt in (
        Client(f"{nowhere}/t/BCDF2345").__aenter__(),
        create_table(nowhere, new_secret()),
        fetch_history(f"{nowhere}/t/BCDF2345"),
    ):
        with pytest.raises(ConnectionError, match=r"Could not reach|could not be reached"):
            await attempt


@pytest.mark.parametrize(
    ("link", "socket"),
    [
        (" box.test:8000/t/bcdf-2345/ ", "ws://box.test:8000/ws/tables/BCDF2345"),
        ("HTTPS://box.test/a/t/BCDF2345/replay?at=3#x", "wss://box.test/a/ws/tables/BCDF2345"),
    ],
)
def test_a_link_is_read_as_people_paste_it(link, socket):
    assert Link.parse(link).socket == socket


@pytest.mark.parametrize(
    "link", ["BCDF2345", "ftp://a/t/B", "http://a:x/t/B", "http://[/t/B", "a b/t/B", ""]
)
def test_something_else_is_not_a_link(link):
    with pytest.raises(ValueError, match="not a table's link"):
        Link.parse(link)
