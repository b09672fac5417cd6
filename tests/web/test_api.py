import re

import pytest

from shutbox_protocol import new_secret
from tests.rig.rulebook import fold


async def test_a_new_table_has_the_defaults_and_its_maker_as_unseated_host(server, visitors):
    code = (await visitors.post(server, "/api/tables")).json()["code"]
    assert re.fullmatch(r"[B-DF-HJ-NP-TV-Z2-9]{8}", code)
    host = await visitors.watch(server, code, visitors.host_secret)
    assert await visitors.state(server, code) == {"seq": 1, "table": host.table}
    assert host.table["rules"] == {
        "tiles": 9,
        "one_die": "high_closed",
        "split": "any",
        "scoring": "sum",
        "goal": "lowest_total",
        "rounds": 5,
        "shut_wins_round": True,
        "start": "all",
        "two_at_most": False,
    }
    wanted = {"host": host.you, "lobby": None, "turn_seconds": 0, "seats": [None] * 4}
    assert host.table.items() >= wanted.items()


async def test_case_spaces_and_hyphens_in_a_code_do_not_matter(server, visitors):
    code = await visitors.create(server)
    typed = f"%20{code[:4].lower()}-%20{code[4:]}"
    assert (await visitors.state(server, typed))["table"]["code"] == code
    assert (await visitors.watch(server, typed)).table["code"] == code


async def test_history_comes_in_pages_as_it_was_sent(server, visitors):
    code, ada = await visitors.table(server)
    for number in range(510):
        await ada.do("sit", name=f"Ada {number}")
    page = (await visitors.get(server, f"/api/tables/{code}/history")).json()
    assert (len(page["updates"]), page["more"]) == (500, True)
    history = await visitors.history(server, code)
    assert history[1:] == ada.all("update") and fold(history) == ada.table


async def test_a_secret_is_the_same_player_in_a_header_and_a_frame(server, visitors):
    secret = "mot de passe très secret 🎲"
    headers = {"Authorization": b"bearer  " + secret.encode()}
    code = (await visitors.post(server, "/api/tables", headers=headers)).json()["code"]
    wire = await visitors.watch(server, code, secret)
    assert wire.you == wire.table["host"]


async def test_a_secret_that_is_not_utf_8_is_refused_and_is_nobody_else(server, visitors):
    headers = {"Authorization": "Bearer mot de passe très secret".encode("latin-1")}
    response = await visitors.post(server, "/api/tables", headers=headers)
    assert response.status_code == 401 and "UTF-8" in response.json()["message"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (
            '{"rules": {"tils": 9}}',
            'Unknown rule "tils". The rules are tiles, one_die, split, scoring, goal, rounds, '
            "shut_wins_round, start and two_at_most.",
        ),
        ('{"seets": 2}', 'Unknown field "seets".'),
        ('{"rules": {"tiles": 11}}', '"tiles" must be 9, 10 or 12.'),
        ('{"rules": {"rounds": true}}', '"rounds" must be a whole number from 1 to 20.'),
        ('{"rules": []}', '"rules" must be a map'),
        ('{"seats": 5}', "from 1 to 4"),
        ('{"seats": 1e999}', "JSON"),
        ('{"turn_seconds": 2}', "3 to 600"),
        ('{"turn_seconds": 601}', "3 to 600"),
        ('{"lobby": "main", "turn_seconds": 0}', "needs a clock"),
        ('{"title": " "}', "1 to 60"),
        ('{"title": "\\ud800"}', "JSON"),
        ("[]", "must be a map"),
        ("{seats: 2}", "not valid JSON"),
        (b'{"title": "\xff"}', "UTF-8"),
        ("[" * 9 + "]" * 9, "limit is 8 levels"),
        ("[" * 2000 + "]" * 2000, "nested too deeply"),
    ],
)
async def test_a_bad_body_is_refused_with_what_to_change(server, visitors, body, message):
    response = await visitors.post(server, "/api/tables", content=body)
    assert (response.status_code, response.json()["code"]) == (400, "bad_message")
    assert message in response.json()["message"]


