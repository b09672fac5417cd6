"""The app, driven by plain ASGI in this process, as a host app's own tests would drive it."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import anyio
import httpx
import msgpack
import pytest

from shutbox import Settings, create_app
from shutbox_protocol import new_secret


@pytest.fixture
def app(store_url):
    return create_app(Settings(store=store_url, max_sockets=1, backups=False))


async def new_table(app, secret):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://box") as web:
        made = await web.post("/api/tables", headers={"Authorization": f"Bearer {secret}"})
        return made.json()["code"]


async def visit(app, code, *commands, then=lambda: None):
    """Send the commands and hang up. The result is each answer's type, or its error's code."""
    frames = ({"type": "websocket.receive", "bytes": msgpack.packb(each)} for each in commands)
    script, heard = [{"type": "websocket.connect"}, *frames], []

    async def receive():
        await asyncio.sleep(0)
        if script:
            return script.pop(0)
        then()
        return {"type": "websocket.disconnect"}

    async def send(message):
        if "bytes" in message:
            heard.append(msgpack.unpackb(message["bytes"]))

    await app({"type": "websocket", "path": f"/ws/tables/{code}", "headers": []}, receive, send)
    return [each.get("code", "ok") for each in heard if each["type"] in ("ok", "error")]


async def sit_down(app):
    code = await new_table(app, secret := new_secret())
    sit = {"type": "sit", "name": "Ada", "id": 1}
    return await visit(app, code, {"type": "hello", "secret": secret}, sit, {"type": "ping"})


async def test_the_app_works_in_a_second_lifespan(app):
    for _ in range(2):
        async with app.lifespan():
            assert await sit_down(app) == ["ok"]


async def test_after_its_lifespan_the_app_turns_callers_away_and_starts_nothing(app):
    async with app.lifespan():
        code = await new_table(app, new_secret())
    tasks, sent = asyncio.all_tasks(), asyncio.Queue()
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://box") as web:
        for path in ("/", "/readyz", f"/api/tables/{code}"):
            answer = await web.get(path)
            assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")

    async def connect():
        return {"type": "websocket.connect"}

    await app({"type": "websocket", "path": f"/ws/tables/{code}", "headers": []}, connect, sent.put)
    assert [sent.get_nowait().get("code") for _ in range(sent.qsize())] == [None, 1012]
    assert asyncio.all_tasks() <= tasks
    async with app.lifespan():
        assert await sit_down(app) == ["ok"]


async def test_a_socket_that_is_cancelled_during_hello_gives_its_place_back(app):
    async with app.lifespan():
        code = await new_table(app, new_secret())
        with anyio.CancelScope() as scope:
            await visit(app, code, {"type": "hello"}, then=scope.cancel)
        assert scope.cancelled_caught and await sit_down(app) == ["ok"]


def test_an_app_that_mounts_ours_loads_nothing_of_uvicorn(tmp_path):
    program = f"""
import sys, shutbox
shutbox.create_app(shutbox.Settings(store="sqlite:///{tmp_path}/box.db", backups=False))
sys.exit(any(name.startswith("uvicorn") for name in sys.modules))
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_a_second_lifespan_serves_on_another_event_loop(tmp_path):
    app = create_app(Settings(store=f"sqlite:///{tmp_path}/box.db", backups=False))

    async def make_a_table():
        client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://box")
        async with asyncio.timeout(20), app.lifespan(), client:
            made = await client.post("/api/tables", headers={"Authorization": "Bearer " + "s" * 22})
            return made.status_code

    with ThreadPoolExecutor() as threads:
        assert [threads.submit(asyncio.run, make_a_table()).result() for _ in "12"] == [201, 201]
