"""Passwords and TLS, for sentinels and a Cluster."""

import shutil
import subprocess

import pytest

from shutbox.store import store_at
from shutbox.store.contracts import CannotOpen
from tests.rig.nginx import make_certificate
from tests.rig.processes import Redis, free_port, program
from tests.rig.redis_sets import Cluster, Sentinel
from tests.store.writes import commit, write


async def refusal(url):
    with pytest.raises(CannotOpen) as refused:
        await store_at(url, 1000).open()
    assert "hunter2" not in str(refused.value)
    return str(refused.value)


@pytest.fixture
def start():
    started = []
    yield lambda process: started.append(process.start()) or process
    for process in started:
        process.kill()


@pytest.fixture
def tls(tmp_path):
    """Redis's settings for it, and the URL's."""
    cert = make_certificate(tmp_path)
    settings = {"tls-cert-file": cert, "tls-key-file": tmp_path / "key.pem"}
    return settings | {"tls-ca-cert-file": cert, "tls-auth-clients": "no"}, f"?ssl_ca_certs={cert}"


def flags(settings):
    return [word for name, value in settings.items() for word in (f"--{name}", value)]


@pytest.mark.parametrize(
    ("its_password", "option"), [(None, ""), ("p/w", ""), ("own", "?sentinel_password=own")]
)
async def test_a_sentinel_may_have_no_password_the_primarys_or_its_own(
    its_password, option, tmp_path, start, open_store
):
    primary = start(Redis(tmp_path / "primary", "--requirepass", "p/w"))
    lines = [f"sentinel monitor box 127.0.0.1 {primary.port} 1", "sentinel auth-pass box p/w"]
    sentinel = start(Sentinel(tmp_path, *lines, f"requirepass {its_password}" * bool(its_password)))
    hosts = f"127.0.0.1:{free_port()},127.0.0.1:{sentinel.port}"
    assert await commit(await open_store(f"redis+sentinel://:p%2Fw@{hosts}/box/3{option}"), write())
    assert await (await open_store(f"redis://:p%2Fw@127.0.0.1:{primary.port}/3")).rooms.load("A")
    assert f"Redis at {hosts}" in await refusal(f"redis+sentinel://:hunter2@{hosts}/box/3")
    assert "'bax'" in await refusal(f"redis+sentinel://:p%2Fw@{hosts}/bax{option}")


async def test_sentinels_and_their_primary_are_reached_by_tls(tmp_path, tls, start, open_store):
    (settings, option), ports = tls, (free_port(), free_port())
    start(Redis(tmp_path / "primary", *flags(settings), "--tls-port", ports[0]))
    lines = [f"{name} {value}" for name, value in settings.items()]
    lines += [f"tls-port {ports[1]}", "tls-replication yes"]
    start(Sentinel(tmp_path, *lines, f"sentinel monitor box 127.0.0.1 {ports[0]} 1"))
    url = f"rediss+sentinel://127.0.0.1:{ports[1]}/box"
    assert await commit(await open_store(url + option), write())
    assert "certificate" in await refusal(url)


async def test_a_certificate_for_a_name_works_behind_sentinels_as_the_manual_says(
    tmp_path, tls, start, open_store
):
    (settings, option), port = tls, free_port()
    request = (
        "req -x509 -key key.pem -subj /CN=box -addext subjectAltName=DNS:localhost -out cert.pem"
    )
    subprocess.run([program("openssl"), *request.split()], cwd=tmp_path, check=True)
    start(Redis(tmp_path / "primary", *flags(settings), "--tls-port", port))

    def sentinel_that_monitors(host, *more):
        lines = [f"{name} {value}" for name, value in settings.items()]
        lines += [f"tls-port {(own := free_port())}", "tls-replication yes", *more]
        start(Sentinel(tmp_path / host, *lines, f"sentinel monitor box {host} {port} 1"))
        return f"rediss+sentinel://localhost:{own}/box{option}"

    by_address = sentinel_that_monitors("127.0.0.1")
    assert "announce-hostnames" in await refusal(by_address)
    assert await commit(await open_store(f"{by_address}&ssl_check_hostname=no"), write("A"))
    naming = ("sentinel resolve-hostnames yes", "sentinel announce-hostnames yes")
    assert await commit(await open_store(sentinel_that_monitors("localhost", *naming)), write("B"))


async def test_a_cluster_is_reached_by_tls_with_a_password(tmp_path, tls, open_store):
    (settings, option), port = tls, free_port()
    more = flags(settings | {"tls-port": port, "tls-cluster": "yes"})
    with Cluster(tmp_path, primaries=1, flags=more) as cluster:
        cluster.nodes[0].call("CONFIG SET", "requirepass", "pw")
        url = f"rediss+cluster://:pw@127.0.0.1:{port}{option}"
        assert await commit(await open_store(url), write())
        assert "password" in await refusal(url.replace(":pw", ":hunter2"))
        (trusted := tmp_path / "trusted").mkdir()
        shutil.copy(settings["tls-cert-file"], trusted)
        subprocess.run([program("openssl"), "rehash", trusted], check=True)
        by_folder = await open_store(url.replace(option, f"?ssl_ca_path={trusted}"))
        assert await by_folder.rooms.load("A")


async def test_a_url_for_another_kind_of_redis_is_answered_with_the_right_one(
    redis, steady_sentinel, steady_cluster
):
    def url(scheme, process):
        return f"{scheme}://127.0.0.1:{process.port}"

    assert "redis+sentinel://" in await refusal(url("redis", steady_sentinel.sentinels[0]))
    for node in steady_cluster.nodes:
        assert "redis+cluster://" in await refusal(url("redis", node))
    said = await refusal(url("redis+sentinel", redis) + "/box")
    assert "redis://host" in said and "<redis" not in said
    assert "redis://host" in await refusal(url("redis+cluster", redis))


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("redis+sentinel://:hunter2@a:1,b:2", "the primary's name"),
        ("redis+sentinel://a:1,b:2/box/x", "the database must be a number"),
        ("redis+sentinel://a:1,,b:2/box", "a host is missing"),
        ("redis+sentinel://:hunter2/x@a:1/box", "must be escaped"),
        ("redis+cluster://a:1,b:port", "the port must be a number"),
        ("redis+cluster://a:1/3", "only database 0"),
        ("redis+cluster://a:1?colour=red", "colour"),
        ("redis://a:1,b:2", "several hosts need"),
        ("redis+shards://a:1", "redis+cluster://"),
    ],
)
async def test_a_bad_url_is_explained(url, reason):
    assert reason in await refusal(url)
