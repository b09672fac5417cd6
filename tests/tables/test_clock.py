from itertools import pairwise

from tests.rig.processes import eventually
from tests.rig.rulebook import check_match


def movers(history):
    return [event["by"] for update in history for event in update["events"] if "by" in event]


async def test_the_clock_moves_twice_then_a_stand_in_plays_until_the_player_sits(
    serve_two, visitors
):
    one, two = serve_two("--bot-pause", "0")
    code, ada, bo = await visitors.match(one, two, turn_seconds=3, rules={"rounds": 2})
    deadline = ada.table["turn"]["deadline"]
    await ada.until(lambda: ada.events("rolled"))
    assert ada.table["turn"]["deadline"] - 3000 >= deadline  # The clock was not early.
    await bo.until(bo.is_in_turn)
    await ada.reaches(bo.seq)
    assert movers(bo.all("update"))[:3] == ["clock", "clock", "stand_in"]
    assert await ada.ask(**ada.next_move()) == "not_allowed"
    await ada.do("sit", name="Ada")
    assert not ada.table["seats"][0]["away"]
    await ada.do("leave")
    await bo.play_out()
    check_match(await visitors.history(one, code))


async def test_with_every_page_closed_and_its_instance_dead_the_table_moves_on_and_then_rests(
    store_url, serve, visitors
):
    first = serve("--bot-pause", "0", store=store_url)
    code, ada = await visitors.match(first, turn_seconds=3, rules={"goal": "first_shut"})
    first.kill()
    second = serve("--bot-pause", "0", store=store_url)

    async def is_resting():
        return (await visitors.state(second, code))["table"]["turn"]["deadline"] is None

    await eventually(is_resting)
    # Another table's stand-in shows that the clock has had every chance to move this one.
    _, cy, di = await visitors.match(second, second, rules={"rounds": 1})
    await cy.do("leave")
    await di.play_out()
    assert movers(await visitors.history(second, code)) == ["clock", "clock"]
    back = await visitors.sit(second, code, ada.secret)
    assert back.table["turn"]["deadline"] > back.last("snapshot")["now"]
    await back.move()


async def test_an_offline_player_on_another_instance_can_be_given_a_stand_in(serve_two, visitors):
    one, two = serve_two("--bot-pause", "0")
    _, ada, bo = await visitors.match(one, two, rules={"rounds": 2})
    await ada.until(lambda: bo.you in ada.last("presence").get("online", []))
    assert await ada.ask("stand_in", seat=1) == "not_allowed"
    await bo.close()
    await ada.until(lambda: bo.you not in ada.last("presence")["online"])
    await ada.do("stand_in", seat=1)
    await ada.play_out()
    assert {event["by"] for event in ada.events("rolled") if event["seat"] == 1} == {"stand_in"}


async def test_bots_pause_and_outlive_their_instance(redis, serve, visitors):
    one, two = (serve("--bot-pause", "0.1", store=redis.url) for _ in range(2))
    code, ada = await visitors.table(one, turn_seconds=600, rules={"rounds": 1})
    for level in ("easy", "medium", "expert"):
        await ada.do("add_bot", level=level)
    await ada.do("start")
    while ada.is_in_turn():
        await ada.move()
    one.kill()
    await (await visitors.watch(two, code, ada.secret)).play_out()
    history = await visitors.history(two, code)
    check_match(history)
    steps = [(u["changes"]["turn"], u) for u in history if u["changes"].get("turn")]
    pauses = [
        after["deadline"] - before["deadline"]
        for (before, _), (after, update) in pairwise(steps)
        if movers([update]) == ["bot"]
    ]
    assert len(pauses) >= 6 and min(pauses) >= 100


async def test_instances_that_share_a_table_seldom_race_for_its_bots_moves(redis, serve, visitors):
    servers = [serve("--bot-pause", "0.05", store=redis.url) for _ in range(3)]
    code, ada = await visitors.table(servers[0], rules={"rounds": 4})
    for server in servers[1:]:
        await visitors.watch(server, code)
    for _ in range(3):
        await ada.do("add_bot", level="easy")
    await ada.do("start")
    await ada.play_out()
    moves = [e for e in ada.events("rolled") + ada.events("closed") if e["by"] == "bot"]
    assert sum(server.metric("shutbox_conflicts_total") for server in servers) < len(moves) / 10
