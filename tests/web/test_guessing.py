"""Guessing codes and lobbies' names is stopped, and only for whoever guesses."""

from itertools import count

import pytest

from shutbox.web.callers import guesser_of
from tests.rig.bare import Device

BROWSER = {"User-Agent": "Mozilla/5.0", "Host": "box.test"}


async def until_refused(device, paths):
    for tries, path in zip(range(5000), paths, strict=False):
        if (await device.request("GET", path)).status == 429:
            return tries
    raise AssertionError("It was never refused.")


@pytest.mark.parametrize(
    ("headers", "is_own"),
    [
        ({"User-Agent": "curl/8"}, True),
        ({"Shutbox-Secret": "s" * 22}, True),
        ({"Sec-Fetch-Site": "same-origin"}, True),
        ({"Origin": "http://box.test"}, True),
        ({}, False),
        ({"Sec-Fetch-Site": "cross-site"}, False),
        ({"Origin": "https://other.test"}, False),
        ({"Origin": "null", "Authorization": "Basic YTpi"}, False),
    ],
)
def test_a_browsers_guess_is_its_networks_own_only_if_our_page_made_it(headers, is_own):
    raw = [(name.lower().encode(), value.encode()) for name, value in (BROWSER | headers).items()]
    assert (guesser_of({"client": ("192.0.2.1", 1), "headers": raw}) == "192.0.2.1") == is_own


async def test_another_sites_page_that_asks_for_wrong_codes_locks_nobody_out(serve, visitors):
    server = serve()
    code = await visitors.create(server)
    image = BROWSER | {"Accept": "image/*"}
    for _ in range(5000):
        answer = await visitors.http.get(f"{server.url}/api/codes/BCDF2345", headers=image)
        if answer.status_code == 429:
            break
    assert answer.status_code == 429
    ours = BROWSER | {"Shutbox-Secret": visitors.host_secret}
    for _ in range(20):
        wrong = await visitors.http.get(f"{server.url}/api/codes/BCDF2345", headers=ours)
        assert wrong.status_code == 404
    assert (await visitors.http.get(f"{server.url}/api/codes/{code}", headers=ours)).is_success
    await visitors.watch(server, code, origin=server.url, user_agent_header="Mozilla/5.0")


async def test_new_lobby_names_are_limited_and_those_in_use_stay_open(serve):
    server = serve()
    async with Device(server.port) as school, Device(server.port, address="192.0.2.9") as other:
        await school.json("GET", "/api/lobbies/room-4b")
        assert await until_refused(school, (f"/api/lobbies/{n}/door" for n in count())) >= 299
        await school.json("GET", "/api/lobbies/Room%204B")
        await other.json("GET", "/api/lobbies/unheard-of")
