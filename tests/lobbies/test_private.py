"""Who may read a lobby, how they come to, and how they stop."""

import asyncio
import re

import pytest

from shutbox.cli.stores import beside_server
from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from tests.rig.club import Club, reason_of
from tests.rig.processes import eventually
from tests.rig.wrong_clock import Clock
from tests.store.writes import remove
from tests.web.test_limits import until_refused


async def answer_to(wire, **attend):
    """The reason for which `attend` is refused, or None."""
    return (await wire.answer(await wire.send("attend", **attend))).get("reason")


async def is_put_out(wire, reason):
    await wire.until(lambda: wire.last("error").get("reason") == reason)


async def test_a_stranger_who_knows_the_name_learns_no_name_title_or_code(club, pair, visitors):
    await club.set(title="Hidden title")
    game, _ = await club.play(new_secret(), new_secret(), title="Hidden game")
    await club.counted(game)
    waiting, _ = await club.table(club.owner, title="Hidden game")
    stranger, far, told = new_secret(), pair[1], []
    for method, path in (("GET", ""), ("GET", "/standings"), ("POST", "/quick")):
        told.append(await club.ask(method, path, by=stranger, at=far))
    for path in ("", "/standings", "/standings?wall", "/standings?format=csv"):
        told.append(await visitors.get(far, f"/api/lobbies/{club.name}{path}"))
    for path in ("/api/tables", "/api/parties"):
        told.append(await visitors.post(far, path, stranger, json={"lobby": club.name}))
    assert {reason_of(answer) for answer in told} == {"private"}
    _, (own,) = await club.table(stranger, lobby=None)
    assert await own.ask("configure", lobby=club.name) == "not_allowed"
    silent, refused = await club.socket(far, "?wall"), await club.socket(far)
    assert await answer_to(refused, secret=stranger) == "private"
    member = await club.attend(at=far)
    await member.until(lambda: member.last("lobby"))
    assert (silent.heard, len(refused.heard)) == ([], 1)
    for path in ("/api/lobbies", f"/api/lobbies/{club.name}/door", f"/l/{club.name}"):
        told.append(await visitors.get(far, path))
    everything = str([answer.text for answer in told] + refused.heard + own.heard[-1:])
    assert not re.search(f"Hidden|Player|{game}|{waiting}|{await club.code()}", everything)


async def test_the_code_leads_to_the_lobby_and_makes_members_until_there_is_a_new_one(
    club, pair, visitors
):
    code, ada, far = await club.code(), new_secret(), pair[1]
    typed = f"{code[:4]}-{code[4:]}".lower()
    found = await visitors.get(far, f"/api/codes/{typed}")
    assert found.json() == {"kind": "lobby", "name": club.name}
    for kind in ("tables", "parties"):
        assert (await visitors.get(far, f"/api/{kind}/{code}")).status_code == 404
    joined = await club.do("POST", "/members", {"code": typed}, by=ada, at=far)
    assert joined["settings"] and "code" not in joined | await club.do("GET", by=ada)
    new = (await club.do("POST", "/code"))["code"]
    assert (await visitors.get(far, f"/api/codes/{code}")).status_code == 404
    assert (await visitors.get(far, f"/api/codes/{new}")).json()["name"] == club.name
    for wrong in (code, "", "é"):
        late = await club.ask("POST", "/members", {"code": wrong}, by=new_secret(), at=far)
        assert reason_of(late) == "wrong_code"
    await club.do("GET", "/standings", by=ada)
    await club.do("DELETE")
    await club.do("DELETE", "/hold")
    await club.set()
    assert (await visitors.get(far, f"/api/codes/{new}")).status_code == 404
    assert reason_of(await club.ask("GET", by=ada)) == "private"


