import asyncio
import csv
import io
from collections import Counter
from contextlib import suppress

import pytest
from websockets.exceptions import WebSocketException

from shutbox_protocol import new_secret
from tests.rig.club import Club, points_in
from tests.rig.crossing import all_hear_each_other
from tests.rig.processes import eventually
from tests.rig.rulebook import fold


def points(standings):
    return {row["player"]: row["points"] for row in standings["players"]}


async def test_a_match_and_a_party_enter_the_standings_once_and_a_solo_match_does_not(
    club, pair, visitors, parties
):
    secrets = [new_secret() for _ in range(3)]
    await club.play(secrets[0])
    code, wires = await club.play(*secrets, servers=[*pair, pair[0]])
    expected = Counter(points_in(wires[0].table))
    assert points(await club.counted(code)) == expected
    await wires[0].do("rematch")  # The table is due again, and the lobby has heard of it.
    code = await parties.create(club.server, lobby=club.name, rules={"rounds": 1}, dice="own")
    guests = [await parties.sit(pair[1], code, secret) for secret in secrets]
    await (await parties.watch(club.server, code, club.owner)).do("start")
    await asyncio.gather(*(guest.play_out() for guest in guests))
    places = {p["player"]: p["place"] for p in (await parties.state(club.server, code))["players"]}
    expected.update(
        {p: 1 + sum(own < other for other in places.values()) for p, own in places.items()}
    )
    standings = await club.counted(code)
    assert points(standings) == expected and {row["played"] for row in standings["players"]} == {2}
    assert [result["kind"] for result in standings["results"]] == ["party", "table"]


async def test_an_owner_strikes_a_result_joins_two_rows_and_begins_a_season(club):
    phone, tablet, bo = (new_secret() for _ in range(3))
    games = [await club.play(secret, bo) for secret in (phone, tablet, tablet)]
    for code, _ in games:
        await club.counted(code)
    one, two = games[0][1][0].you, games[1][1][0].you
    await club.do("POST", "/merges", {"player": two, "into": one})
    for _ in range(2):
        await club.do("DELETE", f"/games/{games[2][0]}")
    first = await club.standings()
    assert [row["played"] for row in first["players"]] == [2, 2]
    assert (
        points(first)[one]
        == points_in(games[0][1][0].table)[one] + points_in(games[1][1][0].table)[two]
    )
    for _ in range(2):
        await club.do("POST", "/seasons", {"season": 2})
    second = await club.counted((await club.play(tablet, bo))[0])
    assert (second["season"], second["seasons"]) == (2, [1, 2]) and one in points(second)
    assert (await club.standings(season=1))["players"] == first["players"]
    assert (await club.ask("DELETE", f"/games/{games[0][0]}")).status_code == 409


async def test_the_standings_open_as_a_sheet_with_no_formula(club):
    code, wires = await club.table(new_secret(), new_secret())
    for wire, name in zip(wires, ("=cmd()", "Zoë"), strict=True):
        await wire.do("sit", name=name)
    await wires[0].do("start")
    await asyncio.gather(*(wire.play_out() for wire in wires))
    await club.counted(code)
    sheet = (await club.ask("GET", "/standings", format="csv")).content.decode("utf-8-sig")
    assert {row["name"] for row in csv.DictReader(io.StringIO(sheet))} == {"'=cmd()", "Zoë"}


async def test_a_lobby_outlasts_its_games_and_a_restart(store_url, serve, visitors):
    server = serve("--keep-days", 5 / 86_400, store=store_url)
    club = await Club(visitors, server).set(title="Kept")
    code, _ = await club.play(new_secret(), new_secret())
    before = await club.counted(code)
    server.kill()
    server.start()

    async def game_is_gone():
        return "table" not in await visitors.state(server, code)

    await eventually(game_is_gone)
    assert await club.standings() == before


@pytest.mark.slow
async def test_results_count_once_though_instances_die_as_matches_end(redis, serve, visitors):
    steady, *doomed = (serve("--no-rate-limits", store=redis.url) for _ in range(3))
    club, secrets, codes = await Club(visitors, steady).set(), [new_secret(), new_secret()], []

    async def play_until_killed(wire):
        with suppress(OSError, WebSocketException):
            await wire.play_out()

    for number, server in enumerate(doomed * 2):
        tables = [await club.table(*secrets, servers=[server] * 2) for _ in range(6)]
        codes += [code for code, _ in tables]
        for _, wires in tables:
            await wires[0].do("start")
        playing = [asyncio.create_task(play_until_killed(w)) for _, wires in tables for w in wires]
        while sum(task.done() for task in playing) <= 2 * number:
            left = [task for task in playing if not task.done()]
            await asyncio.wait(left, return_when=asyncio.FIRST_COMPLETED)
        server.kill()
        await asyncio.gather(*playing)
        await asyncio.to_thread(server.start)
    expected, games = Counter(), 0
    for code in codes:
        wires = [await visitors.watch(steady, code, secret) for secret in secrets]
        await asyncio.gather(*(wire.play_out() for wire in wires))
        earned = points_in(fold(await visitors.history(steady, code)))
        expected.update(earned)
        games += bool(earned)
    await eventually(lambda: not redis.call("ZCARD", "shutbox:due"))
    standings = await club.standings()
    assert points(standings) == expected and {row["played"] for row in standings["players"]} == {
        games
    }
    await all_hear_each_other(steady, *doomed)
