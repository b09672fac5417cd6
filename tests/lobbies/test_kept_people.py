"""Lobbies follow the people whom real servers keep."""

import asyncio

from shutbox.cli.block import set_block
from shutbox.room_codes import lobby_code, person_code
from shutbox.store import store_at
from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from tests.rig.club import Club, reason_of
from tests.rig.people import kept
from tests.rig.processes import eventually


async def lobbies_of(person):
    return {each["name"]: each["is_owner"] for each in (await person.me())["lobbies"]}


async def owned_by(first, *others):
    club = Club(first.visitors, first.server)
    club.owner = first.secret
    await club.set()
    for other in others:
        key = (await club.do("POST", "/invitations"))["key"]
        await club.do("POST", "/owners", {"key": key}, by=other.secret, at=other.server)
    return club


async def in_store(server, work):
    store = store_at(server.store, 600_000)
    await store.open(serving=False)
    try:
        return await work(store)
    finally:
        await store.close()


async def test_a_persons_lobbies_are_right_at_once_however_they_come_and_go(pair, visitors):
    people = [await kept(visitors, pair[1]) for _ in range(5)]
    founder, (partner, joiner, sitter, admitted, brought) = await kept(visitors, pair[0]), people
    club = await owned_by(founder, partner)
    await club.join(joiner.secret)
    await club.table(founder.secret, sitter.secret)
    await club.do("POST", "/admissions", {"player": admitted.id})
    assert await lobbies_of(admitted) == {}  # Otherwise any stranger could put a title there.
    await club.do("GET", by=admitted.secret)
    code = (await visitors.post(pair[0], "/api/tables", founder.secret, json={})).json()["code"]
    host = await visitors.sit(pair[0], code, founder.secret)
    await visitors.sit(pair[1], code, brought.secret)
    await host.do("configure", lobby=club.name)
    for person in (founder, *people):
        assert await lobbies_of(person) == {club.name: person in (founder, partner)}

    await club.do("DELETE", f"/members/{joiner.id}")
    await club.do("POST", "/bans", {"player": sitter.id})
    await club.do("DELETE", f"/owners/{partner.id}")
    assert [await lobbies_of(each) for each in (joiner, sitter, partner)] == [{}, {}, {}]
    await club.do("DELETE")
    assert await lobbies_of(founder) == {}
    await club.do("DELETE", "/hold")
    assert await lobbies_of(founder) == {}
    stored = await in_store(pair[0], lambda store: store.rooms.load(person_code(founder.id)))
    assert club.name.encode() not in stored.value


async def test_a_lobby_finds_those_who_were_not_kept_at_the_time_when_they_come(
    club, pair, visitors
):
    elder, member, rascal = await kept(visitors, pair[1]), new_secret(), new_secret()
    await club.do("POST", "/admissions", {"player": player_of(member)})
    await club.do("POST", "/bans", {"player": player_of(rascal)})
    person = await kept(visitors, pair[1], secret=member)
    assert await lobbies_of(person) == {}
    await club.attend(member)
    assert await lobbies_of(person) == {club.name: False}

    await kept(visitors, pair[0], secret=rascal)
    await elder.do("POST", "/joins", {"secret": rascal})
    joining = await club.ask("POST", "/members", {"code": await club.code()}, by=elder.secret)
    assert reason_of(joining) == "banned"


async def test_someone_who_claims_a_lobby_and_is_kept_just_after_is_its_last_owner(
    server, visitors
):
    await (club := Club(visitors, server)).set()
    owner = await kept(visitors, server, secret=club.owner)
    assert await lobbies_of(owner) == {club.name: True}
    assert await owner.refusal("DELETE") == ("wrong_phase", "last_owner")


async def test_a_seat_of_a_former_player_means_the_person(club, pair, visitors):
    elder, younger = await kept(visitors, pair[0]), await kept(visitors, pair[1])
    rival = new_secret()
    await club.counted((await club.play(rival, elder.secret, younger.secret))[0])
    code, (host, seat) = await club.table(rival, younger.secret)
    page, attending = await club.attend(club.owner), await club.attend(younger.secret, at=pair[1])
    revision = (await club.do("GET"))["revision"]

    await younger.do("POST", "/joins", {"secret": elder.secret})
    assert await attending.closed() == await seat.closed() == 1012
    await page.until(lambda: page.last("lobby").get("revision", 0) > revision)
    await club.set(locked=True)
    seat = await visitors.watch(pair[1], code, elder.secret)
    assert seat.you == younger.id
    await host.do("start")
    await asyncio.gather(host.play_out(), seat.play_out())
    rows = (await club.counted(code))["players"]
    assert {row["player"]: row["played"] for row in rows} == {elder.id: 2, player_of(rival): 2}

    await host.do("rematch")
    again = await visitors.watch(pair[1], host.table["next"], younger.secret)
    await again.do("sit", name="Player")
    await club.do("POST", "/bans", {"player": again.you})
    assert [each["player"] for each in (await club.do("GET", "/bans"))["bans"]] == [elder.id]
    await again.until(lambda: not again.table["seats"][1])
    assert await again.ask("sit", name="Player") == "not_allowed"


