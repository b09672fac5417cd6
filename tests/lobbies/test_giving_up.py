import asyncio

from shutbox.admin.kinds import readers
from shutbox.engine.committer import write_of
from shutbox.engine.values import state_of
from shutbox.lobbies.rules import lessons
from shutbox.room_codes import lobby_code
from shutbox.store.records import Write
from shutbox_protocol import new_secret
from tests.lobbies.test_kept_people import in_store
from tests.rig.classroom import Classroom
from tests.rig.club import reason_of
from tests.rig.people import kept
from tests.rig.processes import eventually, shutbox


async def test_a_held_lobby_is_nobodys_and_comes_back_whole_without_strangers_games(
    club, pair, visitors
):
    ada, bo, stranger = await club.join(), await club.join(), new_secret()
    await club.set(public=True, title="Ours")
    own, wires = await club.table(ada, bo)
    code, settings = await club.code(), (await club.do("GET"))["settings"]
    assert (await club.do("DELETE"))["settings"] is None
    for claimant in (stranger, club.owner):
        assert reason_of(await club.ask("PUT", by=claimant, at=pair[1])) == "held"
    hold = await club.do("GET", "/hold")
    assert hold["title"] == "Ours"
    assert await club.do("GET", "/hold", by=ada) == hold | {"title": None}
    assert (await visitors.get(pair[1], f"/api/codes/{code}")).status_code == 404
    assert club.name not in (await visitors.get(pair[1], "/api/lobbies")).text
    assert (await club.ask("POST", "/restore", by=ada)).status_code == 403

    await club.play(ada, bo)
    await club.table(stranger)
    await wires[0].do("start")
    await asyncio.gather(*(wire.play_out() for wire in wires))
    for _ in range(2):
        back = await club.do("POST", "/restore", at=pair[1])
    assert (back["settings"], back["code"], back["tables"]) == (settings, code, [])
    assert [result["code"] for result in (await club.counted(own))["results"]] == [own]
    assert await club.do("GET", "/hold") == {"until": None, "title": None, "is_removed": False}


async def test_a_held_lobby_hears_of_an_erasure_and_keeps_its_roster_but_no_lesson(room, visitors):
    (card,) = await room.enrol("Zoë")
    leaver = await kept(visitors, room.server)
    await room.join(leaver.secret)
    await room.do("PUT", "/lesson", {})
    await room.do("DELETE")
    await leaver.do("GET")
    await leaver.do("DELETE")
    assert await (await room.scan(card)).refusal("DELETE")
    await room.do("POST", "/restore")

    async def has_only_the_child():
        return [row["label"] for row in (await room.do("GET", "/members"))["members"]] == ["Zoë"]

    await eventually(has_only_the_child)
    assert (await room.do("GET", "/roster"))["lesson"] is None


async def test_deleting_a_held_lobby_erases_its_people_and_frees_its_name(room):
    tablet = await room.scan(*await room.enrol("Zoë"))
    assert (await room.ask("DELETE", "/hold")).status_code == 403
    await room.do("DELETE")
    await room.do("DELETE", "/hold")
    assert (await tablet.ask("GET")).is_error
    room.owner = new_secret()
    assert (await (await room.set()).do("GET", "/members"))["members"] == []


async def test_the_commands_list_and_remove_a_held_lobby(server, visitors):
    room = Classroom(visitors, server)
    tablet = await room.scan(*await room.enrol("Zoë"))
    await room.do("DELETE")
    assert room.name in shutbox("list", "--store", server.store).stdout
    shutbox("remove", "--lobby", room.name, "--store", server.store)
    assert (await tablet.ask("GET")).is_error
    await room.set()


async def test_a_lobby_is_removed_though_its_server_died_as_a_lesson_ended(serve, visitors):
    room = Classroom(visitors, serve())
    await room.party(await room.scan(*await room.enrol("Zoë")))
    room.server.kill()

    async def end_the_lesson(store):
        kind, record = readers()["lobby"], await store.rooms.load(code := lobby_code(room.name))
        lessons.end(draft := kind.draft(state_of(kind, record.value, record.later), 0, store.now()))
        read, after = Write(code, record.token), (draft.state, draft.events, store.now())
        await store.rooms.commit([write_of(kind, read, record.seq, None, *after)])

    await in_store(room.server, end_the_lesson)
    removal = shutbox("remove", "--lobby", room.name, "--store", room.server.store)
    assert removal.stdout == f"Removed lobby {room.name}.\n"


async def test_when_the_time_is_up_a_timer_erases_a_held_lobby_across_a_restart(serve, visitors):
    room = Classroom(visitors, serve("--lobby-days", 4 / 86_400))
    tablet = await room.scan(*await room.enrol("Zoë"))
    await room.do("DELETE")
    room.server.kill()
    room.server.start()

    async def is_gone():
        await tablet.ask("GET")  # A person who is in use doesn't expire.
        return not await in_store(room.server, lambda it: it.rooms.load(lobby_code(room.name)))

    await eventually(is_gone)
    assert (await tablet.ask("GET")).is_error
    room.owner = new_secret()
    assert (await (await room.set()).do("GET", "/members"))["members"] == []


async def test_a_private_lobbys_games_stay_unseen_while_it_is_held(club):
    code, _ = await club.table(await club.join())
    await club.do("DELETE")
    assert (await club.do("GET", by=new_secret()))["tables"] == []
    assert [row["code"] for row in (await club.do("POST", "/restore"))["tables"]] == [code]
