import asyncio
from time import monotonic

import httpx
import pytest

from shutbox import Settings, create_app
from shutbox.lobbies import feeds
from shutbox_protocol import new_secret
from tests.rig.processes import eventually, shutbox


def codes(lobby):
    return [row["code"] for row in lobby.last("lobby").get("tables", [])]


async def listed(visitors, server, name="main"):
    return (await visitors.get(server, f"/api/lobbies/{name}")).json()["tables"]


async def test_a_lobby_follows_a_table_from_its_making_to_its_end(serve_two, visitors):
    one, two = serve_two()
    lobby = await visitors.connect(two, "/ws/lobbies/%20ROOM%204b")
    unclaimed = {"parties": [], "settings": None, "owners": [], "call": None, "revision": 0}
    assert await lobby.until(lambda: lobby.heard) == [
        {"type": "lobby", "name": "room-4b", "tables": []} | unclaimed
    ]
    assert (await lobby.ask("ping"), await lobby.ask("start")) == ("pong", "bad_message")
    await visitors.table(one)
    code, ada = await visitors.table(one, lobby="Room-4B ", title="<b>", rules={"rounds": 1})

    def shows(**fields):
        rows = lambda: lobby.last("lobby")["tables"]  # noqa: E731
        return lobby.until(lambda: len(rows()) == 1 and rows()[0].items() >= fields.items())

    await shows(code=code, title="<b>", phase="waiting", free_seats=3, watching=0)
    await asyncio.gather(visitors.watch(one, code), visitors.watch(two, code))
    await ada.do("start")
    await shows(phase="playing", free_seats=0, watching=2, round=1, rules=ada.table["rules"])
    assert await listed(visitors, one, "room-4b") == lobby.last("lobby")["tables"]
    assert await listed(visitors, one) == []
    await ada.play_out()
    await lobby.until(lambda: codes(lobby) == [])


@pytest.mark.slow
async def test_a_ghost_leaves_the_list_and_is_back_when_someone_returns(store_url, serve, visitors):
    doomed = serve(store=store_url)
    ghost, ada = await visitors.table(doomed, lobby="main")
    doomed.kill()
    server = serve(store=store_url)
    hosted = await visitors.create(server, lobby="main")
    await visitors.watch(server, hosted, visitors.host_secret)
    watched = await visitors.create(server, lobby="main")
    await visitors.watch(server, watched)
    lobby = await visitors.connect(server, "/ws/lobbies/main")
    await lobby.until(lambda: codes(lobby) == [hosted], seconds=30)
    await visitors.watch(server, ghost, ada.secret)
    await lobby.until(lambda: codes(lobby) == [hosted, ghost])


async def test_main_lists_five_tables_from_one_address_and_stores_no_address(
    serve_two, visitors, tmp_path
):
    servers = serve_two("--trusted-proxies", "127.0.0.1")
    for number, address in enumerate(["203.0.113.9"] + ["203.0.113.7"] * 8):
        for lobby in ("main", "club"):
            headers = {"X-Forwarded-For": address}
            await visitors.post(
                servers[number % 2], "/api/tables", None, headers, json={"lobby": lobby}
            )
    assert len(await listed(visitors, servers[0])) == 6
    assert len(await listed(visitors, servers[1], "club")) == 9
    files = [file for file in tmp_path.rglob("*") if file.is_file()]
    assert not any(b"203.0.113" in file.read_bytes() for file in files)


async def test_the_operator_can_lift_the_cap_or_turn_the_front_list_off(serve, visitors):
    for flag, expected in [("--no-rate-limits", 7), ("--no-main-lobby", 0)]:
        server = serve(flag)
        for _ in range(7):
            await visitors.create(server, lobby="main")
        assert len(await listed(visitors, server)) == expected


async def test_a_busy_lobby_is_read_once_for_all_who_want_it(serve, visitors):
    server = serve()
    lobbies = [await visitors.connect(server, "/ws/lobbies/club") for _ in range(30)]
    await asyncio.gather(
        *(visitors.create(server, lobby="club") for _ in range(40)),
        *(listed(visitors, server, "club") for _ in range(40)),
    )
    for lobby in lobbies:
        await lobby.until(lambda lobby=lobby: len(codes(lobby)) == 40)
    assert server.metric("shutbox_lobby_reads_total") < 20


async def test_a_second_request_for_a_list_need_not_wait_for_the_gap(tmp_path, monkeypatch):
    monkeypatch.setattr(feeds, "READ_GAP_SECONDS", 3600)
    app = create_app(Settings(store=f"sqlite:///{tmp_path}/box.db", backups=False))
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://box")
    async with app.lifespan(), client, asyncio.timeout(30):
        for _ in range(2):
            assert (await client.get("/api/lobbies/club")).json()["tables"] == []


async def test_requests_for_a_list_that_follow_each_other_are_paced(serve, visitors):
    server = serve()
    began = monotonic()
    for _ in range(8):
        await listed(visitors, server, "club")
    assert server.metric("shutbox_lobby_reads_total") <= 4 + 10 * (monotonic() - began)


async def test_the_operator_removes_a_table_from_a_running_server(store_url, serve, visitors):
    server = serve(store=store_url)
    code, ada = await visitors.match(server, lobby="main")
    removal = shutbox("remove", code[:4].lower(), code[4:], SHUTBOX_STORE=store_url)
    assert removal.stdout == f"Removed table {code}.\n"
    assert await ada.closed() == 4404 and await listed(visitors, server) == []
    again = shutbox("remove", f"{server.url}/t/{code}", "--store", store_url)
    assert again.returncode == 1 and f'No table has the code "{code}"' in again.stderr


async def press_quick_play(visitors, server, secret):
    return (await visitors.post(server, "/api/lobbies/main/quick", secret)).json()["code"]


async def test_eight_who_press_quick_play_together_make_two_full_tables(serve_two, visitors):
    servers = serve_two()

    async def join(server):
        secret = new_secret()
        return await visitors.sit(server, await press_quick_play(visitors, server, secret), secret)

    wires = await asyncio.gather(*(join(servers[n % 2]) for n in range(8)))
    for wire in wires:
        await wire.until(lambda wire=wire: wire.table["phase"] == "playing")
        assert wire.table["host"] is None and all(wire.table["seats"])
    assert len({wire.table["code"] for wire in wires}) == 2


@pytest.mark.slow
async def test_quick_play_starts_with_two_and_frees_the_seats_of_those_who_are_gone(
    serve_two, visitors
):
    one, two = serve_two()
    secrets = [new_secret() for _ in range(2)]
    (code,) = {await press_quick_play(visitors, one, secret) for secret in secrets * 2}
    ada, _ = await visitors.sit(one, code, secrets[0]), await visitors.sit(two, code, secrets[1])

    club = [(await visitors.post(two, "/api/lobbies/club/quick", s)).json() for s in secrets]
    await (await visitors.sit(two, club[0]["code"], secrets[0])).close()

    await ada.until(lambda: ada.table["phase"] == "playing")
    assert [bool(seat) for seat in ada.table["seats"]] == [True, True, False, False]

    async def is_empty():
        return not any((await visitors.state(one, club[0]["code"]))["table"]["seats"])

    await eventually(is_empty)
