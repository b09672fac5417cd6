"""Requests as other people's clients and proxies really send them."""

import asyncio
import json
import logging
import re
import subprocess
from ipaddress import IPv4Address
from itertools import count
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from shutbox.web import notices
from shutbox.web.limits import WRONG_CODES_A_MINUTE
from tests.rig.caddy import Caddy
from tests.rig.nginx import Nginx
from tests.rig.people import kept
from tests.rig.processes import eventually, program
from tests.rig.rulebook import check_match

NO_TABLE = "/api/tables/BCDF2345"


async def test_curl_offering_http2_gets_the_table_that_it_asked_for(server, visitors):
    curl = [program("curl"), "-sS", "--noproxy", "*", "--http2", "-d", '{"title": "Offered"}']
    curl += ["-H", f"Authorization: Bearer {visitors.host_secret}"]
    twice = [f"{server.url}/api/tables"] * 2
    said = subprocess.run([*curl, *twice], capture_output=True, text=True, check=True).stdout
    codes = re.findall(r'"code":"(\w+)"', said)
    tables = [(await visitors.state(server, code))["table"] for code in codes]
    assert [table["title"] for table in tables] == ["Offered"] * 2


@pytest.mark.parametrize(
    "rest",
    [
        b'Content-Length: 12\r\n\r\n{"seats": 2}',
        b'Transfer-Encoding: chunked\r\n\r\nc\r\n{"seats": 2}\r\n0\r\n\r\n',
    ],
    ids=["whole", "chunked"],
)
async def test_the_body_of_such_an_offer_may_come_later(server, visitors, rest):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(
        b"POST /api/tables HTTP/1.1\r\nHost: box\r\nConnection: Upgrade, close\r\nUpgrade: h2c\r\n"
        b"Authorization: Bearer %s\r\n%s" % (visitors.host_secret.encode(), rest[:-9])
    )
    await visitors.get(server, "/healthz")
    writer.write(rest[-9:])
    code = json.loads((await reader.read()).partition(b"\r\n\r\n")[2])["code"]
    writer.close()
    assert len((await visitors.state(server, code))["table"]["seats"]) == 2


async def test_long_cookies_reach_the_page_and_the_socket_up_to_the_limit(behind, visitors):
    nginx, servers = await behind(Nginx)
    code = await visitors.create(servers[0])
    for way_in in (servers[0], nginx):
        for size in (9000, 31_000):
            cookie = {"Cookie": "other=" + "x" * size}
            page = await visitors.http.get(f"{way_in.url}/t/{code}", headers=cookie)
            wire = await visitors.watch(way_in, code, additional_headers=cookie)
            assert (page.status_code, wire.table["code"]) == (200, code)
    with pytest.raises(InvalidStatus, match="431"):
        await visitors.watch(servers[0], code, additional_headers={"Cookie": "x" * 33_000})


async def test_nginx_logs_an_instance_that_is_down_and_no_tables_code(behind, visitors):
    nginx, servers = await behind(Nginx)
    code = await visitors.create(servers[0])
    for server in servers:
        server.kill()
    for path in ("/assets/a.js", f"/t/{code}", f"/api/tables/{code}", f"/ws/tables/{code}"):
        assert (await visitors.get(nginx, path)).status_code == 502
    await visitors.http.get(nginx.url.replace("/games/box", f"/t/{code}"))
    assert f"127.0.0.1:{servers[0].port}" in nginx.log() and code not in nginx.log()


async def test_a_proxy_that_passes_no_websockets_is_named_once_and_the_table_is_not(
    tmp_path, serve, visitors, monkeypatch
):
    server, nginx = serve(), Nginx(tmp_path / "nginx")
    monkeypatch.setenv("SSL_CERT_FILE", str(nginx.certificate))
    code = await visitors.create(server)
    await visitors.watch(server, code)
    await visitors.get(server, f"/ws/tables/{code}")
    assert " proxy" not in server.log()
    nginx.start([server] * 3, without="proxy_set_header Upgrade $http_upgrade;")
    try:
        for _ in range(3):
            with pytest.raises(InvalidStatus):
                await visitors.watch(nginx, code)
    finally:
        nginx.kill()
    assert server.log().count("a proxy is not passing WebSockets on") == 1
    assert code not in server.log()


