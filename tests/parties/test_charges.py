"""An address is charged for the bytes that its parties really take in the store."""

import asyncio
import socket
from types import SimpleNamespace

import pytest
import uvicorn

from shutbox.instance import Instance
from shutbox.settings import Settings

LONG_RUDE_NAME = "👨‍👩‍👧‍👦" * 9 + " Shit"


@pytest.fixture
async def in_process(tmp_path):
    """A real instance in this process, so that a test can see what it counts."""
    instance = Instance(Settings(store=f"sqlite:///{tmp_path / 'store.db'}"))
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


async def test_seats_and_a_rematch_are_charged_at_least_what_they_store(in_process, parties):
    charged, instance = [], in_process.instance
    instance.limits.stored_bytes.count = lambda address, amount: charged.append(amount)

    async def stored():
        return sum([size async for _, size in instance.engine._store.rooms.scan()])

    code, host, _ = await parties.gather(in_process)
    for _ in range(40):
        await parties.sit(in_process, code, name=LONG_RUDE_NAME)
    await host.do("end")
    assert sum(charged) >= await stored() > 30_000
    charged.clear()
    await host.do("rematch")
    await host.until(lambda: host.party["next"])
    sizes = {code: size async for code, size in instance.engine._store.rooms.scan()}
    assert sum(charged) >= sizes[host.party["next"]] > 30_000
