import asyncio
import signal
import socket
from types import SimpleNamespace

import pytest
import uvicorn
from hypothesis import HealthCheck, settings

from shutbox.instance import Instance
from shutbox.settings import Settings
from tests.rig.party_wire import Partygoers
from tests.rig.processes import Redis, Server
from tests.rig.wire import Visitors

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl+C, and so would the programs that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def redis(tmp_path):
    process = Redis(tmp_path / "redis").start()
    yield process
    process.kill()


@pytest.fixture
def serve(tmp_path):
    """Starts real servers. A traceback in any of their logs fails the test."""
    servers = []

    def start(*flags, **options):
        servers.append(Server(tmp_path, *flags, **options).start())
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
    for server in servers:
        assert "Traceback" not in server.log(), server.log()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server on SQLite, for tests that leave it as they found it."""
    folder = tmp_path_factory.mktemp("shared")
    process = Server(folder, "--no-rate-limits", "--bot-pause", "0").start()
    yield process
    process.kill()
    assert "Traceback" not in process.log(), process.log()


@pytest.fixture(params=["sqlite", "redis"])
def store_url(request, tmp_path):
    if request.param == "redis":
        return request.getfixturevalue("redis").url
    return f"sqlite:///{tmp_path / 'store.db'}"


@pytest.fixture
def serve_two(store_url, serve):
    """Starts two instances on Redis. On SQLite, one process is both."""

    def start(*flags):
        first = serve(*flags, store=store_url)
        return first, serve(*flags, store=store_url) if "redis:" in store_url else first

    return start


@pytest.fixture
async def visitors():
    async with Visitors() as visitors:
        yield visitors


@pytest.fixture
def parties(visitors):
    return Partygoers(visitors)


@pytest.fixture
async def behind(tmp_path, redis, serve, visitors, monkeypatch):
    """Starts three instances on Redis behind a proxy with TLS, through which `visitors` go."""

    async def start(make, *flags, stores=(redis.url,) * 3):
        proxy = make(tmp_path / "proxy")
        flags = ("--public-url", proxy.url, "--no-rate-limits", *flags)
        servers = [await asyncio.to_thread(serve, *flags, store=store) for store in stores]
        visitors.callback(proxy.start(servers).kill)
        monkeypatch.setenv("SSL_CERT_FILE", str(proxy.certificate))
        monkeypatch.setattr("urllib.request._opener", None)
        visitors.http = await visitors.enter_async_context(proxy.client())
        return proxy, servers

    return start


@pytest.fixture
async def in_process(tmp_path):
    """A real instance in this process, so that a test can reach its parts."""
    instance = Instance(Settings(store=f"sqlite:///{tmp_path / 'store.db'}", backups=False))
    config = uvicorn.Config(instance.serve, interface="asgi3", lifespan="off", log_config=None)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        async with instance.running():
            serving = asyncio.create_task(server.serve([listener]))
            yield SimpleNamespace(
                instance=instance, url=f"http://127.0.0.1:{listener.getsockname()[1]}"
            )
            server.should_exit = True
            await serving
