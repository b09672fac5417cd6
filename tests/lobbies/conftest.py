import pytest

from tests.rig.classroom import Classroom
from tests.rig.club import Club
from tests.rig.processes import Redis, Server


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def pair(request, tmp_path_factory):
    """Two instances on Redis, or one process that is both, for tests that kill neither."""
    folder, flags = tmp_path_factory.mktemp("pair"), ("--no-rate-limits", "--bot-pause", "0")
    redis = Redis(folder, "--appendfsync", "no").start() if request.param == "redis" else None
    servers = [
        Server(folder, *flags, store=redis and redis.url).start() for _ in range(1 + bool(redis))
    ]
    yield servers[0], servers[-1]
    for process in filter(None, (*servers, redis)):
        process.kill()
    for server in servers:
        assert "Traceback" not in server.log(), server.log()


@pytest.fixture
async def club(pair, visitors):
    return await Club(visitors, pair[0]).set()


@pytest.fixture
def room(pair, visitors):
    return Classroom(visitors, pair[0])
