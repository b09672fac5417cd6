"""Behind nginx with TLS, and mounted in another app."""

import asyncio
import re
import sys

import pytest

from shutbox_protocol import Client, create_table, fetch_history, new_secret
from tests.rig.nginx import Nginx
from tests.rig.processes import Server
from tests.rig.rulebook import check_match


async def test_a_rolling_restart_behind_nginx_loses_nothing(behind):
    nginx, servers = await behind(Nginx)
    secret, heard, restarted = new_secret(), [], asyncio.Event()
    link = await create_table(nginx.url, secret, rules={"rounds": 20})

    async def play(client):
        async for turn in client.turns():
            if turn.round > 1 + len(exits) * 5:
                await restarted.wait()
            await (client.close(turn, turn.moves[0]) if turn.moves else client.roll(turn))

    async def restart_each():
        for server in servers:
            code = await asyncio.to_thread(server.stop)
            await asyncio.to_thread(server.start)
            exits.append(code)
            restarted.set()
            restarted.clear()
        restarted.set()

    exits = []
    async with Client(link, secret, on_message=heard.append) as ada, Client(link) as bo:
        await ada.sit("Ada")
        await bo.sit("Bo")
        await ada.start()
        await asyncio.gather(play(ada), play(bo), restart_each())
    check_match(history := await fetch_history(link))
    assert all(history[m["seq"] - 1] == m for m in heard if m["type"] == "update")
    assert exits == [0, 0, 0] and sum(m["type"] == "snapshot" for m in heard) > 1


HOST_APP = """
import sys, uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount
from shutbox import Settings, create_app

port, store, with_lifespan = sys.argv[1:]
box = create_app(Settings(store=store, backups=False))
other = create_app(Settings(store=store + "2", backups=False))
routes = [Mount("/games/box", box), Mount("/other", other)]
app = Starlette(routes=routes, lifespan=box.lifespan if with_lifespan else None)
uvicorn.run(app, port=int(port))
"""


@pytest.mark.parametrize("with_lifespan", ["yes", ""])
async def test_another_starlette_app_can_mount_two_that_share_nothing(
    tmp_path, visitors, with_lifespan
):
    host = Server(tmp_path)
    host.command = lambda: [sys.executable, "-c", HOST_APP, host.port, host.store, with_lifespan]
    root, host.url = host.url, host.url + "/games/box"
    host.start()
    try:
        code, ada = await visitors.match(host, rules={"rounds": 1})
        await ada.play_out()
        await ada.socket.send(bytes(4097))
        assert await ada.closed() == 1009
        script = re.search(r'"\.\./(assets/[^"]+)', (await visitors.get(host, f"/t/{code}")).text)
        assert (await visitors.get(host, f"/{script[1]}")).status_code == 200
        assert (await visitors.http.get(f"{root}/other/api/tables/{code}")).status_code == 404
    finally:
        host.stop()
    assert "Traceback" not in host.log()
