import asyncio

from shutbox_protocol import new_secret
from tests.rig.processes import eventually


def sees(wire, online, watching):
    def check():
        presence = wire.last("presence")
        return (presence.get("online"), presence.get("watching")) == (online, watching)

    return wire.until(check)


async def test_everyone_sees_who_is_online_and_how_many_watch(serve_two, visitors):
    one, two = serve_two()
    code, ada, bo = await visitors.table(one, two)
    eve = await visitors.watch(two, code)
    for wire in (ada, bo, eve):
        await sees(wire, [ada.you, bo.you], 1)
    await bo.do("leave")
    await sees(ada, [ada.you], 2)
    assert bo.last("presence")["host_online"]
    await ada.close()
    await sees(eve, [], 2)
    assert not eve.last("presence")["host_online"]


async def test_both_of_a_players_tabs_can_play_and_closing_one_leaves_them_online(
    serve_two, visitors
):
    one, two = serve_two()
    code, ada = await visitors.match(one)
    other_tab = await visitors.watch(two, code, ada.secret)
    await ada.move()
    await other_tab.reaches(ada.seq)
    await other_tab.move()
    await ada.close()
    eve = await visitors.watch(one, code)
    await sees(eve, [ada.you], 1)
    await sees(other_tab, [ada.you], 1)


async def test_the_players_of_a_killed_instance_go_offline(redis, serve, visitors):
    one, two = serve(store=redis.url), serve(store=redis.url)
    _, ada, bo = await visitors.table(one, two)
    await sees(ada, [ada.you, bo.you], 0)
    two.kill()
    await sees(ada, [ada.you], 0)


async def test_a_crowd_that_arrives_together_causes_few_presence_messages(serve_two, visitors):
    servers = serve_two()
    code, ada = await visitors.table(servers[0])
    await asyncio.gather(*(visitors.watch(servers[n % 2], code) for n in range(200)))
    await sees(ada, [ada.you], 200)
    assert len(ada.all("presence")) < 20


async def test_sockets_that_leave_or_never_finish_hello_leave_nothing_behind(
    redis, serve, visitors
):
    server = serve(store=redis.url)

    def left_behind():
        gauges = [server.metric(f"shutbox_{name}") for name in ("sockets", "tables", "lobbies")]
        channels = redis.call("PUBSUB CHANNELS", "shutbox:0:[^i]*")
        return gauges, channels, redis.call("KEYS", "shutbox:here:*")

    # Background jobs come and go, so this may be a few too many. A leak would add one a socket.
    tasks = server.metric("shutbox_tasks")
    code, ada = await visitors.match(server, lobby="club")
    lobby = await visitors.connect(server, "/ws/lobbies/club")
    await eventually(lambda: len(left_behind()[1]) == 6 and left_behind()[2])
    for path in (code, "BCDF2345") * 20:
        wire = await visitors.connect(server, f"/ws/tables/{path}")
        await wire.send("hello", secret=ada.secret)
        wire.socket.transport.abort()
    await ada.close()
    await lobby.close()
    await eventually(lambda: left_behind() == ([0, 0, 0], [], []))
    await eventually(lambda: server.metric("shutbox_tasks") <= tasks + 2)


async def test_old_tables_go_and_their_sockets_are_told(store_url, serve, visitors):
    server = serve("--keep-days", 2 / 86_400, store=store_url)
    code, ada = await visitors.table(server)
    assert await ada.closed() == 4404
    assert (await visitors.state(server, code))["code"] == "not_found"


async def test_only_a_socket_that_asks_is_told_what_it_may_do_and_that_follows_the_table(
    server, visitors
):
    code, ada = await visitors.table(server, seats=2)
    eve = await visitors.connect(server, f"/ws/tables/{code}?offers")
    await eve.do("hello", secret=new_secret())
    assert eve.last("offers")["commands"] == ["sit", "react"]
    await ada.do("add_bot", level="easy")
    await eve.until(lambda: eve.last("offers")["commands"] == ["react"])
    assert not ada.all("offers")
