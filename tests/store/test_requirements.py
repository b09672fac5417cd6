"""A Redis that could lose games, or that withholds a command, is refused at the start."""

import ast
import re
import shlex
import subprocess
from importlib.resources import files

import pytest

from shutbox import Settings, create_app
from shutbox.store import store_at
from shutbox.store.contracts import CannotOpen
from tests.rig.nginx import make_certificate
from tests.rig.processes import Redis, eventually, free_port, shutbox
from tests.rig.redis_sets import Cluster, SentinelSet
from tests.store.writes import commit, readable, write

OURS = ("resetchannels", "~shutbox:*", "&shutbox:*")


async def refusal(url):
    """Empty if there is none."""
    try:
        await (store := store_at(url, 1000)).open()
    except CannotOpen as error:
        return str(error)
    await store.close()
    return ""


def apply_cures(said, password=""):
    cures = [line for line in said.splitlines() if "redis-cli" in line]
    for command in (each for cure in cures for each in cure.split(" && ")):
        answer = subprocess.check_output(shlex.split(command), input=f"{password}\n", text=True)
        assert answer.split()[-1] == "OK"
    return len(cures)


def as_user(redis, *rights, url=None):
    redis.call("ACL", "SETUSER", "u", "reset", "on", ">pw", *OURS, *rights)
    return (url or redis.url).replace("//", "//u:pw@")


@pytest.fixture
def forgetful(tmp_path):
    process = Redis(tmp_path / "forgetful", "--appendonly", "no").start()
    yield process
    process.kill()


@pytest.mark.parametrize("workers", [(), ("--workers", 2)])
def test_serve_exits_on_a_redis_with_no_log_and_runs_after_the_cure(workers, forgetful, serve):
    result = shutbox("serve", "--port", 0, "--store", forgetful.url, *workers)
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert "no append-only log" in result.stderr and "--disposable-store" in result.stderr
    assert forgetful.call("DBSIZE") == 0
    assert apply_cures(result.stderr) == 1
    assert forgetful.call("CONFIG GET", "appendfsync") == {"appendfsync": "always"}
    assert "Redis" not in serve(store=forgetful.url).log()


async def test_a_disposable_store_is_served_from_all_the_same(forgetful, serve, visitors):
    forgetful.call("CONFIG SET", "maxmemory-policy", "allkeys-lru")
    assert await visitors.create(serve("--disposable-store", store=forgetful.url))
    assert shutbox("list", "--store", forgetful.url).returncode == 0


async def test_an_embedded_app_does_not_start_on_a_redis_with_no_log(forgetful):
    with pytest.raises(CannotOpen, match="appendfsync always"):
        async with create_app(Settings(store=forgetful.url)).lifespan():
            pass


async def test_a_redis_that_may_evict_is_refused_and_its_cure_keeps_the_chosen_sync(
    redis, open_store
):
    redis.call("CONFIG SET", "appendfsync", "everysec")
    redis.call("CONFIG SET", "maxmemory-policy", "volatile-lru")
    said = await refusal(as_user(redis, "+@all", "-config"))
    assert "maxmemory-policy volatile-lru" in said and "append" not in said
    assert "a user who may run CONFIG" in said
    apply_cures(said.replace("--user u --askpass", ""))
    await open_store(redis.url)
    assert redis.call("CONFIG GET", "appendfsync") == {"appendfsync": "everysec"}


@pytest.mark.parametrize("user", ["", "u"])
async def test_the_cure_logs_in_as_the_url_does_and_shows_no_password(tmp_path, user):
    cert, key, port = make_certificate(tmp_path), tmp_path / "key.pem", free_port()
    flags = ["--tls-port", port, "--tls-cert-file", cert, "--tls-key-file", key]
    flags += ["--tls-ca-cert-file", cert, "--appendonly", "no"]
    flags += ["--user", user or "default", "on", ">hunter2", "+@all", *OURS]
    url = f"rediss://{user}:hunter2@127.0.0.1:{port}"
    url += f"?ssl_ca_certs={cert}&ssl_certfile={cert}&ssl_keyfile={key}"
    redis = Redis(tmp_path, *flags).start()
    try:
        said = await refusal(url)
        assert "hunter2" not in said and apply_cures(said, "hunter2")
        assert not await refusal(url)
    finally:
        redis.kill()


@pytest.fixture(params=["restore", "copy"])
async def fill(request, tmp_path):
    """Runs that command, to put one room in a store."""
    await (store := store_at(source := f"sqlite:///{tmp_path}/source.db", 600_000)).open()
    await commit(store, readable("A"))
    await store.close()
    if request.param == "copy":
        return lambda *more: shutbox("copy", source, *more)
    shutbox("backup", tmp_path / "backup", "--store", source)
    return lambda *more: shutbox("restore", tmp_path / "backup", "--store", *more)


