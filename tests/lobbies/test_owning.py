import asyncio

import pytest

from shutbox.lobbies.claims import Claims
from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from tests.rig.club import Club
from tests.rig.processes import eventually


async def test_of_those_who_claim_at_once_one_is_the_owner_and_what_is_left_out_stays(
    pair, visitors
):
    club, secrets = Club(visitors, pair[0]), [new_secret() for _ in range(6)]
    assert (await club.do("GET"))["settings"] is None
    claims = (
        club.ask("PUT", by=s, at=pair[n % 2], body={"about": " Hi "}) for n, s in enumerate(secrets)
    )
    statuses = [response.status_code for response in await asyncio.gather(*claims)]
    assert sorted(statuses) == [200] + [403] * 5
    club.owner = secrets[statuses.index(200)]
    lobby = await club.do("PUT", body={"rules": {"tiles": 12}})
    settings = lobby["settings"]
    assert lobby["owners"] == [player_of(club.owner)] and settings["rules"]["tiles"] == 12
    assert (settings["title"], settings["about"], settings["turn_seconds"]) == (club.name, "Hi", 30)


async def test_main_and_a_lobby_where_another_is_playing_cannot_be_claimed(pair, visitors):
    assert (await Club(visitors, pair[0], "main").ask("PUT")).status_code == 403
    club, other = Club(visitors, pair[0]), new_secret()
    await club.table(other)
    assert (await club.ask("PUT")).status_code == 403
    assert (await club.ask("PUT", by=other)).status_code == 200


async def test_nobody_but_an_owner_has_any_of_an_owners_rights(club, pair):
    stranger = new_secret()
    code, _ = await club.table(stranger)
    who, before = {"player": player_of(stranger)}, await club.do("GET")
    for method, path, body in (
        ("PUT", "", {"title": "Mine"}),
        ("DELETE", "", None),
        ("POST", "/invitations", None),
        ("POST", "/owners", {"key": "guess"}),
        ("DELETE", f"/owners/{player_of(club.owner)}", None),
        ("GET", "/bans", None),
        ("POST", "/bans", who),
        ("DELETE", f"/bans/{who['player']}", None),
        ("POST", "/renames", who),
        ("POST", "/calls", {"code": code}),
        ("DELETE", f"/games/{code}", None),
        ("POST", "/merges", who | {"into": "other"}),
        ("POST", "/seasons", None),
        ("GET", "/undo", None),
        ("POST", "/undo", {"id": 1}),
        ("POST", "/restore", None),
        ("DELETE", "/hold", None),
        ("POST", "/code", None),
        ("DELETE", "/invitations", None),
        ("GET", "/members", None),
        ("GET", "/people", None),
        ("DELETE", f"/members/{who['player']}", None),
        ("POST", "/admissions", who),
        ("POST", "/allowed", who | {"name": "Any"}),
        ("DELETE", f"/allowed/{who['player']}", None),
    ):
        response = await club.ask(method, path, body, by=stranger, at=pair[1])
        assert (response.status_code, response.json()["code"]) == (403, "not_allowed"), path
    assert (await club.do("GET"))["revision"] == before["revision"]


async def test_an_invitation_makes_one_more_owner_who_cannot_remove_the_founder(club, pair):
    key, phone = {"key": (await club.do("POST", "/invitations"))["key"]}, new_secret()
    await club.do("POST", "/owners", key, by=phone, at=pair[1])
    assert (await club.ask("POST", "/owners", key, by=new_secret())).status_code == 403
    founder = f"/owners/{player_of(club.owner)}"
    assert (await club.ask("DELETE", founder, by=phone)).json()["reason"] == "founder"
    await club.do("DELETE", founder)
    assert (await club.ask("PUT")).status_code == 403
    assert (await club.ask("DELETE", f"/owners/{player_of(phone)}", by=phone)).status_code == 403


