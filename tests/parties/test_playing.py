import asyncio
import json

import jsonschema
import pytest

from shutbox.cli.open_files import allow_many_sockets
from shutbox_protocol import new_secret
from shutbox_protocol.schema import schema


async def test_a_party_is_played_to_its_end_over_two_instances(serve_two, visitors, parties):
    one, two = serve_two("--bot-pause", "0.01")
    code, host, *players = await parties.start(one, two, two, rules={"rounds": 2})
    await asyncio.gather(*(player.play_out() for player in players))
    party, history = await parties.state(two, code), await parties.history(one, code)
    assert [len(player["scores"]) for player in party["players"]] == [2, 2, 2]
    assert party["winners"] == [0, 1, 2]  # They had the same dice, and chose alike.
    assert [update["seq"] for update in history] == list(range(1, len(history) + 1))
    review = (await visitors.get(one, f"/api/parties/{code}/review")).json()
    for seat, player in zip(review["seats"], party["players"], strict=True):
        assert round(2 * seat["par"] - seat["luck"] - seat["skill"]) == player["total"]
    await host.until(lambda: host.party["players"] == party["players"])
    definitions = json.loads(schema())["$defs"]
    for name, values in [
        ("PartyMessage", host.heard + players[0].heard),
        ("Party", [party]),
        ("PartyUpdate", history),
    ]:
        validator = jsonschema.Draft202012Validator({"$defs": definitions, **definitions[name]})
        for value in values:
            validator.validate(value)


async def test_an_answer_counts_once_and_nobody_sees_it_or_a_wrong_try_before_the_step_ends(
    server, visitors, parties
):
    code, host, ada, bo = await parties.start(server, server)
    before = await visitors.get(server, f"/api/parties/{code}"), await parties.history(server, code)
    answer = ada.next_answer()
    assert await ada.ask("close", step=answer["step"], tiles=[1]) == "illegal_move"
    await ada.do("tried", step=answer["step"], tiles=[1])
    await ada.do(**answer)
    assert not ada.is_asked() and ada.last("turn")["chosen"] == answer["tiles"]
    assert await ada.ask(**answer) == await bo.ask(**answer | {"step": 1}) == "stale"
    assert await host.ask(**answer) == "not_your_turn"
    await host.until(lambda: host.last("choosing").get("seats") == [1])
    await bo.until(lambda: bo.last("choosing")["count"] == 1)
    assert (await visitors.get(server, f"/api/parties/{code}")).text == before[0].text
    assert await parties.history(server, code) == before[1]
    assert len(host.party["players"][0]["open"]) == 9


async def test_the_clock_chooses_for_the_silent_and_the_party_rests_with_everyone_away(
    server, parties
):
    code, _, ada = await parties.start(server, turn_seconds=3)
    await ada.until(lambda: ada.view["me"]["away"])
    assert (await parties.state(server, code))["deadline"] is None and not ada.is_asked()
    await ada.do("sit", name="Back")
    await ada.until(lambda: ada.is_asked() and ada.turn["deadline"])


async def test_a_late_arrival_plays_from_the_next_round_and_is_given_the_worst_score(
    server, parties
):
    code, _, ada = await parties.start(server, rules={"rounds": 2}, dice="own")
    late = await parties.sit(server, code)
    assert late.view["me"]["status"] == "late" and not late.is_asked()
    await ada.play_until(lambda party: party["round"] == 2)
    await late.until(late.is_asked)
    assert late.view["me"]["scores"] == ada.view["me"]["scores"] and not late.view["me"]["shuts"]
    too_late = await parties.watch(server, code, new_secret())
    assert await too_late.ask("sit", name="Cy") == "wrong_phase"


async def test_a_reload_gets_the_same_turn_even_after_the_instance_was_killed(
    store_url, serve, parties
):
    server = serve(store=store_url)
    code, _, ada, bo = await parties.start(server, server)
    await ada.choose()
    server.kill()
    server.start()
    for player in (ada, bo):
        back = await parties.watch(server, code, player.secret)
        assert back.last("turn") == player.last("turn")


@pytest.mark.slow
async def test_200_join_from_one_address_answer_at_once_and_review_without_meeting_a_limit(
    redis, serve, visitors, parties
):
    allow_many_sockets()
    servers = [serve("--bot-pause", "0", store=redis.url) for _ in range(3)]
    code, host, first = await parties.gather(servers[0], names="made_up", rules={"rounds": 1})
    others = await asyncio.gather(*(parties.sit(servers[n % 3], code) for n in range(199)))
    extra = await parties.watch(servers[1], code, new_secret())
    assert await extra.ask("sit", name="One too many") == "table_full"
    await host.do("start")
    await asyncio.gather(*(player.play_out() for player in (first, *others)))
    for path in ("review", "history"):
        for _ in range(200):
            response = await visitors.http.head(f"{servers[0].url}/api/parties/{code}/{path}")
            assert response.status_code == 200
    players = (await parties.state(servers[2], code))["players"]
    assert len({player["name"] for player in players}) == 200
    assert all('code="rate_limited"' not in server.metrics_text() for server in servers)


async def test_a_code_is_one_kinds_and_the_others_routes_do_not_find_it(server, visitors, parties):
    party, table = await parties.create(server, title="Quiz"), await visitors.create(server)
    for code, kind, other in ((party, "party", "tables"), (table, "table", "parties")):
        assert (await visitors.get(server, f"/api/codes/{code.lower()}")).json() == {"kind": kind}
        for path in ("", "/history", "/review"):
            assert (await visitors.get(server, f"/api/{other}/{code}{path}")).status_code == 404
        wire = await visitors.connect(server, f"/ws/{other}/{code}")
        assert await wire.ask("hello") == "not_found" and await wire.closed() == 4404
    assert (await visitors.get(server, "/api/codes/BCDF2345")).status_code == 404
    assert "Quiz" in (await visitors.get(server, f"/p/{party}/screen")).text


async def test_a_listed_party_is_among_its_lobbys_parties_and_not_its_tables(
    serve_two, visitors, parties
):
    one, two = serve_two()
    lobby = await visitors.connect(two, "/ws/lobbies/pub")
    code, host, _ = await parties.gather(one, lobby="pub")
    await lobby.until(lambda: [r["size"] for r in lobby.last("lobby").get("parties", [])] == [1])
    row = lobby.last("lobby")["parties"][0]
    assert (row["code"], row["turn_seconds"], lobby.last("lobby")["tables"]) == (code, 30, [])
    await host.do("end")
    await lobby.until(lambda: not lobby.last("lobby")["parties"])