async def test_a_long_body_is_refused_with_or_without_a_length(server, visitors):
    async def chunks():
        yield b" " * 4097

    for content in (b" " * 4097, chunks()):
        response = await visitors.post(server, "/api/tables", content=content)
        assert response.status_code == 413 and "4096" in response.json()["message"]


@pytest.mark.parametrize("header", ["", "Bearer short", f"Basic {'x' * 30}", f"Bearer {'x' * 129}"])
async def test_making_a_table_needs_a_secret(server, visitors, header):
    response = await visitors.post(server, "/api/tables", headers={"Authorization": header})
    assert (response.status_code, response.json()["code"]) == (401, "not_allowed")


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("/api/tables/BCDF2345", 404, "not_found"),
        ("/api/tables/%00%ff/history", 404, "not_found"),
        ("/api/tables/{code}/history?after=-1", 400, "bad_message"),
        ("/api/tables/{code}/history?after=%C2%B2", 400, "bad_message"),
        ("/api/tables/{code}/history?after=" + "9" * 30, 400, "bad_message"),
        ("/api/tables/{code}/history?afer=1", 400, "bad_message"),
        ("/api/tables/{code}/history?after=1&after=2", 400, "bad_message"),
        ("/api/tables/{code}/review", 409, "wrong_phase"),
        ("/api/lobbies/%20", 400, "bad_message"),
        ("/api/qr?link=https://box.test/t/BCDF2345", 404, "not_found"),
        ("/api/tables", 405, "bad_message"),
        ("/assets/..%2Findex.html", 404, "not_found"),
        ("/nowhere", 404, "not_found"),
    ],
)
async def test_a_bad_request_gets_the_contracts_error(server, visitors, path, status, code):
    response = await visitors.get(server, path.format(code=await visitors.create(server)))
    assert (response.status_code, response.json()["code"]) == (status, code)


async def test_no_secret_and_no_early_seed_is_anywhere(serve_two, visitors, tmp_path):
    one, two = serve_two()
    code, ada, bo = await visitors.match(one, two, lobby="main", rules={"rounds": 1})
    await ada.move()
    await bo.ask("hello", secret=(too_long := new_secret() * 5))
    paths = [
        f"/api/tables/{code}",
        f"/api/tables/{code}/history",
        "/api/lobbies/main",
        f"/t/{code}",
    ]
    public = [(await visitors.get(two, path)).text for path in paths]
    public += [repr(ada.heard), repr(bo.heard), one.metrics_text()]
    await ada.do("leave")
    await ada.do("sit", name="Ada")
    while not ada.table["seed"]:
        await (ada if ada.is_in_turn() else bo).move()
        await ada.reaches(bo.seq)
        await bo.reaches(ada.seq)
    text = " ".join([*public, one.log(), two.log()])
    assert code in text and ada.table["seed"] not in text
    assert repr(bytes.fromhex(ada.table["seed"]))[2:-1] not in text
    stored = b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
    assert ada.you.encode() in stored
    for secret in (ada.secret, bo.secret, too_long):
        assert secret not in text and secret.encode() not in stored


@pytest.mark.parametrize(
    ("path", "methods"),
    [
        ("/api/tables", "POST"),
        ("/api/lobbies/club", "DELETE, GET, HEAD, PUT"),
        ("/api/lobbies/club/bans", "GET, HEAD, POST"),
    ],
)
async def test_a_wrong_method_is_told_every_one_that_its_address_takes(
    server, visitors, path, methods
):
    response = await visitors.http.patch(server.url + path)
    assert (response.status_code, response.headers["allow"]) == (405, methods)
    assert response.json()["message"] == f"This address takes {methods}."


async def test_a_long_answer_is_gzipped_only_for_a_caller_who_accepts_that(server, visitors):
    code, ada = await visitors.table(server)
    for number in range(40):
        await ada.do("sit", name=f"Ada {number}")
    url = f"{server.url}/api/tables/{code}/history"
    for accepted, encoding in (("br, GZIP;q=0.5", "gzip"), ("gzip;q=0", None), ("identity", None)):
        response = await visitors.http.get(url, headers={"Accept-Encoding": accepted})
        assert response.headers.get("content-encoding") == encoding
