import asyncio
import csv
import io

import pytest

from shutbox_protocol import new_secret


async def test_only_a_host_runs_a_party(server, parties):
    _, _, ada, _ = await parties.start(server, server)
    for command in (
        {"type": "start"},
        {"type": "pause"},
        {"type": "resume"},
        {"type": "go_on", "step": 2},
        {"type": "kick", "seat": 1},
        {"type": "rename", "seat": 1},
        {"type": "configure", "locked": True},
        {"type": "end"},
        {"type": "rematch"},
    ):
        assert await ada.ask(**command) == "not_allowed", command


@pytest.mark.parametrize("rule", [{"goal": "most_shuts"}, {"shut_wins_round": False}])
async def test_a_rule_that_a_party_lacks_is_refused_by_name(server, visitors, rule):
    response = await visitors.post(server, "/api/parties", json={"rules": rule})
    assert response.status_code == 400 and next(iter(rule)) in response.json()["message"]


async def test_in_a_pause_answers_are_kept_and_no_step_ends(server, parties):
    code, host, ada = await parties.start(server, turn_seconds=600)
    step, deadline = ada.turn["step"], ada.turn["deadline"]
    await host.do("pause")
    await ada.until(lambda: ada.party["paused"] and ada.turn["deadline"] is None)
    await host.do("resume")
    await ada.until(lambda: (ada.turn["deadline"] or 0) >= deadline)
    await host.do("pause")
    await ada.choose()
    assert (await parties.state(server, code))["step"] == step
    await host.do("resume")
    await ada.until(lambda: ada.party["step"] > step)


async def test_going_on_twice_ends_one_step(server, parties):
    code, host, ada, _ = await parties.start(server, server)
    await ada.choose()
    assert [await host.ask("go_on", step=2) for _ in range(2)] == ["ok", "stale"]
    events = [event for update in await parties.history(server, code) for event in update["events"]]
    moves = next(event["moves"] for event in events if event["type"] == "closed")
    assert [move["by"] for move in moves] == ["player", "clock"]


async def test_a_lock_and_a_removal_keep_people_out_and_the_last_removal_ends_it(server, parties):
    code, host, ada, bo = await parties.start(server, server)
    assert await host.ask("configure", title="Late") == "wrong_phase"
    await host.do("kick", seat=0)
    await ada.until(lambda: ada.view.get("removed"))
    assert await ada.ask("sit", name="Again") == "not_allowed"
    await host.do("configure", locked=True)
    assert (
        await (await parties.watch(server, code, new_secret())).ask("sit", name="x")
        == "not_allowed"
    )
    assert await host.ask("kick", seat=1, player="someone else") == "stale"
    await host.do("kick", seat=1, player=bo.view["you"])
    party = await parties.state(server, code)
    assert (party["phase"], party["players"], party["winners"]) == ("finished", [None, None], [])


async def test_a_replaced_name_stays_replaced_and_is_in_the_hosts_language(server, parties):
    code, host, ada = await parties.gather(server, language="es")
    await ada.do("sit", name="Rude")
    await host.do("rename", seat=0)
    await ada.do("leave")
    await ada.do("sit", name="Rude")
    colour = ada.view["me"]["name"].split()[1]
    assert colour[:3] in ("roj", "azu", "ver", "ama", "mor", "ros") and ada.view["me"]["picture"]
    assert "Rude" not in str(await parties.history(server, code))


async def test_an_invitation_makes_one_more_host_once(serve_two, visitors, parties):
    one, two = serve_two()
    code, _, _ = await parties.gather(one)
    path, phone = f"/api/parties/{code}", new_secret()
    assert (await visitors.post(one, f"{path}/invitations", phone)).status_code == 403
    key = {"key": (await visitors.post(one, f"{path}/invitations")).json()["key"]}
    secrets = (phone, phone, new_secret())
    answers = [await visitors.post(two, f"{path}/hosts", secret, json=key) for secret in secrets]
    assert [answer.status_code for answer in answers] == [200, 200, 403]
    await (await parties.watch(two, code, phone)).do("start")


async def test_again_opens_one_party_with_a_seat_held_for_everyone(server, parties):
    _, host, ada, bo = await parties.start(server, server, names="made_up", dice="own")
    await host.do("end")
    await asyncio.gather(host.do("rematch"), host.do("rematch"))
    code = await ada.until(lambda: ada.party["next"])
    await parties.sit(server, code, bo.secret)
    party = await parties.state(server, code)
    assert (party["dice"], party["host"]) == ("own", host.view["you"])
    names = [player.view["me"]["name"] for player in (ada, bo)]
    assert [(p["name"], p["away"]) for p in party["players"]] == [
        (names[0], True),
        (names[1], False),
    ]