async def test_a_games_code_is_enough_to_watch_and_its_seat_makes_a_member(club, pair, visitors):
    await club.set(names="made_up")
    code, _ = await club.table(club.owner)
    guest = await visitors.watch(pair[1], code, new_secret())
    sign = await club.do("GET", "/door", by=guest.secret)
    assert (sign["standing"], sign["names"], sign["private"]) == ("visitor", "made_up", True)
    lobby = await club.socket(pair[1])
    assert await answer_to(lobby, secret=guest.secret, game=code) == "private"
    await guest.do("sit", name="Typed")
    assert guest.table["seats"][1]["name"] != "Typed" and "name" not in sign
    sign = await club.do("GET", "/door", by=guest.secret)
    assert sign["name"] == guest.table["seats"][1]["name"] and sign["picture"]
    await lobby.until(lambda: lobby.last("lobby") and lobby.last("here"))
    assert lobby.last("here")["standing"] == "member"


async def test_a_finished_game_makes_no_member(pair, visitors):
    club = Club(visitors, pair[0])
    _, (before,) = await club.play(new_secret())
    await club.set()
    _, (pardoned, removed) = await club.play(new_secret(), new_secret())
    await club.do("POST", "/bans", {"player": pardoned.you})
    await club.do("DELETE", f"/bans/{pardoned.you}")
    await club.do("DELETE", f"/members/{removed.you}")
    for wire in (before, pardoned, removed):
        await wire.ask("sit", name="Back")
        assert reason_of(await club.ask("GET", by=wire.secret)) == "private"


@pytest.mark.slow
async def test_a_strangers_game_from_before_the_claim_goes_on_outside_the_lobby(
    pair, visitors, parties
):
    club, stranger, made = Club(visitors, pair[0]), new_secret(), {}
    for kind in ("tables", "parties"):
        opened = await visitors.post(pair[0], f"/api/{kind}", stranger, json={"lobby": club.name})
        made[kind] = opened.json()["code"]
    watcher = await visitors.watch(pair[1], made["tables"], new_secret())

    async def is_claimed():
        """Nobody attends the two games, so they drop off the list."""
        return (await club.ask("PUT", body={})).is_success

    await eventually(is_claimed)
    await watcher.do("sit", name="Stranger")
    guest = await parties.sit(pair[1], made["parties"], stranger)
    assert watcher.table["lobby"] is guest.party["lobby"] is None
    assert await club.do("GET", "/members") == {"members": []}


async def test_someone_who_was_removed_is_kept_from_their_game_until_they_are_a_member_again(
    club, visitors
):
    code, (_, admitted, joined, last) = await club.table(*(new_secret() for _ in range(4)))
    for wire in (admitted, joined, last):
        await club.do("DELETE", f"/members/{wire.you}")
        assert (await wire.answer(await wire.send("sit", name="Back")))["reason"] == "removed"

    async def offers_to(wire):
        again = await visitors.connect(club.server, f"/ws/tables/{code}?offers")
        await again.do("hello", secret=wire.secret)
        await again.until(lambda: "sit" in again.last("offers").get("commands", ()))
        return again.last("offers")

    await club.do("POST", "/admissions", {"player": admitted.you})
    await club.join(joined.secret)
    offers = [await offers_to(admitted), await offers_to(joined)]
    await club.do("DELETE")
    assert not any(each.get("kept_out") for each in [*offers, await offers_to(last)])


async def test_a_wall_with_the_code_reads_through_a_lock_until_the_code_changes(club, pair):
    code, wall = await club.code(), await club.socket(pair[1], "?wall")
    url = f"{pair[1].url}/api/lobbies/{club.name}/standings"
    await club.set(locked=True)
    await wall.do("attend", code=code)
    await wall.until(lambda: wall.last("lobby"))
    assert (await club.visitors.http.get(url, headers={"Shutbox-Lobby-Code": code})).is_success
    assert await answer_to(await club.socket(), secret=new_secret(), code=code) == "locked"
    joining = await club.ask("POST", "/members", {"code": code}, by=new_secret())
    assert reason_of(joining) == "locked" and await club.do("GET", "/members") == {"members": []}
    await club.do("POST", "/code")
    await is_put_out(wall, "wrong_code")
    stale = await club.visitors.http.get(url, headers={"Shutbox-Lobby-Code": code})
    assert reason_of(stale) == "wrong_code"


