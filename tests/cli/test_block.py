"""`shutbox block`, `unblock` and `blocks`, beside a running server."""

import asyncio
import json

import pytest

from shutbox.cli.block import read_blocks, set_block
from shutbox.lobbies.blocks import MAX_BLOCKS, Blocked, with_block
from shutbox.store import store_at
from shutbox_protocol import Refusal
from tests.rig.processes import shutbox

PLAYER, MAKER = "ab" * 16, "cd" * 8


def test_blocks_are_made_shown_and_lifted(store_url, serve):
    def run(*args):
        return shutbox(*args, "--store", store_url)

    serve(store=store_url)
    assert run("blocks").stdout == "Nobody is blocked.\n"
    assert run("block", f" {PLAYER.upper()}").stdout == f"Blocked player {PLAYER}.\n"
    assert run("block", MAKER).stdout == f"Blocked maker {MAKER}.\n"
    assert run("blocks").stdout == f"player {PLAYER}\nmaker  {MAKER}\n"
    assert run("unblock", PLAYER).stdout == f"Unblocked player {PLAYER}.\n"
    again = run("unblock", PLAYER)
    assert again.returncode == 1 and "There is no block on player" in again.stderr
    assert json.loads(run("blocks", "--json").stdout) == {"players": [], "makers": [MAKER]}


@pytest.fixture
async def two_commands(store_url):
    stores = [store_at(store_url, 600_000) for _ in range(2)]
    await stores[0].open()
    await stores[1].open(serving=False)
    yield stores
    for store in stores:
        await store.close()


async def test_an_address_is_one_block_however_it_is_written(two_commands):
    store, _ = two_commands
    spellings = [
        ["192.0.2.7", "192.0.2.7/32", "::ffff:192.0.2.7"],
        ["2001:db8::1", "2001:DB8:0:0:ffff::2", "2001:db8::/64", "[2001:db8::3]"],
        ["2001:db8:0:1::1"],
    ]
    for first, *others in spellings:
        named, is_new = await set_block(store, first, is_blocked=True)
        assert is_new
        for other in others:
            assert await set_block(store, other, is_blocked=True) == (named, False)
    assert len((await read_blocks(store)).makers) == len(spellings)


async def test_blocks_that_are_made_at_once_are_all_kept(two_commands):
    players = [f"{n:032x}" for n in range(20)]

    async def block_all(store, some):
        for player in some:
            await set_block(store, player, is_blocked=True)

    await asyncio.gather(*map(block_all, two_commands, (players[:10], players[10:])))
    assert (await read_blocks(two_commands[0])).players == set(players)


@pytest.mark.parametrize(
    ("who", "advice"),
    [
        ("Ada", "is not an IP address"),
        ("192.0.2.0/24", "not a network"),
        ("::/48", "not a network"),
    ],
)
def test_what_cannot_be_blocked_is_refused_with_advice(redis, who, advice):
    result = shutbox("block", who, "--store", redis.url)
    assert result.returncode == 2 and advice in result.stderr


def test_a_store_that_no_server_has_used_takes_no_block(store_url):
    result = shutbox("block", "192.0.2.7", "--store", store_url)
    assert result.returncode == 1 and "Name the server's with --store" in result.stderr


def test_the_blocks_have_a_limit():
    full = Blocked(players=frozenset(map(str, range(MAX_BLOCKS))))
    assert with_block(full, "players", "0", is_blocked=True) == full
    with pytest.raises(Refusal, match="Lift one first"):
        with_block(full, "makers", MAKER, is_blocked=True)
    blocked = with_block(full, "players", "0", is_blocked=False)
    blocked = with_block(blocked, "makers", MAKER, is_blocked=True)
    assert blocked.keeps_out(["0"], [MAKER]) and not blocked.keeps_out(["0"], [])
