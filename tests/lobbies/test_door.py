"""Who may play in a hosted lobby, and under what name: bans, the lock and safe names."""

import asyncio

from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from tests.rig.club import Club, reason_of


async def test_a_ban_closes_every_way_in_on_every_instance_at_once(club, pair, visitors, parties):
    troll, far = new_secret(), pair[1]
    _, (played,) = await club.play(troll, servers=[far])
    _, (_, seated) = await club.table(club.owner, troll, servers=pair)
    party = await parties.watch(far, await parties.create(far, lobby=club.name), troll)
    private = (await visitors.post(far, "/api/tables", troll)).json()["code"]
    own = await visitors.watch(far, private, troll)
    await club.do("POST", "/bans", {"player": seated.you, "name": "Troll"})
    for path in ("/api/tables", "/api/parties"):
        made = await visitors.post(far, path, troll, json={"lobby": club.name.upper()})
        assert made.status_code == 403
    assert (await club.ask("POST", "/quick", by=troll, at=far)).status_code == 403
    tries = [wire.ask("sit", name="x") for wire in (seated, party)]
    tries += [played.ask("rematch"), own.ask("configure", lobby=club.name)]
    assert await asyncio.gather(*tries) == ["not_allowed"] * 4
    await seated.until(lambda: seated.table["seats"][1] is None)
    assert await club.do("GET", "/bans") == {"bans": [{"player": seated.you, "name": "Troll"}]}
    await club.do("POST", "/renames", {"player": seated.you})
    assert "Troll" not in str(await club.do("GET", "/bans"))
    await club.do("DELETE", f"/bans/{seated.you}")
    await seated.do("sit", name="Sorry")


async def test_a_lock_lets_in_only_those_who_have_had_a_seat_even_by_a_table_that_moves_in(
    club, pair, visitors
):
    regular = new_secret()
    code, _ = await club.table(regular)
    await club.set(locked=True)
    stranger = await visitors.watch(pair[1], code, new_secret())
    assert await stranger.ask("sit", name="x") == "not_allowed"
    await club.table(regular, club.owner)
    _, (host, _) = await club.table(regular, stranger.secret, lobby=None)
    await host.do("configure", lobby=club.name)
    assert host.table["seats"][1] is None


async def test_a_language_with_no_translation_is_refused(server, visitors):
    unknown, club = {"language": "tlh"}, Club(visitors, server)
    for refused in (
        await club.ask("PUT", body=unknown),
        await visitors.post(server, "/api/parties", json=unknown),
    ):
        assert refused.status_code == 400 and "must be en, de, " in refused.text
    await club.set(language="nl")


async def test_a_made_up_name_is_one_for_a_player_throughout_the_lobby(club, pair, parties):
    await club.set(names="made_up", language="de")
    ada, bo = new_secret(), new_secret()
    _, (first, _) = await club.table(ada, bo)
    names = [
        seat["name"] for seat in (await club.table(bo, ada, servers=pair))[1][1].table["seats"][:2]
    ]
    code = await parties.create(club.server, lobby=club.name, names="typed")
    guest = await parties.sit(pair[1], code, ada)
    assert guest.view["me"]["name"] == first.table["seats"][0]["name"] == names[1] != names[0]
    assert "Player" not in names and guest.view["me"]["picture"]


async def test_a_replaced_name_changes_at_the_table_and_in_the_standings_and_stays(club):
    code, (ada, _) = await club.play(new_secret(), new_secret())
    await club.counted(code)
    _, (again,) = await club.table(ada.secret)
    await club.do("POST", "/renames", {"player": ada.you})
    await again.do("sit", name="Player")
    name = again.table["seats"][0]["name"]
    rows = {row["player"]: row["name"] for row in (await club.standings())["players"]}
    assert name != "Player" and rows[ada.you] == name


async def test_a_refused_seat_makes_no_member_and_a_claim_keeps_those_who_are_seated(
    pair, visitors
):
    club, friend, stranger = Club(visitors, pair[0]), new_secret(), new_secret()
    code, _ = await club.table(club.owner, friend, seats=2)
    await club.set()
    assert (
        await (await visitors.watch(pair[1], code, stranger)).ask("sit", name="x") == "table_full"
    )
    await club.set(locked=True)
    answers = [await club.ask("POST", "/quick", by=secret) for secret in (friend, stranger)]
    assert [answer.status_code for answer in answers] == [200, 403]


async def test_a_banned_host_hosts_nothing_and_again_holds_no_seat_for_the_banned(
    club, visitors, parties
):
    troll = new_secret()
    _, (host, guest) = await club.table(troll, new_secret())
    made = await visitors.post(club.server, "/api/parties", troll, json={"lobby": club.name})
    _, owner, _, pest = await parties.start(club.server, club.server, lobby=club.name)
    await owner.do("configure", locked=True)
    await owner.do("end")
    for player in (host.you, pest.view["you"]):
        await club.do("POST", "/bans", {"player": player})
    assert await host.ask("start") == "not_allowed" and host.table["host"] == guest.you
    assert (await parties.state(club.server, made.json()["code"]))["phase"] == "finished"
    await owner.do("rematch")
    again = await parties.state(club.server, await owner.until(lambda: owner.party["next"]))
    assert again["locked"] and len(list(filter(None, again["players"]))) == 1