@pytest.mark.slow
async def test_players_may_go_on_once_the_host_has_been_offline_for_a_minute(server, parties):
    code, host, ada, _ = await parties.start(server, server)
    await host.close()
    assert await ada.ask("go_on", step=2) == "not_allowed"
    await ada.until(lambda: ada.party["host_away"], seconds=90)
    await ada.do("go_on", step=2)
    await parties.watch(server, code, host.secret)
    await ada.until(lambda: not ada.party["host_away"])


async def test_the_report_is_the_hosts_alone_and_no_name_in_its_sheet_is_a_formula(
    server, visitors, parties
):
    code, host, ada = await parties.gather(server, rules={"rounds": 1})
    names = ["=1+1", 'Zoë, "Z"', "a;@SUM(A1)", "＋x"]
    players = [ada, *[await parties.sit(server, code, name=name) for name in names]]
    await host.do("start")
    await ada.until(ada.is_asked)
    total = sum(ada.turn["dice"])
    for _ in range(5):
        await ada.do("tried", step=2, tiles=[1])
    await asyncio.gather(*(player.play_out() for player in players))

    def report(secret, **params):
        url, headers = (
            f"{server.url}/api/parties/{code}/report",
            {"Authorization": f"Bearer {secret}"},
        )
        return visitors.http.get(url, headers=headers, params=params)

    found = (await report(host.secret)).json()
    assert (await report(ada.secret)).status_code == 403
    assert [row["wrong_tries"] for row in found["players"]] == [3, 0, 0, 0, 0]
    assert [(each["total"], each["wrong_tries"]) for each in found["totals"]] == [(total, 3)]
    sheet = (await report(host.secret, format="csv")).content
    assert sheet.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))
    assert [row["name"] for row in rows] == ["Player", "'=1+1", names[1], "a;'@SUM(A1)", "'＋x"]


async def test_a_removed_cohost_cannot_come_back_by_a_link_of_their_own(server, visitors, parties):
    code, host, ada = await parties.gather(server)
    path = f"/api/parties/{code}"

    async def link_from(secret):
        return {"key": (await visitors.post(server, f"{path}/invitations", secret)).json()["key"]}

    await visitors.post(server, f"{path}/hosts", ada.secret, json=await link_from(host.secret))
    spare = await link_from(ada.secret)
    await host.do("kick", seat=0)
    assert (await visitors.post(server, f"{path}/hosts", ada.secret, json=spare)).status_code == 403


async def test_one_pupil_cannot_use_up_the_classs_changes(serve, parties):
    server = serve()
    code, _, pest = await parties.gather(server)
    assert pest.turn["moves"] == pest.turn["can_roll"] == []
    answers = [await pest.ask("sit", name=str(number)) for number in range(100)]
    assert "rate_limited" in answers
    await parties.sit(server, code)


async def test_a_hidden_link_stops_working(server, visitors, parties):
    code, host, ada = await parties.gather(server)
    path = f"/api/parties/{code}"
    key = {"key": (await visitors.post(server, f"{path}/invitations")).json()["key"]}
    for secret, status in [(ada.secret, 403), (host.secret, 200)]:
        headers = {"Authorization": f"Bearer {secret}"}
        hidden = await visitors.http.delete(f"{server.url}{path}/invitations", headers=headers)
        assert hidden.status_code == status
    assert (await visitors.post(server, f"{path}/hosts", ada.secret, json=key)).status_code == 403


async def test_a_player_is_told_of_a_move_that_was_made_for_them_and_of_being_let_back(
    server, parties
):
    _, host, ada, _ = await parties.start(server, server)
    moves = ada.turn["moves"]
    await host.do("go_on", step=2)
    made = await ada.until(lambda: ada.last("turn").get("made_for_you"))
    assert made["step"] == 2 and made["choice"] in moves
    await host.do("kick", seat=0)
    await ada.until(lambda: ada.view.get("kept_out") == "removed")
    (removed,) = await host.until(lambda: host.last("host_notes").get("removed"))
    await host.do("let_back", player=removed["player"])
    await ada.until(lambda: ada.view.get("seat") == 0 and not ada.view.get("removed"))