async def test_sockets_that_are_open_are_told_why_they_are_put_out_and_hear_no_more(club, pair):
    await club.set(public=True)
    banned, removed, stays = [await club.attend(at=pair[1]) for _ in range(3)]
    passer_by = await club.socket(pair[1])
    await passer_by.until(lambda: passer_by.last("lobby"))
    await club.set(public=False)
    latecomer = await club.socket(pair[1])
    await is_put_out(passer_by, "private")
    await club.do("POST", "/bans", {"player": banned.last("here")["you"]})
    await club.do("DELETE", f"/members/{removed.last('here')['you']}")
    await is_put_out(banned, "banned")
    await is_put_out(removed, "removed")
    code, _ = await club.table(club.owner)
    await stays.until(lambda: code in str(stays.last("lobby")))
    assert not latecomer.all("lobby")
    for wire in (passer_by, banned, removed):
        await wire.ask("ping")
        assert code not in str(wire.heard) and len(wire.all("error")) == 1


async def test_a_ban_ends_membership_and_undoing_it_gives_none(club):
    ada = await club.join()
    await club.do("POST", "/bans", {"player": player_of(ada)})
    again = await club.ask("POST", "/members", {"code": await club.code()}, by=ada)
    assert reason_of(again) == reason_of(await club.ask("GET", by=ada)) == "banned"
    await club.do("DELETE", f"/bans/{player_of(ada)}")
    assert reason_of(await club.ask("GET", by=ada)) == "private"
    await club.do("GET", by=await club.join(ada))


async def test_replacing_a_name_opens_no_door_and_the_desk_admits_one_who_waits(
    club, pair, visitors
):
    game, _ = await club.table(club.owner)
    await club.set(locked=True)
    desk, one, two = await club.attend(club.owner), new_secret(), new_secret()
    sockets = [await club.socket(pair[1]) for _ in range(3)]
    knock = {"knock": True, "name": "Sam B"}
    assert await answer_to(sockets[0], secret=one, code=await club.code(), **knock) == "locked"
    assert await answer_to(sockets[1], secret=two, game=game, **knock) == "locked"
    assert await answer_to(sockets[2], secret=new_secret(), **knock) == "private"

    def waiting():
        return {p["player"]: p["name"] for p in desk.last("here")["people"] if "standing" in p}

    await desk.until(lambda: waiting() == {player_of(one): "Sam B", player_of(two): "Sam B"})
    await club.do("POST", "/renames", {"player": player_of(two)})
    await club.do("POST", "/admissions", {"player": player_of(one)})
    await sockets[0].until(lambda: sockets[0].last("lobby"))
    await visitors.sit(pair[1], game, one)
    seat = await visitors.watch(pair[1], game, two)
    assert await seat.ask("sit", name="Sam B") == "not_allowed"
    assert seat.last("error")["reason"] == "locked" and not sockets[1].all("lobby")
    await club.set(locked=False)
    await seat.do("sit", name="Sam B")
    assert "Sam" not in seat.table["seats"][2]["name"]


async def test_someone_who_only_opens_a_lobby_gives_its_owners_no_name_until_they_join(club, pair):
    desk, ada, wire = await club.attend(club.owner), new_secret(), await club.socket(pair[1])
    await wire.do("attend", secret=ada, name="Ada L", code=await club.code())
    await desk.until(lambda: len(desk.last("here")["people"]) == 2)
    assert "Ada" not in str(desk.heard)
    await club.join(ada)
    await desk.until(
        lambda: {"player": player_of(ada), "name": "Ada L"} in desk.last("here")["people"]
    )