async def test_quick_play_and_new_games_start_from_the_house_rules(club, visitors, parties):
    await club.set(rules={"start": "low", "goal": "most_shuts"}, turn_seconds=0, helper="sum")
    quick = (await club.do("POST", "/quick"))["code"]
    for code in (quick, await visitors.create(club.server, lobby=club.name)):
        table = (await visitors.state(club.server, code))["table"]
        assert (table["rules"]["start"], table["turn_seconds"]) == ("low", 0)
    party = await parties.state(club.server, await parties.create(club.server, lobby=club.name))
    assert (party["rules"]["start"], party["turn_seconds"], party["helper"]) == ("low", 0, "sum")
    await club.set(turn_seconds=10)
    assert (await visitors.state(club.server, quick))["table"]["turn_seconds"] == 10
    assert (await club.do("POST", "/quick", by=await club.join()))["code"] == quick


async def test_an_owner_ends_any_game_of_theirs_with_no_winner_and_no_other(
    club, visitors, parties
):
    playing, (ada, _) = await club.table(new_secret(), new_secret())
    await ada.do("start")
    waiting, _ = await club.table(new_secret())
    party, *_ = await parties.start(club.server, club.server, lobby=club.name)
    for code in (playing, waiting, party):
        await club.do("DELETE", f"/games/{code}")
    for code in (playing, waiting):
        table = (await visitors.state(club.server, code))["table"]
        assert (table["phase"], table["winners"], table["stopped"]) == ("finished", [], True)
        assert (await visitors.get(club.server, f"/api/tables/{code}/review")).is_success
    assert (await parties.state(club.server, party))["phase"] == "finished"
    elsewhere = await visitors.create(club.server)
    assert (await club.ask("DELETE", f"/games/{elsewhere}")).status_code == 404
    assert (await visitors.state(club.server, elsewhere))["table"]["phase"] == "waiting"


async def test_an_owner_sees_who_is_here_and_calls_them_to_a_party(club, pair, parties):
    owner, guest = await club.attend(club.owner), await club.attend(name="Zoë B/2", at=pair[1])
    await owner.until(lambda: "Zoë B/2" in [p["name"] for p in owner.last("here")["people"]])
    assert "people" not in guest.last("here")
    code = await parties.create(club.server, lobby=club.name)
    await club.do("POST", "/calls", {"code": code})
    await guest.until(lambda: (guest.last("lobby").get("call") or {}).get("code") == code)


async def test_giving_a_lobby_up_closes_it_and_its_sockets_stay(club, pair):
    code, _ = await club.play(new_secret(), new_secret())
    await club.counted(code)
    guest = await club.attend(at=pair[1])
    await club.do("DELETE")
    await guest.until(lambda: guest.last("lobby").get("owners") == [])
    assert (await club.ask("GET", "/standings")).status_code == 404
    await club.do("DELETE", "/hold")
    await club.set(public=True)
    assert (await club.standings())["players"] == [] and not guest.all("error")
    assert await guest.ask("ping") == "pong"
    await club.do("DELETE")


@pytest.mark.slow
async def test_an_owners_waiting_tables_stay_listed_while_they_are_anywhere_in_the_lobby(
    pair, visitors
):
    async def outlasts_a_strangers(arrive):
        club = await Club(visitors, pair[0]).set()
        own = await visitors.create(club.server, lobby=club.name)
        body, other = {"lobby": club.name}, await club.join()
        ghost = (await visitors.post(club.server, "/api/tables", other, json=body)).json()
        await arrive(club)

        async def codes_once_it_is_gone():
            codes = [row["code"] for row in (await club.do("GET"))["tables"]]
            return ghost["code"] not in codes and [codes]

        assert own in (await eventually(codes_once_it_is_gone, seconds=40))[0]

    await asyncio.gather(
        outlasts_a_strangers(lambda club: club.attend(club.owner, at=pair[1])),
        outlasts_a_strangers(lambda club: club.table(club.owner)),
    )


async def test_the_directory_has_the_public_lobbies_with_the_busiest_first(pair, visitors):
    busy, quiet, private = [await Club(visitors, pair[0]).set(public=n < 2) for n in range(3)]

    async def lists(*expected):
        rows = (await visitors.get(pair[1], "/api/lobbies")).json()["lobbies"]
        return [(row["name"], row["playing"]) for row in rows] == list(expected)

    assert await lists((quiet.name, 0), (busy.name, 0)) or await lists(
        (busy.name, 0), (quiet.name, 0)
    )
    await private.table(new_secret())
    code, _ = await busy.table(new_secret(), new_secret())
    await eventually(lambda: lists((busy.name, 2), (quiet.name, 0)))
    await quiet.set(public=False)
    await busy.do("DELETE", f"/games/{code}")
    await eventually(lambda: lists((busy.name, 0)))