def test_a_notice_is_given_again_after_a_minute(monkeypatch, caplog):
    notice = notices.Notice(logging.getLogger("test"))
    for now in (0, 59, 60, 119):
        monkeypatch.setattr(notices, "time", SimpleNamespace(monotonic=lambda now=now: now))
        notice.give(f"At {now}")
    assert caplog.messages == ["At 0", "At 60"]


async def uses_up_its_guesses(guess):
    for _ in range(WRONG_CODES_A_MINUTE * 5):
        if (await guess()).status_code == 429:
            return True
    return False


@pytest.mark.parametrize("proxies", ["127.0.0.1", "127.0.0.0/8"])
async def test_an_ipv4_proxy_is_trusted_by_a_server_that_listens_on_ipv6_too(
    serve, visitors, proxies
):
    server = serve("--host", "::", "--trusted-proxies", proxies)

    def guess(address):
        return visitors.http.get(server.url + NO_TABLE, headers={"X-Forwarded-For": address})

    assert await uses_up_its_guesses(lambda: guess("203.0.113.1"))
    assert {(await guess("203.0.113.2")).status_code for _ in range(20)} == {404}


async def test_an_ipv6_visitor_to_nginx_has_an_address_of_their_own(tmp_path, serve, visitors):
    server, nginx = serve("--trusted-proxies", "127.0.0.1"), Nginx(tmp_path / "nginx")
    visitors.http = await visitors.enter_async_context(nginx.client())
    by_ipv6 = SimpleNamespace(url=nginx.url.replace("127.0.0.1", "[::1]"))
    nginx.start([server] * 3)
    try:
        assert await uses_up_its_guesses(lambda: visitors.get(by_ipv6, NO_TABLE))
        others = [await visitors.get(nginx, NO_TABLE) for _ in range(20)]
    finally:
        nginx.kill()
    assert {answer.status_code for answer in others} == {404}


async def test_caddy_plays_over_tls_names_each_visitor_truly_and_logs_no_key(
    tmp_path, serve, visitors, monkeypatch
):
    caddy = Caddy(tmp_path / "caddy")
    server = serve("--public-url", caddy.url)
    visitors.callback(caddy.start([server]).kill)
    monkeypatch.setenv("SSL_CERT_FILE", str(caddy.certificate))
    visitors.http = await visitors.enter_async_context(caddy.client())
    assert (await visitors.http.get(f"http://127.0.0.1:{caddy.http_port}/")).status_code == 308

    code, ada, bo = await visitors.match(caddy, caddy, rules={"rounds": 1})
    await asyncio.gather(ada.play_out(), bo.play_out())
    check_match(await visitors.history(caddy, code))

    secret = (await kept(visitors, caddy)).secret
    answer = await visitors.post(caddy, "/api/browser/people", json={"secrets": [secret]})
    assert "; Secure" in answer.headers["set-cookie"]

    forged = ({"X-Forwarded-For": str(IPv4Address("198.18.0.0") + n)} for n in count())
    assert await uses_up_its_guesses(
        lambda: visitors.http.get(caddy.url + NO_TABLE, headers=next(forged))
    )
    async with caddy.client(at="127.0.0.2") as other:
        assert {(await other.get(caddy.url + NO_TABLE)).status_code for _ in range(20)} == {404}

    server.kill()
    for path in (f"/t/{code}", f"/ws/tables/{code}", "/api/browser/people"):
        answer = await visitors.http.get(caddy.url + path, headers={"Shutbox-Secret": secret})
        assert answer.status_code in (502, 503)
    await eventually(lambda: caddy.log().count(f"127.0.0.1:{server.port}") >= 3)
    assert code not in caddy.log() and secret not in caddy.log()


async def test_a_game_starts_behind_a_proxy_that_asks_for_a_basic_login(server, visitors):
    basic = {"Authorization": "Basic c2Nob29sOmxldG1laW4="}
    assert (await visitors.post(server, "/api/tables", headers=basic)).status_code == 401
    headers = basic | {"Shutbox-Secret": visitors.host_secret}
    code = (await visitors.post(server, "/api/tables", headers=headers)).json()["code"]
    await (await visitors.sit(server, code, visitors.host_secret)).do("start")
