"""What one caller could do to the others in a lobby, or in the directory."""

import asyncio

from tests.rig.club import Club
from tests.rig.processes import eventually


async def test_only_an_owner_moves_a_crowd_into_a_lobby_and_a_refused_move_makes_no_member(
    club, visitors, parties
):
    async def crowd_of(host):
        code = (await visitors.post(club.server, "/api/parties", host, json={})).json()["code"]
        await asyncio.gather(*(parties.sit(club.server, code) for _ in range(4)))
        return await parties.watch(club.server, code, host)

    theirs, own, begun = [await crowd_of(h) for h in (await club.join(), club.owner, club.owner)]
    assert await theirs.ask("configure", lobby=club.name) == "not_allowed"
    assert theirs.last("error")["reason"] == "strangers"
    await begun.do("start")
    assert await begun.ask("configure", lobby=club.name) == "wrong_phase"
    assert len((await club.do("GET", "/members"))["members"]) == 1
    await own.do("configure", lobby=club.name)
    assert len((await club.do("GET", "/members"))["members"]) == 5


async def test_fifty_empty_games_do_not_push_an_owners_off_her_list(club, visitors, parties):
    own = {"parties": await parties.create(club.server, lobby=club.name)}
    own["tables"] = await visitors.create(club.server, lobby=club.name)
    pest, body = await club.join(), {"lobby": club.name}
    for kind, code in own.items():
        path = f"/api/{kind}"
        await asyncio.gather(
            *(visitors.post(club.server, path, pest, json=body) for _ in range(51))
        )
        listed = [row["code"] for row in (await club.do("GET"))[kind]]
        assert code in listed and len(listed) == 50


async def test_the_directory_counts_only_those_who_are_connected(pair, visitors, parties):
    club = await Club(visitors, pair[0]).set(public=True)
    _, _, *guests = await parties.gather(*pair, *pair, lobby=club.name)

    async def counts(people):
        rows = (await visitors.get(pair[1], "/api/lobbies")).json()["lobbies"]
        return {row["name"]: row["playing"] for row in rows}[club.name] == people

    await eventually(lambda: counts(4))
    for guest in guests[1:]:
        await guest.close()
    await eventually(lambda: counts(2))  # The party's host is one.
    await club.do("DELETE")


async def test_one_address_cannot_take_the_directory(serve, visitors):
    server = serve()
    visitors.http.headers["X-Forwarded-For"] = "192.0.2.1"
    honest = await Club(visitors, server).set(public=True)
    visitors.http.headers["X-Forwarded-For"] = "192.0.2.2"
    await asyncio.gather(*(Club(visitors, server).set(public=True) for _ in range(45)))

    async def has_it():
        rows = (await visitors.get(server, "/api/lobbies")).json()["lobbies"]
        return len(rows) == 20 and honest.name in [row["name"] for row in rows]

    await eventually(has_it)


async def test_a_whole_class_that_asks_for_the_standings_shares_one_answer(serve, visitors):
    club = await Club(visitors, serve()).set()
    for season in (2, 3):
        await club.do("POST", "/seasons")
        before = club.server.metric("shutbox_answers_total")
        for _ in range(10):
            answers = await asyncio.gather(*(club.standings() for _ in range(15)))
            assert {answer["season"] for answer in answers} == {season}
        assert club.server.metric("shutbox_answers_total") == before + 1