@pytest.mark.slow
async def test_no_main_lobby_turns_the_directory_off_and_claims_are_limited(serve, visitors):
    server = serve("--no-main-lobby")
    statuses = [
        (await Club(visitors, server).ask("PUT", body={"public": True})).status_code
        for _ in range(61)
    ]
    assert statuses == [200] * 60 + [429]
    assert (await visitors.get(server, "/api/lobbies")).json() == {"lobbies": []}


async def test_an_owner_is_told_why_a_public_lobby_is_not_listed(pair, visitors):
    inn = Club(visitors, pair[0], "Cock Inn")
    assert (await inn.do("PUT", body={"public": True}))["unlisted"] == "name"
    assert (await inn.do("PUT", body={"public": False}))["unlisted"] is None


async def test_a_party_for_everyone_twice_is_one_party(club, pair, parties):
    async def press(server):
        code = await parties.create(server, lobby=club.name)
        called = await club.do("POST", "/calls", {"code": code, "once": True}, at=server)
        return called["call"]["code"]

    (code,) = {*await asyncio.gather(*map(press, pair)), await press(pair[0])}
    assert [row["code"] for row in (await club.do("GET"))["parties"]] == [code]
    await club.do("DELETE", f"/games/{code}")
    assert await press(pair[1]) != code


async def test_an_owner_sees_a_masked_name_as_typed_and_can_allow_it_on_the_wall(club, parties):
    name, ada = "Dick Whittington", await club.join()
    desk, wall = await club.attend(club.owner), await club.socket(query="?wall")
    await wall.do("attend", code=await club.code())
    await club.attend(ada, name)
    _, (seated,) = await club.table(ada)
    await seated.do("sit", name=name)
    party = await parties.create(club.server, lobby=club.name)
    await parties.sit(club.server, party, ada, name)
    screen, who = await parties.watch(club.server, party), {"player": player_of(ada), "name": name}
    await desk.until(lambda: who | {"masked": True} in desk.last("here")["people"])
    await wall.until(lambda: "Whittington" in str(wall.last("lobby")))
    assert name not in str([wall.heard, screen.heard])
    await club.do("POST", "/allowed", who)
    await wall.until(lambda: name in str(wall.last("lobby")))
    await desk.until(lambda: who in desk.last("here")["people"])
    await screen.until(lambda: name in str(screen.view))
    await club.do("DELETE", f"/allowed/{who['player']}")
    await wall.until(lambda: name not in str(wall.last("lobby")))
    await screen.until(lambda: name not in str(screen.view))


async def test_a_second_owner_who_starts_a_party_for_everyone_gets_the_controls_of_the_first(
    club, pair, visitors, parties
):
    phone, key = new_secret(), (await club.do("POST", "/invitations"))["key"]
    await club.do("POST", "/owners", {"key": key}, by=phone)
    codes = []
    for owner in (club.owner, phone):
        made = await visitors.post(pair[1], "/api/parties", owner, json={"lobby": club.name})
        call = {"code": made.json()["code"], "once": True}
        codes.append((await club.do("POST", "/calls", call, by=owner))["call"]["code"])
    assert codes[0] == codes[1]
    await parties.sit(pair[0], codes[0])
    await (await parties.watch(pair[1], codes[0], phone)).do("start")


async def test_an_owner_who_is_removed_while_giving_a_lobby_up_does_not_delete_it(
    in_process, visitors, monkeypatch
):
    club, second = await Club(visitors, in_process).set(), new_secret()
    key = (await club.do("POST", "/invitations"))["key"]
    await club.do("POST", "/owners", {"key": key}, by=second)
    code = await club.code()

    async def change_too_late(*arguments):
        monkeypatch.undo()
        await club.do("DELETE", f"/owners/{player_of(second)}")
        return await Claims.change(*arguments)

    monkeypatch.setattr(Claims, "change", change_too_late)
    refused = await club.ask("DELETE", by=second)
    assert (refused.status_code, refused.json()["code"]) == (403, "not_allowed")
    assert (await club.do("GET"))["owners"] == [player_of(club.owner)]
    assert (await visitors.get(in_process, f"/api/codes/{code}")).json()["name"] == club.name
