import asyncio

from shutbox_protocol import new_secret
from tests.rig.rulebook import check_match, fold


async def test_players_on_two_instances_and_a_spectator_see_one_match(serve_two, visitors):
    one, two = serve_two()
    code, ada, bo = await visitors.match(one, two, rules={"tiles": 12, "scoring": "digits"})
    eve = await visitors.watch(two, code)
    await asyncio.gather(ada.play_out(), bo.play_out())
    await eve.reaches(ada.seq)
    history = await visitors.history(two, code)
    check_match(history)
    assert ada.table == bo.table == eve.table == fold(history)
    assert (len(ada.all("snapshot")), ada.all("update")) == (1, history[1:])


async def test_of_two_people_who_ask_for_the_last_seat_one_gets_it(serve_two, visitors):
    servers = serve_two()
    for _ in range(10):
        code = await visitors.create(servers[0], seats=1)
        wires = [await visitors.watch(server, code, new_secret()) for server in servers]
        answers = await asyncio.gather(*(wire.ask("sit", name="x") for wire in wires))
        assert sorted(answers) == ["ok", "table_full"]


async def test_a_player_who_leaves_as_the_host_starts_never_leaves_it_stuck(serve_two, visitors):
    one, two = serve_two("--bot-pause", "0")
    for _ in range(5):
        _, ada, bo = await visitors.table(one, two, rules={"rounds": 1})
        await asyncio.gather(bo.do("leave"), ada.do("start"))
        await ada.play_out()
        assert ada.table["seats"][1] is None or ada.table["seats"][1]["away"]


async def test_a_match_goes_on_after_kill_9_and_a_restart(store_url, serve, visitors):
    server = serve(store=store_url)
    code, ada = await visitors.match(server)
    await ada.move()
    server.kill()
    back = await visitors.watch(server.start(), code, ada.secret)
    assert (back.seq, back.table) == (ada.seq, ada.table)
    await back.play_out()
    check_match(await visitors.history(server, code))


async def test_a_socket_that_closes_during_its_commit_disturbs_no_other(serve_two, visitors):
    one, two = serve_two()
    wires = [(await visitors.match(one))[1] for _ in range(20)]
    ids = [await wire.send(**wire.next_move()) for wire in wires]
    for wire in wires[::2]:
        wire.socket.transport.abort()
    for wire, id in zip(wires[1::2], ids[1::2], strict=True):
        assert await wire.answer(id) == {"type": "ok", "id": id}
        assert (await visitors.state(two, wire.table["code"]))["table"] == wire.table