async def test_the_operators_block_of_a_former_player_holds_in_main(pair, visitors):
    elder, younger = await kept(visitors, pair[0]), await kept(visitors, pair[1])
    await elder.do("POST", "/joins", {"secret": younger.secret})
    await in_store(pair[0], lambda store: set_block(store, younger.id, is_blocked=True))
    made = await visitors.post(pair[1], "/api/tables", elder.secret, json={"lobby": "main"})
    assert reason_of(made) == "blocked"


async def test_an_erased_persons_name_leaves_the_lobby_and_its_stored_updates(pair, visitors):
    founder, ada = await kept(visitors, pair[0]), await kept(visitors, pair[1])
    club = await owned_by(founder, ada)
    code, wires = await club.table(founder.secret, ada.secret)
    await wires[1].do("sit", name="Adalbert")
    await wires[0].do("start")
    await asyncio.gather(*(wire.play_out() for wire in wires))
    assert "Adalbert" in str(await club.counted(code))
    await club.do("POST", "/seasons")
    key = (await club.do("POST", "/invitations", by=ada.secret))["key"]
    page, own_page = await club.attend(founder.secret), await club.attend(ada.secret)

    async def is_in_updates(store):
        updates = await store.rooms.history(lobby_code(club.name), 0, 100)
        return any(b"Adalbert" in update for update in updates)

    async def is_forgotten():
        return not await in_store(pair[0], is_in_updates)

    assert not await is_forgotten()
    await ada.do("DELETE")
    assert await own_page.closed() == 4401 and own_page.last("error")["reason"] == "signed_out"
    await page.until(lambda: page.last("lobby").get("owners") == [founder.id])
    assert "Adalbert" not in str(await club.standings(season=1))
    assert (await club.ask("POST", "/owners", {"key": key}, by=new_secret())).status_code == 403
    await eventually(is_forgotten)
    assert "Adalbert" in str(await visitors.state(pair[0], code))
    await club.do("POST", "/bans", {"player": ada.id, "name": "Adalbert"})
    assert "Adalbert" not in str(await club.do("GET", "/bans"))


async def test_of_two_owners_who_erase_themselves_at_once_one_keeps_every_lobby(pair, visitors):
    ada, bo = await kept(visitors, pair[0]), await kept(visitors, pair[1])
    shared, alone = [await owned_by(ada, bo), await owned_by(bo, ada)], await owned_by(ada)
    assert await ada.refusal("DELETE") == ("wrong_phase", "last_owner")
    assert (await shared[0].do("GET"))["owners"] == [ada.id, bo.id]
    await alone.do("DELETE")

    answers = await asyncio.gather(ada.ask("DELETE"), bo.ask("DELETE"))
    (left,) = (each for each, answer in zip((ada, bo), answers, strict=True) if answer.is_error)
    for club in shared:
        assert (await club.do("GET", by=left.secret))["owners"] == [left.id]


async def test_what_cannot_be_read_holds_up_neither_a_person_nor_a_game_nor_a_sign_out(
    redis, serve, visitors
):
    def damage(code):
        redis.call("HSET", f"shutbox:t:{code}", "value", b"\xc1", "token", b"x" * 16)

    server = serve("--no-rate-limits", store=redis.url)
    owner, guest = await kept(visitors, server), await kept(visitors, server)
    laptop, club, broken = await owner.another(), await owned_by(owner), await owned_by(owner)
    page, broken_page = await club.attend(laptop.secret), await broken.attend(laptop.secret)
    redis.kill()
    assert await page.ask("attend", secret=new_secret()) == "unavailable"
    redis.start()

    async def is_back():
        return await page.ask("attend", secret=laptop.secret) == "ok"

    await eventually(is_back)
    watching = await visitors.watch(server, (await club.table(owner.secret))[0], guest.secret)
    damage(person_code(guest.id))
    await watching.do("sit", name="Guest")

    damage(lobby_code(broken.name))
    assert await lobbies_of(owner) == {club.name: True}
    assert await owner.refusal("DELETE") == ("unavailable", None)  # They may be its last owner.
    assert await broken_page.ask("attend", secret=new_secret()) == "unavailable"
    await owner.do("DELETE", f"/devices/{laptop.id}")
    assert await page.closed() == await broken_page.closed() == 4401
    late = await club.socket()
    assert await late.ask("attend", secret=laptop.secret) == "not_allowed"
    assert await late.closed() == 4401 and not late.all("lobby")