def test_a_redis_that_may_evict_is_never_filled_and_one_with_no_log_only_if_disposable(
    fill, forgetful
):
    refused = fill(forgetful.url)
    assert refused.returncode == 1 and "add --disposable-store" in refused.stderr
    forgetful.call("CONFIG SET", "maxmemory-policy", "volatile-lru")
    refused = fill(forgetful.url, "--disposable-store")
    assert refused.returncode == 1 and "may evict" in refused.stderr
    assert "append" not in refused.stderr and "add --disposable-store" not in refused.stderr
    assert forgetful.call("DBSIZE") == 0
    apply_cures(refused.stderr)
    assert fill(forgetful.url, "--disposable-store").returncode == 0


@pytest.fixture(scope="module")
def replicated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replicated")
    with SentinelSet(folder, replicas=1, sentinels=1, down_after_ms=600_000) as redises:
        yield redises


def test_commands_write_where_wait_is_forbidden_with_replicas_0(fill, replicated):
    replicated.nodes[0].call("FLUSHALL")
    replicated.nodes[0].call("ACL", "SETUSER", "default", "-wait")
    assert "add --replicas 0" in fill(replicated.url).stderr
    assert fill(replicated.url, "--replicas", 0).returncode == 0
    for command in (["block", "10.1.2.3"], ["unblock", "10.1.2.3"]):
        assert shutbox(*command, "--store", replicated.url, "--replicas", 0).returncode == 0
    replicated.nodes[0].call("RENAME", "shutbox:t:A", "shutbox:t:BCDF2345")
    replicated.nodes[0].call("HSET", "shutbox:t:BCDF2345", "value", "damaged")
    removed = shutbox("remove", "BCDF2345", "--store", replicated.url, SHUTBOX_REPLICAS="0")
    assert removed.returncode == 0


async def test_a_redis_that_loses_its_settings_later_is_logged(
    redis, open_store, monkeypatch, caplog
):
    monkeypatch.setattr("shutbox.store.redis.requirements.RECHECK_SECONDS", 0.05)
    await open_store(redis.url)
    redis.call("CONFIG SET", "appendonly", "no")
    await eventually(lambda: "no append-only log" in caplog.text)


@pytest.mark.parametrize(
    "make",
    [
        lambda folder: SentinelSet(folder, replicas=1, sentinels=1),
        pytest.param(lambda folder: Cluster(folder, 2, replicas=1), marks=pytest.mark.slow),
    ],
    ids=["sentinel", "cluster"],
)
async def test_every_node_must_keep_a_log_the_replicas_too(make, tmp_path, open_store):
    with make(tmp_path) as redises:
        for node in redises.nodes[1:]:
            node.call("CONFIG SET", "appendonly", "no")
        said = await refusal(redises.url)
        assert set(re.findall(r":(\d+) has no", said)) == {str(n.port) for n in redises.nodes[1:]}
        apply_cures(said)
        await open_store(redises.url)


async def test_a_user_needs_no_dangerous_client_or_memory_commands(redis, serve, visitors):
    url = as_user(redis, "+@all", "-@dangerous", "-client", "-memory")
    server = serve(store=url)
    code, ada = await visitors.match(server, rules={"rounds": 1})
    await ada.play_out()
    assert "did not answer INFO" in server.log()
    assert code in shutbox("list", "--store", url).stdout


def commands_in_the_source(redis):
    """Every word in capitals that is quoted in the store's code, and that is a command."""
    folder, words = files("shutbox.store.redis"), set()
    for file in folder.iterdir():
        if file.name.endswith(".py") and file.name != "requirements.py":
            nodes = ast.walk(ast.parse(file.read_text()))
            words |= {node.value for node in nodes if isinstance(node, ast.Constant)}
    for file in folder.joinpath("lua").iterdir():
        words |= set(re.findall(r"'(\w+)'", file.read_text()))
    return {name for name in redis.call("COMMAND") if name.upper() in words}


async def test_any_command_that_we_use_is_named_at_the_start_if_the_user_lacks_it(
    redis, tmp_path, open_store
):
    # INFO is optional, and READONLY is only looked for in errors.
    used = commands_in_the_source(redis) - {"info", "readonly"}
    assert {"hdel", "zrem", "hgetall", "scan", "setrange", "wait"} < used
    only_in_a_cluster = {"cluster", "spublish", "ssubscribe", "sunsubscribe"}
    with Cluster(tmp_path, primaries=1) as cluster:
        for command in used:
            node, url = redis, redis.url
            if command in only_in_a_cluster:
                node, url = cluster.nodes[0], cluster.url
            assert f"'{command}" in await refusal(as_user(node, "+@all", f"-{command}", url=url))
    store = await open_store(as_user(redis, *(f"+{command}" for command in used)))
    assert await commit(store, write())


async def test_all_the_missing_rights_are_named_at_once_with_their_cure(redis, open_store):
    url = as_user(redis, "+@all", "-hdel", "-scan", "-subscribe")
    cure = (await refusal(url)).rpartition(": ")[2]
    assert cure == "ACL SETUSER u +hdel +scan +subscribe"
    redis.call(*cure.split())
    await open_store(url)