async def test_a_ban_reaches_a_game_that_the_list_had_no_room_for(club, visitors):
    code, (ada, bo, cy) = await club.table(new_secret(), new_secret(), new_secret())
    await asyncio.gather(*(visitors.create(club.server, lobby=club.name) for _ in range(50)))
    await club.do("POST", "/bans", {"player": bo.you})
    assert (await visitors.watch(club.server, code, bo.secret)).table["seats"][1] is None
    await club.do("POST", "/bans", {"player": cy.you})
    await ada.until(lambda: ada.table["seats"][2] is None)


async def test_a_cohost_has_the_hosts_rights_in_a_locked_lobby_unless_they_are_banned(
    club, visitors, parties
):
    code, host, _ = await parties.gather(club.server, lobby=club.name)
    await club.set(locked=True)
    phone, troll, path = new_secret(), new_secret(), f"/api/parties/{code}"
    await club.do("POST", "/bans", {"player": player_of(troll)})
    await club.do("DELETE", f"/games/{code}")  # Now nothing links to it.
    key = (await visitors.post(club.server, f"{path}/invitations", club.owner)).json()["key"]
    taken = await visitors.post(club.server, f"{path}/hosts", troll, json={"key": key})
    assert reason_of(taken) == "banned"
    await visitors.post(club.server, f"{path}/hosts", phone, json={"key": key})
    await (await parties.watch(club.server, code, phone)).do("rematch")
    again = await parties.watch(club.server, await host.until(lambda: host.party["next"]), phone)
    await again.do("configure", locked=True, lobby=club.name)
    moved = await again.answer(await again.send("configure", lobby=None))
    assert moved["reason"] == "founder"
    assert reason_of(await club.ask("GET", by=phone)) == "private"


async def test_made_up_names_reach_those_who_are_seated_and_no_host_undoes_them(club, parties):
    code, host, _ = await parties.gather(club.server, lobby=club.name)
    await club.set(names="made_up")
    (named,) = (await parties.state(club.server, code))["players"]
    for names in ("made_up", "typed", "made_up"):
        await host.do("configure", names=names, language="fr")
        assert (await parties.state(club.server, code))["players"] == [named]
    assert named["picture"]


async def test_rude_words_are_masked_on_walls_and_screens_and_refused_nowhere(
    club, visitors, parties
):
    rude = "Shit Ada"
    code, wires = await club.table(new_secret(), new_secret(), title=rude)
    await wires[0].do("sit", name=rude)
    party = await parties.create(club.server, lobby=club.name, title=rude)
    await parties.sit(club.server, party, name=rude)
    screen = await parties.watch(club.server, party)
    wall = await club.socket(query="?wall")
    await wall.do("attend", code=await club.code())
    await wall.until(lambda: wall.last("lobby"))
    await wires[0].do("start")
    await asyncio.gather(*(wire.play_out() for wire in wires))
    assert rude in str(await club.counted(code))
    page = await visitors.get(club.server, f"/p/{party}/screen")
    for shown in (wall.heard, screen.heard, page.text, await club.standings(wall="")):
        assert "Ada" in str(shown) and "Shit" not in str(shown)


async def test_no_game_that_the_lobby_links_to_shows_a_name_that_was_replaced(
    club, pair, visitors, parties
):
    secrets = {name: new_secret() for name in ("Rudolf", "Typhaine")}
    table, wires = await club.table(*secrets.values())
    for wire, name in zip(wires, secrets, strict=True):
        await wire.do("sit", name=name)
    await wires[0].do("start")
    await asyncio.gather(*(wire.play_out() for wire in wires))
    await club.counted(table)
    await club.do("POST", "/seasons")
    party = await parties.create(club.server, lobby=club.name, rules={"rounds": 1}, dice="own")
    guests = [await parties.sit(pair[1], party, secret, name) for name, secret in secrets.items()]
    await (await parties.watch(club.server, party, club.owner)).do("start")
    await asyncio.gather(*(guest.play_out() for guest in guests))
    await club.counted(party)

    async def shown():
        pages = [await club.standings(season=season) for season in (1, 2)]
        pages += [await visitors.state(pair[1], table), await visitors.history(pair[1], table)]
        pages += [await parties.state(pair[1], party), await club.do("GET", "/members")]
        return [{name for name in secrets if name in str(page)} for page in pages]

    assert await shown() == [{"Rudolf", "Typhaine"}] * 6
    await club.do("POST", "/renames", {"player": wires[0].you})
    assert await shown() == [{"Typhaine"}] * 6
    await club.set(names="made_up")
    assert await shown() == [set()] * 6


async def test_someone_banned_in_mid_game_is_told_so_and_reacts_no_more_even_as_a_watcher(
    club, pair, visitors
):
    code, (ada, troll, _) = await club.table(new_secret(), new_secret(), new_secret())
    await troll.do("sit", name="Troll")
    await ada.do("start")
    watcher = await visitors.watch(pair[1], code, new_secret())
    for wire in (troll, watcher):
        await club.do("POST", "/bans", {"player": wire.you})
    await ada.until(lambda: "Troll" not in str(ada.table))
    await watcher.reaches((await visitors.state(club.server, code))["seq"])
    for wire in (troll, watcher):
        for command in ({"type": "sit", "name": "Back"}, {"type": "react", "emote": "laugh"}):
            assert (await wire.answer(await wire.send(**command))).get("reason") == "banned"
