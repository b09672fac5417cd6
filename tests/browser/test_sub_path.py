import asyncio
import socket

import pytest
import uvicorn
from playwright.async_api import expect
from starlette.applications import Starlette
from starlette.routing import Mount

from shutbox import create_app
from shutbox.settings import Settings
from tests.rig.nginx import Nginx


@pytest.fixture
async def mounted(tmp_path):
    game = create_app(Settings(store=f"sqlite:///{tmp_path}/tables.db", backups=False))
    site = Starlette(routes=[Mount("/games/box", game)], lifespan=game.lifespan)
    server = uvicorn.Server(uvicorn.Config(site, log_config=None, ws="websockets-sansio"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/games/box"
        server.should_exit = True
        await serving


async def test_pages_sockets_and_invites_work_under_a_sub_path(mounted, person):
    ada, ben = await person(), await person()
    code = await ada.create_table(f"{mounted}/")
    await expect(await ada.invite()).to_have_value(f"{mounted}/t/{code}")
    await ada.button("Close").click()
    await ben.join(mounted, code, "Ben")
    await expect(ada.seat(1)).to_contain_text("Ben")
    await ben.page.get_by_role("link", name="Shutbox").click()
    await expect(ben.page).to_have_url(f"{mounted}/")
    await ben.page.go_back()
    await expect(ben.seat(1)).to_contain_text("you")


async def test_pages_sockets_and_invites_work_behind_nginx_with_tls(behind, person):
    (nginx, _), ada = await behind(Nginx), await person(ignore_https_errors=True)
    ben = await person(ignore_https_errors=True)
    code = await ada.create_table(nginx.url)
    await expect(await ada.invite()).to_have_value(f"{nginx.url}/t/{code}")
    await ada.button("Close").click()
    await ben.join(nginx.url, code, "Ben")
    await ada.button("Start without me").click()
    dice = await ben.roll()
    await expect(ada.dice).to_be_visible()
    assert await ada.faces() == dice
    await ben.button("How to play").click()
    await expect(ben.page.get_by_text("Keep going")).to_be_visible()


async def test_games_start_behind_a_proxy_that_asks_for_a_login(tmp_path, serve, person):
    nginx = Nginx(tmp_path / "nginx")
    nginx.start([serve("--public-url", nginx.url)] * 3, login="school:chalk")
    try:
        async with nginx.client() as stranger:
            assert (await stranger.get(f"{nginx.url}/")).status_code == 401
        login = {"username": "school", "password": "chalk"}
        ada = await person(ignore_https_errors=True, http_credentials=login)
        await ada.page.goto(f"{nginx.url}/")
        await ada.choose("Play", "Play alone")
        assert len(await ada.roll()) == 2
        await ada.page.close()  # An open page would log an error once nginx is gone.
    finally:
        nginx.kill()


async def test_a_wrong_address_leads_home_in_the_readers_language(mounted, person):
    ada = await person(locale="de", size=(320, 568), network_fails=True)
    for path in ("spiel", "index.html", "a/b/c/"):
        assert (await ada.page.goto(f"{mounted}/{path}")).status == 404
        await expect(ada.page.get_by_role("heading")).to_have_text("Diese Seite gibt es nicht")
    assert await ada.flaws() == []
    await ada.page.get_by_role("link", name="Startseite").click()
    await expect(ada.page).to_have_url(f"{mounted}/")
