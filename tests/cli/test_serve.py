import socket
import sqlite3
from contextlib import closing

import ifaddr
import pytest
import segno

from shutbox.cli.serve.command import serve as serve_command
from shutbox.cli.serve.network import home_address
from tests.rig.processes import Redis, Server, eventually, free_port, shutbox


def refusal(*flags, **environment):
    result = shutbox("serve", "--port", free_port(), *flags, **environment)
    assert result.returncode in (1, 2) and "Traceback" not in result.stderr, result.stderr
    return result.stderr


async def banner(server):
    return await eventually(lambda: "Ctrl+C" in server.log() and server.log())


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port, store = taken.getsockname()[1], f"sqlite:///{tmp_path}/a.db"
        for flag in ("--port", "--metrics-port"):
            expected = f"Port {port} is in use. Choose another with {flag}."
            assert expected in refusal(flag, port, "--store", store)


@pytest.mark.parametrize(
    ("flag", "value", "message"),
    [
        ("--store", "postgres://me:hunter2@db/x", "not a store's URL"),
        ("--store", "sqlite://a.db", "sqlite:///relative/file"),
        ("--store", "redis://:hunter2/x@127.0.0.1", "not a Redis URL"),
        ("--store", "redis://:hunter2#x@127.0.0.1:1/0", "Write %23 for #"),
        ("--store", "redis://127.0.0.1:port", "the port must be a number"),
        ("--store", "redis://127.0.0.1:1/0?colour=red", "not a Redis URL"),
        ("--store", "sqlite:////dev/null/a.db", "Choose another file"),
        ("--port", "70000", "--port"),
        ("--public-url", "example.com", "such as https://"),
        ("--bot-pause", "nan", "--bot-pause must be"),
        ("--replicas", "-1", "--replicas must be"),
        ("--replicas", "1", "SQLite has no replicas"),
        ("--keep-days", "0", "--keep-days must be"),
        ("--site-name", "Oak " * 20, "up to 60 characters, and this has 79"),
        ("--contact", "it@oak\x1b.example", "--contact must be plain text"),
        ("--trusted-proxies", "nginx", "addresses or networks"),
    ],
)
def test_a_bad_setting_is_explained_without_repeating_a_password(flag, value, message):
    said = refusal(flag, value)
    assert message in said and "hunter2" not in said


def test_a_redis_user_needs_only_our_keys_and_channels(redis, serve):
    redis.call("ACL SETUSER", "box", "on", ">pw", "resetchannels", "~shutbox:*", "+@all")
    url = f"redis://box:pw@127.0.0.1:{redis.port}"
    assert "channel" in refusal(SHUTBOX_STORE=url)
    redis.call("ACL SETUSER", "box", "&shutbox:*")
    assert shutbox("load", serve(store=url).url, "--tables", 1, "--seconds", 0.1).returncode == 0


def test_a_redis_that_is_down_or_wants_another_password_is_named(tmp_path):
    redis = Redis(tmp_path, "--requirepass", "right").start()
    url = f"redis://:hunter2@127.0.0.1:{redis.port}"
    said = [refusal(SHUTBOX_STORE=url)]
    redis.kill()
    for text in [*said, refusal(SHUTBOX_STORE=url)]:
        assert f"Can't use Redis at 127.0.0.1:{redis.port}" in text and "hunter2" not in text


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        (None, "is not a SQLite database"),
        ("CREATE TABLE recipes (name)", "another program's database"),
        (
            "CREATE TABLE tables (x); PRAGMA application_id = 1399354740; PRAGMA user_version = 99",
            "has format 99",
        ),
    ],
)
def test_a_file_that_is_not_ours_to_use_is_refused_and_untouched(tmp_path, sql, message):
    path = tmp_path / "file"
    if sql:
        with closing(sqlite3.connect(path)) as db:
            db.executescript(sql)
    else:
        path.write_text("Dear diary,\n")
    before = path.read_bytes()
    assert message in refusal("--store", f"sqlite:///{path}")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_a_redis_with_a_newer_format_is_refused_and_untouched(redis):
    redis.call("HSET", "shutbox:notes", "format", 99)
    assert "holds format 99" in refusal("--store", redis.url)
    assert redis.call("KEYS", "*") == [b"shutbox:notes"]


def test_a_second_process_on_one_file_is_told_to_use_redis(server):
    assert "use Redis" in refusal("--store", server.store)


async def test_a_loopback_server_says_that_only_this_computer_can_open_it(server):
    said = await banner(server)
    assert server.url in said and "Only this computer" in said and "shutbox serve --lan" in said


async def test_lan_prints_the_network_address_with_its_qr_code_and_invites_use_it(serve, visitors):
    server = serve("--lan")
    url = (await visitors.get(server, "/api/site")).json()["public_url"]
    own = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    assert url in [f"http://{ip}:{server.port}/" for ip in own if ip != "127.0.0.1"]
    said = await banner(server)
    drawn = [line for line in said.splitlines() if line.startswith(("█", "▀"))]
    light = [[cell in half for cell in line] for line in drawn for half in ("█▀", "█▄")]
    expected = [[not dark for dark in row] for row in segno.make_qr(url).matrix_iter(border=2)]
    assert url in said and light[: len(expected)] == expected


@pytest.mark.parametrize(
    ("interfaces", "expected"),
    [
        ([("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.0.0.7")], "10.0.0.7"),
        (
            [("virbr0", "192.168.122.1"), ("en1", "169.254.1.2"), ("en0", "172.20.1.5")],
            "172.20.1.5",
        ),
        ([("utun3", "10.8.0.2"), ("en0", "192.168.1.20")], "192.168.1.20"),
        ([("lo", "127.0.0.1")], None),
    ],
)
def test_the_home_network_is_preferred_to_containers_and_tunnels(interfaces, expected):
    assert home_address(interfaces) == expected


async def test_options_come_from_the_environment_and_data_goes_to_the_data_folder(
    tmp_path, visitors
):
    server = Server(tmp_path)
    server.command = lambda: [*server.executable, "serve"]
    server.environment = {
        "SHUTBOX_PORT": str(server.port),
        "SHUTBOX_PUBLIC_URL": " HTTPS://box.test/games ",
        "SHUTBOX_NO_MAIN_LOBBY": "1",
        "HOME": str(tmp_path / "50% home"),
        "XDG_DATA_HOME": "",
    }
    try:
        site = (await visitors.get(server.start(), "/api/site")).json()
    finally:
        assert server.stop() == 0
    assert (site["public_url"], site["main_lobby"]) == ("https://box.test/games/", False)
    assert list((tmp_path / "50% home").rglob("shutbox.db"))


@pytest.mark.parametrize("flags", [(), ("--lan",)])
async def test_the_host_is_given_one_address_with_or_without_lan(serve, flags):
    server = serve(*flags)
    assert f"ready at http://127.0.0.1:{server.port}/" in await banner(server)


def test_the_ports_that_kubernetes_sets_for_its_services_are_not_taken_for_ours(monkeypatch):
    for name in ("SHUTBOX_PORT", "SHUTBOX_METRICS_PORT"):
        monkeypatch.setenv(name, "tcp://10.96.0.7:80")
    chosen = serve_command.make_context("serve", []).params
    assert (chosen["port"], chosen["metrics_port"]) == (8000, None)
    assert "--port" in shutbox("serve", SHUTBOX_PORT="eighty").stderr
