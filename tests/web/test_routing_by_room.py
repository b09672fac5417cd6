"""The proxy files that we ship bring a room's sockets together, and nothing depends on that."""

import asyncio

import pytest

from shutbox_protocol import Client
from tests.rig.caddy import Caddy
from tests.rig.nginx import Nginx
from tests.rig.processes import eventually
from tests.rig.proxy import Proxy
from tests.rig.rulebook import check_match

either_proxy = pytest.mark.parametrize("make", [Nginx, Caddy])


async def spread(servers, opening, metric="shutbox_sockets"):
    """How much `opening` adds to each instance's count, and what it returns."""
    before = [server.metric(metric) for server in servers]
    opened = await opening
    return [it.metric(metric) - was for it, was in zip(servers, before, strict=True)], opened


def crowd(visitors, proxy, code, size):
    return asyncio.gather(*(visitors.watch(proxy, code) for _ in range(size)))


async def caddy_has_noticed(caddy):
    """Each of its three routes checks the instances' health for itself."""
    await eventually(lambda: caddy.log().count("HTTP request failed") >= 3)


async def code_on(visitors, proxy, servers, wanted):
    """A table that is routed to that instance, where it has one socket."""
    while True:
        code = await visitors.create(proxy)
        added, _ = await spread(servers, visitors.watch(proxy, code))
        if added[wanted]:
            return code


@either_proxy
async def test_a_room_meets_on_one_instance_and_on_another_when_that_dies(behind, visitors, make):
    proxy, servers = await behind(make)
    homes = {}
    while len(set(homes.values())) < 3:
        added, (code, *_) = await spread(servers, visitors.match(*[proxy] * 4, rules={"rounds": 1}))
        assert sorted(added) == [0, 0, 4]
        homes[code] = added.index(4)
    for code, home in homes.items():
        asked = visitors.history(proxy, code)
        assert (await spread(servers, asked, "shutbox_answers_total"))[0][home] == 1

    async def front_pages():
        for _ in range(6):
            await (await visitors.connect(proxy, "/ws/lobbies/main")).do("attend")

    assert (await spread(servers, front_pages()))[0] == [2, 2, 2]

    orphans = [await code_on(visitors, proxy, servers, 0) for _ in range(2)]
    servers[0].kill()
    for code in [*homes, *orphans]:
        added, _ = await spread(servers[1:], crowd(visitors, proxy, code, 3))
        assert sorted(added) == [0, 3]
        assert homes.get(code, 0) in (0, 1 + added.index(3))
    if make is Caddy:
        await caddy_has_noticed(proxy)
    heirs = set()
    while len(heirs) < 2:
        added, (code, *wires) = await spread(
            servers[1:], visitors.match(proxy, proxy, rules={"rounds": 1})
        )
        heirs.add(added.index(2))
    await asyncio.gather(*(wire.play_out() for wire in wires))
    check_match(await visitors.history(proxy, code))


@either_proxy
async def test_a_crowd_that_fills_its_instance_goes_on_to_the_next(behind, visitors, redis, make):
    proxy, servers = await behind(make, "--max-sockets", "5", stores=[redis.url] * 2)
    code, ada = await visitors.match(proxy, rules={"rounds": 1})
    watchers = [await visitors.watch(proxy, code) for _ in range(9)]
    assert [server.metric("shutbox_sockets") for server in servers] == [5, 5]

    for _ in range(2):
        late = await visitors.connect(proxy, f"/ws/tables/{code}")
        assert await late.closed() == 1008 and "is full" in late.last("error")["message"]
    assert (await visitors.get(proxy, f"/t/{code}")).status_code == 200
    await ada.play_out()
    await asyncio.gather(*(watcher.reaches(ada.seq) for watcher in watchers))
    assert not any("Traceback" in server.log() or "ERROR" in server.log() for server in servers)


@pytest.mark.slow
async def test_nginx_shares_out_a_crowd_past_its_first_500(behind, visitors):
    proxy, servers = await behind(Nginx)
    code = await visitors.create(proxy)
    trusting = {"ssl": proxy.trust()}  # Making one for each socket would take most of the time.

    async def arrive(size):
        for _ in range(size // 10):
            await asyncio.gather(*(visitors.watch(proxy, code, **trusting) for _ in range(10)))

    assert sorted((await spread(servers, arrive(500)))[0]) == [0, 0, 500]
    assert (await spread(servers, arrive(30)))[0] == [10, 10, 10]


@either_proxy
async def test_an_instance_that_has_lost_the_store_keeps_nobody_from_a_room(
    behind, visitors, redis, make
):
    async with Proxy(redis.port) as link:
        cut_off = f"redis://127.0.0.1:{link.port}/0"
        proxy, servers = await behind(make, stores=[cut_off, redis.url])
        code = await code_on(visitors, proxy, servers, 0)
    await eventually(lambda: servers[0].metric("shutbox_store_up") == 0)
    assert (await visitors.get(proxy, f"/api/tables/{code}")).status_code == 200
    added, _ = await spread(servers, visitors.sit(proxy, code))
    assert added == [0, 1]

    # With every instance marked as failing, one of them still answers.
    redis.kill()
    await eventually(lambda: servers[1].metric("shutbox_store_up") == 0)
    for _ in range(2):
        assert (await visitors.get(proxy, f"/api/tables/{code}")).json()["code"] == "unavailable"
    assert (await visitors.post(proxy, "/api/tables", json={})).json()["code"] == "unavailable"
    assert (await visitors.get(proxy, "/")).status_code == 200


@pytest.mark.slow
@either_proxy
async def test_a_client_finds_its_way_past_an_instance_that_hangs(behind, visitors, make):
    proxy, servers = await behind(make)
    while True:  # One whose second try goes elsewhere, which keeps the test short.
        code = await code_on(visitors, proxy, servers, 0)
        added, _ = await spread(servers, visitors.watch(proxy, f"{code}?try=1"))
        if not added[0]:
            break
    async with Client(f"{proxy.url}/t/{code}", visitors.host_secret) as ada:
        await ada.sit("Ada")
        servers[0].pause()
        await ada.start()
    if make is Caddy:
        await caddy_has_noticed(proxy)
    assert (await visitors.http.get(f"{proxy.url}/t/{code}", timeout=60)).is_success
