import pytest
from hypothesis import HealthCheck, settings

from tests.rig.processes import Redis, Server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def redis(tmp_path):
    process = Redis(tmp_path / "redis").start()
    yield process
    process.kill()


@pytest.fixture
def serve(tmp_path):
    """Starts real servers. A traceback in any of their logs fails the test."""
    servers = []

    def start(*flags, store=None):
        servers.append(Server(tmp_path, *flags, store=store).start())
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
    for server in servers:
        assert "Traceback" not in server.log(), server.log()