async def test_removal_erases_rows_results_and_seats_in_every_season_but_not_a_ban(club, visitors):
    ada, bo, games = new_secret(), new_secret(), []
    for season in (2, None):
        code, wires = await club.table(ada, bo)
        await wires[1].do("sit", name="Bo Peep")
        await wires[0].do("start")
        await asyncio.gather(*(wire.play_out() for wire in wires))
        assert "Bo Peep" in str(await club.counted(code))
        games.append(code)
        if season:
            await club.do("POST", "/seasons", {"season": season})
    waiting, _ = await club.table(ada, bo)
    await club.do("DELETE", f"/members/{player_of(bo)}")
    held = [await club.standings(season=season) for season in (1, 2)]
    held += [await club.do("GET"), await club.do("GET", "/members")]
    assert "Bo Peep" not in str(held) and player_of(bo) not in str(held)
    assert [len(each["players"]) for each in held[:2]] == [1, 1]
    assert (await visitors.state(club.server, waiting))["table"]["seats"][1] is None
    assert "Bo Peep" not in str([await visitors.history(club.server, code) for code in games])
    assert reason_of(await club.ask("GET", by=bo)) == "private"
    await club.do("DELETE", f"/games/{games[1]}")
    await club.do("POST", "/bans", {"player": player_of(ada)})
    await club.do("DELETE", f"/members/{player_of(ada)}")
    assert reason_of(await club.ask("GET", by=ada)) == "banned"
    assert (await club.ask("DELETE", f"/members/{player_of(club.owner)}")).status_code == 403


async def test_a_hidden_link_no_longer_makes_an_owner(club, pair):
    key = {"key": (await club.do("POST", "/invitations"))["key"]}
    await club.do("DELETE", "/invitations")
    taken = await club.ask("POST", "/owners", key, by=new_secret(), at=pair[1])
    assert taken.status_code == 403 and len((await club.do("GET"))["owners"]) == 1


@pytest.mark.slow
async def test_wrong_codes_and_guessed_names_are_limited_on_every_way_in(serve, visitors):
    club = await Club(visitors, serve()).set()
    code, member = await club.code(), await club.join()

    async def joining():
        return await club.ask("POST", "/members", {"code": "BBBBBBBB"}, by=new_secret())

    wire = await club.socket()
    for _ in range(150):
        assert await answer_to(wire, code="BBBBBBBB") == "wrong_code"
    assert await until_refused(joining, 1000) is not None
    wall = await club.socket(query="?wall")

    async def refuses_the_right_code():
        await joining()
        return await wall.ask("attend", code=code) == "rate_limited"

    await eventually(refuses_the_right_code)
    assert await until_refused(lambda: Club(visitors, club.server).ask("GET", "/door"), 1000)

    async def refuses_a_socket():
        guess = await Club(visitors, club.server).socket()
        return (await guess.until(lambda: guess.heard))[0].get("code") == "rate_limited"

    await eventually(refuses_a_socket)
    await club.do("GET", by=member)
    await club.attend(member)


async def test_a_code_whose_way_to_the_lobby_was_lost_works_again_once_an_owner_looks(
    club, visitors
):
    code = await club.code()
    await asyncio.to_thread(beside_server, club.server.store, lambda s: remove(s, code))
    assert (await visitors.get(club.server, f"/api/codes/{code}")).status_code == 404
    assert await club.code() == code
    assert (await visitors.get(club.server, f"/api/codes/{code}")).json()["name"] == club.name


@pytest.mark.slow
async def test_a_code_leads_to_its_lobby_for_as_long_as_the_lobby_is_used(
    serve, visitors, tmp_path
):
    clock = Clock(tmp_path)
    server = serve("--lobby-days", 4, executable=clock.shutbox)
    club, unused = [await Club(visitors, server).set() for _ in range(2)]
    code, unused_code, member = await club.code(), await unused.code(), await club.join()
    for _ in range(3):
        clock.skip(days=3)
        await club.do("POST", "/quick", by=member)

    async def status_of(code):
        return (await visitors.get(server, f"/api/codes/{code}")).status_code

    assert (await status_of(code), await status_of(unused_code)) == (200, 404)
