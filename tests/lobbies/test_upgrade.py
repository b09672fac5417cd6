"""Lobbies that were stored by the last release in which every lobby was open."""

import asyncio

import pytest

from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from tests.rig.checkouts import executable_in, export
from tests.rig.club import Club, reason_of

BEFORE_PRIVATE_LOBBIES = "fe3701a"
FLAGS = ("--no-rate-limits", "--bot-pause", 0)


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return executable_in(export(BEFORE_PRIVATE_LOBBIES, tmp_path_factory.mktemp("old") / "code"))


async def test_a_stored_lobby_becomes_private_with_its_people_and_its_league_in_it(
    release, store_url, serve, visitors
):
    old = serve(*FLAGS, store=store_url, executable=release)
    club = await Club(visitors, old).set(title="Room 4B")
    public = await Club(visitors, old).set(public=True)
    earlier, scorer, sitter, troll = (new_secret() for _ in range(4))
    await club.counted((await club.play(earlier, troll))[0])
    await club.do("POST", "/seasons")
    await club.do("POST", "/bans", {"player": player_of(troll)})
    await club.do("POST", "/renames", {"player": player_of(scorer)})
    unfinished, _ = await club.table(sitter, scorer)
    await club.counted((await club.play(scorer, earlier))[0])  # stored apart from the value
    before = [(await club.standings(season=season))["players"] for season in (1, 2)]
    assert await asyncio.to_thread(old.stop) == 0

    club.server = public.server = server = serve(*FLAGS, store=store_url)
    assert reason_of(await club.ask("GET", by=new_secret())) == "private"
    assert reason_of(await club.ask("GET", by=troll)) == "banned"
    for secret in (earlier, scorer, sitter):
        assert (await club.do("GET", by=secret))["settings"]["title"] == "Room 4B"
    after = [(await club.standings(season=season))["players"] for season in (1, 2)]
    assert [rows[0]["place"] for rows in after] == [1, 1]
    for row in (row for rows in after for row in rows):
        del row["place"]  # which the release did not send
    assert after == before
    views = await asyncio.gather(*(club.do("GET") for _ in range(3)))
    ((code, link_changed),) = {(view["code"], view["link_changed"]) for view in views}
    assert link_changed and not (await public.do("GET"))["link_changed"]
    assert (await visitors.get(server, f"/api/codes/{code}")).json()["name"] == club.name
    assert (await visitors.get(server, f"/api/lobbies/{public.name}")).is_success
    await club.join()
    assert not (await club.do("GET"))["link_changed"]
    wires = [await visitors.sit(server, unfinished, secret) for secret in (sitter, scorer)]
    await wires[0].do("start")
    await asyncio.gather(*(wire.play_out() for wire in wires))
    assert len((await club.counted(unfinished))["players"]) == 3
